//! Taking one of a few small amounts or of a few huge ones, as in `take:1,2,1000000000`.
//!
//! While each huge move lands in one [piece](super::pieces), what it offers repeats with that
//! piece's pattern. The next values then depend only on the last few and on the place in those
//! patterns. Once both have come around again, so does all that follows, until some huge move
//! reaches the end of its piece. That gives the next piece, however long it is.

use std::ops::ControlFlow;

use parlour_game::{Progress, Stage, Watch};

use super::cycle::Cycle;
use super::pieces::{Piece, Pieces};
use crate::amounts::Amounts;

const LARGEST_SMALL: u64 = 1 << 10;
/// The least amount that counts as huge. Below it, a plain table does as well.
const LEAST_HUGE: u64 = 1 << 20;
const MOST_SMALL: usize = 32;
const MOST_HUGE: usize = 4;
/// The most heaps that are worked out one by one in the hope of a repeat, before they are a piece.
const LONGEST_TRY: usize = 1 << 22;
/// How many earlier pieces are tried as an earlier occurrence of a late piece, in the search for a
/// period.
const MOST_CANDIDATES: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Sparse {
    small: Vec<usize>,
    huge: Vec<u128>,
    pub(super) values: Pieces,
    pub(super) cycle: Option<Cycle>,
    /// How many heaps have been worked out one by one.
    pub(super) computed: u64,
    work: u64,
    steps: u64,
}

impl Sparse {
    /// The method for these amounts, if they are a few small ones and a few huge ones.
    pub(super) fn of(amounts: &Amounts) -> Option<Self> {
        let listed: Vec<u64> = amounts.up_to(u64::MAX).take(MOST_SMALL + MOST_HUGE + 1).collect();
        let (small, huge) =
            listed.split_at(listed.partition_point(|&amount| amount <= LARGEST_SMALL));
        let is_sparse =
            small.len() <= MOST_SMALL && huge.len() <= MOST_HUGE && *huge.first()? >= LEAST_HUGE;
        is_sparse.then(|| Self::new(small, huge))
    }

    fn new(small: &[u64], huge: &[u64]) -> Self {
        Self {
            small: small.iter().map(|&amount| amount as usize).collect(),
            huge: huge.iter().map(|&amount| amount.into()).collect(),
            values: Pieces::default(),
            cycle: None,
            computed: 0,
            work: 0,
            steps: 0,
        }
    }

    pub(super) fn amounts_up_to(&self, heap: u64) -> impl Iterator<Item = u64> + '_ {
        let small = self.small.iter().map(|&amount| amount as u64);
        small
            .chain(self.huge.iter().map(|&amount| amount as u64))
            .filter(move |&amount| amount <= heap)
    }

    pub(super) fn get(&self, heap: u64) -> Option<u64> {
        let mut heap = u128::from(heap);
        if heap >= self.values.end() {
            let Cycle { start, length } = self.cycle?;
            heap = start + (heap - start) % length;
        }
        Some(self.values.value(heap).into())
    }

    /// Works until the heap `last` or a period is known, or the totals reach `most_computed` or
    /// `most_work`.
    pub(super) fn grow(
        &mut self,
        last: u128,
        most_computed: u64,
        most_work: u64,
        watch: Watch<'_>,
    ) -> ControlFlow<()> {
        while self.cycle.is_none()
            && self.values.end() <= last
            && self.computed < most_computed
            && self.work < most_work
        {
            self.add_piece();
            self.steps += 1;
            if self.steps.is_multiple_of((self.steps / 8).next_power_of_two()) {
                self.cycle = self.proven_cycle();
            }
            if self.steps.is_multiple_of(1024) {
                watch(Progress::new(Stage::Heaps, self.computed, most_computed))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn add_piece(&mut self) {
        let start = self.values.end();
        let mut span = u128::MAX;
        // For each huge move that there is by now, where it lands and how far along the pattern.
        let mut offers: Vec<(&Piece, usize)> = Vec::new();
        for &amount in &self.huge {
            let Some(rest) = start.checked_sub(amount) else {
                span = span.min(amount - start);
                continue;
            };
            let piece = self.values.piece_with(rest);
            span = span.min(piece.heaps.end - rest);
            offers.push((piece, piece.phase(rest)));
        }

        let window = self.small.last().map_or(0, |&largest| largest);
        let known = start.min(window as u128) as usize;
        let mut run: Vec<u8> =
            (start - known as u128..start).map(|heap| self.values.value(heap)).collect();
        // Brent's method: each state is compared with the one at the last power of two.
        let (mut mark, mut marked_phases) = (0, Vec::new());
        let (mut done, mut period) = (0, None);
        while period.is_none() && (done as u128) < span && done < LONGEST_TRY {
            if done == 0 || done.is_power_of_two() {
                (mark, marked_phases) = (run.len(), offers.iter().map(|offer| offer.1).collect());
            }
            let rests = self.small.iter().filter_map(|&amount| run.len().checked_sub(amount));
            let mut reached = rests.fold(0u64, |set, rest| set | 1 << run[rest]);
            for (piece, phase) in &mut offers {
                reached |= 1 << piece.pattern[*phase];
                *phase = (*phase + 1) % piece.pattern.len();
            }
            run.push(reached.trailing_ones() as u8);
            done += 1;
            let is_again = mark >= window
                && offers.iter().map(|offer| &offer.1).eq(&marked_phases)
                && run[mark - window..mark] == run[run.len() - window..];
            period = is_again.then_some(run.len() - mark);
        }
        self.computed += done as u64;
        self.work += 2000 + (40 * window + done * (30 + 3 * self.small.len())) as u64;

        let run = &run[known..];
        let Some(period) = period else { return self.values.push(run.to_vec(), done as u128) };
        let last_round = &run[done - period..];
        let fits = |&length: &usize| {
            period % length == 0 && last_round[length..] == last_round[..period - length]
        };
        let period = (1..period).find(fits).unwrap_or(period);
        let lead =
            run.iter().zip(&run[period..]).rposition(|(a, b)| a != b).map_or(0, |last| last + 1);
        if lead > 0 {
            self.values.push(run[..lead].to_vec(), lead as u128);
        }
        self.values.push(run[lead..lead + period].to_vec(), span - lead as u128);
    }

    /// The period, if one is proven. It is proven once it holds over as many heaps as the largest
    /// move takes. It is looked for in the last piece's own pattern, and between a late piece and an
    /// earlier one like it.
    fn proven_cycle(&mut self) -> Option<Cycle> {
        let (values, longest) = (&self.values, *self.huge.last()?);
        let mut work = 0;
        let mut holds = |&shift: &u128| {
            let floor = values.end().checked_sub(shift + longest);
            floor.is_some_and(|floor| values.start_of_repeat(shift, floor, &mut work) <= floor)
        };
        let (last, earlier) = values.all().split_last()?;
        let mut shifts = vec![last.pattern.len() as u128];
        if let Some(place) = earlier.iter().rposition(Piece::repeats) {
            let like = |other: &&Piece| other.pattern.len() == earlier[place].pattern.len();
            let candidates = earlier[..place].iter().rev().filter(like).take(MOST_CANDIDATES);
            shifts
                .extend(candidates.map(|candidate| earlier[place].heaps.end - candidate.heaps.end));
        }
        let length = shifts.into_iter().find(&mut holds).map(|mut length| {
            // The least period divides this one, and no more often than there are values stored,
            // unless it is so short that the last piece has it.
            for divisor in 2..=4 * values.stored as u128 {
                while length % divisor == 0 && holds(&(length / divisor)) {
                    length /= divisor;
                }
            }
            length
        });
        let cycle = length
            .map(|length| Cycle { start: values.start_of_repeat(length, 0, &mut work), length });
        self.work += work;
        cycle
    }
}

#[cfg(test)]
mod tests {
    use parlour_game::UNWATCHED;
    use proptest::collection::btree_set;
    use proptest::prelude::*;

    use super::*;
    use crate::{Rule, Values};

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(400))]

        /// The method does not need its huge amounts to be huge, so a plain table can follow it.
        #[test]
        fn it_agrees_with_a_table(small in btree_set(1..12u64, 0..4), huge in btree_set(40..400u64, 1..3)) {
            let mut sparse = Sparse::new(&Vec::from_iter(small.clone()), &Vec::from_iter(huge.clone()));
            let _ = sparse.grow(20_000, u64::MAX, u64::MAX, UNWATCHED);
            let mut plain = Values::of(&Rule::taking(small.into_iter().chain(huge)).unwrap()).unwrap();
            let found = plain.period(100_000, UNWATCHED).unwrap();
            for heap in 0..=20_000 {
                prop_assert_eq!(sparse.get(heap), plain.get(heap));
            }
            if let Some(Cycle { start, length }) = sparse.cycle {
                prop_assert_eq!((Some(length), Some(start)), (found.period, found.preperiod));
            }
        }
    }
}
