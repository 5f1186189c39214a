//! Saving values as they come, so that a long run can be taken up again.

mod format;

use std::io::{self, Read, Write};

use parlour_game::{Progress, Stage, Watch};

use super::Values;
use super::column::{Column, with_cells};
use crate::{Error, Rule};
use format::{BLOCK, Header, Next};

/// A rule's values, and how much of them a file has.
///
/// The file only ever grows at its end, and has checksums, so a run that is cut off anywhere loses
/// no more than what it had not saved.
///
/// ```
/// use parlour_nim::{KeptRun, UNWATCHED};
///
/// let (rule, mut file) = ("officers".parse()?, Vec::new());
/// let mut run = KeptRun::new(&rule)?;
/// let _ = run.values_mut().extend_to(5000, UNWATCHED)?;
/// run.save(&mut file)?;
///
/// let mut later = KeptRun::new(&rule)?;
/// later.read(file.as_slice(), u64::MAX, UNWATCHED)?;
/// assert_eq!(later.into_values().last_known(), Some(5000));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct KeptRun {
    values: Values,
    header: Header,
    /// How many values the sound part of the file has, and how long that part is.
    saved: usize,
    sound_bytes: u64,
    tail: Tail,
}

/// What the file has after its sound part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tail {
    Nothing,
    Damage,
    /// More than was needed, which must not be written over.
    Unread,
}

impl KeptRun {
    /// A run of which nothing is worked out, read or saved.
    pub fn new(rule: &Rule) -> Result<Self, Error> {
        let (values, header) = (Values::of(rule)?, Header::of(rule.to_string()));
        Ok(Self { values, header, saved: 0, sound_bytes: 0, tail: Tail::Nothing })
    }

    /// Whether the rule's values are worked out heap by heap. Of a formula there is nothing to keep.
    pub fn is_needed(&self) -> bool {
        self.values.source.table().is_some()
    }

    /// The values, to work on.
    pub fn values_mut(&mut self) -> &mut Values {
        &mut self.values
    }

    /// The values, when there is no more to save.
    pub fn into_values(self) -> Values {
        self.values
    }

    /// Takes a file's values up to `last_heap`, or as far as they are sound and fit in memory, or until
    /// the watch stops it. An empty file has none. Call it before any other work on the values.
    ///
    /// A file of another rule, format or program is refused.
    pub fn read(
        &mut self,
        mut file: impl Read,
        last_heap: u64,
        watch: Watch<'_>,
    ) -> Result<(), Error> {
        if !self.header.read(&mut file).map_err(Error::BadKeptRun)? {
            return Ok(());
        }
        self.sound_bytes = self.header.bytes.len() as u64;
        self.tail = Tail::Unread;
        let wanted = (last_heap / self.values.unit).saturating_add(1);
        while self.read_block(&mut file, wanted)? {
            if watch(Progress::of(Stage::Heaps, self.saved as u64, wanted)).is_break() {
                break;
            }
        }
        if let Some(table) = self.values.source.table_mut() {
            table.look();
        }
        Ok(())
    }

    /// Takes in one block, and says whether to go on.
    fn read_block(&mut self, file: &mut impl Read, wanted: u64) -> Result<bool, Error> {
        let wanted = wanted.min(self.values.most_heaps()) as usize;
        let Some(table) = self.values.source.table_mut() else { return Ok(false) };
        let known = table.values.len();
        if known >= wanted {
            return Ok(false);
        }
        let next = self.header.read_block(file, known, table.generator.widest());
        match next.map_err(|error| Error::BadKeptRun(error.into()))? {
            Next::Block(block) => {
                let count = block.heaps.min(wanted - known);
                table.values.widen(block.width)?;
                table.values.reserve((known + count).next_power_of_two().min(wanted))?;
                with_cells!(&mut table.values, cells => block.append_to(cells, count));
                self.saved += block.heaps;
                self.sound_bytes += block.size() as u64;
                return Ok(true);
            }
            Next::End => self.tail = Tail::Nothing,
            Next::Damage => self.tail = Tail::Damage,
        }
        Ok(false)
    }

    /// The first heap that could not be read, if the file was cut off or changed there.
    pub fn damaged_from(&self) -> Option<u64> {
        (self.tail == Tail::Damage).then(|| (self.saved as u64).saturating_mul(self.values.unit))
    }

    /// If there are values to save, the length to which the file must first be cut.
    /// There are none while the file has more than was read of it.
    pub fn place_to_save(&self) -> Option<u64> {
        let known = self.values.source.table()?.values.len();
        (self.tail != Tail::Unread && known > self.saved).then_some(self.sound_bytes)
    }

    /// Writes what the file lacks, to a writer that stands at [`place_to_save`](Self::place_to_save).
    pub fn save(&mut self, mut file: impl Write) -> io::Result<()> {
        let (Some(table), Some(place)) = (self.values.source.table(), self.place_to_save()) else {
            return Ok(());
        };
        if place == 0 {
            file.write_all(&self.header.bytes)?;
            self.sound_bytes = self.header.bytes.len() as u64;
        }
        self.tail = Tail::Nothing;
        while self.saved < table.values.len() {
            let heaps = self.saved..table.values.len().min(self.saved + BLOCK);
            let block = with_cells!(&table.values, cells => self.header.block_of(heaps.start, &cells[heaps.clone()]));
            file.write_all(&block)?;
            self.saved = heaps.end;
            self.sound_bytes += block.len() as u64;
        }
        Ok(())
    }
}
