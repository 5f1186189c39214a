//! The bytes of a kept run: a header, and then blocks of values in the order of their heaps.
//!
//! ```text
//!  header  │ MAGIC │ version: 4 │ length of the rule: 4 │ the rule │ CRC-32: 4 │
//!  block   │ first heap: 8 │ heaps: 4 │ bytes a value: 1 │ the values │ CRC-32: 4 │
//! ```
//!
//! Numbers are little-endian. A block's checksum covers the header too, so it fits no other rule's file.

use std::io::{self, Read};

use parlour_words::{Message, msg, quoted};

use crate::values::column::{self, Cell};

const MAGIC: &[u8] = b"Parlour values\r\n";
const VERSION: u32 = 1;
/// The most heaps in one block.
pub(super) const BLOCK: usize = 1 << 20;
const BLOCK_HEAD: usize = 13;
const CHECKSUM: usize = 4;

/// The start of the file for one rule.
#[derive(Clone, Debug)]
pub(super) struct Header {
    rule: String,
    pub(super) bytes: Vec<u8>,
    /// The checksum as it stands after the header's own fields.
    checksum: crc32fast::Hasher,
}

/// What comes next in a file.
pub(super) enum Next {
    Block(Block),
    End,
    /// A block that is cut short, out of place, or not as it was written.
    Damage,
}

pub(super) struct Block {
    pub(super) heaps: usize,
    pub(super) width: usize,
    /// Its values and its checksum.
    body: Vec<u8>,
}

impl Header {
    pub(super) fn of(rule: String) -> Self {
        let length = rule.len() as u32;
        let mut bytes =
            [MAGIC, &VERSION.to_le_bytes(), &length.to_le_bytes(), rule.as_bytes()].concat();
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&bytes);
        bytes.extend(checksum.clone().finalize().to_le_bytes());
        Self { rule, bytes, checksum }
    }

    /// Reads past this header, and says whether it was whole. Any other start of a file is refused.
    pub(super) fn read(&self, file: &mut impl Read) -> Result<bool, Message> {
        let mut found = read_up_to(file, self.bytes.len())?;
        if self.bytes.starts_with(&found) {
            return Ok(found == self.bytes);
        }
        if !found.starts_with(MAGIC) {
            return Err(msg!(nim_kept_foreign));
        }
        if let Some(version) = number_at(&found, MAGIC.len()).filter(|&version| version > VERSION) {
            return Err(msg!(nim_kept_newer, version));
        }
        // No rule that can be typed is longer than a block.
        found.extend(read_up_to(file, BLOCK)?);
        match Self::at_start_of(&found) {
            Some(other) => Err(msg!(
                nim_kept_other_rule,
                kept = quoted(&other.rule),
                rule = quoted(&self.rule)
            )),
            None => Err(msg!(nim_kept_damaged)),
        }
    }

    /// The sound header with which these bytes start, if there is one.
    fn at_start_of(bytes: &[u8]) -> Option<Self> {
        let length = number_at(bytes, MAGIC.len() + 4)? as usize;
        let rule = bytes.get(MAGIC.len() + 8..)?.get(..length)?;
        let header = Self::of(str::from_utf8(rule).ok()?.into());
        bytes.starts_with(&header.bytes).then_some(header)
    }

    /// The block for at most [`BLOCK`] values, each in as few bytes as the largest needs.
    pub(super) fn block_of<V: Cell>(&self, first_heap: usize, values: &[V]) -> Vec<u8> {
        let width = column::width_of(column::largest(values)).unwrap_or(size_of::<V>());
        let mut bytes = Vec::with_capacity(BLOCK_HEAD + width * values.len() + CHECKSUM);
        bytes.extend((first_heap as u64).to_le_bytes());
        bytes.extend((values.len() as u32).to_le_bytes());
        bytes.push(width as u8);
        let values = values.iter().map(|value| value.index());
        match width {
            1 => bytes.extend(values.map(|value| value as u8)),
            2 => bytes.extend(values.flat_map(|value| (value as u16).to_le_bytes())),
            _ => bytes.extend(values.flat_map(|value| (value as u32).to_le_bytes())),
        }
        bytes.extend(self.checksum_of(&[&bytes]));
        bytes
    }

    /// Reads the block that should start at `first_heap`, with values of at most `widest` bytes.
    pub(super) fn read_block(
        &self,
        file: &mut impl Read,
        first_heap: usize,
        widest: usize,
    ) -> io::Result<Next> {
        let head = read_up_to(file, BLOCK_HEAD)?;
        if head.is_empty() {
            return Ok(Next::End);
        }
        let (Some(heaps), Some(&width)) = (number_at(&head, 8), head.get(12)) else {
            return Ok(Next::Damage);
        };
        let (heaps, width) = (heaps as usize, usize::from(width));
        let is_in_place = head.starts_with(&(first_heap as u64).to_le_bytes());
        if !is_in_place
            || !(1..=BLOCK).contains(&heaps)
            || !width.is_power_of_two()
            || width > widest
        {
            return Ok(Next::Damage);
        }
        let body = read_up_to(file, heaps * width + CHECKSUM)?;
        Ok(match body.split_at_checked(heaps * width) {
            Some((values, checksum)) if checksum == self.checksum_of(&[&head, values]) => {
                Next::Block(Block { heaps, width, body })
            }
            _ => Next::Damage,
        })
    }

    fn checksum_of(&self, parts: &[&[u8]]) -> [u8; CHECKSUM] {
        let mut checksum = self.checksum.clone();
        for part in parts {
            checksum.update(part);
        }
        checksum.finalize().to_le_bytes()
    }
}

impl Block {
    /// How many bytes it takes in the file.
    pub(super) fn size(&self) -> usize {
        BLOCK_HEAD + self.body.len()
    }

    /// Appends its first `count` values to cells that are wide enough.
    pub(super) fn append_to<V: Cell>(&self, cells: &mut Vec<V>, count: usize) {
        let bytes = &self.body[..count * self.width];
        match self.width {
            1 => column::append(cells, bytes),
            2 => cells.extend(
                bytes.as_chunks().0.iter().map(|&two| V::holding(u16::from_le_bytes(two).into())),
            ),
            _ => cells.extend(
                bytes
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&four| V::holding(u32::from_le_bytes(four) as usize)),
            ),
        }
    }
}

/// So many bytes, or fewer where the file ends.
fn read_up_to(file: &mut impl Read, count: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(count);
    file.take(count as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn number_at(bytes: &[u8], place: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(place..)?.first_chunk()?))
}
