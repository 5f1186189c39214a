//! Values as bytes that are the same just where Python takes the values for equal.

use parlour_words::{msg, size_of_bytes};
use smallvec::SmallVec;

use super::heap::{Heap, Items, View, parts};
use super::meter::Meter;
use super::result::Result;
use crate::limits::MOST_NESTING;
use crate::word::Word;

pub(super) type Key = SmallVec<[u8; 22]>;

/// The most bytes of a key. Tuples that share their items can stand for far more memory than they take.
const LONGEST_KEY: usize = 16 << 20;

/// What follows in a key, where that is no small integer.
enum Mark {
    Big,
    Tuple,
    Position,
    Game,
    Outcome,
    None,
}

struct KeyWriter<'a> {
    heap: &'a Heap,
    meter: &'a mut Meter,
    key: Key,
}

impl KeyWriter<'_> {
    #[inline]
    fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.key.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.key.push(number as u8);
    }

    /// A mark is an odd number, and an integer an even one.
    fn mark(&mut self, mark: Mark, count: usize) {
        self.number(((count as u64) << 3 | mark as u64) << 1 | 1);
    }

    fn words(&mut self, words: &[Word], depth: usize) -> Result<()> {
        if depth > MOST_NESTING {
            return Err(msg!(rule_nested_too_deep, limit = MOST_NESTING));
        }
        self.meter.spend(words.len() as u64)?;
        for &word in words {
            if let Some(number) = word.as_number() {
                self.number(((number << 1) ^ (number >> 63)) as u64 * 2);
                continue;
            }
            if self.key.len() > LONGEST_KEY {
                return Err(msg!(
                    rule_position_too_large,
                    limit = size_of_bytes(LONGEST_KEY as u64)
                ));
            }
            match self.heap.view(word) {
                View::Big(integer) => {
                    let bytes = integer.to_signed_bytes_le();
                    self.mark(Mark::Big, bytes.len());
                    self.meter.spend(bytes.len() as u64)?;
                    self.key.extend_from_slice(&bytes);
                }
                View::Tuple(items) => {
                    self.mark(Mark::Tuple, items.len());
                    self.words(items, depth + 1)?;
                }
                View::Position(position) => {
                    self.mark(Mark::Position, position.len());
                    parts(position).try_for_each(|part| self.part(part, depth + 1))?;
                }
                View::Outcome(outcome) => self.mark(Mark::Outcome, outcome as usize),
                View::None => self.mark(Mark::None, 0),
                other => return Err(msg!(rule_bad_game_argument, kind = other.kind())),
            }
        }
        Ok(())
    }

    fn part(&mut self, part: &[Word], depth: usize) -> Result<()> {
        self.mark(Mark::Game, part[0].as_header().0 as usize);
        self.words(&part[1..], depth)
    }
}

pub(super) fn key(heap: &Heap, meter: &mut Meter, words: &[Word]) -> Result<Key> {
    let mut writer = KeyWriter { heap, meter, key: Key::new() };
    writer.words(words, 0)?;
    Ok(writer.key)
}

/// These parts in a fixed order, so that sums of the same parts come out alike.
pub(super) fn in_order<'a>(
    heap: &Heap,
    meter: &mut Meter,
    all: impl Iterator<Item = &'a [Word]>,
) -> Result<Items> {
    let mut keyed: SmallVec<[(Key, &[Word]); 8]> = SmallVec::new();
    for part in all {
        let mut writer = KeyWriter { heap, meter, key: Key::new() };
        writer.part(part, 0)?;
        keyed.push((writer.key, part));
    }
    keyed.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
    Ok(keyed.into_iter().flat_map(|(_, part)| part).copied().collect())
}
