//! Taking one of a set of amounts.

use super::column::{self, Cell, Column, with_cells};
use super::table::Generator;
use crate::Error;
use crate::amounts::Amounts;

/// The work between two reports.
const WORK_PER_REPORT: u64 = 1 << 22;

/// The generator for a finite set of amounts. A value depends only on the `greatest` values before
/// it, so once such a window of values comes around again, everything after it repeats too.
#[derive(Clone, Debug)]
pub(super) struct Subtraction {
    pub(super) amounts: Amounts,
    /// For each value, how many moves reach it from the last of the first `seen` heaps.
    moves_to: Vec<u64>,
    seen: usize,
}

impl Subtraction {
    pub(super) fn new(amounts: Amounts) -> Self {
        Self { amounts, moves_to: vec![0], seen: 0 }
    }

    /// A number that is larger than every value so far.
    pub(super) fn bound(&self) -> u64 {
        self.moves_to.len() as u64
    }

    /// Counts the moves from the last heap afresh, for values that this generator has not worked out
    /// itself.
    fn catch_up<V: Cell>(&mut self, values: &[V]) {
        let heap = values.len() - 1;
        self.moves_to = vec![0; column::largest(values) + 2];
        for amount in self.amounts.up_to(heap as u64) {
            self.moves_to[values[heap - amount as usize].index()] += 1;
        }
    }

    /// Works towards `goal` values, and gives the work done. From one heap to the next, each range of
    /// amounts gains one target and loses one. It stops where the next value might not fit in a cell.
    fn advance_in<V: Cell>(&mut self, values: &mut Vec<V>, goal: usize) -> u64 {
        let mut work = 0;
        while values.len() < goal
            && work < WORK_PER_REPORT
            && self.moves_to.len() - 1 <= V::MAX.index()
        {
            let heap = values.len() as u64;
            // Every value below the last heap's was reached, so the search need not start lower.
            let mut least_unreached = values.last().map_or(0, |value| value.index());
            for range in self.amounts.ranges().iter().take_while(|range| *range.start() <= heap) {
                self.moves_to[values[(heap - range.start()) as usize].index()] += 1;
                if heap > *range.end() {
                    let lost = values[(heap - range.end() - 1) as usize].index();
                    self.moves_to[lost] -= 1;
                    if self.moves_to[lost] == 0 {
                        least_unreached = least_unreached.min(lost);
                    }
                }
                work += 12;
            }
            while self.moves_to[least_unreached] > 0 {
                least_unreached += 1;
                work += 2;
            }
            if least_unreached + 1 == self.moves_to.len() {
                self.moves_to.push(0);
            }
            values.push(V::holding(least_unreached));
            work += 10;
        }
        self.seen = values.len();
        work
    }
}

impl Generator for Subtraction {
    fn advance(&mut self, values: &mut Column, goal: usize) -> Result<u64, Error> {
        if self.seen < values.len() {
            with_cells!(&*values, cells => self.catch_up(cells));
        }
        let width = column::width_of(self.moves_to.len() - 1);
        values.widen(width.ok_or(Error::ValueTooLarge(values.len() as u64))?)?;
        Ok(with_cells!(values, cells => self.advance_in(cells, goal)))
    }

    fn proof_length(&self, start: usize, period: usize) -> Option<usize> {
        usize::try_from(self.amounts.greatest()).ok()?.checked_add(start + period)
    }

    fn widest(&self) -> usize {
        4
    }
}
