//! Which positions are counted, and the count.

use std::num::NonZeroU64;
use std::ops::RangeInclusive;

use num_bigint::BigInt;

use super::histogram::Histogram;
use crate::Error;

/// The most operations on words of big numbers that a count may need. That many take a few seconds.
const MOST_WORK: u128 = 2_000_000_000;

/// Which positions to count: all those with a given number of heaps, whose sizes lie in a range.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counting {
    /// How many heaps a position has.
    pub heaps: u64,
    /// The sizes that each heap may have.
    pub sizes: RangeInclusive<u64>,
    /// Whether the same heaps in another order are the same position.
    pub is_unordered: bool,
    /// The number modulo which the counts are given, if there is one.
    pub modulus: Option<NonZeroU64>,
}

/// How many positions are lost and won for the player to move. Each is in decimal digits, since it
/// may have thousands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of lost positions, which are those whose nim-sum is 0.
    pub lost: String,
    /// The number of won positions.
    pub won: String,
}

impl Counting {
    /// A counting in which the order of the heaps matters, and which has no modulus.
    pub fn new(heaps: u64, sizes: RangeInclusive<u64>) -> Self {
        Self { heaps, sizes, is_unordered: false, modulus: None }
    }

    pub(crate) fn among(&self, histogram: &Histogram) -> Result<Count, Error> {
        let (spectrum, total) = (histogram.spectrum(), histogram.total());
        if self.work_for_one_sum(total).saturating_mul(spectrum.len() as u128 + 2) > MOST_WORK {
            return Err(Error::CountTooLarge);
        }
        let masks = BigInt::from(spectrum.values().sum::<u128>());
        let modulus = self.modulus.map(|modulus| BigInt::from(modulus.get()));
        // A remainder by this still allows the division by the number of masks.
        let wide_modulus = modulus.as_ref().map(|modulus| modulus * &masks);
        let signed = |sum: i128| match &wide_modulus {
            _ if self.is_unordered => signed_multisets(total, sum, self.heaps),
            Some(modulus) => BigInt::from(sum).modpow(&self.heaps.into(), modulus),
            None => BigInt::from(sum).pow(self.heaps as u32),
        };
        let lost =
            spectrum.iter().map(|(&sum, &masks)| signed(sum) * masks).sum::<BigInt>() / masks;
        let won = signed(total) - &lost;
        let written = |count: BigInt| match &modulus {
            Some(modulus) => ((count % modulus + modulus) % modulus).to_string(),
            None => count.to_string(),
        };
        Ok(Count { lost: written(lost), won: written(won) })
    }

    fn work_for_one_sum(&self, total: i128) -> u128 {
        let (heaps, total) = (u128::from(self.heaps), total as u128);
        let words =
            |factors: u128, each: u128| factors * u128::from(each.max(1).ilog2() + 1) / 64 + 1;
        match self.modulus {
            _ if self.is_unordered => {
                heaps.saturating_mul(100 + 8 * words(heaps.min(total), heaps + total))
            }
            Some(_) => 10_000,
            None => words(heaps, total).saturating_pow(2),
        }
    }
}

/// The sum of the signs of all multisets of `heaps` out of `total` sizes, whose own signs add up to
/// `sum`. With p sizes of sign 1 and m of sign −1, that is a coefficient of (1 − t)^−p (1 + t)^−m,
/// whose derivative gives each coefficient from the two before.
fn signed_multisets(total: i128, sum: i128, heaps: u64) -> BigInt {
    let (mut before, mut present) = (BigInt::ZERO, BigInt::from(1));
    for count in 0..i128::from(heaps) {
        let next = (&present * sum + before * (total + count - 1)) / (count + 1);
        (before, present) = (present, next);
    }
    present
}
