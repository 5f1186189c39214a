//! The Grundy value of one heap: the least number that is not the value of what it can become.

mod cuts;
mod interval;
mod plot;
mod splitting;
mod subtraction;
mod summary;
mod table;

use std::ops::ControlFlow;

use interval::Interval;
use parlour_game::Watch;
use serde::Serialize;
use splitting::Splitting;
use subtraction::{Squares, Subtraction};
pub use summary::Summary;
use table::Table;

use crate::rule::Kind;
use crate::{Error, MAX_HEAPS, Rule};

/// The most heaps that are worked out to solve a position.
const SOLVE_HEAPS: usize = 1 << 25;
/// The most work for that, which takes a few seconds.
const SOLVE_WORK: u64 = 12_000_000_000;
/// Enough to show the period of any everyday rule, however small the heaps asked for.
const FIRST_HEAPS: usize = 1 << 10;

/// A rule's Grundy values, as far as they have been worked out. The default is Nim's.
///
/// ```
/// use parlour_nim::{UNWATCHED, Values};
///
/// let mut values = Values::of(&"kayles".parse()?)?;
/// let period = values.period(1_000_000, UNWATCHED)?;
/// assert_eq!((period.period, period.preperiod), (Some(12), Some(71)));
/// assert_eq!(values.get(10u64.pow(18)), Some(1));
/// # Ok::<(), parlour_nim::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Values {
    /// Where every amount is a multiple of this, a heap plays as its number of whole units.
    unit: u64,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Nim,
    Interval(Interval),
    Subtraction(Table<Subtraction>),
    Squares(Table<Squares>),
    Splitting(Box<Table<Splitting>>),
}

/// Does the same with whichever table a source has, or gives `$formula` if it has none.
macro_rules! with_table {
    ($source:expr, $table:ident => $action:expr, $formula:expr) => {
        match $source {
            Source::Subtraction($table) => $action,
            Source::Squares($table) => $action,
            Source::Splitting($table) => $action,
            Source::Nim | Source::Interval(_) => $formula,
        }
    };
}

/// Values repeat every `length` heaps, from heap `start` on. Both are the least that hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cycle {
    pub(crate) start: u128,
    pub(crate) length: u128,
}

/// Whether and how the values repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Period {
    /// Whether a period is proven.
    pub proven: bool,
    /// The least period.
    pub period: Option<u128>,
    /// The first heap from which it holds.
    pub preperiod: Option<u128>,
    /// How many heaps were worked out. A formula needs none.
    pub computed: u64,
    /// The largest value of all if there is a period, and otherwise of the heaps that were covered.
    pub max_value: u64,
}

impl Default for Values {
    fn default() -> Self {
        Self { unit: 1, source: Source::Nim }
    }
}

impl Values {
    /// The values of a rule whose heaps are played one at a time and apart from each other.
    pub fn of(rule: &Rule) -> Result<Self, Error> {
        let (unit, source) = match &rule.0 {
            Kind::Nim => (1, Source::Nim),
            Kind::Squares => (1, Source::Squares(Table::new(Squares))),
            Kind::Octal(code) => {
                (1, Source::Splitting(Table::new(Splitting::new(code.clone())).into()))
            }
            Kind::Take(amounts) => match amounts.in_lowest_terms() {
                (unit, amounts) if amounts.ranges().len() == 1 => {
                    (unit, Source::Interval(Interval::new(&amounts.ranges()[0])))
                }
                (unit, amounts) => {
                    (unit, Source::Subtraction(Table::new(Subtraction::new(amounts))))
                }
            },
            _ => return Err(Error::NoValues(rule.to_string())),
        };
        Ok(Self { unit, source })
    }

    /// A heap's value, if it has been worked out or follows from a formula or a proven period.
    pub fn get(&self, heap: u64) -> Option<u64> {
        match &self.source {
            Source::Interval(interval) => Some(interval.value(heap / self.unit)),
            source => with_table!(source, table => table.get(heap / self.unit), Some(heap)),
        }
    }

    /// The largest heap that [`get`](Self::get) answers for.
    pub fn last_known(&self) -> Option<u64> {
        if self.get(u64::MAX).is_some() {
            return Some(u64::MAX);
        }
        self.computed().saturating_mul(self.unit).checked_sub(1)
    }

    /// Works out values up to `heap`, however long that takes, unless the watch stops it.
    ///
    /// Past [`MAX_HEAPS`] only a period can answer, so that is looked for as briefly as for a position.
    pub fn extend_to(&mut self, heap: u64, watch: Watch<'_>) -> Result<ControlFlow<()>, Error> {
        match usize::try_from(heap / self.unit).ok().filter(|&last| last < MAX_HEAPS) {
            Some(last) => self.grow(last + 1, u64::MAX, watch),
            None => {
                let flow = self.grow(SOLVE_HEAPS, SOLVE_WORK, watch)?;
                if flow.is_continue() && self.get(heap).is_none() {
                    Err(Error::TooManyHeaps)
                } else {
                    Ok(flow)
                }
            }
        }
    }

    /// Works until a period is proven, `limit` heaps are worked out, or the watch stops it.
    pub fn period(&mut self, limit: u64, watch: Watch<'_>) -> Result<Period, Error> {
        let count = usize::try_from(limit).map_or(MAX_HEAPS, |limit| limit.min(MAX_HEAPS));
        let _ = self.grow(count, u64::MAX, watch)?;
        let by_formula = match self.source {
            Source::Interval(interval) => interval.greatest_value(),
            _ => limit.saturating_sub(1),
        };
        let max_value = with_table!(&self.source, table => table.values.iter().max().map_or(0, |&value| value.into()), by_formula);
        let cycle = self.cycle();
        let (period, preperiod) = cycle.map(|cycle| (cycle.length, cycle.start)).unzip();
        Ok(Period {
            proven: cycle.is_some(),
            period,
            preperiod,
            computed: self.computed(),
            max_value,
        })
    }

    /// Works out values for a position, within the few seconds that one may take.
    pub(crate) fn reach(&mut self, heap: u64, watch: Watch<'_>) -> Result<(), Error> {
        let wanted =
            usize::try_from(heap / self.unit).map_or(SOLVE_HEAPS, |last| last.saturating_add(1));
        // A little more than is asked for, so that ever larger heaps do not each copy the table.
        let ahead = self.computed() as usize * 9 / 8;
        if self
            .grow(wanted.max(ahead).clamp(FIRST_HEAPS, SOLVE_HEAPS), SOLVE_WORK, watch)?
            .is_break()
        {
            return Err(Error::Cancelled);
        }
        self.get(heap)
            .map(drop)
            .ok_or_else(|| Error::HeapTooLarge { heap, largest: self.last_known().unwrap_or(0) })
    }

    fn grow(
        &mut self,
        count: usize,
        most_work: u64,
        watch: Watch<'_>,
    ) -> Result<ControlFlow<()>, Error> {
        with_table!(&mut self.source, table => table.grow(count, most_work, watch), Ok(ControlFlow::Continue(())))
    }

    fn computed(&self) -> u64 {
        with_table!(&self.source, table => table.values.len() as u64, 0)
    }

    /// The value of a heap that is known to be covered.
    pub(crate) fn at(&self, heap: u64) -> u64 {
        self.get(heap).expect("a position's values cover its heaps")
    }

    pub(crate) fn of_parts(&self, [a, b]: [u64; 2]) -> u64 {
        self.at(a) ^ self.at(b)
    }

    /// Heaps with the same place have the same value, and moves to the same values.
    pub(crate) fn place_in_table(&self, heap: u64) -> Option<usize> {
        with_table!(&self.source, table => table.place(heap / self.unit), None)
    }

    /// How the values repeat, if that is proven.
    pub(crate) fn cycle(&self) -> Option<Cycle> {
        let (start, length) = match &self.source {
            Source::Interval(interval) => (0, interval.period()),
            source => with_table!(source, table => table.cycle, None)
                .map(|(start, length)| (start as u128, length as u128))?,
        };
        Some(Cycle { start: start * u128::from(self.unit), length: length * u128::from(self.unit) })
    }

    /// For a rule with a closed form: how many heaps in a row share each value.
    pub(crate) fn step(&self) -> Option<u64> {
        match &self.source {
            Source::Interval(interval) => Some(interval.least() * self.unit),
            _ => None,
        }
    }
}
