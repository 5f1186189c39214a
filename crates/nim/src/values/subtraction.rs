//! Taking one of any finite set of amounts: a table of values, grown until it repeats.
//!
//! A value depends only on the `greatest` values before it. So once such a window of values comes
//! round again, everything after it repeats too.

use super::Cycle;
use crate::amounts::Amounts;

const MOST_HEAPS: usize = 1 << 24;
/// About two seconds of work, which a rule with many separate amounts uses up first.
const MOST_STEPS: u64 = 1 << 30;
/// Enough to show the period of any everyday rule, however small the heaps asked for.
const FIRST_HEAPS: usize = 1 << 10;

#[derive(Clone, Debug)]
pub(super) struct Subtraction {
    amounts: Amounts,
    values: Vec<u32>,
    /// For each value, how many moves reach it from the last heap in the table.
    moves_to: Vec<u32>,
    steps: u64,
    period: Option<usize>,
}

impl Subtraction {
    pub(super) fn new(amounts: Amounts) -> Self {
        Self { amounts, values: Vec::new(), moves_to: vec![0], steps: 0, period: None }
    }

    pub(super) fn len(&self) -> usize {
        self.values.len()
    }

    pub(super) fn covers(&self, heap: u64) -> bool {
        self.period.is_some() || heap < self.len() as u64
    }

    /// Grows the table until it covers `heap` or meets a limit.
    pub(super) fn extend_to(&mut self, heap: u64) {
        while !self.covers(heap) && self.len() < MOST_HEAPS && self.steps < MOST_STEPS {
            let goal = (2 * self.len()).clamp(FIRST_HEAPS, MOST_HEAPS);
            while self.len() < goal && self.steps < MOST_STEPS {
                self.push_next();
            }
            let window = usize::try_from(self.amounts.greatest()).unwrap_or(usize::MAX);
            self.period = distance_to_repeat(&self.values, window);
        }
    }

    /// From one heap to the next, each range of amounts gains one target and loses one.
    fn push_next(&mut self) {
        let heap = self.len() as u64;
        // Every value below the last heap's was reached, so the search need not start lower.
        let mut least_unreached = self.values.last().map_or(0, |&value| value as usize);
        for range in self.amounts.ranges().iter().take_while(|range| *range.start() <= heap) {
            self.moves_to[self.values[(heap - range.start()) as usize] as usize] += 1;
            if heap > *range.end() {
                let lost = self.values[(heap - range.end() - 1) as usize] as usize;
                self.moves_to[lost] -= 1;
                if self.moves_to[lost] == 0 {
                    least_unreached = least_unreached.min(lost);
                }
            }
            self.steps += 1;
        }
        while self.moves_to[least_unreached] > 0 {
            least_unreached += 1;
            self.steps += 1;
        }
        if least_unreached + 1 == self.moves_to.len() {
            self.moves_to.push(0);
        }
        self.values.push(least_unreached as u32);
    }

    /// A heap past the table stands in the table's last period, a whole window after the start.
    pub(super) fn place(&self, heap: u64) -> usize {
        match (self.period, heap.checked_sub(self.len() as u64)) {
            (Some(period), Some(past)) => self.len() - period + (past % period as u64) as usize,
            _ => heap as usize,
        }
    }

    pub(super) fn value(&self, heap: u64) -> u64 {
        self.values[self.place(heap)].into()
    }

    pub(super) fn amounts_reaching(&self, heap: u64, value: u64) -> impl Iterator<Item = u64> + '_ {
        let place = self.place(heap);
        let reach = if value < self.moves_to.len() as u64 { place as u64 } else { 0 };
        self.amounts
            .up_to(reach)
            .filter(move |&amount| u64::from(self.values[place - amount as usize]) == value)
    }

    pub(super) fn cycle(&self) -> Option<Cycle> {
        let period = self.period?;
        let last_break = self.values.iter().zip(&self.values[period..]).rposition(|(a, b)| a != b);
        Some(Cycle { start: last_break.map_or(0, |heap| heap as u128 + 1), length: period as u128 })
    }
}

/// How far back the last `window` values last stood: Knuth–Morris–Pratt, read from the end.
fn distance_to_repeat(values: &[u32], window: usize) -> Option<usize> {
    if window >= values.len() {
        return None;
    }
    let back = |index: usize| values[values.len() - 1 - index];
    let mut borders = vec![0u32; window];
    let mut matched = 0;
    for index in 1..values.len() {
        while matched > 0 && back(index) != back(matched) {
            matched = borders[matched - 1] as usize;
        }
        matched += usize::from(back(index) == back(matched));
        if matched == window {
            return Some(index + 1 - window);
        }
        if let Some(border) = borders.get_mut(index) {
            *border = matched as u32;
        }
    }
    None
}
