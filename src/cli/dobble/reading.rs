//! Reading a list or a deck, and the options that say how.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::Path;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command};
use parlour_lists::{
    CardsIn, Columns, Encoding, MAX_BYTES, Reading, Separator, WordList, same_word_key,
};
use parlour_words::{msg, quoted};

use crate::console;
use crate::input::read_file;
use crate::options::choice;
use crate::refusal::{Place, Result};

/// The flags of [`ReadingOptions`].
pub(super) const READING_FLAGS: &[&str] =
    &["separator", "header", "encoding", "column", "columns", "sheet"];
/// The flags of [`DeckReadingOptions`].
pub(super) const DECK_FLAGS: &[&str] = &["ticks", "cards-in"];

#[derive(Args)]
#[command(next_help_heading = "Reading a list (each is worked out unless it is given)")]
#[command(about = None, long_about = None)]
pub(super) struct ReadingOptions {
    /// What stands between the cells of a line: any text, or one of these names
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = AnySeparator)]
    separator: Option<Reading>,
    /// Whether the first row holds headings
    #[arg(long, value_parser = yes_or_no())]
    header: Option<bool>,
    /// The text's encoding, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// The first column to use, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    column: Option<u16>,
    /// These columns, each as one face of its row's symbol, as in 1,3,4
    #[arg(long, value_name = "N,N", conflicts_with = "column")]
    columns: Option<Columns>,
    /// The sheet of a workbook, or one of a file's decks, counted from 1
    #[arg(long, value_name = "N")]
    sheet: Option<usize>,
}

impl ReadingOptions {
    pub(super) fn reading(&self) -> Reading {
        let mut reading = self.separator.unwrap_or_default();
        reading.header = self.header;
        reading.encoding = self.encoding;
        reading.column = self.column.map(usize::from);
        reading.columns = self.columns;
        reading.sheet = self.sheet;
        reading
    }

    pub(super) fn has_several_faces(&self) -> bool {
        self.columns.is_some_and(|columns| columns.indexes().len() > 1)
    }
}

#[derive(Args)]
#[command(about = None, long_about = None)]
pub(super) struct DeckReadingOptions {
    /// Whether the deck is a table of cards by symbols, with ticks
    #[arg(long, value_parser = yes_or_no())]
    ticks: Option<bool>,
    /// Which way the deck's cards run
    #[arg(long, ignore_case = true, value_parser = choice(CardsIn::ALL))]
    cards_in: Option<CardsIn>,
}

impl DeckReadingOptions {
    pub(super) fn added_to(&self, mut reading: Reading) -> Reading {
        reading.ticks = self.ticks;
        reading.cards_in = self.cards_in;
        reading
    }
}

/// The parser of `--separator`. It takes any text, and still offers the names in the help and in
/// completions.
#[derive(Clone)]
struct AnySeparator;

impl TypedValueParser for AnySeparator {
    type Value = Reading;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Reading, clap::Error> {
        let separated_at = |text: &str| {
            let mut reading = Reading::default();
            reading.separate_at(text).map(|()| reading)
        };
        separated_at.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            Separator::ALL.iter().map(|separator| PossibleValue::new(separator.to_string())),
        ))
    }
}

fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|word| word == "yes")
}

pub(super) fn read_list(file: &Path) -> Result<Vec<u8>> {
    read_file(file, MAX_BYTES as u64)
}

/// The words of a list, each once. Notes on how the list was read go to standard error.
pub(super) fn read_names(file: &Path, reading: &Reading) -> Result<Vec<String>> {
    let name = file.display().to_string();
    let list = WordList::words(&name, &read_list(file)?, reading).at(file)?;
    for note in list.notes {
        console::note(note.at(file));
    }
    let (mut seen, mut names) = (HashSet::new(), Vec::new());
    for (line, word) in list.entries.into_iter().map(|entry| (entry.line, entry.words.join(" / ")))
    {
        if seen.insert(same_word_key(&word)) {
            names.push(word);
        } else {
            console::note(msg!(name_twice, word = quoted(&word)).at(msg!(at_line, file, line)));
        }
    }
    Ok(names)
}
