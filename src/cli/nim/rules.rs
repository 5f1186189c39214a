//! The rule and the heaps that each verb of `parlour nim` takes.

use std::path::Path;

use clap::Args;
use parlour_nim::{Position, Rule, Solver, parse_mixed_heaps_with};

use super::rule_option::{MisereOption, RuleOption, is_file};
use crate::cli::solving::convention;
use crate::refusal::{Place, Result, ensure};

/// A heap's size, and perhaps a rule of its own.
pub(super) type Heap = (u64, Option<Rule>);

#[derive(Args)]
pub(crate) struct RuleOptions {
    #[command(flatten)]
    pub(super) rule: RuleOption,
    #[command(flatten)]
    ending: MisereOption,
    /// Under the rule fibonacci, how many the last move took
    #[arg(long, value_name = "N")]
    last: Option<u64>,
}

impl RuleOptions {
    pub(super) fn read(&self) -> Result<Rules> {
        Ok(Rules { rule: self.rule.rule()?, misere: self.ending.misere, last: self.last })
    }

    pub(super) fn heaps<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Result<Vec<Heap>> {
        let heaps = parse_mixed_heaps_with(words, |text| self.rule.read(text))?;
        ensure!(!heaps.is_empty(), nim_no_heaps);
        Ok(heaps)
    }

    /// Heaps from arguments, each of which may hold several, unless its spaces are in the name of a file.
    pub(super) fn heaps_in(&self, arguments: &[String]) -> Result<Vec<Heap>> {
        self.heaps(arguments.iter().flat_map(|argument| match argument.split_once('@') {
            Some((size, rule))
                if !size.contains(' ') && is_file(rule) && Path::new(rule).is_file() =>
            {
                vec![argument.as_str()]
            }
            _ => argument.split_whitespace().collect(),
        }))
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Rules {
    pub(super) rule: Rule,
    pub(super) misere: bool,
    pub(super) last: Option<u64>,
}

impl Rules {
    pub(super) fn solver(&self) -> Solver {
        Solver::new(self.rule.clone(), convention(self.misere))
    }

    pub(super) fn position(&self, solver: &Solver, heaps: &[Heap]) -> Result<Position> {
        let position = solver.mixed_position(heaps)?;
        match self.last {
            Some(last) => position.after_taking(last).at("--last"),
            None => Ok(position),
        }
    }
}
