//! Counting lost positions, from the histogram of their heaps' values.
//!
//! For a mask `s`, give each value the sign of the parity of its bits under `s`. The product of a
//! position's signs is the sign of its nim-sum, whose mean over all masks is 1 if the position is
//! lost, and otherwise 0. So the lost positions are the mean, over all masks, of the sum of all
//! positions' signs. That sum depends only on how many heaps have each sign, which the
//! Walsh–Hadamard transform of the histogram tells.

use num_bigint::BigInt;

use super::{Count, Counting, Histogram};
use crate::{Convention, Error};

impl Counting {
    /// The count for heaps with these values. In misère play the rule has to be one of plain taking.
    pub(crate) fn among(
        &self,
        histogram: &Histogram,
        convention: Convention,
    ) -> Result<Count, Error> {
        let mut lost = self.with_nim_sum_zero(histogram)?;
        if convention == Convention::Misere {
            // Where no value is above 1, the positions with an odd number of ones are lost in the place of the rest.
            let [zeros, ones] = [0, 1].map(|value| histogram.heaps_with(value));
            lost -= self.signed(zeros + ones, zeros - ones, self.big_modulus().as_ref());
        }
        self.with_lost(lost)
    }

    pub(crate) fn with_nim_sum_zero(&self, histogram: &Histogram) -> Result<BigInt, Error> {
        let (spectrum, total) = (histogram.spectrum(), histogram.total());
        self.check_work(spectrum.len() + 2)?;
        let masks = BigInt::from(spectrum.values().sum::<u128>());
        // A remainder by this still allows the division by the number of masks.
        let modulus = self.big_modulus().map(|modulus| modulus * &masks);
        let sums =
            spectrum.iter().map(|(&sum, &masks)| self.signed(total, sum, modulus.as_ref()) * masks);
        Ok(sums.sum::<BigInt>() / masks)
    }
}
