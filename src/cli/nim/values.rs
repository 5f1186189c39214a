//! `parlour nim values` and `parlour nim period`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use parlour_nim::{MAX_HEAPS, Observed, Rule};
use parlour_words::msg;

use super::keep::Keep;
use super::rule_option::RuleOption;
use crate::console::{self, Console};
use crate::interrupt::was_interrupted;
use crate::language::{self, say};
use crate::options::Common;
use crate::output::{Kind, OutputFile};
use crate::refusal::{Result, ensure};
use crate::status::Status;

/// List the Grundy values of heaps 0 to N, one a line
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  parlour nim values --rule kayles --to 100
  parlour nim values --rule officers --to 100000 --summary
  parlour nim values --rule 0.156 --to 8000 --summary --plot values.svg
  parlour nim values --rule 0.167 --to 2000000 --summary --keep 0.167.values"
)]
pub(crate) struct Values {
    #[command(flatten)]
    rule: RuleOption,
    /// The last heap
    #[arg(long, value_name = "N")]
    to: u64,
    /// Print one JSON object with the largest value and the sum, in place of the list
    #[arg(long)]
    summary: bool,
    /// Also draw the values, with their period marked
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    keep: Keep,
}

impl Values {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let plot =
            self.plot.as_deref().map(|path| OutputFile::new(path, Kind::Plot)).transpose()?;
        ensure!(plot.is_none() || self.to < MAX_HEAPS as u64, plot_too_long, limit = MAX_HEAPS);
        let rule = self.rule.rule_without_bar()?;
        let values =
            self.keep.work_out(&rule, self.to, |values, watch| values.extend_to(self.to, watch))?;
        let to = values.last_known().unwrap_or(0).min(self.to);
        if to < self.to {
            console::note(msg!(stopped_at_heap, heap = to));
        }
        if let Some(file) = plot {
            let svg = values.plot(to, &rule.to_string(), language::current());
            file.write(svg.ok_or_else(|| msg!(plot_empty))?.as_bytes())?;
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
        Ok(if to < self.to { Status::Interrupted } else { Status::Done })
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
  parlour nim period --rule lasker
  parlour nim period --rule 0.127 --limit 100000"
)]
pub(crate) struct Period {
    #[command(flatten)]
    rule: RuleOption,
    /// Give up after this many heaps; without it, sooner for a rule whose heaps take long [default: 1000000]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    #[command(flatten)]
    keep: Keep,
}

impl Period {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let rule = self.rule.rule_without_bar()?;
        let fresh = parlour_nim::Values::of(&rule)?;
        let limit = self.limit.unwrap_or(fresh.usual_limit());
        let values =
            self.keep.work_out(&rule, fresh.last_heap_within(limit), |values, watch| {
                values.seek_period(limit, watch)
            })?;
        let found = values.period_so_far(limit);
        let (computed, max_value) = (found.computed, found.max_value);
        if was_interrupted() {
            console::note(msg!(stopped_after_heaps, heaps = computed));
        }
        if common.json {
            out.json(&found)?;
        } else {
            out.paragraph(&match found.period.zip(found.preperiod) {
                Some((period, start)) if found.saltus != Some(0) => {
                    say!(period_rising, period, start, saltus = found.saltus.unwrap_or(0))
                }
                Some((period, start)) => {
                    say!(period_found, period, start, heaps = computed, largest = max_value)
                }
                None if rule == Rule::default() => say!(period_of_nim),
                None => {
                    say!(period_not_found, heaps = computed, largest = max_value)
                }
            })?;
            if let Some(Observed { period, preperiod, saltus, .. }) = found.observed {
                out.paragraph(&say!(period_observed, period, start = preperiod, saltus))?;
            }
        }
        Ok(if was_interrupted() { Status::Interrupted } else { Status::Done })
    }
}
