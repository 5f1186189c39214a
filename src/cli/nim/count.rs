//! `parlour nim count`.

use std::io::Write;
use std::num::NonZeroU64;

use clap::Args;
use parlour_nim::{Counting, Rule, Values};
use parlour_words::msg;

use super::rules::RULE_HELP;
use crate::console::Console;
use crate::memory;
use crate::options::Common;
use crate::progress::with_bar;
use crate::refusal::{Result, ensure};
use crate::status::Status;

/// Count the lost and the won positions of normal play, exactly
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  parlour nim count --rule 0.07 --from 1 --to 1000000
  parlour nim count --rule take:squares --heaps 3 --to 100000 --unordered
  parlour nim count --heaps 1000000 --from 1 --to 1000000000000 --mod 1000000007 --json"
)]
pub(crate) struct Count {
    #[arg(long, default_value = "nim", help = RULE_HELP)]
    rule: Rule,
    /// How many heaps each position has
    #[arg(long, value_name = "K", default_value_t = 1)]
    heaps: u64,
    /// The least size of a heap
    #[arg(long, value_name = "A", default_value_t = 0)]
    from: u64,
    /// The largest size of a heap
    #[arg(long, value_name = "B")]
    to: u64,
    /// Count the same heaps in another order as the same position
    #[arg(long)]
    unordered: bool,
    /// Give the counts' remainders by this number
    #[arg(long = "mod", value_name = "M", value_parser = clap::value_parser!(u64).range(1..))]
    modulus: Option<u64>,
}

impl Count {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        ensure!(self.from <= self.to, count_backwards, from = self.from, to = self.to);
        let mut values = Values::of(&self.rule)?;
        memory::allow_for(&mut values);
        // This watch stops nothing, since part of a count would be of no use.
        let _ = with_bar(|watch| values.extend_to(self.to, watch))?;
        let mut counting = Counting::new(self.heaps, self.from..=self.to);
        (counting.is_unordered, counting.modulus) =
            (self.unordered, self.modulus.and_then(NonZeroU64::new));
        let count = values.count(&counting)?;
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
