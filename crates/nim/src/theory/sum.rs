//! Heaps played side by side.
//!
//! In normal play a position is lost where the XOR of its heaps' Grundy values is 0 (Sprague and
//! Grundy). Misère Nim and misère `take:` games go the same way while some heap has a value of 2
//! or more; once none has, the position is lost where the XOR is 1 (Bouton; Ferguson).

use std::collections::HashSet;

use super::given;
use crate::moves::Sink;
use crate::{Convention, Error, Move, Position};

pub(crate) struct Sum<'a> {
    position: &'a Position,
    pub(crate) nim_sum: u64,
    /// How many heaps have a value of 2 or more.
    pub(crate) large_heaps: usize,
}

impl<'a> Sum<'a> {
    pub(crate) fn of(position: &'a Position) -> Self {
        let mut sum = Self { position, nim_sum: 0, large_heaps: 0 };
        for index in 0..position.heaps.len() {
            let value = position.value_of(index);
            sum.nim_sum ^= value;
            sum.large_heaps += usize::from(value >= 2);
        }
        sum
    }

    /// The nim-sum at which a position with this many large heaps is lost.
    fn lost_sum(&self, large_heaps: usize) -> u64 {
        u64::from(self.position.convention == Convention::Misere && large_heaps == 0)
    }

    /// The winning moves, by heap and then by amount.
    pub(super) fn winning_moves(&self, sink: Sink<'_>) -> Result<(), Error> {
        if self.nim_sum == self.lost_sum(self.large_heaps) {
            return Ok(());
        }
        // A million heaps must not each search a wide rule for a move that is not there.
        let mut fruitless = HashSet::new();
        for (heap, &size) in self.position.heaps.iter().enumerate() {
            let (values, given) =
                (self.position.values_of(heap), self.position.rule_of(heap).as_given());
            let place = if given.is_some() {
                Some(size)
            } else {
                values.place_in_table(size).map(|place| place as u64)
            };
            let place = place.map(|place| (std::ptr::from_ref(values), place));
            if place.is_some_and(|place| fruitless.contains(&place)) {
                continue;
            }
            let value = self.position.value_of(heap);
            let wanted =
                self.nim_sum ^ value ^ self.lost_sum(self.large_heaps - usize::from(value >= 2));
            let mut has_move = false;
            let mut give = |play: Move| {
                has_move = true;
                sink(play)
            };
            let flow = match given {
                Some(given) => {
                    given::moves_reaching(given, heap, size, wanted)?.into_iter().try_for_each(give)
                }
                None => values
                    .cuts_reaching(size, wanted)
                    .try_for_each(|cut| give(Move::cutting(heap, size, cut))),
            };
            if flow.is_break() {
                break;
            }
            fruitless.extend(place.filter(|_| !has_move));
        }
        Ok(())
    }
}
