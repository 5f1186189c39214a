//! `parlour nim solve`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use parlour_game::Game;
use parlour_nim::{Position, Solution};
use parlour_words::{all_of, msg};

use super::rules::{RuleOptions, Rules};
use crate::batch::{self, Line};
use crate::console::{Console, Explained, STRONG};
use crate::language::{say, words};
use crate::options::Common;
use crate::refusal::Result;
use crate::status::Status;

/// Say who wins a position, and with which moves
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  parlour nim solve 3 4 5
  parlour nim solve 3 4 5 --explain
  parlour nim solve 100 --rule take:1,3,4 --misere --json
  parlour nim solve 1000000000000000000 --rule kayles --moves 3
  parlour nim solve 20 --rule fibonacci --last 2 --explain
  parlour nim solve 11@kayles 5 13@take:1-3
  parlour nim solve --batch heaps.txt"
)]
pub(crate) struct Solve {
    /// The heaps' sizes, each from 0 to 18446744073709551615. In 11@kayles a heap has a rule of its own
    #[arg(value_name = "HEAP", required_unless_present = "batch")]
    heaps: Vec<String>,
    #[command(flatten)]
    rules: RuleOptions,
    /// List at most this many winning moves
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    moves: u32,
    /// Give the reason, for a learner
    #[arg(long)]
    explain: bool,
    /// Read one position a line (- is standard input) and print one JSON line for each
    #[arg(long, value_name = "FILE", conflicts_with = "heaps")]
    batch: Option<PathBuf>,
}

impl Solve {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let given = self.rules.read()?;
        let mut solver = given.solver();
        let mut solver_rules = given.clone();
        let answer = |position: &Position| {
            let solution = position.solve(self.moves as usize)?;
            Ok(Explained::new(solution, self.explain.then(|| position.explain())))
        };
        if let Some(path) = &self.batch {
            self.rules.rule.bar.hide();
            return batch::run(path, out, |text| {
                let line = Line::split(text, &["--misere"], &["--rule", "--last"])?;
                let rules = Rules {
                    rule: line.value("--rule").map_or_else(
                        || Ok(given.rule.clone()),
                        |text| self.rules.rule.read(text),
                    )?,
                    misere: given.misere || line.has("--misere"),
                    last: line
                        .value("--last")
                        .map(str::parse)
                        .transpose()
                        .map_err(|_| msg!(batch_bad_last))?
                        .or(given.last),
                };
                if (&rules.rule, rules.misere) != (&solver_rules.rule, solver_rules.misere) {
                    solver = rules.solver();
                    solver_rules = rules.clone();
                }
                answer(&rules.position(&solver, &self.rules.heaps(line.words)?)?)
            });
        }

        let position = given.position(&solver, &self.rules.heaps_in(&self.heaps)?)?;
        if common.json {
            out.json(&answer(&position)?)?;
        } else {
            write_solution(&position, &position.solve(self.moves as usize)?, out)?;
            if self.explain {
                out.explanation(&position.explain())?;
            }
        }
        Ok(Status::Done)
    }
}

fn write_solution(position: &Position, solution: &Solution, out: &mut Console) -> Result<()> {
    let mut verdict = out.paint(STRONG, say!(verdict, outcome = solution.outcome));
    if let Some(value) = solution.grundy {
        verdict = say!(verdict_with_value, verdict, value);
    }
    writeln!(out, "{verdict}")?;
    let width =
        solution.winning.iter().map(|winning| winning.play.to_string().len()).max().unwrap_or(0);
    for winning in &solution.winning {
        let mut described = position.describe(&winning.play);
        if !winning.play.names_its_parts() {
            let leaves = all_of(winning.changes.iter().map(|change| change.leaves[0]));
            described = msg!(move_and_rest, described, leaves);
        }
        writeln!(out, "  {:width$}  {}", winning.play.to_string(), words(&described))?;
    }
    if solution.more && !solution.winning.is_empty() {
        out.line(msg!(more_winning_moves))?;
    }
    Ok(())
}
