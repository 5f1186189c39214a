//! Reads word lists and decks as people save them: text, CSV or xlsx, in the encodings of Notepad and Excel,
//! with or without numbering, a title and a header. Each guess that matters is put in a note.
//!
//! ```
//! use parlour_lists::{Reading, WordList};
//!
//! let file = b"Week 3;\r\n;\r\nEnglish;Deutsch\r\nkey;Schl\xfcssel\r\ncat;Katze\r\ndog;Hund\r\n";
//! let list = WordList::pairs("week.csv", file, &Reading::default())?;
//! assert_eq!(list.entries[0].words, ["key", "Schlüssel"]);
//! assert_eq!(list.entries.len(), 3);
//! # Ok::<(), parlour_lists::Error>(())
//! ```

mod cards;
mod error;
mod heading;
mod notes;
mod reading;
mod row;
mod table;
mod text;
mod words;
mod workbook;

pub use cards::CardList;
pub use error::Error;
#[doc(hidden)]
pub use notes::guess;
pub use parlour_words::{Language, Message};
pub use reading::{CardsIn, Encoding, Reading, Separator};
#[doc(hidden)]
pub use text::{decode, same_word_key, spreadsheet_safe, tidy};
pub use words::{Entry, WordList};

/// The largest file that is read, and the most that a workbook may unpack to.
pub const MAX_BYTES: usize = 64 << 20;
