//! The Grundy values of Wythoff's game. No formula is known, so they come from a table.

use std::sync::OnceLock;

use super::golden::partner;
use crate::Convention;

/// The largest table is for the heaps below 2 to this power. It takes about a tenth of a second.
const MOST_BITS: usize = 11;

/// The table for each power of two is made when it is first needed.
static TABLES: [OnceLock<Vec<u16>>; MOST_BITS + 1] = [const { OnceLock::new() }; MOST_BITS + 1];

pub(super) fn value(first: u64, second: u64) -> Option<u64> {
    let (smaller, larger) = (first.min(second), first.max(second));
    let bits = (u64::BITS - larger.leading_zeros()) as usize;
    match TABLES.get(bits) {
        Some(table) => Some(
            table.get_or_init(|| work_out(1 << bits))[place(smaller as usize, larger as usize)]
                .into(),
        ),
        None if smaller == 0 => Some(larger),
        None => (partner(smaller, Convention::Normal) == larger.into()).then_some(0),
    }
}

fn place(smaller: usize, larger: usize) -> usize {
    larger * (larger + 1) / 2 + smaller
}

/// The values of all pairs of heaps below `count`, in the order of their places.
fn work_out(count: usize) -> Vec<u16> {
    // A value is at most the sum of the heaps.
    let words = 2 * count / 64 + 1;
    // The values so far of the pairs that have each heap, and of those that have each difference. In this order,
    // those are just the pairs that one move reaches.
    let (mut with_heap, mut with_difference) =
        (vec![vec![0u64; words]; count], vec![vec![0u64; words]; count]);
    let mut values = Vec::new();
    for larger in 0..count {
        for smaller in 0..=larger {
            let sets =
                [&with_heap[smaller], &with_heap[larger], &with_difference[larger - smaller]];
            let reached = |word: usize| sets[0][word] | sets[1][word] | sets[2][word];
            let word = (0..words)
                .find(|&word| reached(word) != u64::MAX)
                .expect("some value is not reached");
            let bit = reached(word).trailing_ones();
            with_heap[smaller][word] |= 1 << bit;
            with_heap[larger][word] |= 1 << bit;
            with_difference[larger - smaller][word] |= 1 << bit;
            values.push(word as u16 * 64 + bit as u16);
        }
    }
    values
}
