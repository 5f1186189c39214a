//! `parlour abstrac solve`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use parlour_abstrac::Deal;
use parlour_game::Game;
use parlour_game::parts::{Cell, Table};
use parlour_words::msg;

use super::rules::Rules;
use crate::batch::{self, Line};
use crate::console::{Console, Explained, STRONG};
use crate::language::say;
use crate::options::Common;
use crate::refusal::{Place, Result};
use crate::status::Status;

/// Give the exact margin of every move
#[derive(Args)]
#[command(after_help = "\
A margin is the final one for the whole deal, for the player now to move.

Examples:
  parlour abstrac solve TH KD AD QC TC QD AC AH TD KC QH KS JS 9S JH JC 9C KH 9D 9H AS QS TS JD
  parlour abstrac solve --batch rows.txt --taken 2,2,3 --explain")]
pub(crate) struct Solve {
    /// The 24 cards, the top (right) end last: each a rank (A K Q J 10 9) and a suit (S H D C)
    #[arg(required_unless_present = "batch")]
    row: Vec<String>,
    /// The moves made so far, such as 2,2,3
    #[arg(
        long,
        value_name = "MOVES",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    taken: String,
    #[command(flatten)]
    rules: Rules,
    /// Give the best line to the end, the hands that it leaves and their scoring
    #[arg(long)]
    explain: bool,
    /// Read one row a line (- is standard input) and print one JSON line for each
    #[arg(long, value_name = "FILE", conflicts_with = "row")]
    batch: Option<PathBuf>,
}

impl Solve {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let answer =
            |deal: Deal| Explained::new(deal.solve(), self.explain.then(|| deal.explain()));
        if let Some(path) = &self.batch {
            return batch::run_on_all_cores(path, out, |text| {
                let line = Line::split(text, &["--no-reversal"], &["--taken"])?;
                let rules =
                    Rules { no_reversal: self.rules.no_reversal || line.has("--no-reversal") };
                deal_after(
                    &line.words.join(" "),
                    line.value("--taken").unwrap_or(&self.taken),
                    rules,
                )
                .map(answer)
            });
        }

        let deal = deal_after(&self.row.join(" "), &self.taken, self.rules)?;
        if common.json {
            out.json(&answer(deal))?;
            return Ok(Status::Done);
        }
        let solution = deal.solve();
        let verdict =
            say!(verdict_by_points, outcome = solution.outcome, points = solution.margin.abs());
        writeln!(out, "{}", out.paint(STRONG, verdict))?;
        let rows = solution.moves.iter().map(|option| {
            let mut row = vec![
                Cell::label(deal.describe(&option.play)),
                Cell::figure(format!("{:+}", option.margin)),
            ];
            row.extend((option.margin == solution.margin).then(|| Cell::label(msg!(label_best))));
            row
        });
        out.part(&Table::of(rows).into())?;
        if self.explain {
            out.explanation(&deal.explain())?;
        }
        Ok(Status::Done)
    }
}

fn deal_after(row: &str, taken: &str, rules: Rules) -> Result<Deal> {
    let mut deal = Deal::new(row.parse()?, rules.scoring());
    for (index, word) in taken.split([',', ' ']).filter(|word| !word.is_empty()).enumerate() {
        let next = deal.parse_move(word).and_then(|play| deal.after(&play));
        deal = next.at(msg!(taken_move, number = index + 1))?;
    }
    Ok(deal)
}
