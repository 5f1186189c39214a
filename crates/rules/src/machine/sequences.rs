//! Tuples, lists and ranges.

use parlour_words::{Message, msg};

use super::heap::{Items, Object, Range, View};
use super::integers::Operator;
use super::{Machine, Result};
use crate::word::Word;

/// The range of these numbers, if they fit in words.
fn range_of(start: i128, step: i128, length: i128) -> Result<Range> {
    let small = |number: i128| {
        let number = i64::try_from(number).ok().filter(|&number| Word::int(number).is_some());
        number.ok_or_else(|| msg!(rule_range_too_large))
    };
    Ok(Range { start: small(start)?, step: small(step)?, length: small(length)? })
}

/// How many numbers there are from `start` in these steps before `stop`.
fn turns(start: i128, stop: i128, step: i128) -> Result<i128> {
    match step.signum() {
        0 => Err(msg!(rule_zero_step)),
        sign => Ok(((stop - start + step - sign) / step).max(0)),
    }
}

/// The places that a range lists.
fn places(range: Range) -> impl Iterator<Item = usize> {
    (0..range.length).map(move |index| (range.start + index * range.step) as usize)
}

impl Machine {
    pub(super) fn wrong_type(&self, function: &str, word: Word) -> Message {
        msg!(rule_wrong_type, function, kind = self.heap.kind(word))
    }

    pub(super) fn length_of_sequence(&self, word: Word) -> Result<i64> {
        match self.heap.view(word) {
            View::Tuple(items) | View::List(items) => Ok(items.len() as i64),
            View::Range(range) => Ok(range.length),
            other => Err(msg!(rule_no_items, kind = other.kind())),
        }
    }

    pub(super) fn copy_items(&mut self, word: Word) -> Result<Items> {
        self.make_room(self.length_of_sequence(word)?.try_into().unwrap_or(usize::MAX))?;
        Ok(match self.heap.view(word) {
            View::Range(range) => (0..range.length).map(|index| range.at(index)).collect(),
            _ => Items::from_slice(self.heap.items(word).unwrap_or_default()),
        })
    }

    pub(super) fn replace_items(&mut self, list: Word, items: Items) {
        let bytes = size_of_val(&items[..]);
        let old = std::mem::replace(self.heap.list_mut(list).expect("it is a list"), items);
        self.heap.bytes += bytes.saturating_sub(size_of_val(&old[..]));
    }

    /// A new sequence of the same type as `model`.
    fn another(&mut self, model: Word, items: Items) -> Word {
        self.heap.add(match self.heap.view(model) {
            View::List(_) => Object::List(items),
            View::Position(_) => Object::Position(items),
            _ => Object::Tuple(items),
        })
    }

    pub(super) fn range(&self, numbers: [Word; 3]) -> Result<Range> {
        let [start, stop, step] = numbers.map(|word| match word.as_number() {
            Some(number) => Ok(i128::from(number)),
            None if self.is_integer(word) => Err(msg!(rule_range_too_large)),
            None => Err(self.wrong_type("range", word)),
        });
        let (start, stop, step) = (start?, stop?, step?);
        range_of(start, step, turns(start, stop, step)?)
    }

    /// The place of an index, which may count from the end.
    pub(super) fn place(&self, items: Word, index: Word) -> Result<i64> {
        let (length, counted) = (self.length_of_sequence(items)?, self.clamped("[…]", index)?);
        let place = if counted < 0 { counted + length } else { counted };
        if !(0..length).contains(&place) {
            return Err(msg!(rule_no_such_index, index = self.describe(index), length));
        }
        Ok(place)
    }

    pub(super) fn item(&self, items: Word, index: Word) -> Result<Word> {
        let place = self.place(items, index)?;
        Ok(match self.heap.view(items) {
            View::Range(range) => range.at(place),
            _ => self.heap.items(items).unwrap_or_default()[place as usize],
        })
    }

    /// The items of a list, to change them.
    pub(super) fn changeable(&mut self, list: Word) -> Result<&mut Items> {
        let kind = self.heap.kind(list);
        self.heap.list_mut(list).ok_or_else(|| msg!(rule_unchangeable, kind))
    }

    pub(super) fn set_item(&mut self, list: Word, index: Word, item: Word) -> Result<()> {
        let place = self.place(list, index)?;
        self.changeable(list)?[place as usize] = item;
        Ok(())
    }

    /// The places that a slice takes of a sequence.
    pub(super) fn places(&self, items: Word, [start, stop, step]: [Word; 3]) -> Result<Range> {
        let length = self.length_of_sequence(items)?;
        let step = if step == Word::NONE { 1 } else { self.clamped("[…]", step)? };
        // Going backwards, the place before the first stands for the end.
        let (least, most) = if step < 0 { (-1, length - 1) } else { (0, length) };
        let bound = |word: Word, usual: i64| -> Result<i128> {
            if word == Word::NONE {
                return Ok(usual.into());
            }
            let counted = self.clamped("[…]", word)?;
            Ok((if counted < 0 { counted + length } else { counted }).clamp(least, most).into())
        };
        let (first, last) = if step < 0 { (most, least) } else { (least, most) };
        let (start, stop) = (bound(start, first)?, bound(stop, last)?);
        range_of(start, step.into(), turns(start, stop, step.into())?)
    }

    pub(super) fn slice(&mut self, items: Word, bounds: [Word; 3]) -> Result<Word> {
        let taken = self.places(items, bounds)?;
        if let View::Range(range) = self.heap.view(items) {
            let (start, step) = (i128::from(range.start), i128::from(range.step));
            let first = start + step * i128::from(taken.start);
            let range = range_of(first, step * i128::from(taken.step), taken.length.into())?;
            return Ok(self.heap.add(Object::Range(range)));
        }
        self.make_room(taken.length as usize)?;
        let all = self.heap.items(items).unwrap_or_default();
        let slice = places(taken).map(|place| all[place]).collect();
        Ok(self.another(items, slice))
    }

    pub(super) fn set_slice(&mut self, list: Word, bounds: [Word; 3], new: Word) -> Result<()> {
        let (taken, new) = (self.places(list, bounds)?, self.copy_items(new)?);
        self.heap.bytes += size_of_val(&new[..]);
        self.meter.spend(self.length_of_sequence(list)? as u64 / 4)?;
        let items = self.changeable(list)?;
        if taken.step == 1 {
            let start = taken.start as usize;
            items.drain(start..start + taken.length as usize);
            items.insert_from_slice(start, &new);
        } else if new.len() as i64 == taken.length {
            places(taken).zip(new).for_each(|(place, item)| items[place] = item);
        } else {
            return Err(msg!(rule_item_count, wanted = taken.length, found = new.len()));
        }
        Ok(())
    }

    /// The values for `count` targets, of which the one at `star` takes a list of those that are left over.
    pub(super) fn unpack(
        &mut self,
        items: Word,
        count: usize,
        star: Option<usize>,
    ) -> Result<Items> {
        let (wanted, found) =
            (count - usize::from(star.is_some()), self.length_of_sequence(items)?);
        if found < wanted as i64 || star.is_none() && found > wanted as i64 {
            return Err(msg!(rule_item_count, wanted, found));
        }
        let mut values = self.copy_items(items)?;
        if let Some(star) = star {
            let rest = values.drain(star..star + values.len() - wanted).collect();
            values.insert(star, self.heap.add(Object::List(rest)));
        }
        Ok(values)
    }

    /// `+` and `*`, where an operand is a sequence or a position.
    pub(super) fn join_or_repeat(
        &mut self,
        operator: Operator,
        left: Word,
        right: Word,
    ) -> Result<Word> {
        use View::{List, Position, Tuple};
        let (model, pieces, times) = match (operator, self.heap.view(left), self.heap.view(right)) {
            (Operator::Add, Tuple(_), Tuple(_))
            | (Operator::Add, List(_), List(_))
            | (Operator::Add, Position(_), Position(_) | Tuple([])) => (left, [left, right], 1),
            (Operator::Add, Tuple([]), Position(_)) => (right, [left, right], 1),
            (Operator::Multiply, Tuple(_) | List(_) | Position(_), _) if self.is_integer(right) => {
                (left, [left, Word::NONE], self.times(right)?)
            }
            (Operator::Multiply, _, Tuple(_) | List(_) | Position(_)) if self.is_integer(left) => {
                (right, [right, Word::NONE], self.times(left)?)
            }
            (_, left, right) => {
                let (left, right) = (left.kind(), right.kind());
                let refusal = msg!(rule_wrong_operands, operator = operator.sign(), left, right);
                let is_sum = operator == Operator::Add && (left, right) == ("int", "Position");
                return Err(if is_sum {
                    refusal.with_way_out(msg!(rule_hint_sum))
                } else {
                    refusal
                });
            }
        };
        let length = pieces
            .iter()
            .map(|&piece| self.words_of(piece).len())
            .sum::<usize>()
            .saturating_mul(times);
        self.make_room(length)?;
        let mut items = Items::with_capacity(length);
        while items.len() < length {
            pieces.iter().for_each(|&piece| items.extend_from_slice(self.words_of(piece)));
        }
        Ok(self.another(model, items))
    }

    fn times(&self, count: Word) -> Result<usize> {
        let count = count.as_number().ok_or_else(|| self.out_of_memory())?;
        Ok(count.max(0).try_into().unwrap_or(usize::MAX))
    }

    fn words_of(&self, word: Word) -> &[Word] {
        match self.heap.view(word) {
            View::Tuple(words) | View::List(words) | View::Position(words) => words,
            _ => &[],
        }
    }
}
