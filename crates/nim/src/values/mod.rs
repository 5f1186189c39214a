//! The Grundy value of one heap: the least number that is not the value of a heap it can become.

mod interval;
mod subtraction;

use interval::Interval;
use subtraction::Subtraction;

use crate::rule::Kind;
use crate::{Error, Rule};

/// A rule's values, as far as they are known.
///
/// Where every amount is a multiple of `unit`, a heap plays as its number of whole units.
#[derive(Clone, Debug)]
pub(crate) struct Values {
    unit: u64,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Nim,
    Interval(Interval),
    Table(Subtraction),
}

/// Values repeat every `length` heaps, from heap `start` on. Both are the least that hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cycle {
    pub(crate) start: u128,
    pub(crate) length: u128,
}

impl Values {
    pub(crate) fn of(rule: &Rule) -> Self {
        let Kind::Take(amounts) = &rule.0 else {
            return Self { unit: 1, source: Source::Nim };
        };
        let (unit, amounts) = amounts.in_lowest_terms();
        let source = match amounts.ranges() {
            [range] => Source::Interval(Interval::new(range)),
            _ => Source::Table(Subtraction::new(amounts)),
        };
        Self { unit, source }
    }

    pub(crate) fn covers(&self, heap: u64) -> bool {
        match &self.source {
            Source::Table(table) => table.covers(heap / self.unit),
            _ => true,
        }
    }

    /// Works out values until they cover `heap`.
    pub(crate) fn extend_to(&mut self, heap: u64) -> Result<(), Error> {
        let Source::Table(table) = &mut self.source else { return Ok(()) };
        table.extend_to(heap / self.unit);
        if table.covers(heap / self.unit) {
            return Ok(());
        }
        Err(Error::HeapTooLarge { heap, largest: table.len() as u64 * self.unit - 1 })
    }

    /// The value of a heap that is covered.
    pub(crate) fn get(&self, heap: u64) -> u64 {
        match &self.source {
            Source::Nim => heap,
            Source::Interval(interval) => interval.value(heap / self.unit),
            Source::Table(table) => table.value(heap / self.unit),
        }
    }

    /// Heaps with the same place have the same value and the same moves to each value.
    pub(crate) fn place_in_table(&self, heap: u64) -> Option<usize> {
        match &self.source {
            Source::Table(table) => Some(table.place(heap / self.unit)),
            _ => None,
        }
    }

    /// The amounts that turn `heap` into a heap of `value`, least first.
    pub(crate) fn amounts_reaching(
        &self,
        heap: u64,
        value: u64,
    ) -> Box<dyn Iterator<Item = u64> + '_> {
        let (units, in_counters) = (heap / self.unit, |amount| amount * self.unit);
        match &self.source {
            Source::Nim => Box::new((value < heap).then(|| heap - value).into_iter()),
            Source::Interval(interval) => {
                Box::new(interval.amounts_reaching(units, value).map(in_counters))
            }
            Source::Table(table) => Box::new(table.amounts_reaching(units, value).map(in_counters)),
        }
    }

    /// How the values repeat, if that is proven.
    pub(crate) fn cycle(&self) -> Option<Cycle> {
        let Cycle { start, length } = match &self.source {
            Source::Nim => return None,
            Source::Interval(interval) => Cycle { start: 0, length: interval.period() },
            Source::Table(table) => table.cycle()?,
        };
        let unit = u128::from(self.unit);
        Some(Cycle { start: start * unit, length: length * unit })
    }

    /// For a rule with a closed form: how many heaps in a row share each value.
    pub(crate) fn step(&self) -> Option<u64> {
        match &self.source {
            Source::Interval(interval) => Some(interval.least() * self.unit),
            _ => None,
        }
    }
}
