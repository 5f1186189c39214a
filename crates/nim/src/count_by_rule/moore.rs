//! Counting in Moore's Nim, one binary column at a time.
//!
//! Going down the columns, a heap's bits either still follow one end of the range of sizes, or are free from there on.
//! All that matters is how many heaps do each.

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use crate::count::{Counting, MOST_WORK, binomials};
use crate::{Convention, Error};

/// For the numbers of heaps whose bits so far are those of the least size and of the largest, how many ways there are.
type Ways = FxHashMap<(usize, usize), BigInt>;

/// The lost positions in order, where a move takes from up to `most` heaps.
pub(super) fn lost(
    counting: &Counting,
    most: u64,
    convention: Convention,
) -> Result<BigInt, Error> {
    let (from, to) = (*counting.sizes.start(), *counting.sizes.end());
    let columns = (u64::BITS - to.leading_zeros()) as u128;
    // From 0, no heap follows the least size, which leaves far fewer cases.
    let work = (u128::from(counting.heaps) + 1).saturating_pow(if from == 0 { 3 } else { 4 });
    if work.saturating_mul(8 * columns + 8) > MOST_WORK {
        return Err(Error::CountTooLarge);
    } else if from > to {
        return Ok(u8::from(counting.heaps == 0 && convention == Convention::Normal).into());
    }
    let heaps = counting.heaps as usize;
    let modulus = most.min(counting.heaps + 1) as usize + 1;
    let choose: Vec<Vec<BigInt>> =
        (0..=heaps).map(|things| binomials(things as u128, things)).collect();
    let mut lost = balanced(from, to, modulus, &choose);
    if convention == Convention::Misere {
        // With no heap above 1, the ones have to leave the remainder 1 in the place of 0.
        for (ones, ways) in choose[heaps].iter().enumerate() {
            let is_possible =
                (ones == heaps || from == 0) && (ones == 0 || counting.sizes.contains(&1));
            match ones % modulus {
                0 if is_possible => lost -= ways,
                1 if is_possible => lost += ways,
                _ => {}
            }
        }
    }
    Ok(lost)
}

/// The positions in which the ones of each column are a multiple of the modulus.
fn balanced(from: u64, to: u64, modulus: usize, choose: &[Vec<BigInt>]) -> BigInt {
    let heaps = choose.len() - 1;
    let differing = u64::BITS - (from ^ to).leading_zeros();
    if to.checked_shr(differing).unwrap_or(0) != 0 && !heaps.is_multiple_of(modulus) {
        return BigInt::ZERO;
    }
    let Some(parting) = differing.checked_sub(1) else { return 1.into() };
    // For each number of free heaps, the ways for their ones to leave each remainder.
    let by_remainder = |ways: &Vec<BigInt>| -> Vec<BigInt> {
        (0..modulus).map(|remainder| ways.iter().skip(remainder).step_by(modulus).sum()).collect()
    };
    let free_ways: Vec<Vec<BigInt>> = choose.iter().map(by_remainder).collect();
    let mut ways = Ways::default();
    for high in (0..=heaps).step_by(modulus) {
        // A heap that follows a least size whose lower bits are all 0 is free already.
        let low = if from.trailing_zeros() >= parting { 0 } else { heaps - high };
        ways.insert((low, high), choose[heaps][high].clone());
    }
    for bit in (0..parting).rev() {
        let (low_has_one, high_has_one) = (from >> bit & 1 == 1, to >> bit & 1 == 1);
        let mut next = Ways::default();
        for (&(low, high), so_far) in &ways {
            // A heap gets free by a 1 where the least size has a 0, or by a 0 where the largest has a 1.
            for rising in 0..=if low_has_one { 0 } else { low } {
                for falling in 0..=if high_has_one { high } else { 0 } {
                    let ones = if low_has_one { low } else { rising }
                        + if high_has_one { high - falling } else { 0 };
                    let of_free =
                        &free_ways[heaps - low - high][(modulus - ones % modulus) % modulus];
                    *next.entry((low - rising, high - falling)).or_default() +=
                        so_far * &choose[low][rising] * &choose[high][falling] * of_free;
                }
            }
        }
        ways = next;
    }
    ways.into_values().sum()
}
