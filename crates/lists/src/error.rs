//! Why a list cannot be read.

use parlour_game::words::quoted;

use crate::MAX_BYTES;

/// A file that is not a list, or that can be read in more than one way.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file is past [`MAX_BYTES`].
    #[error("it is past the limit of {} MiB for a list", MAX_BYTES >> 20)]
    TooLarge,
    /// The file has more rows or cells than any list needs.
    #[error("it is past the limit of {limit} {what}")]
    #[non_exhaustive]
    TooMany {
        /// What there are too many of.
        what: &'static str,
        /// How many there may be.
        limit: usize,
    },
    /// The file is in some other format.
    #[error("it is {0}; save it as plain text, CSV or xlsx")]
    NotText(&'static str),
    /// The text is not in the encoding that it seems, or is said, to be in.
    #[error("line {line} is not valid {encoding}; save the file as UTF-8, or give --encoding")]
    #[non_exhaustive]
    BadText {
        /// Counted from 1.
        line: usize,
        /// The encoding that was tried.
        encoding: &'static str,
    },
    /// No encoding has this name.
    #[error("{} is not an encoding; try utf-8, utf-16, windows-1252, windows-1251 or macintosh", quoted(.0))]
    UnknownEncoding(String),
    /// A workbook is damaged.
    #[error("the workbook cannot be read ({0}); save it again as xlsx or CSV")]
    Workbook(String),
    /// The workbook has only this many sheets.
    #[error("it has no such sheet; give a --sheet from 1 to {0}")]
    NoSuchSheet(usize),
    /// The file has nothing in it.
    #[error("it is empty")]
    Empty,
    /// One line cannot be used.
    #[error("line {line}, {}: {reason}", quoted(.text))]
    #[non_exhaustive]
    Line {
        /// Counted from 1.
        line: usize,
        /// What stands there.
        text: String,
        /// What is wrong, and the way out.
        reason: String,
    },
}
