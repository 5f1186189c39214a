//! `parlour dobble deck`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use csv::{Terminator, WriterBuilder};
use parlour_dobble::Request;
use parlour_lists::spreadsheet_safe;
use parlour_words::{joined, msg};
use serde::Serialize;

use super::reading::{ReadingOptions, read_names};
use crate::console::first_few;
use crate::console::{self, Console, Explained};
use crate::language::say;
use crate::options::Common;
use crate::refusal::Result;
use crate::status::Status;

/// List a deck's cards, one a line, with the symbols as numbers or as your own words
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  parlour dobble deck
  parlour dobble deck --per-card 4 --explain
  parlour dobble deck --cards 55 --json
  parlour dobble deck --symbols 30
  parlour dobble deck --names words.csv --format csv > cards.csv"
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
    /// A list of words to use as the symbols
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Plain lines, or a table for a spreadsheet or a mail merge
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    #[arg(conflicts_with_all = ["json", "explain"])]
    format: Format,
    #[command(flatten)]
    reading: ReadingOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Csv,
    /// For Excel where the decimal mark is a comma
    CsvSemicolon,
}

#[derive(Serialize)]
struct Named<'a> {
    #[serde(flatten)]
    deck: &'a parlour_dobble::Deck,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<&'a [String]>,
}

impl Deck {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let mut names = self
            .names
            .as_ref()
            .map(|file| read_names(file, &self.reading.reading()))
            .transpose()?;
        let symbols = names.iter().map(Vec::len).chain(self.symbols).min();
        let design = Request::default()
            .per_card(self.per_card)
            .symbols(symbols)
            .cards(self.cards)
            .design()?;
        if let Some(unused) = names
            .as_mut()
            .map(|names| names.split_off(design.deck().symbols()))
            .filter(|unused| !unused.is_empty())
        {
            console::note(msg!(note_left_out, names = first_few(&unused)));
        }
        let explanation = self.explain.then(|| design.explain());
        if let Some(reason) = design.shortfall_message().filter(|_| !self.explain) {
            console::note(reason);
        }
        if common.json {
            out.json(&Explained::new(
                Named { deck: design.deck(), names: names.as_deref() },
                explanation,
            ))?;
            return Ok(Status::Done);
        }
        match (self.format, &names) {
            (Format::Text, None) => design
                .deck()
                .cards()
                .iter()
                .try_for_each(|card| writeln!(out, "{}", joined(card, " ")))?,
            (format, names) => write_table(design.deck(), names.as_deref(), format, out)?,
        }
        if let Some(explanation) = explanation {
            out.explanation(&explanation)?;
        }
        Ok(Status::Done)
    }
}

fn write_table(
    deck: &parlour_dobble::Deck,
    names: Option<&[String]>,
    format: Format,
    out: &mut Console,
) -> io::Result<()> {
    let is_csv = format != Format::Text;
    let mut table = WriterBuilder::new()
        .delimiter(if format == Format::CsvSemicolon { b';' } else { b',' })
        .terminator(if is_csv { Terminator::CRLF } else { Terminator::Any(b'\n') })
        // Excel takes a file for UTF-8 only if it starts with this mark.
        .from_writer(Vec::from(if is_csv { "\u{feff}" } else { "" }));
    if is_csv {
        table.write_record(
            [say!(column_card)]
                .into_iter()
                .chain((1..=deck.per_card()).map(|place| say!(column_symbol, place))),
        )?;
    }
    for (number, card) in (1..).zip(deck.cards()) {
        let cells = card.iter().map(|symbol| {
            names.map_or_else(
                || symbol.to_string(),
                |names| spreadsheet_safe(&names[symbol.index()]),
            )
        });
        table.write_record(is_csv.then(|| usize::to_string(&number)).into_iter().chain(cells))?;
    }
    table.flush()?;
    out.write_all(table.get_ref())
}
