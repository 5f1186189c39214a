//! Moore's Nim, where a move takes from up to K heaps.
//!
//! A position is lost where every binary column sums to 0 mod K + 1. In misère play, one with no
//! heap above 1 is lost where the ones sum to 1 instead (Jenkyns and Mayberry).

use std::ops::ControlFlow;

use itertools::Itertools;

use crate::moves::Sink;
use crate::{Convention, Move, Position};

/// Whether a winning move must leave no heap above 1. With K large heaps or fewer, no larger
/// column can sum to K + 1; with more, a move cannot cut them all.
pub(crate) fn is_misere_ending(position: &Position) -> bool {
    let large = position.heaps.iter().filter(|&&heap| heap > 1).count();
    position.convention == Convention::Misere && large as u64 <= position.rule.heaps_per_move()
}

pub(super) fn winning_moves(position: &Position, sink: Sink<'_>) -> ControlFlow<()> {
    let heaps = &position.heaps;
    // Any K past the number of heaps plays alike, as long as it stays past it.
    let most = position.rule.heaps_per_move().min(heaps.len() as u64 + 1) as usize;
    let mut balance = Balance {
        heaps,
        most,
        last_column: is_misere_ending(position).into(),
        cut: Vec::new(),
        is_cut: vec![false; heaps.len()],
        sink,
    };
    balance.column(heaps.iter().fold(1, |all, heap| all | heap).ilog2() + 1)
}

/// Settles the columns from the highest down. A heap that has lost a 1 is smaller already, so its
/// lower bits are free. Moore's proof shows that every choice can be carried on to the end.
struct Balance<'a> {
    heaps: &'a [u64],
    most: usize,
    /// What the units column must sum to.
    last_column: usize,
    /// The heaps that the move takes from, each with its bits so far.
    cut: Vec<(usize, u64)>,
    is_cut: Vec<bool>,
    sink: Sink<'a>,
}

impl Balance<'_> {
    fn column(&mut self, left: u32) -> ControlFlow<()> {
        let Some(bit) = left.checked_sub(1) else {
            let takes =
                self.cut.iter().map(|&(heap, size)| (heap, self.heaps[heap] - size)).sorted();
            return if self.cut.is_empty() {
                ControlFlow::Continue(())
            } else {
                (self.sink)(Move::taking(takes))
            };
        };
        let ones: Vec<usize> = (0..self.heaps.len())
            .filter(|&heap| !self.is_cut[heap] && self.heaps[heap] >> bit & 1 == 1)
            .collect();
        let (free, modulus) = (self.cut.len(), self.most + 1);
        let wanted = if bit == 0 { self.last_column } else { 0 };
        for cleared in 0..=ones.len().min(self.most - free) {
            let set = (wanted + modulus - (ones.len() - cleared) % modulus) % modulus;
            if set > free {
                continue;
            }
            for newly_cut in ones.iter().copied().combinations(cleared) {
                self.cut.extend(
                    newly_cut.iter().map(|&heap| (heap, self.heaps[heap] >> bit << bit ^ 1 << bit)),
                );
                newly_cut.iter().for_each(|&heap| self.is_cut[heap] = true);
                for chosen in (0..free).combinations(set) {
                    chosen.iter().for_each(|&index| self.cut[index].1 ^= 1 << bit);
                    self.column(bit)?;
                    chosen.iter().for_each(|&index| self.cut[index].1 ^= 1 << bit);
                }
                newly_cut.iter().for_each(|&heap| self.is_cut[heap] = false);
                self.cut.truncate(free);
            }
        }
        ControlFlow::Continue(())
    }
}
