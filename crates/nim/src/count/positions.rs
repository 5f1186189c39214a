//! Which positions are counted, and the count.

use std::num::NonZeroU64;
use std::ops::RangeInclusive;

use num_bigint::BigInt;

use crate::Error;

/// The most operations on words of big numbers that a count may need. That many take a few seconds.
pub(crate) const MOST_WORK: u128 = 2_000_000_000;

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
    /// Whether only positions count in which no two heaps are equal.
    pub is_distinct: bool,
    /// The number modulo which the counts are given, if there is one.
    pub modulus: Option<NonZeroU64>,
}

/// How many positions are lost and won for the player to move. Each is in decimal digits, since it
/// may have thousands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of lost positions.
    pub lost: String,
    /// The number of won positions.
    pub won: String,
}

impl Counting {
    /// A counting in which the order of the heaps matters, and which has no modulus.
    pub fn new(heaps: u64, sizes: RangeInclusive<u64>) -> Self {
        Self { heaps, sizes, is_unordered: false, is_distinct: false, modulus: None }
    }

    /// How many sizes a heap may have.
    pub(crate) fn size_count(&self) -> i128 {
        (i128::from(*self.sizes.end()) - i128::from(*self.sizes.start()) + 1).max(0)
    }

    pub(crate) fn big_modulus(&self) -> Option<BigInt> {
        self.modulus.map(|modulus| modulus.get().into())
    }

    /// The count with this many lost positions, among all that there are.
    pub(crate) fn with_lost(&self, lost: BigInt) -> Result<Count, Error> {
        let (total, modulus) = (self.size_count(), self.big_modulus());
        self.check_work(1)?;
        let won = self.signed(total, total, modulus.as_ref()) - &lost;
        let written = |count: BigInt| match &modulus {
            Some(modulus) => ((count % modulus + modulus) % modulus).to_string(),
            None => count.to_string(),
        };
        Ok(Count { lost: written(lost), won: written(won) })
    }

    /// Refuses if so many [signed sums](Self::signed) would take too long.
    pub(crate) fn check_work(&self, sums: usize) -> Result<(), Error> {
        let (heaps, total) = (u128::from(self.heaps), self.size_count() as u128);
        let words =
            |factors: u128, each: u128| factors * u128::from(each.max(1).ilog2() + 1) / 64 + 1;
        let for_one = match self.modulus {
            _ if self.is_distinct && heaps > total => 1,
            Some(_) if self.is_distinct && !self.is_unordered => heaps * 300,
            _ if self.is_unordered || self.is_distinct => {
                heaps.saturating_mul(100 + 8 * words(heaps.min(total), heaps + total))
            }
            Some(_) => 10_000,
            None => words(heaps, total).saturating_pow(2),
        };
        if for_one.saturating_mul(sums as u128) > MOST_WORK {
            Err(Error::CountTooLarge)
        } else {
            Ok(())
        }
    }

    /// Gives each of `total` sizes the sign 1 or −1, so that those add up to `sum`, and each position the product
    /// of its heaps' signs. This is the sum of all positions' signs, or a number that has the same remainder.
    ///
    /// With p sizes of sign 1 and m of sign −1, that is a coefficient of (1 + t)^p (1 − t)^m for sets of heaps, and
    /// of (1 − t)^−p (1 + t)^−m for multisets. Their derivatives give each coefficient from the two before.
    pub(crate) fn signed(&self, total: i128, sum: i128, modulus: Option<&BigInt>) -> BigInt {
        if !self.is_unordered && !self.is_distinct {
            return match modulus {
                Some(modulus) => BigInt::from(sum).modpow(&self.heaps.into(), modulus),
                None => BigInt::from(sum).pow(self.heaps as u32),
            };
        } else if self.is_distinct && i128::from(self.heaps) > total {
            return BigInt::ZERO;
        }
        let (mut before, mut present) = (BigInt::ZERO, BigInt::from(1));
        for count in 0..i128::from(self.heaps) {
            let factor = if self.is_distinct { count - 1 - total } else { total + count - 1 };
            let next = match modulus {
                _ if self.is_unordered => (&present * sum + before * factor) / (count + 1),
                // In order, each set counts as often as it can be arranged, which takes the division away.
                Some(modulus) => (&present * sum + before * factor * count) % modulus,
                None => &present * sum + before * factor * count,
            };
            (before, present) = (present, next);
        }
        present
    }
}

/// For each number from 0 to `most`, the ways to choose so many of some things.
pub(crate) fn binomials(things: u128, most: usize) -> Vec<BigInt> {
    let mut ways = vec![BigInt::from(1)];
    for chosen in 0..most {
        ways.push(&ways[chosen] * things.saturating_sub(chosen as u128) / (chosen + 1));
    }
    ways
}
