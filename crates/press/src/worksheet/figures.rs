//! Drawing a puzzle's position, so that its pieces can be crossed out with a pencil.

use parlour_game::figure::{Card, Figure, Grid, Patch, Piece};
use parlour_words::{Language, msg};

use super::pen::{BLACK, Pen};
use crate::Error;
use parlour_art::geometry::{Point, point};

/// The most rows that a figure has room for.
const MOST_ROWS: usize = 8;
/// The most pieces that a row of a figure has room for.
const LONGEST_ROW: usize = 24;
const MOST_PATCHES: usize = 16;
const WOOD: [u8; 3] = [200, 160, 90];
const EMPTY_CELL: [u8; 3] = [150; 3];
const RED: [u8; 3] = [190, 30, 30];
const LABEL_TYPE: f32 = 3.0;
const RANKS: [&str; 6] = ["A", "K", "Q", "J", "10", "9"];
const SUITS: [&str; 4] = ["♠", "♥", "♦", "♣"];

/// The least size of a figure's box. Cards need the width of a page.
pub(super) fn least_room(figure: &Figure) -> Point {
    match figure {
        Figure::Cards { .. } => point(150.0, 50.0),
        Figure::Board(_) => point(52.0, 50.0),
        Figure::Heaps { .. } | Figure::Formula { .. } => point(80.0, 50.0),
    }
}

pub(super) fn draw(
    pen: &mut Pen<'_>,
    figure: &Figure,
    corner: Point,
    room: Point,
    language: &Language,
) -> Result<(), Error> {
    let fits = |rows: usize, longest: Option<usize>| {
        rows <= MOST_ROWS && longest.unwrap_or(0) <= LONGEST_ROW
    };
    match figure {
        Figure::Heaps { heaps, .. }
            if fits(heaps.len(), heaps.iter().max().map(|&size| size.min(99) as usize)) =>
        {
            draw_heaps(pen, heaps, corner, room, language)
        }
        Figure::Board(grid)
            if fits(grid.rows.len(), grid.rows.iter().map(Vec::len).max()) && is_simple(grid) =>
        {
            draw_grid(pen, grid, corner, room)
        }
        Figure::Cards { cards: row, hands: Some(hands) }
            if fits(1, [row, &hands[0], &hands[1]].map(Vec::len).into_iter().max()) =>
        {
            draw_cards(pen, row, hands, corner, room, language)
        }
        _ => Err(Error::drawing("a figure is too large")),
    }
}

fn draw_heaps(
    pen: &mut Pen<'_>,
    heaps: &[u64],
    corner: Point,
    room: Point,
    language: &Language,
) -> Result<(), Error> {
    const LABEL_WIDTH: f32 = 18.0;
    // A gap after every five matches makes them easy to count.
    let along = |count: u64| count as f32 + (count / 5) as f32 * 0.6;
    let longest = along(heaps.iter().copied().max().unwrap_or(1));
    let pitch =
        point(((room.x - LABEL_WIDTH) / longest).min(5.0), (room.y / heaps.len() as f32).min(13.0));
    for (index, &size) in heaps.iter().enumerate() {
        let middle = corner.y + (index as f32 + 0.5) * pitch.y;
        let label = language.say(&msg!(worksheet_heap, heap = index + 1));
        pen.paragraph(&label, point(corner.x, middle - 0.65 * LABEL_TYPE), f32::MAX, LABEL_TYPE)?;
        for place in 0..size {
            let x = corner.x + LABEL_WIDTH + (along(place) + 0.5) * pitch.x;
            pen.filled_box(point(x, middle), point(0.9, 0.75 * pitch.y), 0.2, WOOD);
            pen.filled_box(point(x, middle - 0.3 * pitch.y), point(1.7, 2.3), 0.85, RED);
        }
    }
    Ok(())
}

/// Whether a grid's pieces are few, simple and within their cells, as those of a request need not be.
fn is_simple(grid: &Grid) -> bool {
    let is_in_cell = |patch: &Patch| {
        let mut lengths = patch.middle.into_iter().chain(patch.size).chain([patch.radius]);
        lengths.all(|length| length.abs() <= 1.0)
    };
    let mut pieces = grid.odd_cells.iter().map(|odd| &odd.piece).chain([&grid.piece]);
    grid.odd_cells.len() <= MOST_ROWS * LONGEST_ROW
        && pieces.all(|piece| {
            piece.patches.len() <= MOST_PATCHES && piece.patches.iter().all(is_in_cell)
        })
}

fn draw_grid(pen: &mut Pen<'_>, grid: &Grid, corner: Point, room: Point) -> Result<(), Error> {
    const EDGE: f32 = 5.0;
    let rows = &grid.rows;
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let pitch =
        ((room.x - EDGE) / columns as f32).min((room.y - EDGE) / rows.len() as f32).min(11.0);
    let along = |index: usize| EDGE + (index as f32 + 0.5) * pitch;
    for (column, letter) in ('a'..='z').take(columns).enumerate() {
        pen.label(
            &letter.to_string(),
            corner + point(along(column), EDGE / 2.0),
            LABEL_TYPE,
            BLACK,
        )?;
    }
    for (row, cells) in rows.iter().enumerate() {
        pen.label(
            &(row + 1).to_string(),
            corner + point(EDGE / 2.0, along(row)),
            LABEL_TYPE,
            BLACK,
        )?;
        for column in 0..cells.len() {
            let middle = corner + point(along(column), along(row));
            match grid.piece_at((row, column)) {
                Some(piece) => draw_piece(pen, piece, middle, pitch),
                None => pen.filled_box(middle, point(0.8, 0.8), 0.4, EMPTY_CELL),
            }
        }
    }
    Ok(())
}

/// Draws a piece in a cell with this side. Its lowest patch gets an outline, which a photocopier keeps.
fn draw_piece(pen: &mut Pen<'_>, piece: &Piece, cell: Point, side: f32) {
    let printed = piece.patches.iter().filter_map(|patch| Some((patch, patch.printed?)));
    for (index, (patch, colour)) in printed.enumerate() {
        let [middle, size] = [patch.middle, patch.size].map(|[x, y]| point(x, y) * side);
        pen.filled_box(cell + middle, size, patch.radius * side, colour);
        if index == 0 {
            pen.outlined_box(cell + middle, size, patch.radius * side);
        }
    }
}

fn draw_cards(
    pen: &mut Pen<'_>,
    row: &[Card],
    hands: &[Vec<Card>; 2],
    corner: Point,
    room: Point,
    language: &Language,
) -> Result<(), Error> {
    const CARD_HEIGHT: f32 = 12.0;
    const CELL: Point = point(9.5, 5.2);
    let pitch = (room.x / row.len() as f32).min(9.5);
    for (index, Card { rank, suit }) in row.iter().enumerate() {
        let middle = corner + point((index as f32 + 0.5) * pitch, CARD_HEIGHT / 2.0);
        pen.outlined_box(middle, point(pitch - 1.0, CARD_HEIGHT), 1.0);
        pen.label(rank, middle + point(0.0, -2.5), 4.0, ink_of(suit))?;
        pen.label(&as_text(suit), middle + point(0.0, 2.5), 4.5, ink_of(suit))?;
    }
    for (side, hand) in hands.iter().enumerate() {
        let start = corner + point(side as f32 * room.x / 2.0, CARD_HEIGHT + 1.5);
        let title = language.say(&msg!(worksheet_hand, is_own = side == 0, cards = hand.len()));
        let grid =
            start + point(0.0, pen.paragraph(&title, start, room.x / 2.0, LABEL_TYPE)? + 0.8);
        // A row for each suit and a column for each rank show the runs and the sets.
        for Card { rank, suit } in hand {
            let column = RANKS.iter().position(|known| known == rank).unwrap_or(0);
            let line = SUITS.iter().position(|known| known == suit).unwrap_or(0);
            let middle = grid + point((column as f32 + 0.5) * CELL.x, (line as f32 + 0.5) * CELL.y);
            pen.outlined_box(middle, CELL - point(0.7, 0.7), 0.7);
            pen.label(&format!("{rank}{}", as_text(suit)), middle, 3.3, ink_of(suit))?;
        }
    }
    Ok(())
}

fn ink_of(suit: &str) -> [u8; 3] {
    if SUITS[1..3].contains(&suit) { RED } else { BLACK }
}

/// A suit's sign with the selector that keeps it from being drawn as an emoji.
fn as_text(suit: &str) -> String {
    format!("{suit}\u{fe0e}")
}
