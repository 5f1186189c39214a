//! Taking one of a set of amounts.

use super::table::Generator;
use crate::Error;
use crate::amounts::Amounts;

/// The work between two reports.
const STRETCH: u64 = 1 << 22;

/// A finite set. A value depends only on the `greatest` values before it, so once such a window
/// of values comes round again, everything after it repeats too.
#[derive(Clone, Debug)]
pub(super) struct Subtraction {
    pub(super) amounts: Amounts,
    /// For each value, how many moves reach it from the last heap in the table.
    moves_to: Vec<u32>,
}

impl Subtraction {
    pub(super) fn new(amounts: Amounts) -> Self {
        Self { amounts, moves_to: vec![0] }
    }

    /// No value is as large as this.
    pub(super) fn bound(&self) -> u64 {
        self.moves_to.len() as u64
    }
}

impl Generator for Subtraction {
    type Value = u32;

    /// From one heap to the next, each range of amounts gains one target and loses one.
    fn advance(&mut self, values: &mut Vec<u32>, goal: usize) -> Result<u64, Error> {
        let mut work = 0;
        while values.len() < goal && work < STRETCH {
            let heap = values.len() as u64;
            // Every value below the last heap's was reached, so the search need not start lower.
            let mut least_unreached = values.last().map_or(0, |&value| value as usize);
            for range in self.amounts.ranges().iter().take_while(|range| *range.start() <= heap) {
                self.moves_to[values[(heap - range.start()) as usize] as usize] += 1;
                if heap > *range.end() {
                    let lost = values[(heap - range.end() - 1) as usize] as usize;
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
            values.push(least_unreached as u32);
            work += 10;
        }
        Ok(work)
    }

    fn proof_length(&self, start: usize, period: usize) -> Option<usize> {
        usize::try_from(self.amounts.greatest()).ok()?.checked_add(start + period)
    }
}

/// The square numbers. These values never repeat.
#[derive(Clone, Debug)]
pub(super) struct Squares;

impl Generator for Squares {
    /// A heap has fewer than 2^15 moves.
    type Value = u16;

    fn advance(&mut self, values: &mut Vec<u16>, goal: usize) -> Result<u64, Error> {
        // For each value, one more than the last heap that could reach it.
        let mut reached_by = vec![0u32; 1 << 16];
        let mut work = 0;
        while values.len() < goal && work < 4 * STRETCH {
            let (heap, mark) = (values.len(), values.len() as u32 + 1);
            (1..heap.isqrt() + 1)
                .for_each(|root| reached_by[usize::from(values[heap - root * root])] = mark);
            values.push(reached_by.iter().take_while(|&&last| last == mark).count() as u16);
            work += 6 * heap.isqrt() as u64 + 20;
        }
        Ok(work)
    }

    fn proof_length(&self, _: usize, _: usize) -> Option<usize> {
        None
    }
}
