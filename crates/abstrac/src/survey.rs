//! The odds over many deals, with perfect play.

use std::collections::BTreeMap;
use std::ops::{Range, RangeBounds};

use parlour_game::{Progress, Stage, Watch};
#[cfg(feature = "threads")]
use rayon::prelude::*;

use crate::score::Margin;
use crate::{Deal, Dealer, Scoring};

/// How many deals are solved between two reports of progress.
const DEALS_PER_REPORT: u64 = 20_000;

/// Counts over some deals, for the player who starts. Those of separate deals add up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// How many deals have each margin.
    pub margins: BTreeMap<Margin, u64>,
    /// In how many deals taking 1, 2 and 3 is best. A deal can have more than one best move.
    pub best_moves: [u64; 3],
}

impl Survey {
    /// Solves the dealer's rows with these numbers, or the first of them if the watch stops it.
    ///
    /// ```
    /// use parlour_abstrac::{Dealer, Scoring, Survey, UNWATCHED};
    ///
    /// let survey = Survey::of(&Dealer::new(1), 0..500, Scoring::Reversal, UNWATCHED);
    /// assert!(survey.count(1..) > 450);
    /// ```
    pub fn of(dealer: &Dealer, numbers: Range<u64>, scoring: Scoring, watch: Watch<'_>) -> Self {
        let mut survey = Self::default();
        for first in numbers.clone().step_by(DEALS_PER_REPORT as usize) {
            if watch(Progress::new(
                Stage::Deals,
                first - numbers.start,
                numbers.end - numbers.start,
            ))
            .is_break()
            {
                break;
            }
            let stretch = first..numbers.end.min(first.saturating_add(DEALS_PER_REPORT));
            #[cfg(feature = "threads")]
            let stretch = stretch.into_par_iter();
            let solved = stretch.map(|number| {
                let solution = Deal::new(dealer.row(number), scoring).solve();
                (
                    solution.margin,
                    [0, 1, 2].map(|index| solution.moves[index].margin == solution.margin),
                )
            });
            for (margin, is_best) in solved.collect::<Vec<_>>() {
                *survey.margins.entry(margin).or_default() += 1;
                survey
                    .best_moves
                    .iter_mut()
                    .zip(is_best)
                    .for_each(|(count, is_best)| *count += u64::from(is_best));
            }
        }
        survey
    }

    /// How many deals have a margin in this range.
    pub fn count(&self, margins: impl RangeBounds<Margin>) -> u64 {
        self.margins
            .iter()
            .filter(|(margin, _)| margins.contains(margin))
            .map(|(_, count)| count)
            .sum()
    }

    /// The sum of the margins.
    pub fn margin_sum(&self) -> i128 {
        self.margins.iter().map(|(&margin, &count)| i128::from(margin) * i128::from(count)).sum()
    }

    /// The mean margin, and half the width of its 95% confidence interval if there are at least two
    /// deals.
    pub fn mean_margin(&self) -> (f64, Option<f64>) {
        let deals = self.count(..) as f64;
        let mean = self.margin_sum() as f64 / deals.max(1.0);
        let square = |(&margin, &count): (&Margin, &u64)| {
            (f64::from(margin) - mean) * (f64::from(margin) - mean) * count as f64
        };
        let variance = self.margins.iter().map(square).sum::<f64>() / (deals - 1.0);
        (mean, (deals > 1.0).then(|| Z * (variance / deals).sqrt()))
    }

    /// Wilson's 95% confidence interval for the share of all deals that `count` of these stands for.
    pub fn interval(&self, count: u64) -> [f64; 2] {
        let (hits, deals) = (count as f64, self.count(..).max(1) as f64);
        let reach = Z * (hits * (deals - hits) / deals + Z * Z / 4.0).sqrt();
        [-reach, reach]
            .map(|reach| ((hits + Z * Z / 2.0 + reach) / (deals + Z * Z)).clamp(0.0, 1.0))
    }
}

/// The normal distribution has 95% within this many standard deviations.
const Z: f64 = 1.96;
