//! Values that are worked out one after another, until they are proven to repeat.

use std::ops::ControlFlow;

use bytemuck::Pod;
use itertools::Itertools;
use memchr::memmem;
use parlour_game::{Progress, Stage, Watch};

use crate::Error;

/// A suffix this long is looked for first, since that is quick and mostly fails.
const GLIMPSE: usize = 2048;

/// A way to work out values.
pub(super) trait Generator {
    type Value: Pod + PartialEq + Into<u64>;

    /// Adds at least one value, and no more than make `goal`. It says roughly how many processor
    /// cycles that took, by a count that is the same on every machine.
    fn advance(&mut self, values: &mut Vec<Self::Value>, goal: usize) -> Result<u64, Error>;

    /// How many values prove a period that holds from `start` to the last of them, if any do.
    fn proof_length(&self, start: usize, period: usize) -> Option<usize>;
}

#[derive(Clone, Debug)]
pub(super) struct Table<G: Generator> {
    pub(super) generator: G,
    pub(super) values: Vec<G::Value>,
    /// The least start and the least period, once they are proven.
    pub(super) cycle: Option<(usize, usize)>,
    work: u64,
    next_look: usize,
}

impl<G: Generator> Table<G> {
    pub(super) fn new(generator: G) -> Self {
        Self { generator, values: Vec::new(), cycle: None, work: 0, next_look: 4 }
    }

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
        self.place(heap).map(|place| self.values[place].into())
    }

    pub(super) fn largest_value(&self) -> u64 {
        self.values.iter().map(|&value| value.into()).max().unwrap_or(0)
    }

    /// Works until there are `count` values, a period is proven, or `most_work` is done in all.
    pub(super) fn grow(
        &mut self,
        count: usize,
        most_work: u64,
        watch: Watch<'_>,
    ) -> Result<ControlFlow<()>, Error> {
        let mut reported = 0;
        while self.cycle.is_none() && self.values.len() < count && self.work < most_work {
            let goal = count.min(self.next_look);
            // Exactly, so that the memory stays at the size of the values.
            self.values
                .try_reserve_exact(goal - self.values.len())
                .map_err(|_| Error::OutOfMemory(goal as u64))?;
            self.work += self.generator.advance(&mut self.values, goal)?;
            if self.values.len() == goal {
                self.look();
            }
            if self.work - reported > 1 << 22 {
                reported = self.work;
                if watch(Progress::of(Stage::Heaps, self.values.len() as u64, count as u64))
                    .is_break()
                {
                    return Ok(ControlFlow::Break(()));
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Looks for a period, and sets the next look for the moment when its proof would be complete.
    fn look(&mut self) {
        let (values, known) = (&self.values, self.values.len());
        self.next_look = known + known / 4 + 1;
        if self.generator.proof_length(0, 1).is_none() {
            return;
        }
        // A short run can repeat by chance, so the longer ones that a proof needs are tried too.
        let longest_move = self
            .generator
            .proof_length(0, 0)
            .filter(|&length| (known / 3..known).contains(&length));
        let mut matched = 0;
        for length in
            [known.div_ceil(3), known.div_ceil(2)].into_iter().chain(longest_move).sorted()
        {
            if length <= matched {
                continue;
            }
            let Some(period) = distance_to_repeat(values, length) else { return };
            let start = values
                .iter()
                .zip(&values[period..])
                .rposition(|(a, b)| a != b)
                .map_or(0, |last| last + 1);
            matched = known - period - start;
            match self.generator.proof_length(start, period) {
                Some(needed) if needed <= known => return self.cycle = Some((start, period)),
                needed => self.next_look = self.next_look.min(needed.unwrap_or(usize::MAX)),
            }
        }
    }
}

/// How far back the last `length` values last stood.
pub(super) fn distance_to_repeat<T: Pod>(values: &[T], length: usize) -> Option<usize> {
    let (bytes, size): (&[u8], _) = (bytemuck::cast_slice(values), size_of::<T>());
    let suffix = |length: usize| &bytes[bytes.len() - length * size..];
    let mut earlier = &bytes[..bytes.len().checked_sub(size)?];
    memmem::find(
        earlier.get(length.saturating_sub(GLIMPSE) * size..)?,
        suffix(length.min(GLIMPSE)),
    )?;
    let finder = memmem::FinderRev::new(suffix(length));
    loop {
        let at = finder.rfind(earlier)?;
        if at % size == 0 {
            return Some(values.len() - length - at / size);
        }
        earlier = &earlier[..at + length * size - 1];
    }
}
