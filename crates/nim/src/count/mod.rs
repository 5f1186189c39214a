//! Counting lost positions, from the histogram of their heaps' values.
//!
//! For a mask `s`, give each value the sign of the parity of its bits under `s`. The product of a
//! position's signs is the sign of its nim-sum, whose mean over all masks is 1 if the position is
//! lost, and otherwise 0. So the lost positions are the mean, over all masks, of the sum of all
//! positions' signs. That sum depends only on how many heaps have each sign, which the
//! Walsh–Hadamard transform of the histogram tells.

mod histogram;
mod positions;

pub(crate) use histogram::{Histogram, walsh_hadamard};
pub use positions::{Count, Counting};
