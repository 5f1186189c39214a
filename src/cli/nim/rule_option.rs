//! `--rule`, which names a rule or a rule file, and `--misere`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;

use clap::Args;
use parlour_nim::{Convention, Error, Rule};
use parlour_words::msg;

use crate::cli::solving::convention;
use crate::progress::Bar;
use crate::rule_files::RuleLimits;

const RULE_HELP: &str = "What a move is: nim, take:1-3, take:1,3,4, take:squares, take:fibonacci, \
    take:primes, take:powers-of-K, a code such as 0.77, 0.3F or 4.[3], kayles, lasker, dawson, dawson-kayles, \
    officers, treblecross, grundy, wythoff, fibonacci, moore:K, staircase, or a rule file such as mine.py";

#[derive(Args)]
pub(super) struct RuleOption {
    #[arg(long, default_value = "nim", help = RULE_HELP, value_parser = checked)]
    rule: String,
    #[command(flatten)]
    limits: RuleLimits,
    /// The files that have been run, so that each is run once and keeps what it has worked out.
    #[arg(skip)]
    files: RefCell<HashMap<String, Rule>>,
    /// It shows the work of those files.
    #[arg(skip)]
    pub(super) bar: Bar,
}

#[derive(Args)]
pub(super) struct MisereOption {
    /// Whoever makes the last move loses
    #[arg(long, alias = "misère")]
    pub(super) misere: bool,
}

impl MisereOption {
    pub(super) fn convention(&self) -> Convention {
        convention(self.misere)
    }
}

pub(super) fn is_file(text: &str) -> bool {
    Path::new(text).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
}

/// A file can only be run once the limits on it are known.
fn checked(text: &str) -> Result<String, Error> {
    if !is_file(text) {
        named(text)?;
    }
    Ok(text.into())
}

fn named(text: &str) -> Result<Rule, Error> {
    text.parse().map_err(|error| match format!("{text}.py") {
        file if Path::new(&file).is_file() => Error::Given(msg!(rule_file_meant, file)),
        _ => error,
    })
}

impl RuleOption {
    pub(super) fn rule(&self) -> Result<Rule, Error> {
        self.read(&self.rule)
    }

    /// The rule, for work that has a bar of its own.
    pub(super) fn rule_without_bar(&self) -> Result<Rule, Error> {
        let rule = self.rule();
        self.bar.hide();
        rule
    }

    /// A rule as a heap or a line of a batch names it.
    pub(super) fn read(&self, text: &str) -> Result<Rule, Error> {
        if !is_file(text) {
            return named(text);
        } else if let Some(rule) = self.files.borrow().get(text) {
            return Ok(rule.clone());
        }
        let rules = self.limits.load(Path::new(text), &self.bar);
        let rule = rules.and_then(|rules| rules.heap_rule()).map_err(Error::Given)?;
        self.files.borrow_mut().insert(text.into(), rule.clone());
        Ok(rule)
    }
}
