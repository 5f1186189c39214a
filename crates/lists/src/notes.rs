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

/// A note on what a line was taken for. `what` is a key of the message `list_took_line`.
pub(crate) fn took_line(row: &Row, what: &'static str) -> Message {
    msg!(list_took_line, line = row.line, text = quoted(&row.text()), what)
}

/// The first few of many notes of one kind, and then what `rest` says of how many others there are.
pub(crate) fn first_notes(
    notes: impl ExactSizeIterator<Item = Message>,
    rest: impl FnOnce(usize) -> Message,
) -> Vec<Message> {
    const MOST: usize = 12;
    let others = notes.len().saturating_sub(MOST);
    notes.take(MOST).chain((others > 0).then(|| rest(others))).collect()
}
