//! Nim's start and state, and the explorer of Grundy values.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use parlour_nim::{Convention, Position, Rule, Solver, Values, parse_heaps};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Result, at_most, locked, refuse};

const MAX_HEAPS: usize = 200;
const MAX_PLOTTED: usize = 1_000_000;
/// The explorer stops after this many reports of progress, which is a few seconds' work.
const MOST_REPORTS: usize = 400;

pub(super) type Kept = (Rule, Convention, Arc<Solver>);

/// Heaps are text, since JavaScript's numbers end at 2^53.
#[derive(Deserialize)]
pub(super) struct Start {
    heaps: String,
    rule: Option<String>,
    #[serde(default)]
    misere: bool,
}

impl Start {
    pub(super) fn position(&self, kept: &Mutex<Option<Kept>>) -> Result<Position> {
        let heaps = parse_heaps(
            self.heaps.split([' ', ',']).filter(|word| !word.is_empty()).take(MAX_HEAPS + 1),
        )?;
        at_most(heaps.len(), MAX_HEAPS, "heaps on this page")?;
        if heaps.is_empty() {
            return refuse("there are no heaps; give their sizes, such as 3 4 5");
        }
        let rule: Rule = self.rule.as_deref().unwrap_or("nim").parse()?;
        let convention = if self.misere { Convention::Misere } else { Convention::Normal };
        let solver = {
            let mut kept = locked(kept);
            kept.take_if(|kept| (&kept.0, kept.1) != (&rule, convention));
            kept.get_or_insert_with(|| {
                (rule.clone(), convention, Solver::new(rule, convention).into())
            })
            .2
            .clone()
        };
        Ok(solver.position(heaps)?)
    }
}

pub(super) fn state(position: &Position) -> Value {
    let rule = position.rule();
    let gesture = match () {
        () if rule.to_string() == "grundy" => "split",
        () if rule.splits() => "range",
        () if rule.heaps_per_move() > 1 => "several",
        () => "take",
    };
    json!({
        "heaps": position.heaps().iter().map(u64::to_string).collect::<Vec<_>>(),
        "instruction": rule.instruction(),
        "gesture": gesture,
        "most": position.most_allowed().map(|most| most.to_string()),
    })
}

#[derive(Deserialize)]
pub(crate) struct Explore {
    rule: String,
    to: u32,
}

impl Explore {
    pub(crate) fn answer(&self) -> Result<Value> {
        at_most(
            self.to as usize,
            MAX_PLOTTED,
            "heaps on this page; the command line goes further",
        )?;
        let rule: Rule = self.rule.parse()?;
        let (mut values, reports) = (Values::of(&rule)?, AtomicUsize::new(0));
        let watch = |_| {
            if reports.fetch_add(1, Ordering::Relaxed) < MOST_REPORTS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        // Looking past the plot's end lets a period be proven that the plot only begins to show.
        let period = values.period(u64::from(self.to).max(10_000) + 1, &watch)?;
        let to = values.last_known().unwrap_or(0).min(self.to.into());
        Ok(json!({
            "svg": values.plot(to, &rule.to_string()),
            "to": to,
            "instruction": rule.instruction(),
            "period": period.period.map(|period| period.to_string()),
            "preperiod": period.preperiod.map(|start| start.to_string()),
            "largest": values.summary(to).map(|summary| summary.max_value),
            "first": (0..=to.min(39)).filter_map(|heap| values.get(heap)).collect::<Vec<_>>(),
        }))
    }
}
