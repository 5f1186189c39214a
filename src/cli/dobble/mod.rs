//! `parlour dobble`.

mod deck;
mod print;
mod reading;
mod sources;

use anyhow::Result;
use clap::Subcommand;

use super::Common;
use crate::Status;
use crate::console::Console;

/// Dobble (Spot It!): cards of which any two share exactly one symbol
#[derive(Subcommand)]
#[command(after_help = "\
Examples:
  parlour dobble print -o deck.pdf
  parlour dobble deck --per-card 4 --explain")]
pub(crate) enum Verb {
    Print(Box<print::Print>),
    Deck(deck::Deck),
}

impl Verb {
    pub(crate) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        match self {
            Self::Print(print) => print.run(common, out),
            Self::Deck(deck) => deck.run(common, out),
        }
    }
}
