//! One heap's value, with no assumption about the game.
//!
//! Most values are reached by many splits, so marking the first splits finds them. Each value that
//! is left is then looked for by itself, which vector instructions do many times as fast.

use std::ops::Range;

use multiversion::multiversion;

use super::moves::Moves;

/// Splits that are compared at once.
const LANES: usize = 128;
/// Cycles for marking one split, and splits that are compared in one cycle.
const MARKING: usize = 2;
const COMPARING: usize = 8;

/// The search for one heap's value.
pub(super) struct Mex {
    heap: usize,
    reached: Vec<bool>,
    /// The smaller parts that have been marked.
    marked: Range<usize>,
    /// No smaller value is unreached.
    least: usize,
    pub(super) work: u64,
}

impl Mex {
    /// Goes as far as the values that are known allow. They need not yet reach the heap before.
    pub(super) fn begin(moves: &Moves, values: &[u16], heap: usize, bound: usize) -> Self {
        let first = heap + 1 - values.len();
        let mut mex = Self {
            heap,
            reached: vec![false; bound + 1],
            marked: first..first,
            least: 0,
            work: 50 + bound as u64,
        };
        if first == 1 {
            moves.unsplit(values).for_each(|value| mex.reached[usize::from(value)] = true);
        }
        mex.search(moves, values, 2 * bound);
        mex
    }

    /// The value, now that all before it are known. The last few moves seldom change it.
    pub(super) fn finish(&mut self, moves: &Moves, values: &[u16], bound: usize) -> usize {
        self.reached.resize(bound + 1, false);
        moves.unsplit(values).for_each(|value| self.reached[usize::from(value)] = true);
        self.mark(moves, values, 1..self.marked.start);
        if self.reached[self.least] {
            self.search(moves, values, 0);
        }
        self.least
    }

    fn search(&mut self, moves: &Moves, values: &[u16], mut batch: usize) {
        loop {
            self.mark(moves, values, self.marked.end..self.marked.end + batch);
            self.marked.end += batch;
            self.least += self.reached[self.least..].iter().take_while(|&&reached| reached).count();
            let before = self.work;
            if self.least + 1 == self.reached.len()
                || !find(
                    moves,
                    values,
                    self.heap,
                    self.least as u16,
                    self.marked.end,
                    &mut self.work,
                )
            {
                return;
            }
            self.reached[self.least] = true;
            // Spending about as long on each method is never far from the best mix.
            batch = (self.work - before) as usize / MARKING / moves.leaving_two.len();
        }
    }

    fn mark(&mut self, moves: &Moves, values: &[u16], parts: Range<usize>) {
        let bound = self.reached.len() - 1;
        for (rest, half) in
            moves.rests(self.heap).filter(|&(_, half)| parts.start <= half && !parts.is_empty())
        {
            let end = parts.end.min(half + 1);
            mark(
                &values[parts.start..end],
                &values[rest + 1 - end..=rest - parts.start],
                &mut self.reached[..bound],
            );
            self.work += (MARKING * (end - parts.start)) as u64;
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn mark(smaller: &[u16], larger: &[u16], reached: &mut [bool]) {
    let last = reached.len() - 1;
    let reached = &mut reached[..=last];
    let ((blocks, few), (others, mirror)) = (smaller.as_chunks::<16>(), larger.as_rchunks::<16>());
    for (block, mirror) in blocks.iter().zip(mirror.iter().rev()) {
        let sums: [u16; 16] = std::array::from_fn(|lane| block[lane] ^ mirror[15 - lane]);
        sums.into_iter().for_each(|sum| reached[usize::from(sum) & last] = true);
    }
    few.iter()
        .zip(others.iter().rev())
        .for_each(|(a, b)| reached[usize::from(a ^ b) & last] = true);
}

/// Whether a heap has a split of this value with a smaller part of at least `from`.
pub(super) fn find(
    moves: &Moves,
    values: &[u16],
    heap: usize,
    value: u16,
    from: usize,
    work: &mut u64,
) -> bool {
    moves.rests(heap).filter(|&(_, half)| from <= half).any(|(rest, half)| {
        let place = first_sum(&values[from..=half], &values[rest - half..=rest - from], value);
        *work += ((place.unwrap_or(half - from) + LANES) / COMPARING) as u64;
        place.is_some()
    })
}

/// About where a value of `smaller` and its mirror image in `larger` first XOR to `sum`.
#[multiversion(targets("x86_64+avx2"))]
fn first_sum(smaller: &[u16], larger: &[u16], sum: u16) -> Option<usize> {
    let ((blocks, few), (others, mirror)) =
        (smaller.as_chunks::<LANES>(), larger.as_rchunks::<LANES>());
    for (index, (block, mirror)) in blocks.iter().zip(mirror.iter().rev()).enumerate() {
        let mut least = u16::MAX;
        for lane in 0..LANES {
            least = least.min(block[lane] ^ mirror[LANES - 1 - lane] ^ sum);
        }
        if least == 0 {
            return Some(index * LANES);
        }
    }
    few.iter().zip(others.iter().rev()).any(|(a, b)| a ^ b == sum).then_some(smaller.len())
}
