//! `parlour dobble deck`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use parlour_dobble::Request;
use parlour_game::words::joined;

use crate::Status;
use crate::cli::Common;
use crate::console::{self, Console, Explained};

/// List a deck's cards, one a line, with the symbols as numbers
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  parlour dobble deck
  parlour dobble deck --per-card 4 --explain
  parlour dobble deck --cards 55 --json
  parlour dobble deck --symbols 30"
)]
pub(crate) struct Deck {
    /// Symbols on each card, from 2 to 200 [default: 8, or the best for --symbols]
    #[arg(long, value_name = "K")]
    per_card: Option<usize>,
    /// Keep only this many cards, chosen to use the symbols evenly
    #[arg(long, value_name = "N")]
    cards: Option<usize>,
    /// Make the largest deck that needs no more symbols than this
    #[arg(long, value_name = "N")]
    symbols: Option<usize>,
    /// Show why any two cards meet exactly once, and why there can be no more cards
    #[arg(long)]
    explain: bool,
}

impl Deck {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let design = Request::default()
            .per_card(self.per_card)
            .symbols(self.symbols)
            .cards(self.cards)
            .design()?;
        let explanation = self.explain.then(|| design.explain());
        if let Some(reason) = design.shortfall().filter(|_| !self.explain) {
            console::note(reason);
        }
        if common.json {
            out.json(&Explained::new(design.deck(), explanation))?;
            return Ok(Status::Done);
        }
        for card in design.deck().cards() {
            writeln!(out, "{}", joined(card, " "))?;
        }
        if let Some(explanation) = explanation {
            out.explanation(&explanation)?;
        }
        Ok(Status::Done)
    }
}
