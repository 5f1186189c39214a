//! The rows of a word list, before any is given a role.

use crate::row::Row;

/// How the cells of a row were separated, which says how surely they are columns.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Separation {
    /// The cells were cells in the file, or stood between tabs or the separators of CSV.
    #[default]
    Columns,
    /// Commas or semicolons with no space after them stood between the cells, in a file that is not
    /// called CSV.
    BareMarks,
    /// Commas or semicolons with a space after them stood between the cells, as in a sentence.
    Punctuation,
    /// A dash, an arrow or the like stood between the cells.
    PairMark,
}

/// The rows, with what the file's format says of them.
#[derive(Default)]
pub(super) struct Cells {
    pub(super) rows: Vec<Row>,
    pub(super) separation: Separation,
    /// Whether the format is one that has no header, unless a row is marked as one.
    pub(super) has_no_header: bool,
    /// The columns that the file says hold no words.
    pub(super) label_columns: Vec<usize>,
    /// Whether the file was text, which another separator would split otherwise.
    pub(super) is_text: bool,
}

impl From<Vec<Row>> for Cells {
    fn from(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }
}
