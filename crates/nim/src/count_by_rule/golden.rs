//! Counting in Wythoff's game and Fibonacci Nim.

use itertools::Itertools;
use num_bigint::BigInt;
use parlour_game::Outcome;

use crate::count::Counting;
use crate::series::Series;
use crate::theory::golden::smaller_of_pair;
use crate::{Convention, Error, Solver};

/// Each difference has one lost pair.
pub(super) fn wythoff(counting: &Counting, convention: Convention) -> BigInt {
    let (from, to) = (u128::from(*counting.sizes.start()), u128::from(*counting.sizes.end()));
    let smaller = |difference: u64| smaller_of_pair(difference, convention);
    let has_equal_pair = !counting.is_distinct && (from..=to).contains(&smaller(0));
    // From the difference 1 on, both heaps of the pairs rise.
    let first = least_difference(|difference| smaller(difference) >= from);
    let end = least_difference(|difference| smaller(difference) + u128::from(difference) > to);
    let orders = if counting.is_unordered { 1 } else { 2 };
    BigInt::from(end.saturating_sub(first)) * orders + u8::from(has_equal_pair)
}

/// The least difference from 1 on that is far enough. The largest always is.
fn least_difference(is_enough: impl Fn(u64) -> bool) -> u64 {
    let (mut too_small, mut enough) = (0, u64::MAX);
    while enough - too_small > 1 {
        let middle = too_small.midpoint(enough);
        *(if is_enough(middle) { &mut enough } else { &mut too_small }) = middle;
    }
    enough
}

/// Only a Fibonacci number can be lost, or in misère play the number after one, or else the empty heap.
pub(super) fn fibonacci(solver: &Solver, counting: &Counting) -> Result<BigInt, Error> {
    let near = Series::Fibonacci.up_to(u64::MAX).flat_map(|number| [number, number + 1]);
    let mut lost = 0u32;
    for heap in near.chain([0]).unique().filter(|heap| counting.sizes.contains(heap)) {
        lost += u32::from(solver.position([heap])?.outcome()? == Outcome::Loss);
    }
    Ok(lost.into())
}
