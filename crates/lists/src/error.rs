//! Why a list cannot be read.

use parlour_words::{Message, Setting, msg, quoted, size_of_bytes};

use crate::MAX_BYTES;

/// The most bytes that a separator has.
pub(crate) const MAX_MARK_BYTES: usize = 64;

/// The most columns that can be named.
pub(crate) const MAX_COLUMNS: usize = 20;

/// What [`Error::NotText`] calls each format.
pub(crate) const PDF: &str = "a PDF";
pub(crate) const RICH_TEXT: &str = "rich text (RTF)";
pub(crate) const OLD_OFFICE: &str = "an old or password-protected Office file";
pub(crate) const OTHER_ARCHIVE: &str = "a document or archive of another kind";
pub(crate) const WEB_PAGE: &str = "a saved web page";
pub(crate) const SHORTCUT: &str = "a shortcut";
pub(crate) const ANKI_PACKAGE: &str = "an Anki package";
pub(crate) const MARKUP: &str = "XML";
pub(crate) const BINARY: &str = "not text";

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
    NotText(&'static str),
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
        /// What is wrong and the way out, in English.
        reason: String,
        /// The `reason` as a message, for any language.
        fault: Message,
    },
}

impl Error {
    /// The refusal, for any language.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => msg!(list_too_large, limit = size_of_bytes(MAX_BYTES as u64)),
            &Self::TooMany { what, limit } => msg!(list_too_many, what, limit),
            Self::NotText(WEB_PAGE) => msg!(list_web_page),
            Self::NotText(ANKI_PACKAGE) => msg!(list_anki_package),
            Self::NotText(SHORTCUT) => msg!(list_shortcut),
            &Self::NotText(format) => {
                let format = match format {
                    PDF => "pdf",
                    RICH_TEXT => "rich_text",
                    OLD_OFFICE => "old_office",
                    OTHER_ARCHIVE => "archive",
                    MARKUP => "xml",
                    _ => "binary",
                };
                msg!(list_not_text, format)
            }
            &Self::BadText { line, encoding } => msg!(list_bad_text, line, encoding)
                .with_way_out(msg!(list_name_encoding, setting = Setting::Encoding)),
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
        Self::Line { line, text, reason: fault.to_string(), fault }
    }
}

parlour_words::into_message!(Error);
