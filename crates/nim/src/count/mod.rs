//! Counting positions, and the lost ones among them from the values of their heaps.

mod histogram;
mod positions;
mod sums;

pub(crate) use histogram::{Histogram, walsh_hadamard};
pub use positions::{Count, Counting};
pub(crate) use positions::{MOST_WORK, binomials};
