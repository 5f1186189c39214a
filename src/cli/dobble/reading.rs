//! Reading a list or a deck, and the options that say how.

use std::collections::HashSet;
use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_lists::{CardsIn, Encoding, MAX_BYTES, Reading, WordList, same_word_key};
use parlour_words::{msg, quoted};

use crate::console;
use crate::input::read_file;
use crate::options::choice;
use crate::refusal::{Place, Result};

#[derive(Args)]
#[command(next_help_heading = "Reading a list (each is worked out unless it is given)", about = None, long_about = None)]
pub(super) struct ReadingOptions {
    /// What stands between the cells of a line: tab, semicolon, bar, comma, space, none, or any text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = separated_at)]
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
    /// The sheet of a workbook, counted from 1
    #[arg(long, value_name = "N")]
    sheet: Option<usize>,
}

impl ReadingOptions {
    pub(super) fn reading(&self) -> Reading {
        let mut reading = self.separator.unwrap_or_default();
        reading.header = self.header;
        reading.encoding = self.encoding;
        reading.column = self.column.map(usize::from);
        reading.sheet = self.sheet;
        reading
    }
}

#[derive(Args)]
#[command(about = None, long_about = None)]
pub(super) struct DeckOptions {
    /// Whether the deck is a table of cards by symbols, with ticks
    #[arg(long, value_parser = yes_or_no())]
    ticks: Option<bool>,
    /// Which way the deck's cards run
    #[arg(long, ignore_case = true, value_parser = choice(CardsIn::ALL))]
    cards_in: Option<CardsIn>,
}

impl DeckOptions {
    pub(super) fn added_to(&self, mut reading: Reading) -> Reading {
        reading.ticks = self.ticks;
        reading.cards_in = self.cards_in;
        reading
    }
}

fn separated_at(text: &str) -> Result<Reading, parlour_lists::Error> {
    let mut reading = Reading::default();
    reading.separate_at(text)?;
    Ok(reading)
}

fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|word| word == "yes")
}

pub(super) fn read_list(file: &Path) -> Result<Vec<u8>> {
    read_file(file, MAX_BYTES as u64)
}

/// The words of a list, each once. It says how it read them.
pub(super) fn read_names(file: &Path, reading: &Reading) -> Result<Vec<String>> {
    let name = file.display().to_string();
    let list = WordList::words(&name, &read_list(file)?, reading).at(file)?;
    for note in list.messages {
        console::note(note.at(file));
    }
    let (mut seen, mut names) = (HashSet::new(), Vec::new());
    for (line, word) in list.entries.into_iter().map(|entry| (entry.line, entry.words.concat())) {
        if seen.insert(same_word_key(&word)) {
            names.push(word);
        } else {
            console::note(msg!(name_twice, word = quoted(&word)).at(msg!(at_line, file, line)));
        }
    }
    Ok(names)
}
