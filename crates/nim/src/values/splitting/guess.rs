//! The values that heaps have if none of them is rare: the least common value that no move reaches.
//!
//! Only a split with one rare part can reach a common value. Each number of counters gets a *row*:
//! the set of the values of those splits, one bit for each common value's [rank](Space::rank).
//!
//! Each heap is kept as a set too, of its one value. Splitting off a rare part XORs that with a
//! constant, which permutes the set's bits. So parts of equal value are first ORed together, for a
//! tile of neighbouring rows at once, and share one permutation.

use multiversion::multiversion;
#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::moves::Moves;
use super::space::{RARE, Space};

/// Rows that are filled together. A part below this leaves a heap that is not yet known.
const TILE: usize = 16;
/// Parts from this size on are dealt with for as many rows at once, on all cores.
const BLOCK: usize = 32 * TILE;
/// With fewer such parts than this, that costs more than it saves.
const WORTH_A_BLOCK: usize = 600;
/// How far back heaps are kept as sets. The few larger parts are dealt with one row at a time.
const WINDOW: usize = 1 << 16;
/// How many heaps are guessed before the sets slide back to the start of their memory.
const SLIDE: usize = 16 * BLOCK;

/// A rare heap, and its value's rank.
type Part = (usize, u16);

/// Parts that feed one word of a row: the low bits of their rank, and where their sets lie.
type Terms = Vec<(u8, Vec<isize>)>;

pub(super) struct Guesser<'a> {
    moves: &'a Moves,
    near: Vec<Part>,
    /// For each word of a row.
    tiled: Vec<Terms>,
    blocked: Vec<Terms>,
    distant: Vec<Part>,
    /// For even and odd heaps: each value's rank, and each rank's value.
    ranks: [Vec<u16>; 2],
    common: [Vec<u16>; 2],
    /// The next heap, and its place in the three lists below.
    heap: usize,
    place: usize,
    /// The places that are kept before the next heap's.
    history: usize,
    values: Vec<u16>,
    past_ranks: Vec<u16>,
    /// All the first words of the heaps' sets, then all the second words, and so on.
    sets: Vec<u64>,
    /// For each word: the rows that a move can still reach, and then those of the present block.
    rows: Vec<Vec<u64>>,
    pub(super) work_per_heap: u64,
}

impl<'a> Guesser<'a> {
    pub(super) fn new(
        moves: &'a Moves,
        space: &Space,
        largest: u16,
        bound: usize,
        known: &[u16],
    ) -> Self {
        let words = usize::from(space.rank(largest)) / 64 + 1;
        let parts =
            space.rare.iter().map(|&heap| (heap as usize, space.rank(known[heap as usize])));
        let among = |sizes: std::ops::Range<usize>| {
            parts.clone().filter(|(size, _)| sizes.contains(size)).collect::<Vec<Part>>()
        };
        let cut = if among(BLOCK..WINDOW).len() < WORTH_A_BLOCK { WINDOW } else { BLOCK };
        let history =
            among(0..WINDOW).last().map_or(0, |&(size, _)| size) + moves.code.longest() + 1;
        let length = history + SLIDE;
        let by_word =
            |parts: Vec<Part>| (0..words).map(|word| terms(&parts, word, words, length)).collect();
        let values = || (0..bound).map(|value| value as u16);
        let mut guesser = Self {
            moves,
            near: among(0..TILE),
            tiled: by_word(among(TILE..cut)),
            blocked: by_word(among(cut..WINDOW)),
            distant: among(WINDOW..usize::MAX),
            ranks: [0, 1].map(|heap| {
                values()
                    .map(|value| if space.is_rare(heap, value) { RARE } else { space.rank(value) })
                    .collect()
            }),
            common: [0, 1]
                .map(|heap| values().filter(|&value| !space.is_rare(heap, value)).collect()),
            heap: known.len().saturating_sub(history).max(1),
            place: 0,
            history,
            values: vec![0; length],
            past_ranks: vec![RARE; length],
            sets: vec![0; words * length],
            rows: vec![vec![0; moves.code.longest() + BLOCK]; words],
            work_per_heap: (space.rare.len() * words / 3 + among(WINDOW..usize::MAX).len() * 4 + 80)
                as u64,
        };
        guesser.place = history - (known.len() - guesser.heap);
        known[guesser.heap..].iter().for_each(|&value| guesser.push(value));
        for (row, rest) in (known.len() - moves.code.longest()..known.len()).enumerate() {
            for (size, rank) in parts.clone().filter(|&(size, _)| size < rest) {
                guesser.mark(row, rank ^ guesser.rank_of(rest - size, known));
            }
        }
        guesser
    }

    /// The next values: `count` of them, unless a heap reaches every common value so far. Only the
    /// last call may ask for part of a block. `known` may lag by less than the window.
    pub(super) fn guess(&mut self, count: usize, known: &[u16]) -> Vec<u16> {
        let (mut guesses, first_row) = (Vec::with_capacity(count), self.moves.code.longest());
        while guesses.len() < count {
            self.start_block(known);
            for row in first_row..first_row + BLOCK.min(count - guesses.len()) {
                if (row - first_row) % TILE == 0 {
                    for (terms, rows) in self.tiled.iter().zip(&mut self.rows) {
                        gather::<TILE>(terms, &self.sets, self.place, &mut rows[row..row + TILE]);
                    }
                }
                let Some(value) = self.least_unreached(row) else { return guesses };
                self.push(value);
                guesses.push(value);
            }
            self.rows.iter_mut().for_each(|rows| rows.copy_within(BLOCK.., 0));
        }
        guesses
    }

    fn start_block(&mut self, known: &[u16]) {
        let (length, first_row) = (self.values.len(), self.moves.code.longest());
        if self.place == length {
            self.values.copy_within(SLIDE.., 0);
            self.past_ranks.copy_within(SLIDE.., 0);
            for sets in self.sets.chunks_mut(length) {
                sets.copy_within(SLIDE.., 0);
                sets[self.history..].fill(0);
            }
            self.place = self.history;
        }
        let mut jobs = Vec::new();
        for (terms, rows) in self.blocked.iter().zip(&mut self.rows) {
            rows[first_row..].fill(0);
            let tiles =
                rows[first_row..].chunks_mut(2 * TILE).zip((self.place..).step_by(2 * TILE));
            jobs.extend(
                tiles.filter(|_| !terms.is_empty()).map(|(rows, place)| (terms, place, rows)),
            );
        }
        #[cfg(feature = "threads")]
        let jobs = jobs.into_par_iter().with_min_len(4);
        #[cfg(not(feature = "threads"))]
        let jobs = jobs.into_iter();
        jobs.for_each(|(terms, place, rows)| {
            gather::<{ 2 * TILE }>(terms, &self.sets, place, rows)
        });
        for index in 0..self.distant.len() {
            let (size, rank) = self.distant[index];
            for (row, rest) in (first_row..).zip(self.heap - size..self.heap - size + BLOCK) {
                self.mark(row, rank ^ self.rank_of(rest, known));
            }
        }
    }

    #[inline]
    fn rank_of(&self, heap: usize, known: &[u16]) -> u16 {
        self.ranks[heap % 2][usize::from(known[heap])]
    }

    #[inline]
    fn mark(&mut self, row: usize, rank: u16) {
        if let Some(rows) = self.rows.get_mut(usize::from(rank / 64)) {
            rows[row] |= 1 << (rank % 64);
        }
    }

    /// Completes the next heap's own row with the near parts, and reads off the guess.
    #[inline]
    fn least_unreached(&mut self, row: usize) -> Option<u16> {
        let (ranks, mut least) = (&self.ranks[self.heap % 2], None);
        for (word, rows) in self.rows.iter_mut().enumerate() {
            let bit = |rank: u16| u64::from(usize::from(rank / 64) == word) << (rank % 64);
            rows[row] |= self
                .near
                .iter()
                .fold(0, |set, &(size, rank)| set | bit(rank ^ self.past_ranks[self.place - size]));
            if least.is_none() {
                let split =
                    self.moves.leaving_two.iter().fold(0, |set, amount| set | rows[row - amount]);
                let rests =
                    self.moves.leaving_one.iter().map(|amount| self.values[self.place - amount]);
                let reached = rests.fold(split, |set, value| set | bit(ranks[usize::from(value)]));
                least = (reached != u64::MAX).then(|| word * 64 + reached.trailing_ones() as usize);
            }
        }
        self.common[self.heap % 2].get(least?).copied()
    }

    #[inline]
    fn push(&mut self, value: u16) {
        let rank = self.ranks[self.heap % 2][usize::from(value)];
        (self.values[self.place], self.past_ranks[self.place]) = (value, rank);
        if rank != RARE {
            self.sets[usize::from(rank / 64) * self.values.len() + self.place] = 1 << (rank % 64);
        }
        (self.heap, self.place) = (self.heap + 1, self.place + 1);
    }
}

/// In the order of a Gray code, so that one group's permutation differs little from the last's.
fn terms(parts: &[Part], word: usize, words: usize, length: usize) -> Terms {
    let group = |low: u8| {
        let sources = parts
            .iter()
            .filter(|(_, rank)| rank % 64 == u16::from(low))
            .map(|&(size, rank)| (size, word ^ usize::from(rank / 64)));
        let offsets = sources
            .filter(|&(_, source)| source < words)
            .map(|(size, source)| (source * length) as isize - size as isize);
        (low, offsets.collect::<Vec<_>>())
    };
    (0..64).map(|step| group(step ^ step >> 1)).filter(|(_, offsets)| !offsets.is_empty()).collect()
}

/// Adds the terms to a tile of rows, of which the first belongs to the heap at `place`.
#[multiversion(targets("x86_64+avx2"))]
fn gather<const LANES: usize>(terms: &Terms, sets: &[u64], place: usize, rows: &mut [u64]) {
    // `sum` is kept with every rank XORed by `frame`, so that a group's sets can go in as they are.
    let (mut sum, mut frame) = ([0u64; LANES], terms.first().map_or(0, |&(low, _)| low));
    for (low, offsets) in terms {
        permute(&mut sum, frame ^ low);
        frame = *low;
        for &offset in offsets {
            let source = &sets[place.wrapping_add_signed(offset)..][..LANES];
            for lane in 0..LANES {
                sum[lane] |= source[lane];
            }
        }
    }
    permute(&mut sum, frame);
    rows.iter_mut().zip(sum).for_each(|(row, sum)| *row |= sum);
}

/// Moves bit `i` of each set to bit `i ^ by`.
#[inline(always)]
fn permute<const LANES: usize>(sets: &mut [u64; LANES], mut by: u8) {
    const LOWER: [u64; 8] = [!0 / 3, !0 / 5, !0 / 17, !0 / 257, !0 / 65_537, !0 >> 32, 0, 0];
    while by != 0 {
        let (lower, distance) =
            (LOWER[by.trailing_zeros() as usize % 8], u64::from(by & by.wrapping_neg()) % 64);
        for set in sets.iter_mut() {
            *set = (*set & lower) << distance | *set >> distance & lower;
        }
        by &= by - 1;
    }
}
