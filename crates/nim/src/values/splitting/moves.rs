//! The moves of an octal code, as the methods here need them.

use std::sync::Arc;

use crate::code::{Code, NOTHING};

/// A code's moves, by the amounts that they take.
#[derive(Clone, Debug)]
pub(super) struct Moves {
    pub(super) code: Arc<Code>,
    pub(super) leaving_one: Vec<usize>,
    pub(super) leaving_two: Vec<usize>,
}

impl Moves {
    /// The values that the next heap reaches without a split.
    pub(super) fn unsplit<'a>(&'a self, values: &'a [u16]) -> impl Iterator<Item = u16> + 'a {
        let heap = values.len();
        let rests = self
            .leaving_one
            .iter()
            .filter(move |&&amount| amount < heap)
            .map(move |amount| values[heap - amount]);
        rests.chain(self.code.allows(heap as u64, NOTHING).then_some(0))
    }

    /// Each number of counters that a heap may split, and the largest that the smaller part may be.
    pub(super) fn rests(&self, heap: usize) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.leaving_two.iter().filter_map(move |&amount| {
            let rest = heap.checked_sub(amount)?;
            Some((rest, self.code.half(amount as u64, rest as u64) as usize))
        })
    }
}
