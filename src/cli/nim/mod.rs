//! `parlour nim`.

mod play;
mod solve;

use anyhow::Result;
use clap::{Args, Subcommand};
use parlour_nim::{Convention, Rule};

use super::Common;
use crate::Status;
use crate::console::Console;

/// Nim and other games with heaps of counters
#[derive(Subcommand)]
#[command(after_help = "\
Examples:
  parlour nim play 3 4 5
  parlour nim play 13 --rule take:1-3
  parlour nim solve 1 3 5 7 --misere --explain")]
pub(crate) enum Verb {
    Play(play::Play),
    Solve(solve::Solve),
}

impl Verb {
    pub(crate) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        match self {
            Self::Play(play) => play.run(common),
            Self::Solve(solve) => solve.run(common, out),
        }
    }
}

#[derive(Args, Clone, PartialEq)]
struct Rules {
    /// What a move is: nim (any number from one heap), or amounts as in take:1-3 or take:1,3,4
    #[arg(long, default_value = "nim")]
    rule: Rule,
    /// Whoever makes the last move loses
    #[arg(long, alias = "misère")]
    misere: bool,
}

impl Rules {
    fn solver(&self) -> parlour_nim::Solver {
        let convention = if self.misere { Convention::Misere } else { Convention::Normal };
        parlour_nim::Solver::new(self.rule.clone(), convention)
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
