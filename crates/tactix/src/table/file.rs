//! A table as a file.
//!
//! ```text
//! header   "Parlour TacTix\r\n", version u32, rows u8, columns u8, misère u8, 0, lost u64, CRC u32
//! pages    up to 4096 bytes of one block, and a CRC u32
//! ```
//!
//! Numbers are little-endian. A page's CRC-32 also covers the header and the page's number, so a
//! page that is damaged, misplaced or from another table is noticed whenever it is read.

use std::io::{self, Write};

use parlour_game::{Progress, Stage, Watch};
use parlour_words::msg;

use super::Table;
use super::block::CHUNK;
use super::layout::{Keys, Layout};
use crate::size::Turn;
use crate::{Board, Convention, Error, Outcome, Size};

/// The version of the files that are written.
const FORMAT_VERSION: u32 = 1;
const MAGIC: &[u8; 16] = b"Parlour TacTix\r\n";
const HEADER: usize = 32;
const PAGE: usize = 4096;

/// Bytes that can be read at any place, such as a file.
pub trait Storage: Send + Sync {
    /// Fills `bytes` from `offset` on, or fails.
    fn read_at(&self, offset: u64, bytes: &mut [u8]) -> io::Result<()>;
}

impl Storage for Vec<u8> {
    fn read_at(&self, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        let mut rest =
            usize::try_from(offset).ok().and_then(|offset| self.get(offset..)).unwrap_or_default();
        io::Read::read_exact(&mut rest, bytes)
    }
}

fn header(size: Size, convention: Convention, lost: u64) -> Vec<u8> {
    let game =
        [size.rows() as u8, size.columns() as u8, (convention == Convention::Misere).into(), 0];
    [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &game, &lost.to_le_bytes()].concat()
}

fn checksum(header: &[u8], page: u64, bytes: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    [header, &page.to_le_bytes(), bytes].into_iter().for_each(|part| hasher.update(part));
    hasher.finalize().to_le_bytes()
}

impl Table {
    /// Writes the file that [`StoredTable`] reads. If the watch stops it, it fails as interrupted.
    pub fn write(&self, out: &mut impl Write, watch: Watch<'_>) -> io::Result<()> {
        let header = header(self.layout.shape.size, self.convention, self.lost_positions());
        out.write_all(&[&header[..], &crc32fast::hash(&header).to_le_bytes()].concat())?;
        let (mut page, mut bytes) = (0, Vec::new());
        for (done, block) in (0..).zip(&self.blocks) {
            if watch(Progress::new(Stage::WritingBlocks, done, self.blocks.len() as u64)).is_break()
            {
                return Err(io::ErrorKind::Interrupted.into());
            }
            bytes.clear();
            for words in block[CHUNK..].chunks(PAGE / 8) {
                let start = bytes.len();
                bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
                bytes.extend(checksum(&header, page, &bytes[start..]));
                page += 1;
            }
            out.write_all(&bytes)?;
        }
        Ok(())
    }
}

/// A table in a file. It reads only the pages that a question needs, and checks each.
pub struct StoredTable {
    storage: Box<dyn Storage>,
    header: Vec<u8>,
    layout: Layout,
    keys: Keys,
    convention: Convention,
    lost: u64,
}

impl StoredTable {
    /// Opens what should be the table of this size and convention.
    pub fn open(
        storage: impl Storage + 'static,
        size: Size,
        convention: Convention,
    ) -> Result<Self, Error> {
        Table::bytes_for(size)?;
        let size = size.lying();
        let refusal = |fault| Error::bad_table(size, fault);
        let mut bytes = [0; HEADER + 4];
        storage.read_at(0, &mut bytes).map_err(|error| refusal(error.into()))?;
        let (found, sum) = bytes.split_at(HEADER);
        let number = |range: std::ops::Range<usize>| {
            found[range].iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
        };
        let (version, lost) = (number(16..20), number(24..32));
        if found.starts_with(MAGIC)
            && sum == crc32fast::hash(found).to_le_bytes()
            && version > FORMAT_VERSION.into()
        {
            return Err(refusal(msg!(tactix_table_later, version)));
        } else if sum != crc32fast::hash(found).to_le_bytes()
            || found != header(size, convention, lost)
        {
            return Err(refusal(msg!(tactix_table_header)));
        }
        let layout = Layout::new(size.full());
        Ok(Self {
            storage: Box::new(storage),
            header: found.into(),
            keys: layout.keys(),
            layout,
            convention,
            lost,
        })
    }

    /// The table's size, no taller than it is wide.
    pub fn size(&self) -> Size {
        self.layout.shape.size
    }

    /// Whether the table is for normal or misère play.
    pub fn convention(&self) -> Convention {
        self.convention
    }

    /// How many of all the size's positions are lost, counting mirror images separately.
    pub fn lost_positions(&self) -> u64 {
        self.lost
    }

    /// The outcome of the full board.
    pub fn outcome(&self) -> Result<Outcome, Error> {
        Ok(if self.is_lost(&self.layout.shape)? { Outcome::Loss } else { Outcome::Win })
    }

    /// Reads and checks every page.
    pub fn verify(&self, watch: Watch<'_>) -> Result<(), Error> {
        let pages = (self.layout.bytes() / self.page_bytes() as u128) as u64;
        (0..pages).try_for_each(|page| {
            if page % 256 == 0 && watch(Progress::new(Stage::CheckingPages, page, pages)).is_break()
            {
                return Err(Error::Cancelled);
            }
            self.page(page).map(drop)
        })
    }

    /// Whether a board is lost. Its coins must fit in the table's size, upright or on their side.
    pub(crate) fn is_lost(&self, board: &Board) -> Result<bool, Error> {
        let board = board.trimmed();
        let transposed = board.size != board.size.lying();
        let placed = board
            .turned(Turn { upside_down: false, mirrored: false, transposed })
            .mapped(self.size(), |cell| cell);
        let (block, bit) = self.layout.locate(&self.keys, placed.coins);
        let block_start = (block * self.layout.block_words()) as u64 * 8;
        let byte = block_start + bit as u64 / 8;
        let page_bytes = self.page_bytes() as u64;
        Ok(self.page(byte / page_bytes)?[(byte % page_bytes) as usize] >> (bit % 8) & 1 == 1)
    }

    fn page_bytes(&self) -> usize {
        PAGE.min(self.layout.block_words() * 8)
    }

    fn page(&self, page: u64) -> Result<Vec<u8>, Error> {
        let mut bytes = vec![0; self.page_bytes() + 4];
        self.storage
            .read_at(HEADER as u64 + 4 + page * bytes.len() as u64, &mut bytes)
            .map_err(|error| Error::bad_table(self.size(), error.into()))?;
        let sum = bytes.split_off(self.page_bytes());
        if sum == checksum(&self.header, page, &bytes) {
            Ok(bytes)
        } else {
            Err(Error::bad_table(self.size(), msg!(tactix_table_page, page)))
        }
    }
}

impl std::fmt::Debug for StoredTable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "StoredTable({})", self.size())
    }
}
