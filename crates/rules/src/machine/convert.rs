//! Values on their way into and out of the machine.

use parlour_words::msg;

use super::game::WHOLE;
use super::heap::{Items, Object, View, parts};
use super::{Machine, Result};
use crate::limits::{MOST_BITS, MOST_NESTING};
use crate::word::Word;
use crate::{Part, Position, Value};

/// A position in a fault is cut after this many letters.
const LONGEST_SHOWN: usize = 200;
/// Nor is one shown that takes more bytes than this.
const MOST_BYTES_SHOWN: usize = 1 << 20;

fn check_depth(depth: usize) -> Result<()> {
    if depth > MOST_NESTING {
        Err(msg!(rule_nested_too_deep, limit = MOST_NESTING))
    } else {
        Ok(())
    }
}

impl Machine {
    pub(super) fn import(&mut self, value: &Value, depth: usize) -> Result<Word> {
        check_depth(depth)?;
        let object = match value {
            Value::None => return Ok(Word::NONE),
            Value::Bool(is_true) => return Ok(Word::bool(*is_true)),
            Value::Outcome(outcome) => return Ok(Word::outcome(*outcome)),
            Value::Int(integer) if integer.bits() > MOST_BITS => {
                return Err(msg!(rule_integer_too_large, limit = MOST_BITS));
            }
            Value::Int(integer) => return Ok(self.heap.integer(integer.clone())),
            Value::Tuple(items) => Object::Tuple(self.import_all(items, depth)?),
            Value::List(items) => Object::List(self.import_all(items, depth)?),
            Value::Position(position) => Object::Position(self.import_position(position, depth)?),
        };
        Ok(self.heap.add(object))
    }

    fn import_all(&mut self, items: &[Value], depth: usize) -> Result<Items> {
        items.iter().map(|item| self.import(item, depth + 1)).collect()
    }

    pub(super) fn import_position(&mut self, position: &Position, depth: usize) -> Result<Items> {
        let mut words = Items::new();
        for Part { game, arguments } in &position.parts {
            if self.games.get(game.id as usize).is_none_or(|known| known.name != *game) {
                return Err(msg!(rule_unknown_name, name = parlour_words::quoted(game.as_str())));
            }
            let arguments = self.import_all(arguments, depth)?;
            let part = self.position_of(game.id, &arguments)?;
            words.extend_from_slice(&self.position(part)?);
        }
        Ok(words)
    }

    pub(super) fn export(&self, word: Word) -> Result<Value> {
        self.export_within(word, 0, &mut self.bytes_left())
    }

    /// Values that share their items take more memory outside, so that is counted off the `room`.
    fn export_within(&self, word: Word, depth: usize, room: &mut usize) -> Result<Value> {
        check_depth(depth)?;
        let view = self.heap.view(word);
        let bytes = match view {
            View::Big(integer) => integer.bits() as usize / 2,
            View::Range(range) => {
                usize::try_from(range.length).map_or(usize::MAX, |length| length.saturating_mul(80))
            }
            _ => 80,
        };
        *room = room.checked_sub(bytes).ok_or_else(|| self.out_of_memory())?;
        let mut all = |items: &[Word]| -> Result<Vec<Value>> {
            items.iter().map(|&item| self.export_within(item, depth + 1, room)).collect()
        };
        Ok(match view {
            View::None => Value::None,
            View::Bool(is_true) => Value::Bool(is_true),
            View::Outcome(outcome) => Value::Outcome(outcome),
            View::Int(integer) => Value::Int(integer.into()),
            View::Big(integer) => Value::Int(integer.clone()),
            View::Tuple(items) => Value::Tuple(all(items)?),
            View::List(items) => Value::List(all(items)?),
            View::Range(range) => {
                let numbers = (0..range.length).filter_map(|index| range.at(index).as_int());
                Value::List(numbers.map(|number| Value::Int(number.into())).collect())
            }
            View::Position(words) => {
                let part = |part: &[Word]| {
                    let game = self.games[part[0].as_header().0 as usize].name.clone();
                    Ok(Part { game, arguments: all(&part[1..])? })
                };
                Value::Position(Position { parts: parts(words).map(part).collect::<Result<_>>()? })
            }
            other => return Err(msg!(rule_cannot_show, kind = other.kind())),
        })
    }

    /// A value as a fault shows it.
    pub(super) fn describe(&self, word: Word) -> String {
        let value = self.export_within(word, 0, &mut { MOST_BYTES_SHOWN });
        let text = value.map_or("…".into(), |value| value.to_string());
        match text.char_indices().nth(LONGEST_SHOWN) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    }

    pub(super) fn describe_part(&mut self, part: &[Word]) -> String {
        let position = match part[0].as_header() {
            (WHOLE, _) => part[1],
            _ => self.heap.add(Object::Position(part.into())),
        };
        match self.describe(position) {
            text if text == "…" => {
                format!("{}(…)", self.games[part[0].as_header().0 as usize].name.as_str())
            }
            text => text,
        }
    }

    /// Does work that must not fail for want of steps, such as clearing up after a failure.
    pub(super) fn unmetered<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let meter = std::mem::take(&mut self.meter);
        self.meter.restart(u64::MAX);
        let result = work(self);
        self.meter = meter;
        result
    }
}
