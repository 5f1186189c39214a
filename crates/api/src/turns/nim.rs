//! Nim's start and state, and the explorer of Grundy values.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use parlour_game::SharedWatch;
use parlour_nim::{Convention, Position, Rule, Solver, Values, parse_heaps};
use parlour_words::{Language, Message, msg};
use serde::{Deserialize, Serialize};

use crate::answering::{Question, Result, at_most, locked, refuse};

const MAX_HEAPS: usize = 200;
const MAX_PLOTTED: usize = 1_000_000;
/// The explorer stops after this many reports of progress, which is a few seconds' work.
const MOST_REPORTS: usize = 400;

pub(super) type Kept = (Rule, Convention, Solver);

/// Heaps are text, since JavaScript's numbers end at 2^53.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "NimStart"))]
pub(super) struct Start {
    heaps: String,
    rule: Option<String>,
    #[serde(default)]
    misere: bool,
}

impl Start {
    pub(super) fn position(
        &self,
        kept: &Mutex<Option<Kept>>,
        watch: &SharedWatch,
    ) -> Result<Position> {
        let heaps = parse_heaps(
            self.heaps.split([' ', ',']).filter(|word| !word.is_empty()).take(MAX_HEAPS + 1),
        )?;
        at_most(heaps.len(), MAX_HEAPS, "heaps")?;
        if heaps.is_empty() {
            return refuse(msg!(nim_no_heaps));
        }
        let rule: Rule = self.rule.as_deref().unwrap_or("nim").parse()?;
        let convention = if self.misere { Convention::Misere } else { Convention::Normal };
        // Each request works on a solver of its own, so that none waits for the values of another.
        let solver = match &*locked(kept) {
            Some(last) if (&last.0, last.1) == (&rule, convention) => {
                last.2.watched_by(watch.clone())
            }
            _ => Solver::new(rule.clone(), convention).watched_by(watch.clone()),
        };
        let position = solver.position(heaps);
        *locked(kept) = Some((rule, convention, solver.watched_by(SharedWatch::default())));
        Ok(position?)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct NimState {
    heaps: Vec<String>,
    instruction: String,
    instruction_message: Message,
    gesture: Gesture,
    /// The most that may be taken now, where that depends on the last move.
    most: Option<String>,
}

/// How a move is chosen on the screen.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
enum Gesture {
    Take,
    Range,
    Split,
    Several,
}

pub(super) fn state(position: &Position) -> NimState {
    let rule = position.rule();
    let gesture = match () {
        () if rule.to_string() == "grundy" => Gesture::Split,
        () if rule.splits() => Gesture::Range,
        () if rule.heaps_per_move() > 1 => Gesture::Several,
        () => Gesture::Take,
    };
    NimState {
        heaps: position.heaps().iter().map(u64::to_string).collect(),
        instruction: rule.instruction(),
        instruction_message: rule.instruction_message(),
        gesture,
        most: position.most_allowed().map(|most| most.to_string()),
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Explore {
    rule: String,
    to: u32,
    /// The language of the plot's labels.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(crate) lang: Option<String>,
}

/// What a plot is drawn with.
pub(crate) struct Plotting<'a> {
    pub(crate) language: Language,
    pub(crate) watch: &'a SharedWatch,
}

/// A rule's values, as a plot and in figures.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Explored {
    svg: Option<String>,
    /// The last heap of the plot.
    to: u64,
    instruction: String,
    instruction_message: Message,
    period: Option<String>,
    preperiod: Option<String>,
    largest: Option<u64>,
    /// The values of the first heaps, from 0.
    first: Vec<u64>,
}

impl Question<Plotting<'_>> for Explore {
    type Reply = Explored;

    fn answer(self, Plotting { language, watch }: &Plotting<'_>) -> Result<Explored> {
        at_most(self.to as usize, MAX_PLOTTED, "plotted")?;
        let rule: Rule = self.rule.parse()?;
        let (mut values, reports) = (Values::of(&rule)?, AtomicUsize::new(0));
        let watch = |progress| {
            if reports.fetch_add(1, Ordering::Relaxed) < MOST_REPORTS {
                watch.report(progress)
            } else {
                ControlFlow::Break(())
            }
        };
        // Looking past the plot's end lets a period be proven that the plot only begins to show.
        let period = values.period(u64::from(self.to).max(10_000) + 1, &watch)?;
        let to = values.last_known().unwrap_or(0).min(self.to.into());
        Ok(Explored {
            svg: values.plot_in(to, &rule.to_string(), language),
            to,
            instruction: rule.instruction(),
            instruction_message: rule.instruction_message(),
            period: period.period.map(|period| period.to_string()),
            preperiod: period.preperiod.map(|start| start.to_string()),
            largest: values.summary(to).map(|summary| summary.max_value),
            first: (0..=to.min(39)).filter_map(|heap| values.get(heap)).collect(),
        })
    }
}
