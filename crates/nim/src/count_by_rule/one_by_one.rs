//! Counting by solving each position, where no theorem does better.

use num_bigint::BigInt;
use parlour_game::{Outcome, Progress, Stage};
use parlour_words::msg;

use crate::count::Counting;
use crate::{Error, Solver};

/// The most heaps in all the positions that are solved.
const MOST_HEAPS: u64 = 10_000_000;

pub(super) fn lost(solver: &Solver, counting: &Counting) -> Result<BigInt, Error> {
    // Only on a staircase does the order matter, so elsewhere one order stands for all.
    let is_sorted = !solver.rule.is_staircase();
    let listed = Counting {
        is_unordered: is_sorted,
        is_distinct: is_sorted && counting.is_distinct,
        ..counting.clone()
    };
    listed.check_work(1)?;
    let total = u64::try_from(listed.signed(counting.size_count(), counting.size_count(), None))
        .unwrap_or(u64::MAX);
    if total.saturating_mul(counting.heaps) > MOST_HEAPS {
        return Err(Error::CannotCount(msg!(
            nim_count_one_by_one,
            limit = MOST_HEAPS / counting.heaps
        )));
    }
    let (from, to) = (*counting.sizes.start(), *counting.sizes.end());
    let mut lost = BigInt::ZERO;
    let spacing = u64::from(listed.is_distinct);
    let mut heaps: Vec<u64> =
        (0..counting.heaps).take_while(|_| total > 0).map(|index| from + index * spacing).collect();
    for done in 0..total {
        if solver.watch.report(Progress::new(Stage::Searching, done, total)).is_break() {
            return Err(Error::Cancelled);
        }
        let has_twins = || (1..heaps.len()).any(|index| heaps[..index].contains(&heaps[index]));
        let is_counted = is_sorted || !counting.is_distinct || !has_twins();
        if is_counted && solver.position(heaps.clone())?.outcome()? == Outcome::Loss {
            lost += if is_sorted && !counting.is_unordered { orders_of(&heaps) } else { 1.into() };
        }
        // The last heap that can grow does, and those after it start again.
        let room_after = |index: usize| (heaps.len() - 1 - index) as u64 * spacing;
        let Some(growing) = (0..heaps.len()).rfind(|&index| heaps[index] + room_after(index) < to)
        else {
            break;
        };
        heaps[growing] += 1;
        for index in growing + 1..heaps.len() {
            heaps[index] = if is_sorted { heaps[index - 1] + spacing } else { from };
        }
    }
    Ok(lost)
}

/// In how many orders some sorted heaps can stand.
fn orders_of(heaps: &[u64]) -> BigInt {
    let (mut orders, mut placed) = (BigInt::from(1), 0usize);
    for equal in heaps.chunk_by(|a, b| a == b) {
        for alike in 1..=equal.len() {
            placed += 1;
            orders = orders * placed / alike;
        }
    }
    orders
}
