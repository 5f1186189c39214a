//! A run of values in a few numbers.

use serde::Serialize;

use super::{Source, Values};

/// The values of heaps 0 to `to`, in brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The last heap.
    pub to: u64,
    /// The largest value.
    pub max_value: u64,
    /// The first heap that has it.
    pub max_at: u64,
    /// The sum of the values.
    pub sum: u128,
    /// How many heaps from 1 on have the value 0.
    pub zeros: u64,
}

impl Values {
    /// Sums up the heaps to `to`, if their values are known. A period makes that quick for any `to`.
    pub fn summary(&self, to: u64) -> Option<Summary> {
        let last_value = self.get(to)?;
        let (unit, last) = (u128::from(self.unit), to / self.unit);
        let (triangle, zeros) =
            (u128::from(to) * (u128::from(to) + 1) / 2, self.histogram(1, to).zeros());
        let (max_value, max_at, sum) = match &self.source {
            Source::Nim { .. } => (to, to, triangle),
            // A heap of 4k + 3 has taken one from the next, which then has no larger value.
            Source::Lasker if to % 4 == 3 => (to + 1, to, triangle + 1),
            Source::Lasker => (to, if last_value < to { to - 1 } else { to }, triangle),
            Source::Sparse(sparse) => {
                let histogram = self.histogram(0, to);
                let max_value = histogram.counts().map(|(value, _)| value).max()?;
                let max_at = sparse.values.first_with(max_value as u8)? as u64 * self.unit;
                let sum = histogram.counts().map(|(value, count)| u128::from(value) * count).sum();
                return Some(Summary { to, max_value, max_at, sum, zeros });
            }
            Source::Breaking(table) => of_table(&table.values, table.cycle, last),
            Source::Interval(interval) => interval.summary(last),
            Source::Subtraction(table) => of_table(&table.values, table.cycle, last),
            Source::Squares(table) => of_table(&table.values, table.cycle, last),
            Source::Splitting(table) => of_table(&table.values, table.cycle, last),
        };
        let sum = (sum - u128::from(last_value)) * unit
            + u128::from(last_value) * u128::from(to % self.unit + 1);
        Some(Summary { to, max_value, max_at: max_at * self.unit, sum, zeros })
    }
}

fn of_table<T: Copy + Ord + Into<u64>>(
    values: &[T],
    cycle: Option<(usize, usize)>,
    last: u64,
) -> (u64, u64, u128) {
    let sum = |values: &[T]| u128::from(values.iter().map(|&value| value.into()).sum::<u64>());
    let head = &values[..=last.min(values.len() as u64 - 1) as usize];
    let max_value = head.iter().map(|&value| value.into()).max().unwrap_or(0);
    let max_at = head.iter().take_while(|&&value| value.into() != max_value).count();
    let past = last - (head.len() as u64 - 1);
    let tail = cycle.map_or(0, |(_, period)| {
        let round = &values[values.len() - period..];
        u128::from(past / period as u64) * sum(round)
            + sum(&round[..(past % period as u64) as usize])
    });
    (max_value, max_at as u64, sum(head) + tail)
}
