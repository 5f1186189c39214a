//! Notes on how a file was read.

use parlour_words::{Message, Setting, msg, quoted};

use crate::row::Row;

/// A guess, with the setting that overrules it.
pub fn guess(note: Message, setting: Setting) -> Message {
    note.with_way_out(msg!(way_if_wrong, setting))
}

/// A guess about a column, with the first column to use if it is wrong.
pub(crate) fn guess_of_column(note: Message, column: usize) -> Message {
    note.with_way_out(msg!(way_if_wrong_set, setting = Setting::Column, value = column))
}

/// What a line was taken for: a key of the message `list_took_line`.
pub(crate) fn took_line(row: &Row, what: &'static str) -> Message {
    msg!(list_took_line, line = row.line, text = quoted(&row.text()), what)
}

pub(crate) fn in_english(notes: &[Message]) -> Vec<String> {
    notes.iter().map(Message::to_string).collect()
}
