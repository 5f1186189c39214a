//! `parlour dobble check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use parlour_dobble::Report;
use parlour_lists::{CardList, Reading};
use parlour_press::Workshop;
use parlour_words::{Setting, msg, quoted};
use serde::Serialize;

use super::reading::{
    DECK_FLAGS, DeckReadingOptions, READING_FLAGS, ReadingOptions, read_list, read_names,
};
use super::saved::saved_deck;
use crate::console::{self, Console, STRONG};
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
    deck: DeckReadingOptions,
}

impl Check {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let list = read_deck(&self.file, &self.deck.added_to(self.reading.reading()))?;
        if list.notes.iter().any(|note| note.code() == "list_saved_deck") {
            let flags = [READING_FLAGS, DECK_FLAGS].concat();
            common.given.idle(&flags, msg!(idle_no_list)).into_iter().for_each(console::note);
        }
        let notes = list.notes.iter().map(words).collect();
        let mut decks = list.into_decks();
        if let Some(file) = &self.names {
            let names = read_names(file, &Reading::default())?;
            decks.iter_mut().try_for_each(|deck| name_symbols(deck, &names, file))?;
        }
        let reports = decks.iter().map(|deck| report_on(deck, &self.file));
        let reports: Vec<Report> = reports.collect::<Result<_>>()?;
        let faulty = reports.iter().find(|report| !report.valid);
        let status = if faulty.is_none() { Status::Done } else { Status::Fault };
        Ok(status.after(if common.json {
            let named = decks.iter().zip(&reports).filter(|_| decks.len() > 1);
            let decks = named.map(|(deck, report)| Named { name: &deck.name, report }).collect();
            out.json(&Noted { report: faulty.unwrap_or(&reports[0]), notes, decks })
        } else {
            tell(&decks, &reports, out)
        })?)
    }
}

/// The report on the first deck that has a fault, or else on the first of all.
#[derive(Serialize)]
struct Noted<'a> {
    #[serde(flatten)]
    report: &'a Report,
    notes: Vec<String>,
    /// Each deck, if the file has several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    decks: Vec<Named<'a>>,
}

#[derive(Serialize)]
struct Named<'a> {
    name: &'a str,
    #[serde(flatten)]
    report: &'a Report,
}

fn tell(decks: &[CardList], reports: &[Report], out: &mut Console) -> io::Result<()> {
    for (index, (deck, report)) in decks.iter().zip(reports).enumerate() {
        if decks.len() > 1 {
            let gap = if index > 0 { "\n" } else { "" };
            writeln!(out, "{gap}{}", out.paint(STRONG, words(&deck.heading(index))))?;
        }
        out.blocks(&report.explain(deck.lines.as_deref()))?;
    }
    Ok(())
}

/// Gives a deck's numbered symbols the `names` from a file.
fn name_symbols(deck: &mut CardList, names: &[String], file: &Path) -> Result<()> {
    for symbol in &mut deck.symbols {
        let name = symbol.parse().ok().and_then(|number: usize| names.get(number.checked_sub(1)?));
        let unnamed =
            || msg!(names_lack_symbol, file, symbol = quoted(symbol), names = names.len());
        *symbol = name.ok_or_else(unnamed)?.clone();
    }
    Ok(())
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
    for note in &list.notes {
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
