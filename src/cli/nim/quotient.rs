//! `parlour nim quotient`.

use std::io::{self, Write};

use clap::Args;
use parlour_nim::{Presentation, Reach, Rule};
use parlour_words::{Message, joined, msg};
use serde::Serialize;

use super::rule_option::is_file;
use crate::console::{self, Console, STRONG};
use crate::language::{say, words};
use crate::options::Common;
use crate::progress::until_interrupted;
use crate::refusal::Result;
use crate::status::Status;

const STEPS_PER_EFFORT: u64 = 1_000_000_000;

/// Work out the misère quotient of a rule, and prove its period
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Without a period it gives the quotient of the heaps as far as it got, and says so. An element is
written in its generators, each with its power, as in ab2c.

Examples:
  parlour nim quotient --rule 0.75
  parlour nim quotient --rule kayles --json
  parlour nim quotient --rule 0.07 --to 30"
)]
pub(crate) struct Quotient {
    /// What a move is: a code such as 0.77, its name such as kayles, or a take: rule
    #[arg(long, value_parser = built_in)]
    rule: Rule,
    /// A quotient is always of misère play, but `solve` needs this flag and so people give it.
    #[arg(long = "misere", hide = true)]
    _misere: bool,
    /// Take only the heaps up to this size
    #[arg(long, value_name = "N")]
    to: Option<u64>,
    /// Give up after this many thousand million steps, each about a second's work
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
}

#[derive(Serialize)]
struct Answer {
    complete: bool,
    order: usize,
    p_portion: usize,
    period: Option<u64>,
    preperiod: Option<u64>,
    to: u64,
    #[serde(flatten)]
    presentation: Presentation,
}

fn built_in(text: &str) -> Result<Rule> {
    if is_file(text) { Err(msg!(nim_no_quotient_of_file)) } else { Ok(text.parse()?) }
}

impl Quotient {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let mut quotient = parlour_nim::Quotient::of(&self.rule)?;
        let (to, steps) = (self.to.unwrap_or(u64::MAX), u64::from(self.effort) * STEPS_PER_EFFORT);
        let reach = until_interrupted(|watch| quotient.extend_to(to, steps, watch));
        let heap = quotient.to();
        match reach {
            Reach::Covered => {}
            Reach::Stopped => console::note(msg!(stopped_at_heap, heap)),
            Reach::OutOfSteps => console::note(msg!(quotient_out_of_steps, heap)),
            _ => console::note(msg!(quotient_too_large, heap)),
        }
        let answer = Answer {
            complete: quotient.is_complete(),
            order: quotient.order(),
            p_portion: quotient.lost_count(),
            period: quotient.period(),
            preperiod: quotient.preperiod(),
            to: self.to.filter(|_| quotient.is_complete()).unwrap_or(heap),
            presentation: quotient.presentation(),
        };
        if common.json {
            out.json(&answer)
        } else {
            write_answer(&quotient.summary(), &answer, out)
        }?;
        Ok(if reach == Reach::Stopped { Status::Interrupted } else { Status::Done })
    }
}

fn write_answer(summary: &Message, answer: &Answer, out: &mut Console) -> io::Result<()> {
    out.paragraph(&words(summary))?;
    let Presentation { generators, relations, lost, heaps, .. } = &answer.presentation;
    let generators = generators.iter().map(|one| format!("{}:{}", one.name, one.heap));
    let relations = relations.iter().map(|[left, right]| format!("{left}={right}"));
    let heaps = heaps.iter().enumerate().skip(1).map(|(heap, element)| format!("{heap}:{element}"));
    let lists = [
        ("generators", joined(generators, ", ")),
        ("relations", joined(relations, ", ")),
        ("lost", joined(lost, ", ")),
        ("heaps", joined(heaps, ", ")),
    ];
    for (choice, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
        writeln!(out, "\n{}", out.paint(STRONG, say!(quotient_heading, choice)))?;
        out.paragraph(&list)?;
    }
    Ok(())
}
