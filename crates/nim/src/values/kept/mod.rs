//! Saving values as they come, so that a long run can be taken up again.

mod format;
mod reader;

use std::io::{self, Read, Write};
use std::ops::Range;

use parlour_game::{Progress, Stage, Watch};

use super::Values;
use super::column::{Column, with_cells};
use crate::{Error, Rule};
use format::{BLOCK, Header, Start};
use reader::Reader;

/// A file with another start is ours after all if it has a sound block within so many bytes.
const SOUGHT_WITHOUT_HEADER: u64 = 16 << 20;
/// No run gets this far, so bytes that state a later heap are no block.
const LAST_FIRST_HEAP: u64 = 1 << 40;
/// How many bytes of damage are passed between two calls of the watch.
const WATCH_EVERY: u64 = 1 << 12;

/// A rule's values, and how much of them a file has.
///
/// The file only ever grows at its end, and has checksums, so a run that is cut off anywhere loses
/// no more than what it had not saved. Damage costs only the blocks that it touches: see
/// [`gap_end`](Self::gap_end).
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
    /// Damage, with no sound block after it.
    Damage,
    /// Damage, and then a sound block that starts with this value, at this byte.
    Gap {
        next_value: usize,
        next_byte: u64,
    },
    /// More than was needed, which must not be written over.
    Unread,
}

impl KeptRun {
    /// A run of which nothing is worked out, read or saved.
    pub fn new(rule: &Rule) -> Result<Self, Error> {
        let (values, header) = (Values::of(rule)?, Header::of(rule.identity()));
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
    pub fn read(&mut self, file: impl Read, last_heap: u64, watch: Watch<'_>) -> Result<(), Error> {
        let file = &mut Reader::new(file);
        match self.header.peek(file).map_err(Error::BadKeptRun)? {
            Start::Whole => file.pass(self.header.bytes.len()),
            Start::CutShort => return Ok(()),
            Start::Other(refusal) => {
                // A block's checksum covers the header, so a sound block shows what that was.
                self.tail = self.pass_damage(file, SOUGHT_WITHOUT_HEADER, watch)?;
                let is_ours = matches!(self.tail, Tail::Gap { .. });
                return if is_ours { Ok(()) } else { Err(Error::BadKeptRun(refusal)) };
            }
        }
        self.sound_bytes = file.place;
        self.tail = Tail::Unread;
        let wanted = (last_heap / self.values.unit).saturating_add(1);
        while self.read_block(file, wanted, watch)? {
            if watch(Progress::new(Stage::Heaps, self.saved as u64, wanted)).is_break() {
                break;
            }
        }
        if let Some(table) = self.values.source.table_mut() {
            table.look();
        }
        Ok(())
    }

    /// Takes in one block, and says whether to go on.
    fn read_block(
        &mut self,
        file: &mut Reader<impl Read>,
        wanted: u64,
        watch: Watch<'_>,
    ) -> Result<bool, Error> {
        let wanted = wanted.min(self.values.most_heaps()) as usize;
        let Some(table) = self.values.source.table_mut() else { return Ok(false) };
        let known = table.values.len();
        if known >= wanted {
            return Ok(false);
        } else if file.peek(1).map_err(unreadable)?.is_empty() {
            self.tail = Tail::Nothing;
            return Ok(false);
        }
        let next =
            self.header.peek_block(file, known as u64..=known as u64, table.generator.widest());
        let Some(block) = next.map_err(unreadable)? else {
            self.tail = self.pass_damage(file, u64::MAX, watch)?;
            return Ok(false);
        };
        let count = block.heaps.min(wanted - known);
        table.values.widen(block.width)?;
        table.values.reserve((known + count).next_power_of_two().min(wanted))?;
        with_cells!(&mut table.values, cells => block.append_to(cells, count));
        file.pass(block.size());
        self.saved += block.heaps;
        self.sound_bytes = file.place;
        Ok(true)
    }

    /// Looks for the next sound block, up to the file's byte `end`.
    fn pass_damage(
        &self,
        file: &mut Reader<impl Read>,
        end: u64,
        watch: Watch<'_>,
    ) -> Result<Tail, Error> {
        let widest = self.values.source.table().map_or(0, |table| table.generator.widest());
        let progress = Progress::new(Stage::Heaps, self.saved as u64, self.saved as u64);
        while file.place < end && !file.peek(1).map_err(unreadable)?.is_empty() {
            let next = self.header.peek_block(file, self.saved as u64..=LAST_FIRST_HEAP, widest);
            if let Some(block) = next.map_err(unreadable)? {
                return Ok(Tail::Gap { next_value: block.first_heap, next_byte: file.place });
            }
            file.pass(1);
            if file.place.is_multiple_of(WATCH_EVERY) && watch(progress).is_break() {
                return Ok(Tail::Unread);
            }
        }
        Ok(Tail::Damage)
    }

    /// The first heap that could not be read, if the file was cut off or changed there.
    pub fn damaged_from(&self) -> Option<u64> {
        let is_damaged = matches!(self.tail, Tail::Damage | Tail::Gap { .. });
        is_damaged.then(|| (self.saved as u64).saturating_mul(self.values.unit))
    }

    /// The heap from which the file is sound again after its damage, if it is.
    ///
    /// Nothing is saved to such a file. Once the heaps before that one are worked out,
    /// [`mend`](Self::mend) makes a file without the gap, which a new run then reads.
    pub fn gap_end(&self) -> Option<u64> {
        let Tail::Gap { next_value, .. } = self.tail else { return None };
        Some((next_value as u64).saturating_mul(self.values.unit))
    }

    /// Whether the file has a gap, and all the values for it are worked out.
    pub fn can_mend(&self) -> bool {
        matches!(self.tail, Tail::Gap { next_value, .. } if next_value <= self.known())
    }

    /// Copies the file that was read, from its start. If it [`can_mend`](Self::can_mend), the copy
    /// has the values in the place of the damage.
    pub fn mend(&self, mut damaged: impl Read, mut copy: impl Write) -> io::Result<()> {
        if let (true, Tail::Gap { next_value, next_byte }) = (self.can_mend(), self.tail) {
            io::copy(&mut damaged.by_ref().take(self.sound_bytes), &mut copy)?;
            self.write_after_sound_part(self.saved..next_value, &mut copy)?;
            io::copy(&mut damaged.by_ref().take(next_byte - self.sound_bytes), &mut io::sink())?;
        }
        io::copy(&mut damaged, &mut copy).map(drop)
    }

    fn known(&self) -> usize {
        self.values.source.table().map_or(0, |table| table.values.len())
    }

    /// If there are values to save, the length to which the file must first be cut.
    /// There are none while the file has more than was read of it.
    pub fn place_to_save(&self) -> Option<u64> {
        let is_all_read = matches!(self.tail, Tail::Nothing | Tail::Damage);
        (is_all_read && self.known() > self.saved).then_some(self.sound_bytes)
    }

    /// Writes what the file lacks, to a writer that stands at [`place_to_save`](Self::place_to_save).
    pub fn save(&mut self, file: impl Write) -> io::Result<()> {
        if self.place_to_save().is_some() {
            self.sound_bytes += self.write_after_sound_part(self.saved..self.known(), file)?;
            self.saved = self.known();
            self.tail = Tail::Nothing;
        }
        Ok(())
    }

    /// Writes these values as blocks, after a header if there is no sound one, and counts the bytes.
    fn write_after_sound_part(&self, heaps: Range<usize>, mut file: impl Write) -> io::Result<u64> {
        let Some(table) = self.values.source.table() else { return Ok(0) };
        let mut written = 0;
        if self.sound_bytes == 0 {
            file.write_all(&self.header.bytes)?;
            written += self.header.bytes.len() as u64;
        }
        for start in heaps.clone().step_by(BLOCK) {
            let end = heaps.end.min(start + BLOCK);
            let block = with_cells!(&table.values, cells => self.header.block_of(start, &cells[start..end]));
            file.write_all(&block)?;
            written += block.len() as u64;
        }
        Ok(written)
    }
}

fn unreadable(error: io::Error) -> Error {
    Error::BadKeptRun(error.into())
}
