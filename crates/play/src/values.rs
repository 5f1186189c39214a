//! The explorer of Grundy values.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use parlour_game::SharedWatch;
use parlour_nim::{Rule, Values};
use parlour_words::{Language, Message, at_most};
use serde::{Deserialize, Serialize};

const MAX_PLOTTED: usize = 1_000_000;
/// The explorer stops after this many reports of progress, which is a few seconds' work.
const MOST_REPORTS: usize = 400;
/// A period is looked for at least as far as this heap, however short the plot is.
const SHORTEST_PERIOD_SEARCH: u64 = 10_000;
/// The last heap whose value is given in figures.
const LAST_LISTED: u64 = 39;

/// Asks for a rule's values, up to a heap.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Explore {
    rule: String,
    to: u32,
    /// The language of the plot's labels.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub lang: Option<String>,
}

/// A rule's values, as a plot and in figures.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Explored {
    svg: Option<String>,
    /// The last heap of the plot.
    to: u64,
    instruction: Message,
    period: Option<String>,
    preperiod: Option<String>,
    /// By how much the values rise in each period. With 0 they repeat.
    saltus: Option<u64>,
    largest: Option<u64>,
    /// The values of the first heaps, from 0.
    first: Vec<u64>,
}

impl Explore {
    /// The values, with their plot labelled in a language.
    pub fn answer(self, language: &Language, watch: &SharedWatch) -> Result<Explored, Message> {
        at_most(self.to as usize, MAX_PLOTTED, "plotted")?;
        let rule: Rule = self.rule.parse()?;
        let mut values = Values::of(&rule)?;
        let reports = AtomicUsize::new(0);
        let watch = |progress| {
            if reports.fetch_add(1, Ordering::Relaxed) < MOST_REPORTS {
                watch.report(progress)
            } else {
                ControlFlow::Break(())
            }
        };
        // Looking past the plot's end lets a period be proven that the plot only begins to show.
        let period = values.period(u64::from(self.to).max(SHORTEST_PERIOD_SEARCH) + 1, &watch)?;
        let to = values.last_known().unwrap_or(0).min(self.to.into());
        Ok(Explored {
            svg: values.plot(to, &rule.to_string(), language),
            to,
            instruction: rule.instruction(),
            period: period.period.map(|period| period.to_string()),
            preperiod: period.preperiod.map(|start| start.to_string()),
            saltus: period.saltus,
            largest: values.summary(to).map(|summary| summary.max_value),
            first: (0..=to.min(LAST_LISTED)).filter_map(|heap| values.get(heap)).collect(),
        })
    }
}
