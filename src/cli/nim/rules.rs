//! The rule and the heaps that each verb of `parlour nim` takes.

use clap::Args;
use parlour_nim::{Convention, Position, Rule, Solver};

use crate::refusal::{Place, Result, ensure};

pub(super) const RULE_HELP: &str = "What a move is: nim, take:1-3, take:1,3,4, take:squares, \
    a code such as 0.77, 0.3F or 4.[3], kayles, lasker, dawson, dawson-kayles, officers, \
    treblecross, grundy, wythoff, fibonacci, moore:K or staircase";

/// A heap's size, and perhaps a rule of its own.
pub(super) type Heap = (u64, Option<Rule>);

#[derive(Args, Clone, PartialEq)]
pub(crate) struct Rules {
    #[arg(long, default_value = "nim", help = RULE_HELP)]
    pub(super) rule: Rule,
    /// Whoever makes the last move loses
    #[arg(long, alias = "misère")]
    pub(super) misere: bool,
    /// Under the rule fibonacci, how many the last move took
    #[arg(long, value_name = "N")]
    pub(super) last: Option<u64>,
}

impl Rules {
    pub(super) fn solver(&self) -> Solver {
        let convention = if self.misere { Convention::Misere } else { Convention::Normal };
        Solver::new(self.rule.clone(), convention)
    }

    pub(super) fn position(&self, solver: &Solver, heaps: &[Heap]) -> Result<Position> {
        let position = solver.mixed_position(heaps)?;
        match self.last {
            Some(last) => position.after_taking(last).at("--last"),
            None => Ok(position),
        }
    }
}

/// Heaps from arguments, each of which may hold several.
pub(super) fn heaps_from(arguments: &[String]) -> Result<Vec<Heap>> {
    let heaps = parlour_nim::parse_mixed_heaps(
        arguments.iter().flat_map(|argument| argument.split_whitespace()),
    )?;
    ensure!(!heaps.is_empty(), nim_no_heaps);
    Ok(heaps)
}
