//! The Grundy value of one heap: the least number that is not the value of what it can become.

mod breaking;
mod cuts;
mod cycle;
mod interval;
mod lasker;
mod observed;
mod pieces;
mod plot;
mod sparse;
mod splitting;
mod subtraction;
mod summary;
mod table;
mod tally;

use std::ops::ControlFlow;

use breaking::Breaking;
pub(crate) use cycle::Cycle;
use interval::Interval;
pub use observed::Observed;
use parlour_game::Watch;
use serde::Serialize;
use sparse::Sparse;
use splitting::Splitting;
use subtraction::{Squares, Subtraction};
pub use summary::Summary;
use table::Table;

use crate::code::THREE_HEAPS;
use crate::rule::Kind;
use crate::{Error, MAX_HEAPS, Rule};

/// The most heaps that are worked out to solve a position.
const SOLVE_HEAPS: usize = 1 << 25;
/// The most work for that, which takes a few seconds.
const SOLVE_WORK: u64 = 12_000_000_000;
/// Enough to show the period of any everyday rule, however small the heaps asked for.
const FIRST_HEAPS: usize = 1 << 10;
/// The same where heaps cost far more.
const FIRST_SLOW_HEAPS: usize = 1 << 7;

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
    /// Under its own name Nim has no period, as it was released. As the code `0.[3]` it has a rising one.
    Nim {
        is_code: bool,
    },
    Lasker,
    Interval(Interval),
    Sparse(Box<Sparse>),
    Subtraction(Table<Subtraction>),
    Squares(Table<Squares>),
    Splitting(Box<Table<Splitting>>),
    Breaking(Box<Table<Breaking>>),
}

/// Does the same with whichever table a source has, or gives `$formula` if it has none.
macro_rules! with_table {
    ($source:expr, $table:ident => $action:expr, $formula:expr) => {
        match $source {
            Source::Subtraction($table) => $action,
            Source::Squares($table) => $action,
            Source::Splitting($table) => $action,
            Source::Breaking($table) => $action,
            Source::Nim { .. } | Source::Lasker | Source::Interval(_) | Source::Sparse(_) => {
                $formula
            }
        }
    };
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
    /// How far the values rise in each period, which is 0 where they repeat.
    pub saltus: Option<u64>,
    /// Without a proof, what the values that were worked out seem to do.
    pub observed: Option<Observed>,
    /// How many heaps were worked out. A formula needs none.
    pub computed: u64,
    /// The largest value of all if they repeat, and otherwise of the heaps that were covered.
    pub max_value: u64,
}

impl Default for Values {
    fn default() -> Self {
        Self { unit: 1, source: Source::Nim { is_code: false } }
    }
}

impl Values {
    /// The values of a rule whose heaps are played one at a time and apart from each other.
    pub fn of(rule: &Rule) -> Result<Self, Error> {
        let (unit, source) = match &rule.0 {
            Kind::Nim => return Ok(Self::default()),
            Kind::Code(code) if code.is_nim() => (1, Source::Nim { is_code: true }),
            Kind::Code(code) if code.is_lasker() => (1, Source::Lasker),
            Kind::Code(code) if !code.is_octal() && !code.is_grundy() => {
                (1, Source::Breaking(Table::new(Breaking::new(code.clone())).into()))
            }
            Kind::Squares => (1, Source::Squares(Table::new(Squares))),
            Kind::Code(code) => {
                (1, Source::Splitting(Table::new(Splitting::new(code.clone())).into()))
            }
            Kind::Take(amounts) => match amounts.in_lowest_terms() {
                (unit, amounts) if amounts.ranges().len() == 1 => {
                    (unit, Source::Interval(Interval::new(&amounts.ranges()[0])))
                }
                (unit, amounts) => match Sparse::of(&amounts) {
                    Some(sparse) => (unit, Source::Sparse(sparse.into())),
                    None => (unit, Source::Subtraction(Table::new(Subtraction::new(amounts)))),
                },
            },
            _ => return Err(Error::NoValues(rule.to_string())),
        };
        Ok(Self { unit, source })
    }

    /// A heap's value, if it has been worked out or follows from a formula or a proven period.
    pub fn get(&self, heap: u64) -> Option<u64> {
        match &self.source {
            Source::Interval(interval) => Some(interval.value(heap / self.unit)),
            Source::Lasker => lasker::value(heap),
            Source::Sparse(sparse) => sparse.get(heap / self.unit),
            source => with_table!(source, table => table.get(heap / self.unit), Some(heap)),
        }
    }

    /// The largest heap that [`get`](Self::get) answers for.
    pub fn last_known(&self) -> Option<u64> {
        if self.get(u64::MAX).is_some() {
            return Some(u64::MAX);
        }
        let covered = match &self.source {
            Source::Lasker => u64::MAX,
            Source::Sparse(sparse) => sparse.values.end() as u64,
            _ => self.computed(),
        };
        covered.saturating_mul(self.unit).checked_sub(1)
    }

    /// Works out values up to `heap`, however long that takes, unless the watch stops it.
    ///
    /// Past [`MAX_HEAPS`] only a period can answer, so that is looked for as briefly as for a position.
    pub fn extend_to(&mut self, heap: u64, watch: Watch<'_>) -> Result<ControlFlow<()>, Error> {
        if let Source::Sparse(sparse) = &mut self.source {
            let is_unbounded = heap / self.unit < MAX_HEAPS as u64;
            let (heaps, work) =
                if is_unbounded { (u64::MAX, u64::MAX) } else { (SOLVE_HEAPS as u64, SOLVE_WORK) };
            let flow = sparse.grow((heap / self.unit).into(), heaps, work, watch);
            return if flow.is_continue() { self.require(heap).map(|()| flow) } else { Ok(flow) };
        }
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
        let _ = match &mut self.source {
            Source::Sparse(sparse) => sparse.grow(u128::MAX, count as u64, u64::MAX, watch),
            _ => self.grow(count, u64::MAX, watch)?,
        };
        let by_formula = match &self.source {
            Source::Interval(interval) => interval.greatest_value(),
            Source::Sparse(sparse) => sparse.values.largest_value().into(),
            Source::Lasker => {
                limit.saturating_sub(1) + u64::from(limit > 0 && limit.is_multiple_of(4))
            }
            _ => limit.saturating_sub(1),
        };
        let (cycle, saltus) = match self.source {
            Source::Nim { is_code: true } => (Some(Cycle { start: 0, length: 1 }), 1),
            Source::Lasker => (Some(Cycle { start: 1, length: 4 }), 4),
            _ => (self.cycle(), 0),
        };
        let observed = || with_table!(&self.source, table => Observed::among(&table.values), None);
        Ok(Period {
            proven: cycle.is_some(),
            period: cycle.map(|cycle| cycle.length),
            preperiod: cycle.map(|cycle| cycle.start),
            saltus: cycle.map(|_| saltus),
            observed: if cycle.is_none() { observed() } else { None },
            computed: self.computed(),
            max_value: with_table!(&self.source, table => table.largest_value(), by_formula),
        })
    }

    /// How many heaps [`period`](Self::period) can work out in some seconds, or mostly can.
    pub fn usual_limit(&self) -> u64 {
        match &self.source {
            Source::Breaking(table) if table.generator.code.has(THREE_HEAPS) => 3000,
            Source::Breaking(table) if table.generator.code.splits() => 30_000,
            _ => 1_000_000,
        }
    }

    /// Works out values for a position, within the few seconds that one may take.
    pub(crate) fn reach(&mut self, heap: u64, watch: Watch<'_>) -> Result<(), Error> {
        let wanted =
            usize::try_from(heap / self.unit).map_or(SOLVE_HEAPS, |last| last.saturating_add(1));
        // A little more than is asked for, so that ever larger heaps do not each copy the table.
        let ahead = self.computed() as usize * 9 / 8;
        let flow = match &mut self.source {
            Source::Sparse(sparse) => {
                sparse.grow((heap / self.unit).into(), SOLVE_HEAPS as u64, SOLVE_WORK, watch)
            }
            Source::Breaking(_) => self.grow(
                wanted.max(ahead).clamp(FIRST_SLOW_HEAPS, SOLVE_HEAPS),
                SOLVE_WORK,
                watch,
            )?,
            _ => self.grow(wanted.max(ahead).clamp(FIRST_HEAPS, SOLVE_HEAPS), SOLVE_WORK, watch)?,
        };
        if flow.is_break() { Err(Error::Cancelled) } else { self.require(heap) }
    }

    fn require(&self, heap: u64) -> Result<(), Error> {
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
        match &self.source {
            Source::Sparse(sparse) => sparse.computed,
            source => with_table!(source, table => table.values.len() as u64, 0),
        }
    }

    /// The value of a heap that is known to be covered.
    pub(crate) fn at(&self, heap: u64) -> u64 {
        self.get(heap).expect("a position's values cover its heaps")
    }

    pub(crate) fn of_parts(&self, heaps: [u64; 3]) -> u64 {
        heaps.into_iter().filter(|&heap| heap > 0).fold(0, |sum, heap| sum ^ self.at(heap))
    }

    /// Heaps with the same place have the same value, and moves to the same values.
    pub(crate) fn place_in_table(&self, heap: u64) -> Option<usize> {
        with_table!(&self.source, table => table.place(heap / self.unit), None)
    }

    /// How the values repeat, if that is proven.
    pub(crate) fn cycle(&self) -> Option<Cycle> {
        let (start, length) = match &self.source {
            Source::Interval(interval) => (0, interval.period()),
            Source::Sparse(sparse) => sparse.cycle.map(|cycle| (cycle.start, cycle.length))?,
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
