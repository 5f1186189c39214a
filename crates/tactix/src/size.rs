//! A board's rows and columns, and the ways to turn them.

use std::fmt::{self, Display};

/// The most cells that a board has.
pub const MAX_CELLS: usize = 64;
/// The most cells that a table is built for. One of 6x7 takes 128 GiB.
pub const MAX_TABLE_CELLS: usize = 42;

/// Rows by columns, read from and displayed as `4x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    pub(crate) rows: u8,
    pub(crate) columns: u8,
}

impl Size {
    /// A size of 1 to [`MAX_CELLS`] cells.
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        (1..=MAX_CELLS)
            .contains(&rows.checked_mul(columns)?)
            .then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// Rows times columns.
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// This size, turned if need be so that it is no taller than it is wide.
    #[must_use]
    pub fn lying(self) -> Self {
        Self { rows: self.rows.min(self.columns), columns: self.rows.max(self.columns) }
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// One of the eight ways to lay a board down. The three flips are applied in the order of the fields.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub(crate) upside_down: bool,
    pub(crate) mirrored: bool,
    pub(crate) transposed: bool,
}

impl Turn {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            upside_down: bits & 1 != 0,
            mirrored: bits & 2 != 0,
            transposed: bits & 4 != 0,
        })
    }

    pub(crate) fn size(self, Size { rows, columns }: Size) -> Size {
        if self.transposed { Size { rows: columns, columns: rows } } else { Size { rows, columns } }
    }

    pub(crate) fn cell(self, size: Size, (row, column): (usize, usize)) -> (usize, usize) {
        let row = if self.upside_down { size.rows() - 1 - row } else { row };
        let column = if self.mirrored { size.columns() - 1 - column } else { column };
        if self.transposed { (column, row) } else { (row, column) }
    }
}
