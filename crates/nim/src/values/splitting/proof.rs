//! Proving guessed values: each heap must have a move to every rare value below its guess.
//!
//! Splitting a heap `a` off reaches `g(a) ^ g(rest)`. So for a wanted value, a *witness* is an `a`
//! with the value that the rest must have, and it serves every heap whose rest has that value.
//! Each frequent value has a bitmap of the heaps that have it, so one OR tries a witness on 64
//! heaps. The few heaps that no witness serves are searched in full.

use std::collections::BinaryHeap;

use multiversion::multiversion;
#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::dense;
use super::moves::Moves;
use super::space::{Census, Space};

/// Words of heaps that are tried together. They fill 4 registers of 256 bits.
const WORDS: usize = 16;
const LANES: usize = 64 * WORDS;
/// How many values have bitmaps, and how far back those reach.
const BITMAPS: usize = 96;
const WINDOW: usize = 1 << 15;
const MOST_WITNESSES: usize = 1500;
/// Witnesses that are listed, and tried, in one go.
const BATCH: usize = 8;
/// How many of the latest values show which are frequent.
const RECENT: usize = 8192;

/// The witnesses for one wanted value, the likeliest first.
#[derive(Clone, Debug, Default)]
struct List {
    /// How far back to look, in which bitmap.
    mapped: Vec<(u32, u16)>,
    /// How far back to look, for which value.
    others: Vec<(u32, u16)>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Witnesses {
    lists: Vec<List>,
    /// For each value, its bitmap. All that are not frequent share the last.
    bitmap_of: Vec<u16>,
    bitmaps: usize,
    /// The furthest that a mapped witness looks back.
    reach: usize,
    good_until: usize,
}

/// For each frequent value, which of the heaps from `first` on have it.
struct Bitmaps {
    first: usize,
    words: Vec<u64>,
    stride: usize,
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
        let (known, bound) = (values.len(), census.bound());
        if known < self.good_until && self.lists.len() == bound {
            return;
        }
        let mut frequent: Vec<(u32, usize)> = (0..bound).map(|value| (0, value)).collect();
        values[known - RECENT.min(known / 2)..]
            .iter()
            .for_each(|&value| frequent[usize::from(value)].0 += 1 << 16);
        frequent.retain(|&(count, _)| count > 0);
        frequent.sort_unstable_by(|a, b| b.cmp(a));
        let bitmaps = frequent.len().min(BITMAPS);
        let mut bitmap_of = vec![bitmaps as u16; bound];
        (0..bitmaps).for_each(|rank| bitmap_of[frequent[rank].1] = rank as u16);

        let list = |wanted: usize| {
            let is_needed = wanted < usize::from(census.largest) + 2
                && (0..2).any(|parity| space.is_rare(parity, wanted as u16));
            let mut queue: BinaryHeap<_> = frequent
                .iter()
                .filter(|_| is_needed)
                .map(|&(count, value)| (count, value, 0))
                .collect();
            let mut list = List::default();
            while let Some((promise, value, from)) =
                queue.pop().filter(|_| list.mapped.len() < MOST_WITNESSES)
            {
                // The part must be the smaller one, for every heap from now on.
                let parts = census.firsts[wanted ^ value]
                    .iter()
                    .skip(from)
                    .take(BATCH)
                    .take_while(|&&part| 2 * part as usize + moves.code.longest() < known);
                for distance in parts.clone().flat_map(|part| {
                    moves.leaving_two.iter().map(move |&amount| part + amount as u32)
                }) {
                    if distance as usize <= WINDOW && usize::from(bitmap_of[value]) < bitmaps {
                        list.mapped.push((distance, bitmap_of[value]));
                    } else if list.others.len() < MOST_WITNESSES {
                        list.others.push((distance, value as u16));
                    }
                }
                // Taking turns matters where values repeat, and each serves only some heaps.
                queue.extend((parts.count() == BATCH).then_some((
                    promise - promise / 32,
                    value,
                    from + BATCH,
                )));
            }
            list
        };
        let lists: Vec<List> = (0..bound).map(list).collect();
        let reach = lists
            .iter()
            .flat_map(|list| &list.mapped)
            .map(|&(distance, _)| distance as usize)
            .max()
            .unwrap_or(0);
        *self =
            Self { lists, bitmap_of, bitmaps, reach, good_until: known + (known / 2).min(1 << 19) };
    }

    /// The first wrong value, given that those before `start` are right, and the work done.
    pub(super) fn check(
        &self,
        moves: &Moves,
        space: &Space,
        values: &[u16],
        start: usize,
    ) -> (Option<usize>, u64) {
        let first = start - self.reach;
        let stride = (values.len() - first) / 64 + WORDS + 2;
        let mut words = vec![0; (self.bitmaps + 1) * stride];
        for (word, values) in values[first..].chunks(64).enumerate() {
            for (bit, &value) in values.iter().enumerate() {
                words[usize::from(self.bitmap_of[usize::from(value)]) * stride + word] |= 1 << bit;
            }
        }
        let bitmaps = Bitmaps { first, words, stride };
        let job = |first: usize| {
            self.first_wrong(
                moves,
                space,
                &bitmaps,
                &values[..values.len().min(first + LANES)],
                first,
            )
        };
        let firsts: Vec<usize> = (start..values.len()).step_by(LANES).collect();
        #[cfg(feature = "threads")]
        let results = firsts.into_par_iter().map(job).collect::<Vec<_>>();
        #[cfg(not(feature = "threads"))]
        let results = firsts.into_iter().map(job);
        let mut work = 0;
        let wrong = results.into_iter().find_map(|(wrong, spent)| {
            work += spent;
            wrong
        });
        (wrong, work)
    }

    /// Among the heaps from `first` on, which fill at most one set of lanes.
    fn first_wrong(
        &self,
        moves: &Moves,
        space: &Space,
        bitmaps: &Bitmaps,
        values: &[u16],
        first: usize,
    ) -> (Option<usize>, u64) {
        const EVEN_LANES: u64 = u64::MAX / 3;
        let mut lanes_with = vec![[0u64; WORDS]; self.lists.len()];
        values[first..].iter().enumerate().for_each(|(lane, &value)| {
            lanes_with[usize::from(value)][lane / 64] |= 1 << (lane % 64)
        });
        let (mut above, mut wrong, mut work) = ([0; WORDS], None, 0);
        for (wanted, (lanes, list)) in lanes_with.iter().zip(&self.lists).enumerate().rev() {
            let rare_for = |lane: usize| {
                if space.is_rare(first + lane, wanted as u16) { EVEN_LANES << lane } else { 0 }
            };
            let rare_for = rare_for(0) | rare_for(1);
            let open = unserved(
                above.map(|lanes| lanes & rare_for),
                &list.mapped,
                bitmaps,
                first,
                &mut work,
            );
            above = std::array::from_fn(|word| above[word] | lanes[word]);
            let lanes = (0..WORDS).filter(|&word| open[word] != 0).flat_map(|word| {
                let rests = std::iter::successors(Some(open[word]), |&rest| {
                    Some(rest & (rest - 1)).filter(|&rest| rest != 0)
                });
                rests.map(move |rest| first + 64 * word + rest.trailing_zeros() as usize)
            });
            let is_unreached = |&heap: &usize| {
                let tried = list
                    .others
                    .iter()
                    .position(|&(distance, value)| values[heap - distance as usize] == value);
                work += 2 * tried.unwrap_or(list.others.len()) as u64;
                let is_served = tried.is_some()
                    || moves.unsplit(&values[..heap]).any(|value| usize::from(value) == wanted);
                !is_served && !dense::find(moves, values, heap, wanted as u16, 1, &mut work)
            };
            wrong = lanes
                .take_while(|&heap| wrong.is_none_or(|wrong| heap < wrong))
                .find(is_unreached)
                .or(wrong);
        }
        (wrong, work)
    }
}

/// Of the `open` heaps from `first` on, those that none of the witnesses serves.
#[multiversion(targets("x86_64+avx2"))]
fn unserved(
    mut open: [u64; WORDS],
    witnesses: &[(u32, u16)],
    bitmaps: &Bitmaps,
    first: usize,
    work: &mut u64,
) -> [u64; WORDS] {
    for batch in witnesses.chunks(BATCH) {
        if open.iter().fold(0, |any, word| any | word) == 0 {
            break;
        }
        *work += 100;
        for &(distance, bitmap) in batch {
            let bit = first - bitmaps.first - distance as usize;
            let (words, shift) = (
                &bitmaps.words[usize::from(bitmap) * bitmaps.stride + bit / 64..][..=WORDS],
                bit as u64 % 64,
            );
            for word in 0..WORDS {
                open[word] &= !(words[word] >> shift | words[word + 1] << 1 << (63 - shift));
            }
        }
    }
    open
}
