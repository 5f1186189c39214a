//! Reads word lists and decks as people save them: text, CSV, Markdown, JSON, flashcard exports,
//! xlsx, ods, docx and odt, in the encodings of Notepad and Excel, with or without numbering, a title
//! and a header. Each guess is put in a note, and so is every text of the file that is not used.
//!
//! [`WordList`] gives a list's words at once. [`WordTable`] gives its rows and columns with the
//! guesses, for a user who is to look at them and change them.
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
mod content;
mod data;
mod error;
mod notes;
mod reading;
mod row;
mod split;
mod spreadsheet;
mod text;
mod words;

pub use cards::CardList;
#[doc(hidden)]
pub use content::{is_anki_package, is_office_file};
pub use error::{Error, OtherFormat};
#[doc(hidden)]
pub use notes::guess;
pub use parlour_words::{Language, Message};
pub use reading::{CardsIn, Columns, Encoding, Mark, Reading, Separator};
#[doc(hidden)]
pub use spreadsheet::{Cell, DecimalMark, Spreadsheet, spreadsheet_safe};
#[doc(hidden)]
pub use text::{decode, same_word_key, tidy};
pub use words::{Fault, Guesses, ListedWords, Role, TableRow, Taken, WordList, WordTable};

/// The most bytes that a file may have, and the most that a workbook may unpack to.
pub const MAX_BYTES: usize = 64 << 20;

parlour_words::messages!(parlour_words);
