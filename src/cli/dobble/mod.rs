//! `parlour dobble`.

mod deck;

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
    Deck(deck::Deck),
}

impl Verb {
    pub(crate) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        match self {
            Self::Deck(deck) => deck.run(common, out),
        }
    }
}
