//! Files that hold several decks: a workbook with one on each sheet, or nested lists.

use parlour_words::{Message, Setting, Value, msg, quoted};

use super::list::CardList;
use crate::content::Record;
use crate::{Error, Reading};

/// The most sheets that are searched for decks, since the workbook is read again for each.
const MOST_SHEETS: usize = 50;

/// The `list` that was read from a workbook, with the decks on its other sheets.
pub(super) fn with_other_sheets(
    mut list: CardList,
    bytes: &[u8],
    reading: &Reading,
    record: &Record,
) -> CardList {
    for (index, name) in record.sheets.iter().enumerate().take(MOST_SHEETS) {
        if index == record.sheet {
            list.name = name.clone();
        } else if let Ok(deck) =
            CardList::read(bytes, &Reading { sheet: Some(index + 1), ..*reading })
            && deck.cards.len() > 2
            && deck.badness() <= 0.5
        {
            list.others.push(CardList { name: name.clone(), ..deck });
        }
    }
    if !list.others.is_empty() {
        list.notes.retain(|note| note.code() != "list_sheet");
        list.note_unread(record.sheets.len());
    }
    list
}

/// One of a file's decks, by its number from 1.
pub(super) fn chosen(list: CardList, number: usize) -> Result<CardList, Error> {
    let notes = list.notes.clone();
    let decks = list.into_decks();
    let count = decks.len();
    let deck = number.checked_sub(1).and_then(|index| decks.into_iter().nth(index));
    Ok(deck.ok_or_else(|| Error::Doubtful(which_deck(count)))?.with_notes(notes))
}

fn which_deck(count: usize) -> Message {
    msg!(list_which_deck, count).with_way_out(msg!(list_name_deck, setting = Setting::Sheet))
}

impl CardList {
    /// This deck and the file's others, each without any `others`.
    pub fn into_decks(mut self) -> Vec<Self> {
        let others = std::mem::take(&mut self.others);
        [self].into_iter().chain(others).collect()
    }

    /// Notes how many of `all` the lists or sheets in the file are not among its decks.
    pub(super) fn note_unread(&mut self, all: usize) {
        let count = all.saturating_sub(1 + self.others.len());
        if count > 0 {
            self.notes.push(msg!(list_not_decks, count));
        }
    }

    /// The deck, unless the file has several.
    pub fn alone(self) -> Result<Self, Error> {
        if self.others.is_empty() {
            Ok(self)
        } else {
            Err(Error::Doubtful(which_deck(self.others.len() + 1)))
        }
    }

    /// What stands above the report on the deck with this index, in a file of several.
    pub fn heading(&self, index: usize) -> Message {
        let name: Value =
            if self.name.is_empty() { (index + 1).into() } else { quoted(&self.name) };
        msg!(list_deck_heading, name)
    }
}
