//! The moves from a heap to a given value.

use super::splitting::Splitting;
use super::table::Table;
use super::{Source, Values};
use crate::code::{ANYTHING, NOTHING, ONE_HEAP, TWO_HEAPS};
use crate::cut::Cut;

impl Values {
    /// The cuts that give a covered heap this value, in order.
    pub(crate) fn cuts_reaching(
        &self,
        heap: u64,
        value: u64,
    ) -> Box<dyn Iterator<Item = Cut> + '_> {
        let (units, in_counters) = (heap / self.unit, |amount| Cut::taking(amount * self.unit));
        let reaches = move |cut: &Cut| self.at(heap - cut.amount) == value;
        match &self.source {
            Source::Nim => Box::new((value < heap).then(|| Cut::taking(heap - value)).into_iter()),
            Source::Interval(interval) => {
                Box::new(interval.amounts_reaching(units, value).map(in_counters))
            }
            Source::Subtraction(table) if value < table.generator.bound() => {
                Box::new(table.generator.amounts.up_to(units).map(in_counters).filter(reaches))
            }
            Source::Squares(_) => {
                Box::new((1..=heap.isqrt()).map(|root| Cut::taking(root * root)).filter(reaches))
            }
            Source::Splitting(table) if value < table.generator.bound() as u64 => {
                let code = table.generator.code();
                let amounts = code
                    .amounts(ANYTHING)
                    .map(|amount| amount as u64)
                    .filter(move |&amount| amount <= heap);
                Box::new(amounts.flat_map(move |amount| {
                    let rest = heap - amount;
                    let whole = code.allows(amount, if rest == 0 { NOTHING } else { ONE_HEAP })
                        && self.at(rest) == value;
                    let half = if code.allows(amount, TWO_HEAPS) { code.half(rest) } else { 0 };
                    whole
                        .then_some(0)
                        .into_iter()
                        .chain(parts(table, rest, half, value))
                        .map(move |part| Cut { amount, part })
                }))
            }
            _ => Box::new(std::iter::empty()),
        }
    }
}

/// The smaller parts, up to `half`, of the splits of `rest` that have this value. Once both parts
/// are past the preperiod, the splits that work repeat with the period.
fn parts(
    table: &Table<Splitting>,
    rest: u64,
    half: u64,
    value: u64,
) -> impl Iterator<Item = u64> + '_ {
    let works = move |&part: &u64| {
        table.get(part).zip(table.get(rest - part)).is_some_and(|(a, b)| a ^ b == value)
    };
    let (start, period) =
        table.cycle.map_or((half + 1, 0), |(start, period)| (start.max(1) as u64, period as u64));
    let repeating = std::iter::once_with(move || {
        let first: Vec<u64> = (start..(start + period).min(half + 1)).filter(works).collect();
        let count = first.len() as u64;
        (0..).map_while(move |index: u64| {
            Some(first[index.checked_rem(count)? as usize] + index / count * period)
        })
    });
    (1..start.min(half + 1))
        .filter(works)
        .chain(repeating.flatten().take_while(move |&part| part <= half))
}
