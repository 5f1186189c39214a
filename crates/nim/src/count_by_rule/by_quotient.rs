//! Counting in misère play, from how many heaps have each element of the quotient.

use num_bigint::BigInt;

use crate::count::{Counting, MOST_WORK, binomials};
use crate::quotient::ONE;
use crate::{Error, Quotient, Reach, Solver};

/// The steps that the quotient gets, which take a few seconds.
const STEPS: u64 = 3_000_000_000;

/// For each element, a number of positions.
type Spread = Vec<BigInt>;

/// The lost positions, or `None` if the quotient does not reach the heaps.
pub(super) fn lost(solver: &Solver, counting: &Counting) -> Result<Option<BigInt>, Error> {
    let mut quotient = Quotient::of(&solver.rule)?;
    match quotient
        .extend_to(*counting.sizes.end(), STEPS, &|progress| solver.watch.report(progress))
    {
        Reach::Covered => {}
        Reach::Stopped => return Err(Error::Cancelled),
        _ => return Ok(None),
    }
    let sizes = sizes_by_element(&quotient, counting);
    let is_plain = !counting.is_unordered && !counting.is_distinct;
    let (heaps, order) = (u128::from(counting.heaps), quotient.order() as u128);
    let words = match counting.modulus {
        Some(_) if is_plain => 1,
        _ => heaps * u128::from(counting.size_count().max(1).ilog2() + 1) / 64 + 1,
    };
    let products = match is_plain {
        true => 2 * u128::from(heaps.max(1).ilog2()) * order * order + order,
        false => (heaps + 1)
            .saturating_pow(2)
            .saturating_mul(order * sizes.iter().filter(|&&sizes| sizes > 0).count() as u128),
    };
    if products.saturating_mul(words.saturating_pow(2).saturating_add(30)) > MOST_WORK {
        return Err(Error::CountTooLarge);
    }
    let spread = if is_plain {
        in_order(&quotient, counting, &sizes)
    } else {
        as_sets(&quotient, counting, &sizes)
    };
    let lost = (0..).zip(spread).filter(|&(element, _)| quotient.is_lost(element));
    let lost: BigInt = lost.map(|(_, positions)| positions).sum();
    let orders = if counting.is_distinct && !counting.is_unordered { counting.heaps } else { 0 };
    Ok(Some((1..=orders).fold(lost, |lost, factor| lost * factor)))
}

/// For each element, how many of the sizes have it.
fn sizes_by_element(quotient: &Quotient, counting: &Counting) -> Vec<u128> {
    let (from, to) = (*counting.sizes.start(), *counting.sizes.end());
    let cycle = quotient.cycle().map(|(start, period)| (from.max(start as u64), period as u64));
    let last = cycle.map_or(to, |(start, period)| to.min(start.saturating_add(period - 1)));
    let mut sizes = vec![0; quotient.order()];
    for heap in from..=last {
        let later =
            cycle.filter(|&(start, _)| heap >= start).map_or(0, |(_, period)| (to - heap) / period);
        sizes[quotient.element_of(&[heap]).expect("it covers the sizes") as usize] +=
            1 + u128::from(later);
    }
    sizes
}

fn of_no_heaps(quotient: &Quotient) -> Spread {
    let mut spread = vec![BigInt::ZERO; quotient.order()];
    spread[ONE as usize] = 1.into();
    spread
}

/// The positions in order are a power of the single heaps, which is found by squaring.
fn in_order(quotient: &Quotient, counting: &Counting, sizes: &[u128]) -> Spread {
    let times = |left: &Spread, right: &Spread| {
        let mut product = vec![BigInt::ZERO; left.len()];
        for (one, some) in (0..).zip(left).filter(|(_, some)| **some != BigInt::ZERO) {
            for (other, more) in (0..).zip(right) {
                product[quotient.product(one, other) as usize] += some * more;
            }
        }
        if let Some(modulus) = counting.big_modulus() {
            product.iter_mut().for_each(|positions| *positions %= &modulus);
        }
        product
    };
    let single: Spread = sizes.iter().map(|&sizes| sizes.into()).collect();
    (0..u64::BITS - counting.heaps.leading_zeros()).rev().fold(
        of_no_heaps(quotient),
        |power, bit| {
            let square = times(&power, &power);
            if counting.heaps >> bit & 1 == 1 { times(&square, &single) } else { square }
        },
    )
}

/// Sets or multisets take some number of heaps from each element's sizes in turn.
fn as_sets(quotient: &Quotient, counting: &Counting, sizes: &[u128]) -> Spread {
    let heaps = counting.heaps as usize;
    let mut by_heaps = vec![vec![BigInt::ZERO; sizes.len()]; heaps + 1];
    by_heaps[0] = of_no_heaps(quotient);
    for (element, &sizes) in (0..).zip(sizes).filter(|&(_, &sizes)| sizes > 0) {
        let ways = |taken: usize| {
            let things = if counting.is_distinct { sizes } else { sizes + taken as u128 - 1 };
            binomials(things, taken).swap_remove(taken)
        };
        let before = by_heaps.clone();
        let mut power = ONE;
        for taken in 1..=heaps {
            power = quotient.product(power, element);
            let ways = ways(taken);
            for (earlier, spread) in before[..=heaps - taken].iter().enumerate() {
                for (other, positions) in (0..).zip(spread) {
                    by_heaps[earlier + taken][quotient.product(other, power) as usize] +=
                        positions * &ways;
                }
            }
        }
    }
    by_heaps.swap_remove(heaps)
}
