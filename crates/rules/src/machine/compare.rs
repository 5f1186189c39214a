//! Truth, equality and order, as Python has them.

use std::cmp::Ordering;

use parlour_words::msg;

use super::heap::{Heap, View};
use super::meter::Meter;
use super::{Machine, Result};
use crate::limits::MOST_NESTING;
use crate::word::Word;

struct Comparer<'a> {
    heap: &'a Heap,
    meter: &'a mut Meter,
}

impl Comparer<'_> {
    #[inline]
    fn is_equal(&mut self, left: Word, right: Word, depth: usize) -> Result<bool> {
        if left == right {
            return Ok(true);
        } else if let (Some(left), Some(right)) = (left.as_number(), right.as_number()) {
            return Ok(left == right);
        }
        Ok(match (self.heap.view(left), self.heap.view(right)) {
            (View::Big(left), View::Big(right)) => {
                self.meter.spend(left.bits() / 256)?;
                left == right
            }
            (View::Tuple(left), View::Tuple(right))
            | (View::List(left), View::List(right))
            | (View::Position(left), View::Position(right)) => {
                self.are_equal(left, right, depth + 1)?
            }
            (View::Position([]), View::Tuple([])) | (View::Tuple([]), View::Position([])) => true,
            (View::Range(left), View::Range(right)) => {
                left.length == right.length
                    && (0..left.length.min(2)).all(|at| left.at(at) == right.at(at))
            }
            _ => false,
        })
    }

    fn are_equal(&mut self, left: &[Word], right: &[Word], depth: usize) -> Result<bool> {
        Ok(left.len() == right.len() && self.first_difference(left, right, depth)?.is_none())
    }

    fn first_difference(
        &mut self,
        left: &[Word],
        right: &[Word],
        depth: usize,
    ) -> Result<Option<[Word; 2]>> {
        if depth > MOST_NESTING {
            return Err(msg!(rule_nested_too_deep, limit = MOST_NESTING));
        }
        for (&left, &right) in left.iter().zip(right) {
            self.meter.spend(3)?;
            if !self.is_equal(left, right, depth)? {
                return Ok(Some([left, right]));
            }
        }
        Ok(None)
    }

    fn order(&mut self, left: Word, right: Word, depth: usize) -> Result<Ordering> {
        if let (Some(left), Some(right)) = (left.as_number(), right.as_number()) {
            return Ok(left.cmp(&right));
        }
        // A large integer is further from 0 than any small one.
        Ok(match (self.heap.view(left), self.heap.view(right)) {
            (View::Big(left), View::Big(right)) => {
                self.meter.spend(left.bits() / 256)?;
                left.cmp(right)
            }
            (View::Big(left), View::Int(_) | View::Bool(_)) => left.cmp(&num_bigint::BigInt::ZERO),
            (View::Int(_) | View::Bool(_), View::Big(right)) => num_bigint::BigInt::ZERO.cmp(right),
            // They are texts, and so go by the alphabet.
            (View::Outcome(left), View::Outcome(right)) => left.to_string().cmp(&right.to_string()),
            (View::Tuple(left), View::Tuple(right)) | (View::List(left), View::List(right)) => {
                match self.first_difference(left, right, depth + 1)? {
                    Some([left, right]) => self.order(left, right, depth + 1)?,
                    None => left.len().cmp(&right.len()),
                }
            }
            (left, right) => {
                return Err(msg!(rule_no_order, left = left.kind(), right = right.kind()));
            }
        })
    }
}

impl Machine {
    fn comparer(&mut self) -> Comparer<'_> {
        Comparer { heap: &self.heap, meter: &mut self.meter }
    }

    pub(super) fn is_equal(&mut self, left: Word, right: Word) -> Result<bool> {
        self.comparer().is_equal(left, right, 0)
    }

    pub(super) fn are_equal(&mut self, left: &[Word], right: &[Word]) -> Result<bool> {
        self.comparer().are_equal(left, right, 0)
    }

    pub(super) fn order(&mut self, left: Word, right: Word) -> Result<Ordering> {
        self.comparer().order(left, right, 0)
    }

    /// The first place from `start` on at which a tuple or a list has an item.
    pub(super) fn find(
        &mut self,
        items: Word,
        wanted: Word,
        start: usize,
    ) -> Result<Option<usize>> {
        let mut comparer = self.comparer();
        for (place, &item) in
            comparer.heap.items(items).unwrap_or_default().iter().enumerate().skip(start)
        {
            comparer.meter.spend(1)?;
            if comparer.is_equal(item, wanted, 0)? {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    pub(super) fn is_true(&self, word: Word) -> bool {
        match self.heap.view(word) {
            View::Int(integer) => integer != 0,
            View::Bool(is_true) => is_true,
            View::None => false,
            View::Tuple(items) | View::List(items) | View::Position(items) => !items.is_empty(),
            View::Range(range) => range.length > 0,
            _ => true,
        }
    }

    /// Sorts items by their keys, keeping the order of those whose keys are equal.
    pub(super) fn sort(&mut self, keyed: &mut Vec<(Word, Word)>) -> Result<()> {
        let length = keyed.len();
        self.meter.spend(length as u64 * u64::from(length.max(1).ilog2()))?;
        if keyed.iter().all(|(key, _)| key.as_int().is_some()) {
            keyed.sort_by_key(|(key, _)| key.as_int());
            return Ok(());
        }
        // The standard library's sorts cannot be left when a comparison fails, so this one merges by hand.
        let mut width = 1;
        while width < length {
            let mut merged = Vec::with_capacity(length);
            for pair in keyed.chunks(2 * width) {
                let (mut low, mut high) = pair.split_at(width.min(pair.len()));
                while let (Some(first), Some(second)) = (low.first(), high.first()) {
                    let side =
                        if self.order(second.0, first.0)?.is_lt() { &mut high } else { &mut low };
                    merged.extend(side.split_off_first());
                }
                merged.extend(low.iter().chain(high));
            }
            *keyed = merged;
            width *= 2;
        }
        Ok(())
    }
}
