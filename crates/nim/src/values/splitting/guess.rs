//! The values that heaps have if none of them is rare: the least common value that no move reaches.
//!
//! Only a split with a rare part can reach a common value. Each number of counters gets a row that
//! marks the values of its splits. A *far* rare part leaves a heap from before the present block,
//! so those are marked for the whole block at once, on all cores. The near ones must wait.

use multiversion::multiversion;
#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::Moves;
use super::space::Space;

/// Rows that are marked together, from one load of neighbouring values.
const GROUP: usize = 8;
/// With fewer far marks than this in a block, waking other threads costs more than it saves.
#[cfg(feature = "threads")]
const WORTH_SHARING: usize = 100_000;

/// A rare heap, and its value.
type Part = (u32, u32);

/// Extends the values to `goal`, or to the first heap that reaches every common value so far.
pub(super) fn extend(
    moves: &Moves,
    space: &Space,
    bound: usize,
    values: &mut Vec<u16>,
    goal: usize,
) -> u64 {
    let (start, width, history) = (values.len(), bound.max(32), moves.code.longest());
    let parts: Vec<Part> =
        space.rare.iter().map(|&heap| (heap, values[heap as usize].into())).collect();
    let block = if parts.len() > 400 { 256 } else { 32 };
    let ruled_out = [0, 1].map(|parity| {
        (0..width)
            .map(|value| u8::from(value < bound && space.is_rare(parity, value as u16)))
            .collect::<Vec<u8>>()
    });
    let mut rows = vec![0u8; (history + block) * width];
    for (row, rest) in rows.chunks_mut(width).zip(start - history..start) {
        mark_row(moves, &parts, &values[..rest], row);
    }
    let mut reached = vec![0u8; width];
    'blocks: while values.len() < goal {
        let first = values.len();
        // In Grundy's game, a part that could meet its equal is treated as near.
        let is_far = |&(heap, _): &Part| {
            heap as usize >= block
                && !(moves.code.unequal && (first..first + block).contains(&(2 * heap as usize)))
        };
        let (far, near): (Vec<Part>, Vec<Part>) = parts.iter().partition(|part| is_far(part));
        mark_block(&far, values, &mut rows[history * width..], width);
        for index in history..history + block.min(goal - first) {
            mark_row(moves, &near, values, &mut rows[index * width..][..width]);
            let splits =
                moves.leaving_two.iter().map(|amount| &rows[(index - amount) * width..][..width]);
            reached.copy_from_slice(&ruled_out[values.len() % 2]);
            splits.for_each(|row| {
                reached.iter_mut().zip(row).for_each(|(reached, mark)| *reached |= mark)
            });
            let value = least_unreached(&reached, |value| {
                moves.unsplit(values).any(|other| usize::from(other) == value)
            });
            match value.filter(|&value| value < bound) {
                Some(value) => values.push(value as u16),
                None => break 'blocks,
            }
        }
        rows.copy_within(block * width.., 0);
    }
    ((values.len() - start) * (parts.len() + width / 4 + 40)) as u64
}

#[inline]
fn least_unreached(reached: &[u8], is_reached_otherwise: impl Fn(usize) -> bool) -> Option<usize> {
    for (index, word) in reached.as_chunks::<8>().0.iter().enumerate() {
        let mut open = u64::from_le_bytes(*word) ^ 0x0101_0101_0101_0101;
        while open != 0 {
            let value = index * 8 + open.trailing_zeros() as usize / 8;
            if !is_reached_otherwise(value) {
                return Some(value);
            }
            open &= open - 1;
        }
    }
    None
}

/// Marks the splits of `values.len()` counters that have one of these parts.
#[inline]
fn mark_row(moves: &Moves, parts: &[Part], values: &[u16], row: &mut [u8]) {
    let (rest, last) = (values.len(), row.len() - 1);
    let forbidden = if moves.code.unequal && rest % 2 == 0 { rest / 2 } else { 0 };
    let row = &mut row[..=last];
    for &(part, value) in parts {
        if let Some(&other) = values
            .get(rest.wrapping_sub(part as usize))
            .filter(|_| part as usize != rest && part as usize != forbidden)
        {
            row[(usize::from(other) ^ value as usize) & last] = 1;
        }
    }
}

/// Fills the rows of the next counts of counters with their splits that have one of these parts.
fn mark_block(parts: &[Part], values: &[u16], rows: &mut [u8], width: usize) {
    let job = |(group, rows): (usize, &mut [u8])| {
        mark_group(parts, values, values.len() + group * GROUP, rows)
    };
    #[cfg(feature = "threads")]
    if parts.len() * rows.len() / width > WORTH_SHARING {
        return rows.par_chunks_mut(GROUP * width).enumerate().with_min_len(4).for_each(job);
    }
    rows.chunks_mut(GROUP * width).enumerate().for_each(job);
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn mark_group(parts: &[Part], values: &[u16], first: usize, rows: &mut [u8]) {
    rows.fill(0);
    let last = rows.len() / GROUP - 1;
    let mut rows = rows.chunks_exact_mut(last + 1);
    let rows: [&mut [u8]; GROUP] =
        std::array::from_fn(|_| &mut rows.next().unwrap_or_default()[..=last]);
    for &(part, value) in parts {
        let others = &values[first - part as usize..][..GROUP];
        for lane in 0..GROUP {
            rows[lane][(usize::from(others[lane]) ^ value as usize) & last] = 1;
        }
    }
}
