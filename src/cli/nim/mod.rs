//! `parlour nim`.

mod count;
mod keep;
mod play;
mod quotient;
mod rule_option;
mod rules;
mod solve;
mod teaching;
mod values;

use clap::Subcommand;
use parlour_press::Lesson;
use rules::RuleOptions;

use super::handout::Handout;
use crate::console::Console;
use crate::options::Common;
use crate::play::Played;
use crate::refusal::Result;
use crate::status::Status;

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
    Count(count::Count),
    Quotient(quotient::Quotient),
    Puzzles(teaching::Puzzles),
    Chart(teaching::Chart),
    /// Print the plan of a lesson on won and lost heaps
    #[command(after_help = "\
Examples:
  parlour nim lesson -o plan.pdf")]
    Lesson(Handout),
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
        rules: RuleOptions,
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
            Self::Count(count) => count.run(common, out),
            Self::Quotient(quotient) => quotient.run(common, out),
            Self::Puzzles(puzzles) => puzzles.run(common, out),
            Self::Chart(chart) => chart.run(common, out),
            Self::Lesson(handout) => handout.write_plan(Lesson::Nim, common, out),
            Self::Review { heaps, rules: options, played } => {
                let rules = options.read()?;
                let start = rules.position(&rules.solver(), &options.heaps_in(&heaps)?)?;
                options.rule.bar.hide();
                played.review(start, common, out)
            }
        }
    }
}
