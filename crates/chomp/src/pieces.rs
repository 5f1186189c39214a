//! What the squares of chocolate look like.

use parlour_game::figure::{Grid, OddCell, Patch, Piece};
use parlour_words::msg;

use crate::{Bar, Bite};

const DARK: [u8; 3] = [62, 33, 18];
const BONE: [u8; 3] = [246, 240, 224];
const WHITE: [u8; 3] = [255; 3];
const BLACK: [u8; 3] = [30; 3];

/// A square with a raised top, which catches the light at its upper left.
const SQUARE: [Patch; 4] = [
    Patch::square(0.96, 0.07, [84, 46, 24]).printed_in([222, 184, 150]),
    Patch::square(0.74, 0.06, DARK).at(0.025, 0.025),
    Patch::square(0.74, 0.06, [166, 108, 66]).at(-0.025, -0.025),
    Patch::square(0.72, 0.05, [125, 73, 39]).printed_in([238, 212, 186]),
];

/// A square with a skull on it.
const POISONED: [Patch; 6] = [
    Patch::square(0.96, 0.07, DARK).printed_in([110; 3]),
    Patch::disc(0.6, BONE).at(0.0, -0.06).printed_in(WHITE),
    Patch::square(0.32, 0.06, BONE).at(0.0, 0.18).printed_in(WHITE),
    Patch::disc(0.17, DARK).at(-0.13, -0.05).printed_in(BLACK),
    Patch::disc(0.17, DARK).at(0.13, -0.05).printed_in(BLACK),
    Patch::disc(0.08, DARK).at(0.0, 0.11).printed_in(BLACK),
];

/// A bar on a grid of so many rows and columns.
pub(crate) fn grid(bar: &Bar, size: (usize, usize)) -> Grid {
    let square = Piece { name: Some(msg!(chomp_square)), sign: '■', patches: SQUARE.into() };
    let poisoned = Piece { name: Some(msg!(chomp_poison)), sign: '☠', patches: POISONED.into() };
    let mut grid = Grid::new(size, square, |(row, column)| bar.has(Bite { row, column }));
    grid.odd_cells.push(OddCell { cell: (0, 0), piece: poisoned });
    grid
}
