//! Pieces on a grid, and the names of its cells. A cell is a row and a column, each counted from 0.

use parlour_words::Message;
use serde::{Deserialize, Serialize};

/// A grid in which each cell has a piece or is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Grid {
    /// The name of each column.
    pub columns: Vec<String>,
    /// For each row from the top, which cells have a piece.
    pub rows: Vec<Vec<bool>>,
    /// What a piece looks like.
    pub piece: Piece,
    /// The cells whose pieces look otherwise.
    pub odd_cells: Vec<OddCell>,
}

/// A cell with a piece of its own kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OddCell {
    /// The cell's row and column.
    pub cell: (usize, usize),
    /// What its piece looks like.
    pub piece: Piece,
}

/// The look of one kind of piece.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Piece {
    /// What a screen reader calls it. Paper has no use for that, so a worksheet's request leaves it out.
    #[serde(skip_deserializing)]
    pub name: Option<Message>,
    /// What a terminal shows, one column wide.
    pub sign: char,
    /// What the page and paper show, the lowest first.
    pub patches: Vec<Patch>,
}

/// A box of one colour, with rounded corners. Its lengths are shares of a cell's side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Patch {
    /// How far its middle is to the right of the cell's, and below it.
    pub middle: [f32; 2],
    /// Its width and its height.
    pub size: [f32; 2],
    /// The radius of its corners.
    pub radius: f32,
    /// Its red, green and blue on a screen.
    pub colour: [u8; 3],
    /// Its colour on paper, where a pencil has to show on it. Without one it is not printed.
    pub printed: Option<[u8; 3]>,
}

impl Patch {
    /// A square in the middle of the cell, which only a screen shows.
    pub const fn square(side: f32, radius: f32, colour: [u8; 3]) -> Self {
        Self { middle: [0.0; 2], size: [side; 2], radius, colour, printed: None }
    }

    /// A disc in the middle of the cell, which only a screen shows.
    pub const fn disc(width: f32, colour: [u8; 3]) -> Self {
        Self::square(width, width / 2.0, colour)
    }

    /// This patch, moved to the right and down.
    #[must_use]
    pub const fn at(self, right: f32, down: f32) -> Self {
        Self { middle: [right, down], ..self }
    }

    /// This patch, on paper too.
    #[must_use]
    pub const fn printed_in(self, colour: [u8; 3]) -> Self {
        Self { printed: Some(colour), ..self }
    }
}

impl Grid {
    /// A grid of so many rows and columns, with this piece in each cell that `has_piece`.
    pub fn new(
        (rows, columns): (usize, usize),
        piece: Piece,
        has_piece: impl Fn((usize, usize)) -> bool,
    ) -> Self {
        let row = |row| (0..columns).map(|column| has_piece((row, column))).collect();
        Self {
            columns: (0..columns).map(column_name).collect(),
            rows: (0..rows).map(row).collect(),
            piece,
            odd_cells: Vec::new(),
        }
    }

    /// The piece in a cell, unless it is empty.
    pub fn piece_at(&self, cell @ (row, column): (usize, usize)) -> Option<&Piece> {
        let odd = self.odd_cells.iter().find(|odd| odd.cell == cell);
        let has_piece = *self.rows.get(row)?.get(column)?;
        has_piece.then(|| odd.map_or(&self.piece, |odd| &odd.piece))
    }
}

/// The most columns that have names.
const MOST_COLUMNS: usize = 100;

/// A column's letters: `a` for the first, and `aa` after `z`.
pub fn column_name(column: usize) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    (column / 26).checked_sub(1).map(letter).into_iter().chain([letter(column % 26)]).collect()
}

/// A cell's name, such as `b2`: its column's letters, and its row's number from the top.
pub fn cell_name((row, column): (usize, usize)) -> String {
    format!("{}{}", column_name(column), row + 1)
}

/// The cell that has this name, in any letter case.
///
/// ```
/// use parlour_game::figure::{cell_name, read_cell};
/// assert_eq!(read_cell("F5"), Some((4, 5)));
/// assert_eq!(read_cell(&cell_name((0, 27))), Some((0, 27)));
/// assert_eq!(read_cell("a0"), None);
/// ```
pub fn read_cell(name: &str) -> Option<(usize, usize)> {
    let (letters, number) = name.split_at(name.find(|letter: char| letter.is_ascii_digit())?);
    let row = usize::from(number.parse::<u8>().ok()?).checked_sub(1)?;
    let is_named = |&column: &usize| column_name(column).eq_ignore_ascii_case(letters);
    Some((row, (0..MOST_COLUMNS).find(is_named)?))
}

/// The rows and the columns of a size such as `4x5`.
pub fn read_size(text: &str) -> Option<(usize, usize)> {
    // The last two are Cyrillic, which is what such a keyboard has for a cross.
    let (rows, columns) = text.split_once(['x', 'X', '×', 'х', 'Х'])?;
    rows.trim().parse().ok().zip(columns.trim().parse().ok())
}
