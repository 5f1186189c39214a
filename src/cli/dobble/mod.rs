//! `parlour dobble`.

mod check;
mod collections;
mod deck;
mod play;
mod print;
mod reading;
mod saved;
mod symbols;

use clap::Subcommand;
use parlour_press::Lesson;

use super::handout::Handout;
use crate::console::Console;
use crate::options::Common;
use crate::refusal::Result;
use crate::status::Status;

/// Dobble (Spot It!): cards of which any two share exactly one symbol
#[derive(Subcommand)]
#[command(after_help = "\
Examples:
  parlour dobble print -o deck.pdf
  parlour dobble symbols dog
  parlour dobble deck --per-card 4 --explain
  parlour dobble check mine.csv
  parlour dobble play")]
pub(crate) enum Verb {
    Print(Box<print::Print>),
    Symbols(symbols::Symbols),
    Deck(Box<deck::Deck>),
    Check(Box<check::Check>),
    Play(play::Play),
    /// Print the plan of a lesson on why any two cards share one symbol
    #[command(after_help = "\
Examples:
  parlour dobble lesson -o plan.pdf")]
    Lesson(Handout),
}

impl Verb {
    pub(crate) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        match self {
            Self::Print(print) => print.run(common, out),
            Self::Symbols(symbols) => symbols.run(common, out),
            Self::Check(check) => check.run(common, out),
            Self::Play(play) => play.run(common, out),
            Self::Lesson(handout) => handout.write_plan(Lesson::Dobble, common, out),
            Self::Deck(deck) => deck.run(common, out),
        }
    }
}
