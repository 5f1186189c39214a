//! What was found in a file, and the notes on that.

use parlour_words::Message;

use crate::Separator;
use crate::row::Row;

/// A file before its separator is known.
pub(crate) enum Content {
    Text {
        text: String,
        /// The separator, if the user or Excel's first line `sep=;` has named it.
        separator: Option<Separator>,
    },
    Cells(Vec<Row>),
}

/// The notes on how a file was read, and what else was learnt on the way.
#[derive(Default)]
pub(crate) struct Record {
    pub(crate) notes: Vec<Message>,
    /// Whether a guess may well be wrong, so that a person should look before the words are used.
    pub(crate) is_doubtful: bool,
    /// The names of a workbook's sheets, and the index of the one that was read.
    pub(crate) sheets: Vec<String>,
    pub(crate) sheet: usize,
}

impl Record {
    /// Notes a guess that may well be wrong.
    pub(crate) fn doubt(&mut self, note: Message) {
        self.notes.push(note);
        self.is_doubtful = true;
    }
}
