//! A list of words, or of pairs of words.
//!
//! A file becomes rows of cells. Then each row is given a [`Role`] and the columns are
//! chosen, which makes a [`WordTable`]. The words follow from that alone, so a user who
//! changes the table gets what they see.

mod articles;
mod cells;
mod columns;
mod flashcards;
mod guess;
mod header;
mod json;
mod markdown;
mod markers;
mod roles;
mod separate;
mod source;
mod table;
mod vocabulary;

use parlour_words::Message;

use crate::{Error, Reading};
pub use guess::Guesses;
pub use table::{Fault, ListedWords, Role, TableRow, Taken, WordTable};

/// The words of a file, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordList {
    /// The words or pairs. Repeats are kept.
    pub entries: Vec<ListedWords>,
    /// How the file was read and which rows were left out.
    pub notes: Vec<Message>,
}

impl WordList {
    /// Reads single words or phrases. The file's `name` tells only whether it is CSV or Markdown.
    pub fn words(name: &str, bytes: &[u8], reading: &Reading) -> Result<Self, Error> {
        Self::read(name, bytes, reading, false, |_| None)
    }

    /// Reads pairs, one a row.
    pub fn pairs(name: &str, bytes: &[u8], reading: &Reading) -> Result<Self, Error> {
        Self::read(name, bytes, reading, true, |_| None)
    }

    /// Reads words or pairs. A row is left out with a note if it has a fault, or if `check` has
    /// something against one of its words. A list in which most rows are left out is refused, and so
    /// is one that gives no hint of which of its texts are meant.
    pub fn read(
        name: &str,
        bytes: &[u8],
        reading: &Reading,
        pairs: bool,
        check: impl Fn(&str) -> Option<Message>,
    ) -> Result<Self, Error> {
        let (table, Guesses { mut notes, question, .. }) =
            WordTable::read(name, bytes, reading, Some(pairs))?;
        if let Some(question) = question {
            return Err(Error::Doubtful(question));
        }
        let taken = table.take(check);
        if let Some(fault) =
            taken.faults.first().filter(|_| taken.faults.len() > taken.entries.len())
        {
            return Err(table.refusal(fault));
        } else if taken.entries.is_empty() {
            return Err(table.refusal_of_nothing());
        }
        notes.extend(table.notes_on(&taken.faults));
        Ok(Self { entries: taken.entries, notes })
    }
}
