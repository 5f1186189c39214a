//! The cards that a reading gives, and how good a reading it is.

use std::collections::HashMap;

use parlour_words::Message;

use super::labels::key;

use crate::{CardsIn, Reading};

/// Readings are compared on this many cards.
pub(super) const SAMPLE: usize = 150;

/// The cards of a file, unchecked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CardList {
    /// Each card's symbols, as indexes into `symbols`.
    pub cards: Vec<Vec<u32>>,
    /// Each symbol as it is first spelled. Letter case and stray spaces make no new one.
    pub symbols: Vec<String>,
    /// The line of each card, where cards are on lines.
    pub lines: Option<Vec<usize>>,
    /// How the file was read and the option that would read it otherwise.
    pub notes: Vec<Message>,
    /// What a file of several decks calls this one, which may be nothing.
    pub name: String,
    /// The file's further decks, in order.
    pub others: Vec<CardList>,
}

impl CardList {
    pub(super) fn of<'a>(cards: impl Iterator<Item = impl Iterator<Item = &'a str>>) -> Self {
        let mut list = Self::default();
        let (mut by_spelling, mut by_key) = (HashMap::new(), HashMap::new());
        let mut index_of = |name: &'a str| {
            *by_spelling.entry(name).or_insert_with(|| {
                *by_key.entry(key(name)).or_insert_with(|| {
                    list.symbols.push(name.into());
                    list.symbols.len() as u32 - 1
                })
            })
        };
        list.cards = cards.map(|card| card.map(&mut index_of).collect()).collect();
        list
    }

    /// Gives each symbol another name. Symbols that then have the same name become one.
    pub(super) fn rename(&mut self, names: &[String]) {
        let name = |&symbol: &u32| names[symbol as usize].as_str();
        let renamed = Self::of(self.cards.iter().map(|card| card.iter().map(name)));
        (self.cards, self.symbols) = (renamed.cards, renamed.symbols);
    }

    pub(super) fn with_notes(self, notes: Vec<Message>) -> Self {
        Self { notes, ..self }
    }

    /// Among the first cards, the share of pairs that do not have exactly one symbol in common.
    pub(super) fn badness(&self) -> f64 {
        let cards = &self.cards[..self.cards.len().min(SAMPLE)];
        let mut is_held = vec![false; self.symbols.len()];
        let mut bad = 0;
        for (index, card) in cards.iter().enumerate() {
            card.iter().for_each(|&symbol| is_held[symbol as usize] = true);
            bad += cards[..index]
                .iter()
                .filter(|other| {
                    other.iter().filter(|&&symbol| is_held[symbol as usize]).count() != 1
                })
                .count();
            card.iter().for_each(|&symbol| is_held[symbol as usize] = false);
        }
        if cards.len() < 2 {
            1.0
        } else {
            bad as f64 / (cards.len() * (cards.len() - 1) / 2) as f64
        }
    }
}

/// Whether cards are in columns: as the user says, or if that reading is clearly the better.
pub(super) fn are_in_columns(
    reading: &Reading,
    by_rows: f64,
    by_columns: impl FnOnce() -> f64,
) -> bool {
    reading.cards_in.map_or_else(
        || by_rows > 0.0 && by_columns() < by_rows / 3.0,
        |given| given == CardsIn::Columns,
    )
}
