//! One row of a file.

use parlour_words::Message;

use crate::{Error, tidy};

/// The most cells that a file has.
pub(crate) const MAX_CELLS: usize = 10_000_000;

/// A line with something in it. Its cells are tidy, and the last is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// Counted from 1.
    pub(crate) line: usize,
    pub(crate) cells: Vec<String>,
}

impl Row {
    pub(crate) fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let mut cells: Vec<String> = cells.into_iter().map(tidy).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self { line, cells })
    }

    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(crate) fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn refusal(&self, fault: Message) -> Error {
        Error::line(self.line, self.text(), fault)
    }
}
