//! Proving guessed values: each heap must have a move to every rare value below its guess.
//!
//! Splitting a heap `a` off reaches `g(a) ^ g(rest)`. So for a wanted value, a *witness* is an `a`
//! with the value that the rest must have, and it serves every heap whose rest has that value. One
//! vector comparison tries it on many heaps. Those with the most frequent values go first.

use std::collections::BinaryHeap;

use multiversion::multiversion;
#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::space::{Census, Space};
use super::{Moves, dense};

/// Heaps that are tried together. They fill 8 registers of 256 bits.
const LANES: usize = 128;
/// Heaps in one thread's job.
const JOB: usize = 16 * LANES;
const MOST_WITNESSES: usize = 1024;
/// How many of the latest values show which are frequent.
const RECENT: usize = 8192;

/// The heap this far back must have this value.
type Witness = (u32, u16);

#[derive(Clone, Debug, Default)]
pub(super) struct Witnesses {
    /// For each value, the likeliest first.
    lists: Vec<Vec<Witness>>,
    good_until: usize,
}

impl Witnesses {
    /// Chooses anew from time to time, since the frequent values drift.
    pub(super) fn refresh(
        &mut self,
        moves: &Moves,
        census: &Census,
        space: &Space,
        values: &[u16],
    ) {
        let known = values.len();
        if known < self.good_until && self.lists.len() == census.bound() {
            return;
        }
        self.good_until = known + (known / 4).min(1 << 18);
        let mut frequency = vec![0u32; census.bound()];
        values[known - RECENT.min(known / 2)..]
            .iter()
            .for_each(|&value| frequency[usize::from(value)] += 1 << 16);
        let list = |wanted: usize| {
            let is_needed = (0..2).any(|parity| space.is_rare(parity, wanted as u16));
            let frequent =
                frequency.iter().enumerate().filter(|&(_, &count)| is_needed && count > 0);
            let mut queue: BinaryHeap<(u32, usize, usize)> =
                frequent.map(|(value, &count)| (count, value, 0)).collect();
            let mut list = Vec::new();
            while let Some((promise, value, index)) =
                queue.pop().filter(|_| list.len() < MOST_WITNESSES)
            {
                // The part must be the smaller one, for every heap from now on.
                let is_smaller = |&&part: &&u32| 2 * part as usize + moves.code.longest() < known;
                if let Some(&part) = census.firsts[wanted ^ value].get(index).filter(is_smaller) {
                    list.extend(
                        moves
                            .leaving_two
                            .iter()
                            .map(|&amount| (part + amount as u32, value as u16)),
                    );
                    // Taking turns matters where values repeat, and each serves only some heaps.
                    queue.push((promise - promise / 128, value, index + 1));
                }
            }
            list
        };
        self.lists = (0..census.bound()).map(list).collect();
    }

    /// How many of the values are right, given that those before `start` are, and the work done.
    pub(super) fn check(
        &self,
        moves: &Moves,
        space: &Space,
        values: &[u16],
        start: usize,
    ) -> (usize, u64) {
        let job = |first: usize| {
            let (mut work, end) = (0, values.len().min(first + JOB));
            let wrong = (first..end).step_by(LANES).find_map(|first| {
                self.first_wrong(moves, space, &values[..end.min(first + LANES)], first, &mut work)
            });
            (wrong, work)
        };
        let firsts: Vec<usize> = (start..values.len()).step_by(JOB).collect();
        let mut work = 0;
        // In waves, so that little is spent on what follows a wrong guess.
        for wave in firsts.chunks(64) {
            #[cfg(feature = "threads")]
            let results = wave.par_iter().copied().map(job).collect::<Vec<_>>();
            #[cfg(not(feature = "threads"))]
            let results = wave.iter().copied().map(job);
            for (wrong, spent) in results {
                work += spent;
                if let Some(heap) = wrong {
                    return (heap, work);
                }
            }
        }
        (values.len(), work)
    }

    /// Among the heaps from `first` on, which fill at most one set of lanes.
    fn first_wrong(
        &self,
        moves: &Moves,
        space: &Space,
        values: &[u16],
        first: usize,
        work: &mut u64,
    ) -> Option<usize> {
        // The lanes end with the last heap, and any before `first` need nothing.
        let base = values.len() - LANES;
        let guesses: [u16; LANES] =
            std::array::from_fn(|lane| if base + lane < first { 0 } else { values[base + lane] });
        let mut wrong = None;
        for wanted in 0..guesses.into_iter().max()? {
            let is_rare = [0, 1].map(|lane| space.is_rare(base + lane, wanted));
            if is_rare == [false; 2] {
                continue;
            }
            let Some(served) =
                serve(&self.lists[usize::from(wanted)], values, &guesses, wanted, is_rare, work)
            else {
                continue;
            };
            let open =
                (base..wrong.unwrap_or(values.len())).filter(|heap| served[heap - base] == 0);
            let is_unreached = |&heap: &usize| {
                if moves.unsplit(&values[..heap]).any(|value| value == wanted) {
                    return false;
                }
                let (found, compared) = dense::find(moves, &values[..heap], wanted, 1);
                *work += compared as u64 / 8;
                !found
            };
            wrong = open.into_iter().find(is_unreached).or(wrong);
        }
        wrong
    }
}

/// Tries the witnesses on the last heaps. Unless all that need `wanted` are served, it says which are.
#[multiversion(targets("x86_64+avx2"))]
fn serve(
    witnesses: &[Witness],
    values: &[u16],
    guesses: &[u16; LANES],
    wanted: u16,
    is_rare: [bool; 2],
    work: &mut u64,
) -> Option<[u16; LANES]> {
    let all_ones = |condition: bool| u16::from(condition).wrapping_neg();
    let is_common = is_rare.map(|rare| all_ones(!rare));
    let mut served = [0; LANES];
    for lane in 0..LANES {
        served[lane] = all_ones(guesses[lane] <= wanted) | is_common[lane % 2];
    }
    for batch in witnesses.chunks(8) {
        if served.iter().fold(u16::MAX, |all, lane| all & lane) != 0 {
            return None;
        }
        *work += 60;
        for &(distance, value) in batch {
            let Some(rests) = values[..values.len() - distance as usize].last_chunk::<LANES>()
            else {
                continue;
            };
            for lane in 0..LANES {
                served[lane] |= all_ones(rests[lane] == value);
            }
        }
    }
    Some(served)
}
