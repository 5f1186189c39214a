//! A period that the values seem to have, perhaps rising with each round. It proves nothing.

use serde::Serialize;

use super::repeats::distance_to_repeat;

/// The pattern is looked for among this many of the last values.
const MOST_SEARCHED: usize = 1 << 24;
/// The fewest times that a pattern has to occur. It also has to fill the last half of the values.
const FEWEST_ROUNDS: usize = 3;

/// A pattern of the values that have been worked out, which no theorem carries further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Observed {
    /// The least period.
    pub period: u64,
    /// The first heap from which the period holds.
    pub preperiod: u64,
    /// How far the values rise in each period.
    pub saltus: u64,
}

impl Observed {
    /// The pattern that some values end in, if there is one. Values that rise alike in each period
    /// have steps that repeat.
    pub(super) fn among<T: Copy + Into<u64>>(values: &[T]) -> Option<Self> {
        let step = |from: &T, to: &T| (*to).into().wrapping_sub((*from).into());
        let last = &values[values.len().saturating_sub(MOST_SEARCHED)..];
        let steps: Vec<u32> = last.windows(2).map(|pair| step(&pair[0], &pair[1]) as u32).collect();
        let period =
            distance_to_repeat(&steps, Some(steps.len() / 3).filter(|&length| length > 0)?)?;
        let saltus = step(&values[values.len() - 1 - period], values.last()?);
        let differs = |(from, to): (&T, &T)| step(from, to) != saltus;
        let start =
            values.iter().zip(&values[period..]).rposition(differs).map_or(0, |last| last + 1);
        let is_steady = values.len() - start >= (FEWEST_ROUNDS * period).max(values.len() / 2);
        (is_steady && saltus <= u32::MAX.into()).then_some(Self {
            period: period as u64,
            preperiod: start as u64,
            saltus,
        })
    }
}
