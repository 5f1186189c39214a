//! Why a list cannot be read.

use parlour_words::{Message, Setting, msg, quoted, size_of_bytes};

use crate::MAX_BYTES;

/// The most bytes that a separator has.
pub(crate) const MAX_MARK_BYTES: usize = 64;

/// The most columns that can be named.
pub(crate) const MAX_COLUMNS: usize = 20;

/// What a file is, if it is no list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OtherFormat {
    /// A PDF.
    Pdf,
    /// Rich text (RTF).
    RichText,
    /// An Office file that is old or has a password.
    OldOffice,
    /// A document or an archive of another kind.
    Archive,
    /// A saved web page.
    WebPage,
    /// A shortcut to another file.
    Shortcut,
    /// An Anki package.
    AnkiPackage,
    /// XML.
    Xml,
    /// Bytes that are no text in the encoding that was tried.
    Binary,
}

impl OtherFormat {
    fn refusal(self) -> Message {
        match self {
            Self::Pdf => msg!(list_not_text, format = "pdf"),
            Self::RichText => msg!(list_not_text, format = "rich_text"),
            Self::OldOffice => msg!(list_not_text, format = "old_office"),
            Self::Archive => msg!(list_not_text, format = "archive"),
            Self::WebPage => msg!(list_web_page),
            Self::Shortcut => msg!(list_shortcut),
            Self::AnkiPackage => msg!(list_anki_package),
            Self::Xml => msg!(list_not_text, format = "xml"),
            Self::Binary => {
                msg!(list_not_text, format = "binary").with_way_out(name_the_encoding())
            }
        }
    }
}

fn name_the_encoding() -> Message {
    msg!(list_name_encoding, setting = Setting::Encoding)
}

/// A file that is not a list, or that can be read in more than one way.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Error {
    /// The file is past [`MAX_BYTES`].
    TooLarge,
    /// The file has more rows or cells than any list needs.
    #[non_exhaustive]
    TooMany {
        /// What there are too many of: `lines`, `cells` or `words`.
        what: &'static str,
        /// How many there may be.
        limit: usize,
    },
    /// The file is in some other format.
    NotText(OtherFormat),
    /// The text is not in the encoding that it seems, or is said, to be in.
    #[non_exhaustive]
    BadText {
        /// The first line that is not valid, counted from 1.
        line: usize,
        /// The encoding that was tried.
        encoding: &'static str,
    },
    /// No encoding has this name.
    UnknownEncoding(String),
    /// A separator is empty, too long, or more than one line.
    BadSeparator,
    /// A list of columns is not one, or names a column twice.
    BadColumns,
    /// The file can be read in several ways, and nothing in it says which is meant. The message
    /// names the setting that does.
    Doubtful(Message),
    /// A workbook or a document is damaged.
    Workbook(String),
    /// The workbook has only this many sheets.
    NoSuchSheet(usize),
    /// The file has nothing in it.
    Empty,
    /// Nothing in the file looks like the cards of a deck.
    NoDeck,
    /// One line cannot be used.
    #[non_exhaustive]
    Line {
        /// The line's number, counted from 1.
        line: usize,
        /// The text of the line.
        text: String,
        /// What is wrong and the way out.
        fault: Message,
    },
}

impl Error {
    /// The refusal as a message.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => msg!(list_too_large, limit = size_of_bytes(MAX_BYTES as u64)),
            &Self::TooMany { what, limit } => msg!(list_too_many, what, limit),
            Self::NotText(format) => format.refusal(),
            &Self::BadText { line, encoding } => {
                msg!(list_bad_text, line, encoding).with_way_out(name_the_encoding())
            }
            Self::UnknownEncoding(name) => msg!(list_unknown_encoding, name = quoted(name)),
            Self::BadSeparator => msg!(list_bad_separator, limit = MAX_MARK_BYTES),
            Self::BadColumns => msg!(list_bad_columns, limit = MAX_COLUMNS),
            Self::Doubtful(message) => message.clone(),
            Self::Workbook(_) => msg!(list_bad_workbook),
            &Self::NoSuchSheet(sheets) => msg!(list_no_such_sheet).with_way_out(msg!(
                list_choose_sheet,
                setting = Setting::Sheet,
                sheets
            )),
            Self::Empty => msg!(file_empty),
            Self::NoDeck => {
                msg!(list_no_deck).with_way_out(msg!(list_if_a_deck, setting = Setting::Separator))
            }
            Self::Line { line, text, fault, .. } => {
                fault.clone().at(msg!(list_line, line = *line, text = quoted(text)))
            }
        }
    }

    pub(crate) fn line(line: usize, text: String, fault: Message) -> Self {
        Self::Line { line, text, fault }
    }
}

parlour_words::into_message!(Error);
