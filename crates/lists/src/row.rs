//! One row of a file.

use parlour_words::{Message, msg};

use crate::{Error, tidy};

/// The most cells that a file may have.
pub(crate) const MAX_CELLS: usize = 10_000_000;

/// What a spreadsheet shows in a cell whose formula has failed, in English and in German.
const CELL_ERRORS: [&str; 17] = [
    "#N/A",
    "#REF!",
    "#DIV/0!",
    "#VALUE!",
    "#NAME?",
    "#NUM!",
    "#NULL!",
    "#SPILL!",
    "#CALC!",
    "#ERROR!",
    "#DATA!",
    "#GETTING_DATA",
    "#NV",
    "#BEZUG!",
    "#WERT!",
    "#ZAHL!",
    "#ÜBERLAUF!",
];

/// What the file's own markup says of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Plain,
    /// The whole row is bold, as headers and subheadings often are.
    Bold,
    /// The header of a table.
    Header,
    /// A heading of a document.
    Heading,
    /// Text beside the table or the list that a document has.
    Aside,
}

/// A line with something in it. Its cells are tidy, and the last is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// The row's line in the file, counted from 1.
    pub(crate) line: usize,
    pub(crate) cells: Vec<String>,
    pub(crate) kind: Kind,
}

impl Row {
    pub(crate) fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let mut cells: Vec<String> = cells.into_iter().map(tidy).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self { line, cells, kind: Kind::Plain })
    }

    pub(crate) fn with_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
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

/// Why a cell does not hold what its writer meant it to, if it does not.
pub(crate) fn damage(cell: &str) -> Option<Message> {
    let is_numbered_error = cell.len() == 7 && cell.starts_with("Err:5");
    if CELL_ERRORS.contains(&cell) || is_numbered_error {
        Some(msg!(list_cell_error))
    } else if cell.contains(char::REPLACEMENT_CHARACTER) {
        Some(msg!(list_lost_letter))
    } else {
        None
    }
}

/// Whether a cell starts a quotation that it does not end.
pub(crate) fn has_open_quote(cell: &str) -> bool {
    cell.strip_prefix('"').is_some_and(|rest| !rest.is_empty() && !rest.contains('"'))
}
