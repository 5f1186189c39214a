//! Operations on a block: one bit for each set of inner coins.
//!
//! ```text
//! a position's number:   … c c c | w w w | b b b b b b
//!                          chunk   word    bit in the word
//! ```
//!
//! Undoing a move adds its coins to a number that lacks them. For all positions at once, that is
//! a shift by the move's own number, under a mask.

use multiversion::multiversion;

/// The number of words in a chunk. A block has as many before its first, so that a shift can read
/// past it.
pub(super) const CHUNK: usize = 8;

/// The bits of a word whose numbers have all of `coins`.
const fn having(coins: u32) -> u64 {
    let (mut mask, mut bit) = (0, 0);
    while bit < 64 {
        mask |= ((bit & coins == coins) as u64) << bit;
        bit += 1;
    }
    mask
}

/// The inner coins of a move.
#[derive(Clone, Debug)]
pub(super) struct Step {
    chunks: usize,
    words: usize,
    bits: u32,
    mask: [u64; CHUNK],
}

impl Step {
    pub(super) fn new(coins: u64) -> Self {
        let (words, bits) = (coins as usize >> 6 & 7, coins as u32 & 63);
        Self {
            chunks: coins as usize >> 9,
            words,
            bits,
            mask: std::array::from_fn(|word| if word & words == words { having(bits) } else { 0 }),
        }
    }

    /// Marks as won what has a move to a lost position. `lost` starts with its spare chunk.
    #[inline(always)]
    fn undo(&self, lost: &[u64], won: &mut [u64]) {
        let (won, lost) = (won.as_chunks_mut::<CHUNK>().0, &lost[CHUNK - self.words..]);
        let mut chunk = self.chunks;
        while chunk < won.len() {
            let source = &lost[(chunk - self.chunks) * CHUNK..][..CHUNK];
            let moved: [u64; CHUNK] =
                std::array::from_fn(|word| source[word] << self.bits & self.mask[word]);
            won[chunk] = std::array::from_fn(|word| won[chunk][word] | moved[word]);
            chunk = (chunk + 1) | self.chunks;
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
pub(super) fn undo(step: &Step, lost: &[u64], won: &mut [u64]) {
    step.undo(lost, won);
}

/// The moves that take inner coins alone, by the highest coin that they take.
#[derive(Debug)]
pub(super) struct InnerMoves {
    /// For each bit of a word, the positions in the same word that have a move to it.
    in_word: [u64; 64],
    /// For each word of a chunk, the moves to earlier ones: the word, the shift and the mask.
    in_chunk: [Vec<(usize, u32, u64)>; CHUNK],
    /// For each bit of a chunk's number, the moves whose highest coin it is, without that coin.
    across: Vec<Vec<Step>>,
}

impl InnerMoves {
    pub(super) fn new(moves: &[u64], inner: usize) -> Self {
        let in_word = std::array::from_fn(|bit| {
            moves
                .iter()
                .filter(|&&coins| coins < 64 && coins & bit as u64 == 0)
                .fold(0, |from, coins| from | 1 << (coins | bit as u64))
        });
        let in_chunk = std::array::from_fn(|word| {
            let open = moves
                .iter()
                .map(|&coins| (coins as usize >> 6, coins as u32 & 63))
                .filter(|&(words, _)| words > 0 && words & word == words);
            open.map(|(words, bits)| (word - words, bits, having(bits))).collect()
        });
        let with_highest = |coin: usize| {
            moves
                .iter()
                .filter(|&&coins| coins >> coin == 1)
                .map(|coins| Step::new(coins ^ 1 << coin))
                .collect()
        };
        Self { in_word, in_chunk, across: (9..inner).map(with_highest).collect() }
    }
}

/// Turns a block of the positions known to be won into the block of those that are lost.
///
/// Whenever an aligned run of chunks is finished, its moves are undone into the next run.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
pub(super) fn settle(moves: &InnerMoves, block: &mut [u64]) {
    for chunk in 0..block.len() / CHUNK - 1 {
        let (done, rest) = block.split_at_mut((chunk + 1) * CHUNK);
        if chunk > 0 {
            let level = chunk.trailing_zeros();
            let lost = &done[(chunk - (1 << level)) * CHUNK..];
            for step in &moves.across[level as usize] {
                step.undo(lost, &mut rest[..CHUNK << level]);
            }
        }
        let words = &mut rest[..CHUNK];
        for word in 0..CHUNK {
            let won = moves.in_chunk[word].iter().fold(words[word], |won, &(from, bits, mask)| {
                won | words[from % CHUNK] << bits & mask
            });
            let (mut open, mut lost) = (!won, 0);
            while open != 0 {
                lost |= open & open.wrapping_neg();
                open &= (open - 1) & !moves.in_word[open.trailing_zeros() as usize % 64];
            }
            words[word] = lost;
        }
    }
}

/// Renumbers a block's positions: that of `image(n)` under the symmetry becomes that of `n`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
pub(super) fn pull_back(symmetry: &[u8], words: &mut [u64]) {
    let mut places = symmetry.to_vec();
    for low in 0..places.len() {
        let high = usize::from(places[low]);
        if high == low {
            continue;
        }
        places
            .iter_mut()
            .filter(|place| usize::from(**place) == low)
            .for_each(|place| *place = high as u8);
        places[low] = low as u8;
        // Exchange bits `low` and `high` of every number.
        if high < 6 {
            let (distance, mask) =
                ((1 << high) - (1 << low), having(1 << low) & !having(1 << high));
            for word in words.iter_mut() {
                let differs = (*word ^ *word >> distance) & mask;
                *word ^= differs | differs << distance;
            }
            continue;
        }
        let mask = having(1 << low.min(5));
        for run in words.chunks_exact_mut(2 << (high - 6)) {
            let (without, with) = run.split_at_mut(1 << (high - 6));
            if low < 6 {
                for (without, with) in without.iter_mut().zip(with) {
                    let differs = (*without ^ *with << (1 << low)) & mask;
                    (*without, *with) = (*without ^ differs, *with ^ differs >> (1 << low));
                }
            } else {
                match low - 6 {
                    0 => exchange(without, with, 1),
                    1 => exchange(without, with, 2),
                    2 => exchange(without, with, 4),
                    level => exchange(without, with, 1 << level),
                }
            }
        }
    }
}

/// Swaps every second run of `length` words, with a length that the compiler can see.
#[inline(always)]
fn exchange(without: &mut [u64], with: &mut [u64], length: usize) {
    for (without, with) in
        without.chunks_exact_mut(2 * length).zip(with.chunks_exact_mut(2 * length))
    {
        without[length..].swap_with_slice(&mut with[..length]);
    }
}
