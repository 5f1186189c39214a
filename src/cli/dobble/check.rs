//! `parlour dobble check`.

use std::path::{Path, PathBuf};

use clap::Args;
use parlour_dobble::Report;
use parlour_lists::{CardList, Reading};
use parlour_press::Workshop;
use parlour_words::{Setting, msg, quoted};
use serde::Serialize;

use super::print::saved_deck;
use super::reading::{DeckOptions, ReadingOptions, read_list, read_names};
use crate::console::{self, Console};
use crate::fonts;
use crate::language::{self, words};
use crate::options::Common;
use crate::progress::with_bar;
use crate::refusal::{Place, Result};
use crate::status::Status;

/// Check a deck of your own: what is wrong, how to mend it, and which cards it lacks
#[derive(Args)]
#[command(after_help = "\
Examples:
  parlour dobble check mine.csv
  parlour dobble check mine.csv --header no --json")]
pub(crate) struct Check {
    /// The deck as text, a table, JSON, YAML, a source file or a saved deck, or - for standard input
    file: PathBuf,
    /// A list of names for symbols that the deck gives as numbers, counted from 1
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingOptions,
    #[command(flatten)]
    deck: DeckOptions,
}

impl Check {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        #[derive(Serialize)]
        struct Noted<'a> {
            #[serde(flatten)]
            report: &'a Report,
            notes: Vec<String>,
        }
        let mut list = read_deck(&self.file, &self.deck.added_to(self.reading.reading()))?;
        if let Some(file) = &self.names {
            let names = read_names(file, &Reading::default())?;
            for symbol in &mut list.symbols {
                let name =
                    symbol.parse().ok().and_then(|number: usize| names.get(number.checked_sub(1)?));
                let unnamed = || {
                    msg!(
                        names_lack_symbol,
                        file = &**file,
                        symbol = quoted(symbol),
                        names = names.len()
                    )
                };
                *symbol = name.ok_or_else(unnamed)?.clone();
            }
        }
        let report = report_on(&list, &self.file)?;
        let status = if report.valid { Status::Done } else { Status::Fault };
        Ok(status.after(if common.json {
            out.json(&Noted { report: &report, notes: list.messages.iter().map(words).collect() })
        } else {
            out.blocks(&report.explain(list.lines.as_deref()))
        })?)
    }
}

/// Reads a deck's file, and says how it read it.
pub(super) fn read_deck(file: &Path, reading: &Reading) -> Result<CardList> {
    let list = match saved_deck(&[file.into()])? {
        Some(saved) => {
            let workshop =
                Workshop::new(fonts::installed()).in_language(language::current().clone());
            with_bar(|watch| workshop.card_list(saved, watch)).at(file)?
        }
        None => CardList::read(&read_list(file)?, reading).at(file)?,
    };
    for note in &list.messages {
        console::note(note.clone().at(file));
    }
    Ok(list)
}

pub(super) fn report_on(list: &CardList, file: &Path) -> Result<Report> {
    Report::of(&list.cards, &list.symbols).map_err(|error| {
        let way_out = msg!(way_name_separator, setting = Setting::Separator);
        msg!(not_a_deck, file, reason = error.message()).with_way_out(way_out)
    })
}
