//! Taking any amount from `least` to `most`: heap `n` has the value ⌊(n mod (least + most)) / least⌋.

use std::ops::RangeInclusive;

/// The range of amounts that may be taken. It is kept in 128 bits, since the period can pass 2^64.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interval {
    least: u128,
    most: u128,
}

impl Interval {
    pub(super) fn new(amounts: &RangeInclusive<u64>) -> Self {
        Self { least: (*amounts.start()).into(), most: (*amounts.end()).into() }
    }

    pub(super) fn least(self) -> u64 {
        self.least as u64
    }

    pub(super) fn period(self) -> u128 {
        self.least + self.most
    }

    pub(super) fn value(self, heap: u64) -> u64 {
        (u128::from(heap) % self.period() / self.least) as u64
    }

    pub(super) fn greatest_value(self) -> u64 {
        ((self.period() - 1) / self.least) as u64
    }

    /// The largest value of the heaps up to `last`, the first heap that has it, and the sum of their
    /// values.
    pub(super) fn summary(self, last: u64) -> (u64, u64, u128) {
        let sum_of_first = |count: u128| {
            let (steps, more) = (count / self.least, count % self.least);
            steps * self.least * steps.saturating_sub(1) / 2 + steps * more
        };
        let (rounds, more) =
            ((u128::from(last) + 1) / self.period(), (u128::from(last) + 1) % self.period());
        let whole = if rounds > 0 { rounds * sum_of_first(self.period()) } else { 0 };
        let greatest = self.greatest_value().min(last / self.least());
        (greatest, greatest * self.least(), whole + sum_of_first(more))
    }

    /// The amounts that take a heap to this value. A move is shorter than the period, so it lands in
    /// the heap's own period or the one before.
    pub(super) fn amounts_reaching(self, heap: u64, value: u64) -> impl Iterator<Item = u64> {
        let (heap, period) = (u128::from(heap), self.period());
        let first = u128::from(value) * self.least;
        let end = (first + self.least).min(period);
        let own = heap - heap % period;
        let bases = [Some(own), own.checked_sub(period)].into_iter().flatten();
        bases.filter(move |_| first < end).flat_map(move |base| {
            let least = (heap + 1).saturating_sub(base + end).max(self.least);
            let most = heap.saturating_sub(base + first).min(self.most);
            (least..=most).map(|amount| amount as u64)
        })
    }
}
