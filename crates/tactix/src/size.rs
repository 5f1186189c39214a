//! A board's rows and columns, and the ways to turn them.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::{Board, Error};

/// The most cells that a board has.
pub const MAX_CELLS: usize = 64;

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

    /// How many rows it has.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// How many columns it has.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// Rows times columns.
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// The same, turned if need be so that it is no taller than it is wide.
    #[must_use]
    pub fn lying(self) -> Self {
        Self { rows: self.rows.min(self.columns), columns: self.rows.max(self.columns) }
    }

    /// The board with a coin on every cell.
    pub fn full(self) -> Board {
        Board { size: self, coins: u64::MAX >> (64 - self.cells()) }
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refusal = |reason: &str| Error::Board { text: text.into(), reason: reason.into() };
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(rows, columns)| rows.trim().parse().ok().zip(columns.trim().parse().ok()));
        let (rows, columns) = sides.ok_or_else(|| refusal("a size is rows, an x, and columns"))?;
        Self::new(rows, columns).ok_or_else(|| refusal("a board has from 1 to 64 cells"))
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// One of the eight ways to lay a board down: these three, in this order.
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
