//! Notes on a deck that may be read turned, with a card in each column.

use parlour_words::{Message, Setting, msg, quoted};

use crate::notes::{guess, guess_of_column, took_line};
use crate::row::Row;

/// The notes of one reading. The settings are about the file as it stands, so a note on a turned
/// reading has no way out.
pub(super) struct Notes {
    pub(super) is_turned: bool,
    pub(super) messages: Vec<Message>,
}

impl Notes {
    pub(super) fn new(is_turned: bool) -> Self {
        Self { is_turned, messages: Vec::new() }
    }

    /// Says what a row was taken for, and which setting overrules that.
    pub(super) fn took(&mut self, row: &Row, what: &'static str, setting: Option<Setting>) {
        self.messages.push(match setting {
            _ if self.is_turned => {
                msg!(list_took_column, column = row.line, text = quoted(&row.text()), what)
            }
            Some(setting) => guess(took_line(row, what), setting),
            None => took_line(row, what),
        });
    }

    /// Adds a note on a guess, which the user can overrule by starting from this column.
    pub(super) fn guessed(&mut self, note: Message, column: usize) {
        self.messages.push(if self.is_turned { note } else { guess_of_column(note, column) });
    }
}
