//! Parting values into rare and common.
//!
//! A value's *class* is the parity of its bits under a mask. In some games the heap's own parity
//! is added. The class of a split is then the XOR of its parts' classes and a constant, so the
//! class that two common parts cannot give is the one called common.

use super::moves::Moves;
use crate::count::walsh_hadamard;

/// Stands for the rank of a rare value. XOR with a real rank leaves it past them all.
pub(super) const RARE: u16 = 1 << 15;
/// How many heaps of each value are kept as witnesses.
const KEPT: usize = 400;

/// Which values there have been.
#[derive(Clone, Debug, Default)]
pub(super) struct Census {
    /// For each value, how many even and odd heaps have it.
    counts: Vec<[i64; 2]>,
    /// For each value, the first heaps that have it.
    pub(super) firsts: Vec<Vec<u32>>,
    pub(super) largest: u16,
}

impl Census {
    pub(super) fn bound(&self) -> usize {
        self.counts.len().max(1)
    }

    pub(super) fn add(&mut self, values: &[u16], from: usize) {
        for (heap, &value) in values.iter().enumerate().skip(from.max(1)) {
            self.largest = self.largest.max(value);
            let value = usize::from(value);
            if value >= self.counts.len() {
                self.counts.resize((value + 1).next_power_of_two(), [0; 2]);
                self.firsts.resize(self.counts.len(), Vec::new());
            }
            self.counts[value][heap % 2] += 1;
            if self.firsts[value].len() < KEPT {
                self.firsts[value].push(heap as u32);
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Space {
    mask: u16,
    /// The class that is common, for even and for odd heaps.
    common: [bool; 2],
    /// The heaps with rare values, in order.
    pub(super) rare: Vec<u32>,
}

impl Space {
    /// The one with the fewest rare heaps. The Walsh–Hadamard transform counts them for every mask.
    pub(super) fn best(
        moves: &Moves,
        census: &Census,
        values: &[u16],
        present: Option<Self>,
    ) -> Option<Self> {
        let amount = *moves.leaving_two.first()?;
        let by_parity = [amount % 2 == 0, amount % 2 == 1];
        let amounts_agree = moves.leaving_two.iter().all(|other| other % 2 == amount % 2);
        let mut best: Option<(i64, u16, [bool; 2])> = None;
        for common in [Some([true; 2]), amounts_agree.then_some(by_parity)].into_iter().flatten() {
            let sign = |parity: usize| if common[parity] { 1 } else { -1 };
            let mut excess: Vec<i64> = census
                .counts
                .iter()
                .map(|counts| sign(0) * counts[0] + sign(1) * counts[1])
                .collect();
            walsh_hadamard(&mut excess);
            let masks = excess
                .into_iter()
                .zip(0..=u16::MAX)
                .skip(1)
                .map(|(excess, mask)| (excess, mask, common));
            best = masks.chain(best).min();
        }
        let (_, mask, common) = best?;
        present.filter(|space| (space.mask, space.common) == (mask, common)).or_else(|| {
            let mut space = Self { mask, common, rare: Vec::new() };
            space.add(values, 1);
            Some(space)
        })
    }

    pub(super) fn is_rare(&self, heap: usize, value: u16) -> bool {
        ((value & self.mask).count_ones() % 2 == 1) != self.common[heap % 2]
    }

    /// A value's place among those of its class. It is the value without the mask's lowest bit,
    /// which the others decide, so ranks XOR as their values do.
    pub(super) fn rank(&self, value: u16) -> u16 {
        let below = (self.mask & self.mask.wrapping_neg()) - 1;
        value >> 1 & !below | value & below
    }

    pub(super) fn add(&mut self, values: &[u16], from: usize) {
        for (heap, &value) in values.iter().enumerate().skip(from) {
            if self.is_rare(heap, value) {
                self.rare.push(heap as u32);
            }
        }
    }
}
