//! One heap's value, with no assumption about the game.
//!
//! Most values are reached by many splits, so marking the first splits finds them. Each value that
//! is left is then looked for by itself, which vector instructions do many times as fast.

use multiversion::multiversion;

use super::Moves;

/// Splits that are compared at once.
const LANES: usize = 128;
/// How many splits are compared in the time that one is marked.
const SPEED_UP: usize = 10;

pub(super) fn next_value(
    moves: &Moves,
    values: &[u16],
    bound: usize,
    reached: &mut Vec<bool>,
    work: &mut u64,
) -> usize {
    reached.clear();
    reached.resize(bound + 1, false);
    moves.unsplit(values).for_each(|value| reached[usize::from(value)] = true);
    // Each split whose smaller part is below `marked` has been marked.
    let (mut marked, mut batch, mut least) = (1, 2 * bound, 0);
    let mut steps = 30 + bound / 2;
    loop {
        for (rest, half) in moves.rests(values.len()).filter(|&(_, half)| marked <= half) {
            let end = (marked + batch).min(half + 1);
            mark(
                &values[marked..end],
                &values[rest + 1 - end..=rest - marked],
                &mut reached[..bound],
            );
            steps += end - marked;
        }
        marked += batch;
        least += reached[least..].iter().take_while(|&&reached| reached).count();
        let (found, compared) =
            if least < bound { find(moves, values, least as u16, marked) } else { (false, 0) };
        steps += compared / SPEED_UP;
        if !found {
            *work += steps as u64 * 3 / 2;
            return least;
        }
        reached[least] = true;
        // Spending about as long on each method is never far from the best mix.
        batch = compared / SPEED_UP / moves.leaving_two.len();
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

/// Whether the next heap has a split of this value with a smaller part of at least `from`, and
/// how many splits were compared.
pub(super) fn find(moves: &Moves, values: &[u16], value: u16, from: usize) -> (bool, usize) {
    let mut compared = 0;
    let found = moves.rests(values.len()).filter(|&(_, half)| from <= half).any(|(rest, half)| {
        let place = first_sum(&values[from..=half], &values[rest - half..=rest - from], value);
        compared += place.unwrap_or(half - from) + LANES;
        place.is_some()
    });
    (found, compared)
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
