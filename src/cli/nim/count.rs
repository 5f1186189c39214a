//! `parlour nim count`.

use std::io::Write;
use std::num::NonZeroU64;

use clap::Args;
use parlour_game::SharedWatch;
use parlour_nim::{Counting, Solver};
use parlour_words::msg;

use super::rule_option::{MisereOption, RuleOption};
use crate::console::Console;
use crate::memory;
use crate::options::Common;
use crate::progress::Bar;
use crate::refusal::{Result, ensure};
use crate::status::Status;

/// Count the lost and the won positions, exactly
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  parlour nim count --rule 0.07 --from 1 --to 1000000
  parlour nim count --rule take:squares --heaps 3 --to 100000 --unordered
  parlour nim count --rule kayles --heaps 4 --to 1000 --distinct --misere
  parlour nim count --heaps 1000000 --from 1 --to 1000000000000 --mod 1000000007 --json"
)]
pub(crate) struct Count {
    #[command(flatten)]
    rule: RuleOption,
    /// How many heaps each position has. The rule wythoff always has 2 [default: 1]
    #[arg(long, value_name = "K")]
    heaps: Option<u64>,
    /// The least size of a heap
    #[arg(long, value_name = "A", default_value_t = 0)]
    from: u64,
    /// The largest size of a heap
    #[arg(long, value_name = "B")]
    to: u64,
    /// Count the same heaps in another order as the same position
    #[arg(long)]
    unordered: bool,
    /// Count only positions in which no two heaps are equal
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    ending: MisereOption,
    /// Give the counts' remainders by this number
    #[arg(long = "mod", value_name = "M", value_parser = clap::value_parser!(u64).range(1..))]
    modulus: Option<u64>,
}

impl Count {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        ensure!(self.from <= self.to, count_backwards, from = self.from, to = self.to);
        let rule = self.rule.rule_without_bar()?;
        let heaps = self.heaps.unwrap_or(rule.heap_count().unwrap_or(1) as u64);
        let mut counting = Counting::new(heaps, self.from..=self.to);
        (counting.is_unordered, counting.is_distinct) = (self.unordered, self.distinct);
        counting.modulus = self.modulus.and_then(NonZeroU64::new);
        let bar = Bar::default();
        let solver =
            Solver::new(rule, self.ending.convention()).watched_by(SharedWatch::new(bar.watch()));
        let count = solver.count(&counting, memory::for_values())?;
        bar.hide();
        if common.json {
            // By hand, since these numbers may have any length.
            writeln!(out, "{{\"lost\":{},\"won\":{}}}", count.lost, count.won)?;
        } else {
            let modulus = self.modulus.unwrap_or(0);
            out.line(msg!(count_found, lost = count.lost, won = count.won, modulus))?;
        }
        Ok(Status::Done)
    }
}
