//! Staircase Nim is Nim on heaps 1, 3, 5…: what is moved onto one of them can be moved on at once.

use crate::Move;

pub(crate) fn nim_sum(heaps: &[u64]) -> u64 {
    heaps.iter().step_by(2).fold(0, |sum, heap| sum ^ heap)
}

/// The winning moves. One of the heaps 1, 3, 5… is cut down, or is topped up from the heap after it.
pub(super) fn winning_moves(heaps: &[u64]) -> impl Iterator<Item = Move> + '_ {
    let sum = nim_sum(heaps);
    heaps.iter().enumerate().filter_map(move |(index, &size)| {
        let counted = heaps[index - index % 2];
        let amount = if index % 2 == 0 {
            counted.checked_sub(counted ^ sum)
        } else {
            (counted ^ sum).checked_sub(counted)
        };
        amount
            .filter(|amount| (1..=size).contains(amount))
            .map(|amount| Move::taking([(index, amount)]))
    })
}
