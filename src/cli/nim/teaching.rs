//! `nim puzzles` and `nim chart`, under any rule.

use clap::Args;
use parlour_game::UNWATCHED;
use parlour_nim::Nim;
use parlour_press::{ChartSheet, Workshop};

use super::rule_option::{MisereOption, RuleOption};
use crate::cli::handout::Handout;
use crate::cli::puzzles;
use crate::console::Console;
use crate::language::{say, words};
use crate::options::Common;
use crate::refusal::Result;
use crate::status::Status;

/// Set won positions in which to find the winning move, as a list or a worksheet
#[derive(Args)]
#[group(id = "nim puzzles")]
#[command(after_help = "\
Examples:
  parlour nim puzzles --grade 1 --count 5
  parlour nim puzzles --rule take:1-3 --grade 1 --count 8 -o matches.pdf
  parlour nim puzzles --grade 3 --seed 7 -o worksheet.pdf")]
pub(crate) struct Puzzles {
    #[command(flatten)]
    puzzles: puzzles::Puzzles,
    #[command(flatten)]
    rule: RuleOption,
    #[command(flatten)]
    ending: MisereOption,
}

impl Puzzles {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let rule = self.rule.rule_without_bar()?;
        let source = parlour_nim::Puzzles::new(rule, self.ending.convention())?;
        self.puzzles.run::<Nim>(&source, common, out)
    }
}

/// Print a chart of won and lost heaps to fill in, with its answers
#[derive(Args)]
#[command(after_help = "\
Examples:
  parlour nim chart --rule take:1-3 -o chart.pdf
  parlour nim chart --rule wythoff -o wythoff.pdf")]
pub(crate) struct Chart {
    #[command(flatten)]
    handout: Handout,
    #[command(flatten)]
    rule: RuleOption,
    #[command(flatten)]
    ending: MisereOption,
}

impl Chart {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let print = |workshop: &Workshop| {
            let rule = self.rule.rule_without_bar()?;
            let chart = parlour_nim::Chart::of(&rule, self.ending.convention())?;
            let mut sheet = ChartSheet::default();
            sheet.title = say!(nim_chart_title);
            sheet.task = words(&chart.task);
            sheet.rows = chart.rows;
            sheet.paper = self.handout.paper;
            Ok(workshop.chart(&sheet, UNWATCHED)?)
        };
        self.handout.write(print, common, out)
    }
}
