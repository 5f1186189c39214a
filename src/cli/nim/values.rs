//! `parlour nim values` and `parlour nim period`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use parlour_nim::{MAX_HEAPS, Rule};

use super::rules::RULE_HELP;
use crate::console::{self, Console};
use crate::interrupt::was_interrupted;
use crate::options::Common;
use crate::output::OutputFile;
use crate::progress::until_interrupted;
use crate::status::Status;

/// List the Grundy values of heaps 0 to N, one a line
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  parlour nim values --rule kayles --to 100
  parlour nim values --rule officers --to 100000 --summary
  parlour nim values --rule 0.156 --to 8000 --summary --plot values.svg"
)]
pub(crate) struct Values {
    #[arg(long, default_value = "nim", help = RULE_HELP)]
    rule: Rule,
    /// The last heap
    #[arg(long, value_name = "N")]
    to: u64,
    /// Print one JSON object with the largest value and the sum, in place of the list
    #[arg(long)]
    summary: bool,
    /// Also draw the values, with their period marked
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

impl Values {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let mut values = parlour_nim::Values::of(&self.rule)?;
        let plot = self.plot.as_deref().map(OutputFile::new).transpose()?;
        ensure!(
            plot.is_none() || self.to < MAX_HEAPS as u64,
            "a plot has at most {MAX_HEAPS} heaps; give a smaller --to"
        );
        let flow = until_interrupted(|watch| values.extend_to(self.to, watch))?;
        let to = values.last_known().unwrap_or(0).min(self.to);
        if flow.is_break() {
            console::note(format!("Stopped after heap {to}. What follows goes that far."));
        }
        if let Some(file) = plot {
            file.write(
                values
                    .plot(to, &self.rule.to_string())
                    .context("there is nothing to plot")?
                    .as_bytes(),
            )?;
        }
        let mut list = (0..=to).map_while(|heap| values.get(heap));
        if self.summary {
            out.json(&values.summary(to))?;
        } else if common.json {
            // By hand, since the list may be far too long for memory.
            write!(out, "{{\"values\":[{}", list.next().unwrap_or(0))?;
            list.try_for_each(|value| write!(out, ",{value}"))?;
            writeln!(out, "]}}")?;
        } else {
            list.try_for_each(|value| writeln!(out, "{value}"))?;
        }
        Ok(if flow.is_break() { Status::Interrupted } else { Status::Done })
    }
}

/// Find and prove the period of a rule's Grundy values
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  parlour nim period --rule kayles
  parlour nim period --rule take:2,4,7 --json
  parlour nim period --rule 0.127 --limit 100000"
)]
pub(crate) struct Period {
    #[arg(long, default_value = "nim", help = RULE_HELP)]
    rule: Rule,
    /// Give up after this many heaps
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,
}

impl Period {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let mut values = parlour_nim::Values::of(&self.rule)?;
        let found = until_interrupted(|watch| values.period(self.limit, watch))?;
        let (computed, max_value) = (found.computed, found.max_value);
        if was_interrupted() {
            console::note(format!("Stopped after {computed} heaps."));
        }
        if common.json {
            out.json(&found)?;
        } else {
            let proof = if computed == 0 {
                "a formula".into()
            } else {
                format!("the first {computed} heaps")
            };
            out.paragraph(&match found.period.zip(found.preperiod) {
                Some((period, start)) => format!("The values repeat every {period} heaps from heap {start} on, as proven by {proof}. The largest is {max_value}."),
                None if self.rule == Rule::default() => "The values never repeat: in Nim, a heap's value is its size.".into(),
                None => format!("No period is proven by the first {computed} heaps, whose largest value is {max_value}. --limit looks further, up to {MAX_HEAPS}."),
            })?;
        }
        Ok(if was_interrupted() { Status::Interrupted } else { Status::Done })
    }
}
