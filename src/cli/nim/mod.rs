//! `parlour nim`.

mod play;
mod solve;
mod values;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use parlour_nim::{Convention, Position, Rule, Solver};

use super::Common;
use crate::Status;
use crate::console::Console;
use crate::play::Played;

const RULE_HELP: &str = "What a move is: nim, take:1-3, take:1,3,4, take:squares, an octal code such as 0.77, \
    kayles, dawson, dawson-kayles, officers, treblecross, grundy, wythoff, fibonacci, moore:K or staircase";

/// Nim and other games with heaps of counters
#[derive(Subcommand)]
#[command(after_help = "\
Examples:
  parlour nim play 3 4 5
  parlour nim play 13 --rule take:1-3
  parlour nim solve 1 3 5 7 --misere --explain
  parlour nim period --rule kayles")]
pub(crate) enum Verb {
    Play(play::Play),
    Solve(solve::Solve),
    Values(values::Values),
    Period(values::Period),
    /// See where a game was won and lost
    #[command(
        allow_negative_numbers = true,
        after_help = "\
Examples:
  parlour nim review 3 4 5 --played \"1 3,3 1,2 4,3 4\"
  parlour nim review 13 --rule take:1-3 --played 2,3,1,3,2,2"
    )]
    Review {
        /// The heaps' sizes at the start
        #[arg(value_name = "HEAP", required = true)]
        heaps: Vec<String>,
        #[command(flatten)]
        rules: Rules,
        #[command(flatten)]
        played: Played,
    },
}

impl Verb {
    pub(crate) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        match self {
            Self::Play(play) => play.run(common),
            Self::Solve(solve) => solve.run(common, out),
            Self::Values(values) => values.run(common, out),
            Self::Period(period) => period.run(common, out),
            Self::Review { heaps, rules, played } => {
                played.review(rules.position(&rules.solver(), heaps_from(&heaps)?)?, common, out)
            }
        }
    }
}

#[derive(Args, Clone, PartialEq)]
pub(crate) struct Rules {
    #[arg(long, default_value = "nim", help = RULE_HELP)]
    rule: Rule,
    /// Whoever makes the last move loses
    #[arg(long, alias = "misère")]
    misere: bool,
    /// Under the rule fibonacci, how many the last move took
    #[arg(long, value_name = "N")]
    last: Option<u64>,
}

impl Rules {
    fn solver(&self) -> Solver {
        let convention = if self.misere { Convention::Misere } else { Convention::Normal };
        Solver::new(self.rule.clone(), convention)
    }

    fn position(&self, solver: &Solver, heaps: Vec<u64>) -> Result<Position> {
        let position = solver.position(heaps)?;
        match self.last {
            Some(last) => position.after_taking(last).context("--last"),
            None => Ok(position),
        }
    }
}

/// Heaps from arguments, each of which may hold several.
fn heaps_from(arguments: &[String]) -> Result<Vec<u64>> {
    let heaps = parlour_nim::parse_heaps(
        arguments.iter().flat_map(|argument| argument.split_whitespace()),
    )?;
    anyhow::ensure!(!heaps.is_empty(), "there are no heaps; give their sizes, such as 3 4 5");
    Ok(heaps)
}
