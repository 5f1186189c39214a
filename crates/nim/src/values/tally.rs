//! The histogram of a rule's values, which a period or a formula gives for any number of heaps.

use super::column::{Column, with_cells};
use super::{Cycle, Source, Values, lasker};
use crate::count::{Count, Counting, Histogram};
use crate::{Convention, Error};

impl Values {
    /// Counts the lost positions of normal play. The values up to its largest heap must be known.
    ///
    /// ```
    /// use parlour_nim::{Counting, UNWATCHED, Values};
    ///
    /// let mut values = Values::of(&"0.07".parse()?)?;
    /// let _ = values.extend_to(1_000_000, UNWATCHED)?;
    /// assert_eq!(values.count(&Counting::new(1, 1..=1_000_000))?.won, "852938");
    /// # Ok::<(), parlour_nim::Error>(())
    /// ```
    pub fn count(&self, counting: &Counting) -> Result<Count, Error> {
        self.count_in(counting, Convention::Normal)
    }

    pub(crate) fn count_in(
        &self,
        counting: &Counting,
        convention: Convention,
    ) -> Result<Count, Error> {
        let (from, to) = (*counting.sizes.start(), *counting.sizes.end());
        self.require(to)?;
        counting.among(&self.histogram(from, to), convention)
    }

    /// The histogram of the heaps `from..=to`, whose values must be known.
    pub(crate) fn histogram(&self, from: u64, to: u64) -> Histogram {
        let mut histogram = Histogram::default();
        if from > to {
            return histogram;
        }
        let unit = u128::from(self.unit);
        // The heaps up to `to` are added, and those below `from` are taken away again.
        for (end, sign) in [(u128::from(to) + 1, 1), (u128::from(from), -1)] {
            // Each heap in units stands for so many in counters, but the last may be cut short.
            let (whole, more) = (end / unit, (end % unit) as i128);
            self.add_below(whole, sign * (unit as i128 - more), &mut histogram);
            if more > 0 {
                self.add_below(whole + 1, sign * more, &mut histogram);
            }
        }
        histogram
    }

    /// Adds each heap below `end`, in units, to the histogram with the weight `times`.
    fn add_below(&self, end: u128, times: i128, histogram: &mut Histogram) {
        match &self.source {
            Source::Nim { .. } => histogram.add_range(0..end, times),
            Source::Lasker => {
                // The only heap that can be parted from its partner is the last.
                let last = end.checked_sub(1).filter(|last| last % 4 == 3);
                histogram.add_range(0..last.unwrap_or(end), times);
                if let Some(value) =
                    last.and_then(|last| lasker::value(last as u64)).map(u128::from)
                {
                    histogram.add_range(value..value + 1, times);
                }
            }
            Source::Interval(interval) => {
                let (period, least) = (interval.period(), u128::from(interval.least()));
                for (length, rounds) in [(period, end / period), (end % period, 1)] {
                    let (times, values) = (times * rounds as i128, length / least);
                    histogram.add_range(0..values, times * least as i128);
                    histogram.add_range(values..values + 1, times * (length % least) as i128);
                }
            }
            Source::Sparse(sparse) => {
                for (end, times) in within_cycle(end, times, sparse.cycle) {
                    for (value, count) in sparse.values.counts_below(end).into_iter().enumerate() {
                        histogram.add(value, times * count as i128);
                    }
                }
            }
            source => {
                let table = source.table().expect("every other source has a table");
                with_cells!(&table.values, cells => add_table(cells, table.cycle, end, times, histogram));
            }
        }
    }
}

/// Replaces the heaps below `end`, counted `times` times, by an equal sum of such counts whose ends
/// lie within the first period.
fn within_cycle(end: u128, times: i128, cycle: Option<Cycle>) -> Vec<(u128, i128)> {
    match cycle.filter(|cycle| end > cycle.start + cycle.length) {
        None => vec![(end, times)],
        Some(Cycle { start, length }) => {
            let (rounds, more) = (((end - start) / length) as i128, (end - start) % length);
            vec![(start + more, times), (start + length, times * rounds), (start, -times * rounds)]
        }
    }
}

fn add_table<T: Copy + Into<u64>>(
    values: &[T],
    cycle: Option<(usize, usize)>,
    end: u128,
    times: i128,
    histogram: &mut Histogram,
) {
    let cycle = cycle.map(|(start, length)| Cycle { start: start as u128, length: length as u128 });
    for (end, times) in within_cycle(end, times, cycle) {
        let mut counts: Vec<u64> = Vec::new();
        for value in values[..end as usize].iter().map(|&value| value.into() as usize) {
            if value >= counts.len() {
                counts.resize(value + 1, 0);
            }
            counts[value] += 1;
        }
        for (value, count) in counts.into_iter().enumerate() {
            histogram.add(value, times * i128::from(count));
        }
    }
}
