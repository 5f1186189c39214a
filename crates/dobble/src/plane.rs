//! The projective plane of order `q`: its points are symbols and its lines are cards.
//!
//! Symbols `0..=q` stand for directions, and the rest fill a `q × q` grid, row by row. Card 0 is
//! all the directions. Then come the rows, with direction 0, and for each slope the lines
//! `column = start + slope × row`, with direction `slope + 1`.

use crate::field::Field;
use crate::incidence::Cards;

pub(crate) struct Plane {
    order: usize,
    field: Field,
}

/// How many cards, and how many symbols, the plane of this order has.
pub(crate) fn full_size(order: usize) -> usize {
    order * order + order + 1
}

impl Plane {
    pub(crate) fn new(order: usize) -> Option<Self> {
        Field::new(order).map(|field| Self { order, field })
    }

    /// The symbol at a place in the grid.
    pub(crate) fn cell(&self, row: usize, column: usize) -> u32 {
        (self.order + 1 + self.order * row + column) as u32
    }

    /// The index of the card with this slope that starts in this column.
    pub(crate) fn sloped(&self, slope: usize, start: usize) -> usize {
        self.cell(slope, start) as usize
    }

    pub(crate) fn card(&self, card: usize) -> Vec<u32> {
        let q = self.order;
        let Some(line) = card.checked_sub(1) else { return (0..=q as u32).collect() };
        let (direction, start) = (line / q, line % q);
        let cells = (0..q).map(|step| match direction.checked_sub(1) {
            None => self.cell(start, step),
            Some(slope) => self.cell(step, self.field.add(start, self.field.multiply(slope, step))),
        });
        std::iter::once(direction as u32).chain(cells).collect()
    }

    pub(crate) fn cards(&self) -> Cards {
        (0..full_size(self.order)).map(|card| self.card(card)).collect()
    }

    /// `q + 1` symbols with no three on a card: a parabola, and the direction it heads in.
    ///
    /// The plane is its own dual, so as cards the same numbers have no symbol on three of them.
    pub(crate) fn conic(&self) -> Vec<u32> {
        let parabola = (0..self.order).map(|row| self.cell(row, self.field.multiply(row, row)));
        parabola.rev().chain([0]).collect()
    }
}
