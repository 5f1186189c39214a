//! Counting by solving each position, where no theorem does better.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use num_bigint::BigInt;
use parlour_game::{Outcome, Progress, SharedWatch, Stage};
use parlour_words::msg;

use crate::count::Counting;
use crate::{Error, Solver};

/// The most heaps in all the positions that are solved.
const MOST_HEAPS: u64 = 10_000_000;
/// A search reports as it begins, and then about once a millisecond.
const MOST_REPORTS: u64 = 8000;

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
    let has_twins =
        |heaps: &[u64]| (1..heaps.len()).any(|index| heaps[..index].contains(&heaps[index]));
    let positions = || {
        let all = positions(&listed).take(total as usize);
        all.filter(|heaps| is_sorted || !counting.is_distinct || !has_twins(heaps))
    };
    let outcomes = match solver.rule.as_given() {
        Some(given) => given.rule().misere_outcomes(&mut positions()).map_err(Error::Given)?,
        None => outcomes(solver, positions(), total)?,
    };
    let lost = positions().zip(outcomes).filter(|&(_, outcome)| outcome == Outcome::Loss);
    let weight = |heaps: &[u64]| {
        if is_sorted && !counting.is_unordered { orders_of(heaps) } else { 1.into() }
    };
    Ok(lost.map(|(heaps, _)| weight(&heaps)).sum())
}

/// Each position of a counting. Where the order does not count, its heaps are sorted.
fn positions(counting: &Counting) -> impl Iterator<Item = Vec<u64>> + '_ {
    let (from, to) = (*counting.sizes.start(), *counting.sizes.end());
    let spacing = u64::from(counting.is_distinct);
    let first = std::iter::once_with(move || {
        (0..counting.heaps).map(|index| from + index * spacing).collect()
    });
    first.flat_map(move |first: Vec<u64>| {
        std::iter::successors(Some(first), move |before| {
            // The last heap that can grow does, and those after it start again.
            let room_after = |index: usize| (before.len() - 1 - index) as u64 * spacing;
            let growing =
                (0..before.len()).rfind(|&index| before[index] + room_after(index) < to)?;
            let mut heaps = before.clone();
            heaps[growing] += 1;
            for index in growing + 1..heaps.len() {
                heaps[index] =
                    if counting.is_unordered { heaps[index - 1] + spacing } else { from };
            }
            Some(heaps)
        })
    })
}

/// Each search has a limit of its own, so the work of all is bounded by counting their reports.
fn outcomes(
    solver: &Solver,
    positions: impl Iterator<Item = Vec<u64>>,
    total: u64,
) -> Result<Vec<Outcome>, Error> {
    let reports = AtomicU64::new(0);
    let counted = SharedWatch::new(move |_| match reports.fetch_add(1, Ordering::Relaxed) {
        ..MOST_REPORTS => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    let bounded = solver.watched_by(counted);
    let mut outcomes = Vec::new();
    for (done, heaps) in (0..).zip(positions) {
        if solver.watch.report(Progress::new(Stage::Searching, done, total)).is_break() {
            return Err(Error::Cancelled);
        }
        outcomes.push(match bounded.position(heaps)?.outcome() {
            Err(Error::Cancelled) => {
                return Err(Error::CannotCount(msg!(nim_count_searches_too_long)));
            }
            outcome => outcome?,
        });
    }
    Ok(outcomes)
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
