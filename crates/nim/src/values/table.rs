//! Values that are worked out one after another, until they are proven to repeat.

use std::fmt::Debug;
use std::ops::ControlFlow;

use itertools::Itertools;
use parlour_game::{Progress, Stage, Watch};

use super::column::{Column, with_cells};
use super::repeats::{distance_to_repeat, start_of_period};
use crate::Error;

/// The work between two reports of progress.
const REPORT_EVERY: u64 = 1 << 22;

/// A way to work out values.
pub(super) trait Generator: Debug {
    /// Works towards `goal` values, and says roughly how many processor cycles that took, by a count
    /// that is the same on every machine. The values may go further than it has worked them out.
    fn advance(&mut self, values: &mut Column, goal: usize) -> Result<u64, Error>;

    /// How many values it takes to prove a period that holds from `start` to the last of them, if any do.
    fn proof_length(&self, start: usize, period: usize) -> Option<usize>;

    /// The most bytes that one of its values takes.
    fn widest(&self) -> usize;
}

/// The values so far, and the generator of more. The generator comes last, so that any table can be
/// used as a `ValueTable<dyn Generator>`.
#[derive(Clone, Debug)]
pub(super) struct ValueTable<G: ?Sized> {
    pub(super) values: Column,
    /// The least start and the least period, once they are proven.
    pub(super) cycle: Option<(usize, usize)>,
    work: u64,
    next_look: usize,
    pub(super) generator: G,
}

impl<G> ValueTable<G> {
    pub(super) fn new(generator: G) -> Self {
        Self { values: Column::Bytes(Vec::new()), cycle: None, work: 0, next_look: 4, generator }
    }
}

impl ValueTable<dyn Generator> {
    /// The heap in the table that stands for this one. Past the table, that is in its last period.
    pub(super) fn place(&self, heap: u64) -> Option<usize> {
        let known = self.values.len();
        match heap.checked_sub(known as u64) {
            None => Some(heap as usize),
            Some(past) => {
                self.cycle.map(|(_, period)| known - period + (past % period as u64) as usize)
            }
        }
    }

    pub(super) fn get(&self, heap: u64) -> Option<u64> {
        self.place(heap).map(|place| self.values.at(place))
    }

    /// Works until there are `count` values, a period is proven, or `most_work` is done in all.
    /// It also ends when the values have come to need wider cells, so that the memory can be judged anew.
    pub(super) fn grow(
        &mut self,
        count: usize,
        most_work: u64,
        watch: Watch<'_>,
    ) -> Result<ControlFlow<()>, Error> {
        let width = self.values.width();
        let mut reported = 0;
        while self.cycle.is_none()
            && self.values.len() < count
            && self.work < most_work
            && self.values.width() == width
        {
            let goal = count.min(self.next_look);
            self.values.reserve(goal)?;
            self.work += self.generator.advance(&mut self.values, goal)?;
            if self.values.len() == goal {
                self.look();
            }
            if self.work - reported > REPORT_EVERY {
                reported = self.work;
                let progress = Progress::new(Stage::Heaps, self.values.len() as u64, count as u64);
                if watch(progress).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Looks for a period, and sets the next look for the moment when its proof would be complete.
    pub(super) fn look(&mut self) {
        let known = self.values.len();
        self.next_look = known + known / 4 + 1;
        if known == 0 || self.generator.proof_length(0, 1).is_none() {
            return;
        }
        // A short run can repeat by chance, so the longer ones that a proof needs are tried too.
        let longest_move = self
            .generator
            .proof_length(0, 0)
            .filter(|&length| (known / 3..known).contains(&length));
        let lengths = [known.div_ceil(3), known.div_ceil(2)].into_iter().chain(longest_move);
        let mut matched = 0;
        for length in lengths.sorted() {
            if length <= matched {
                continue;
            }
            let found = with_cells!(&self.values, cells => {
                distance_to_repeat(cells, length).map(|period| (start_of_period(cells, period), period))
            });
            let Some((start, period)) = found else { return };
            matched = known - period - start;
            match self.generator.proof_length(start, period) {
                Some(needed) if needed <= known => {
                    self.cycle = Some((start, period));
                    return;
                }
                needed => self.next_look = self.next_look.min(needed.unwrap_or(usize::MAX)),
            }
        }
    }
}
