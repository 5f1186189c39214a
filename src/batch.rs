//! `solve --batch`: one position a line in, one JSON line out.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use parlour_game::words::{counted, listed, quoted};
use serde::Serialize;

use crate::Status;
use crate::console::{self, Console};
use crate::input::Lines;

#[derive(Serialize)]
struct Refusal {
    line: u64,
    error: String,
}

/// Answers each line in order. Answers are flushed whenever the input pauses, so that another
/// program can ask one question at a time.
pub(crate) fn run<T: Serialize>(
    path: &Path,
    out: &mut Console,
    mut answer: impl FnMut(&str) -> Result<T>,
) -> Result<Status> {
    let mut lines = Lines::open(path)?;
    let (mut number, mut refused, mut first_refused) = (0, 0, None);
    while let Some(line) =
        lines.next().with_context(|| format!("cannot read {}", path.display()))?
    {
        number += 1;
        if !line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            match line.map_err(Into::into).and_then(|line| answer(&line)) {
                Ok(answer) => out.json(&answer)?,
                Err(error) => {
                    out.json(&Refusal { line: number, error: format!("{error:#}") })?;
                    refused += 1;
                    first_refused.get_or_insert(number);
                }
            }
        }
        if !lines.has_line_ready() {
            out.flush()?;
        }
    }
    let Some(first) = first_refused else { return Ok(Status::Done) };
    console::note(format!(
        "Refused {}, first line {first}. The reasons are in the output.",
        counted(refused, "line")
    ));
    Ok(Status::Refused)
}

/// A line of a batch, split as a command line would be.
pub(crate) struct Line<'a> {
    pub(crate) words: Vec<&'a str>,
    options: Vec<(&'a str, &'a str)>,
}

impl<'a> Line<'a> {
    /// Splits off the `flags`, and the `valued` options with the word after each.
    pub(crate) fn split(text: &'a str, flags: &[&str], valued: &[&str]) -> Result<Self> {
        let mut line = Self { words: Vec::new(), options: Vec::new() };
        let mut words = text
            .split(|c: char| c.is_whitespace() || c == '"' || c == '\'')
            .filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            if !word.starts_with("--") {
                line.words.push(word);
            } else if flags.contains(&word) {
                line.options.push((word, ""));
            } else {
                let (name, value) = word.split_once('=').unwrap_or((word, ""));
                if !valued.contains(&name) {
                    bail!(
                        "{} is not an option for one line; those are {}",
                        quoted(word),
                        listed(flags.iter().chain(valued), "and")
                    );
                }
                let value = Some(value).filter(|value| !value.is_empty()).or_else(|| words.next());
                line.options
                    .push((name, value.with_context(|| format!("{name} needs a value after it"))?));
            }
        }
        Ok(line)
    }

    pub(crate) fn value(&self, option: &str) -> Option<&'a str> {
        self.options.iter().rev().find(|(name, _)| *name == option).map(|&(_, value)| value)
    }

    pub(crate) fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }
}
