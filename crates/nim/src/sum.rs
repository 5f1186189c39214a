//! Heaps played side by side.
//!
//! In normal play a position is lost where the XOR of its heaps' Grundy values is 0 (Sprague and
//! Grundy). Misère Nim and misère `take:` games go the same way while some heap has a value of 2
//! or more; once none has, the position is lost where the XOR is 1 (Bouton; Ferguson).

use std::collections::HashSet;

use crate::{Convention, Move, Position};

pub(crate) struct Sum<'a> {
    position: &'a Position,
    pub(crate) nim_sum: u64,
    /// How many heaps have a value of 2 or more.
    pub(crate) large_heaps: usize,
}

impl<'a> Sum<'a> {
    pub(crate) fn of(position: &'a Position) -> Self {
        let mut sum = Self { position, nim_sum: 0, large_heaps: 0 };
        for &heap in &position.heaps {
            let value = position.values.get(heap);
            sum.nim_sum ^= value;
            sum.large_heaps += usize::from(value >= 2);
        }
        sum
    }

    /// The nim-sum at which a position with this many large heaps is lost.
    fn lost_sum(&self, large_heaps: usize) -> u64 {
        u64::from(self.position.convention == Convention::Misere && large_heaps == 0)
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.nim_sum == self.lost_sum(self.large_heaps)
    }

    /// The winning moves, by heap and then by amount.
    pub(crate) fn winning_moves(&self) -> impl Iterator<Item = Move> + '_ {
        let values = &*self.position.values;
        let heaps = if self.is_lost() { &[][..] } else { &self.position.heaps };
        // A million heaps must not each search a wide rule for a move that is not there.
        let mut fruitless = HashSet::new();
        let moves = heaps.iter().enumerate().filter_map(move |(heap, &size)| {
            let value = values.get(size);
            let wanted =
                self.nim_sum ^ value ^ self.lost_sum(self.large_heaps - usize::from(value >= 2));
            let place = values.place_in_table(size);
            if place.is_some_and(|place| fruitless.contains(&place)) {
                return None;
            }
            let mut amounts = values.amounts_reaching(size, wanted).peekable();
            if amounts.peek().is_none() {
                fruitless.extend(place);
            }
            Some(amounts.map(move |amount| Move { heap, amount }))
        });
        moves.flatten()
    }
}
