//! How many heaps have each value.

use std::collections::BTreeMap;
use std::ops::{Add, Range, Sub};

/// The number of heaps with each value. A table's values are few, and are counted one by one. A
/// formula's may be 2^64, but come in a few ranges. No histogram has both kinds.
#[derive(Debug, Default)]
pub(crate) struct Histogram {
    by_value: Vec<i128>,
    /// For each end of a range, how many times every value below that end is counted.
    below: BTreeMap<u128, i128>,
}

/// For each sum of all heaps' signs, how many masks give it.
pub(super) type Spectrum = BTreeMap<i128, u128>;

impl Histogram {
    pub(crate) fn add(&mut self, value: usize, times: i128) {
        if value >= self.by_value.len() && times != 0 {
            self.by_value.resize((value + 1).next_power_of_two(), 0);
        }
        if times != 0 {
            self.by_value[value] += times;
        }
    }

    pub(crate) fn add_range(&mut self, values: Range<u128>, times: i128) {
        *self.below.entry(values.end).or_default() += times;
        *self.below.entry(values.start).or_default() -= times;
        self.below.retain(|&end, &mut times| end > 0 && times != 0);
    }

    /// How many heaps are counted.
    pub(super) fn total(&self) -> i128 {
        let in_ranges = self.below.iter().map(|(&end, times)| end as i128 * times);
        self.by_value.iter().copied().chain(in_ranges).sum()
    }

    /// How many heaps have a value.
    pub(crate) fn heaps_with(&self, value: usize) -> i128 {
        let in_ranges = self.below.range(value as u128 + 1..).map(|(_, times)| times);
        self.by_value.get(value).into_iter().chain(in_ranges).sum()
    }

    /// Each value that is counted one by one, with its number of heaps.
    pub(crate) fn counts(&self) -> impl Iterator<Item = (u64, u128)> + '_ {
        (0..)
            .zip(&self.by_value)
            .filter(|(_, count)| **count > 0)
            .map(|(value, &count)| (value, count as u128))
    }

    pub(super) fn spectrum(&self) -> Spectrum {
        if self.by_value.is_empty() {
            return self.spectrum_of_ranges();
        }
        let mut sums = self.by_value.clone();
        walsh_hadamard(&mut sums);
        let mut spectrum = Spectrum::new();
        for sum in sums {
            *spectrum.entry(sum).or_default() += 1;
        }
        spectrum
    }

    /// The spectrum of a histogram that is kept as ranges. Under a mask whose lowest bit is worth
    /// `half`, the signs cancel in each block of `2 * half` values. All that is left of a range is
    /// the block that its end cuts, under the sign that the mask's higher bits give that block. Those
    /// bits flip the ends' signs in each possible way equally often.
    fn spectrum_of_ranges(&self) -> Spectrum {
        let mut spectrum = Spectrum::from([(self.total(), 1)]);
        for lowest in 0..u64::BITS {
            let half = 1u128 << lowest;
            let cut = |end: u128| (end % (2 * half)).min(2 * half - end % (2 * half)) as i128;
            let mut flips = vec![0u32];
            for bit in lowest + 1..u64::BITS {
                let ends = self.below.keys().enumerate();
                let flip =
                    ends.fold(0, |flip, (place, end)| flip | ((end >> bit & 1) as u32) << place);
                if !flips.contains(&flip) {
                    flips.extend(flips.clone().into_iter().map(|other| other ^ flip));
                }
            }
            let masks = (1u128 << (u64::BITS - 1 - lowest)) / flips.len() as u128;
            for flip in flips {
                let signed = self.below.iter().enumerate().map(|(place, (&end, times))| {
                    if flip >> place & 1 == 1 { -cut(end) * times } else { cut(end) * times }
                });
                *spectrum.entry(signed.sum()).or_default() += masks;
            }
        }
        spectrum
    }
}

/// The Walsh–Hadamard transform, in place. Entry `mask` becomes the sum of all entries, less twice
/// those with an odd number of bits under it.
pub(crate) fn walsh_hadamard<N: Copy + Add<Output = N> + Sub<Output = N>>(numbers: &mut [N]) {
    for half in (0..numbers.len().max(1).ilog2()).map(|level| 1 << level) {
        for block in numbers.chunks_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
        }
    }
}
