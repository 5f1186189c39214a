//! One card of a document.

use serde::{Deserialize, Serialize};

use super::entry::SymbolId;
use crate::Millimetres;

/// Which symbols a card has, and where they lie.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Card {
    /// The symbols on the card.
    pub symbols: Vec<Shown>,
    /// The place of each symbol, once the card is laid out. Packing it earlier or later gives the same
    /// places.
    pub places: Option<Vec<Place>>,
    /// The number of the card's random arrangement. The usual one is 0.
    pub shuffle: u32,
    /// Whether the user has moved a symbol on it. Edits then keep its places wherever they can.
    pub by_hand: bool,
    /// Whether its symbols had to be made smaller than was asked for.
    pub is_cramped: bool,
}

/// A symbol on a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Shown {
    /// The symbol.
    pub symbol: SymbolId,
    /// Which of its faces shows, from 0.
    pub face: usize,
}

/// Where a symbol lies on a card. It is measured by the smallest circle around the symbol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Place {
    /// How far the circle's centre is to the right of the card's.
    pub x: Millimetres,
    /// How far the circle's centre is below the card's.
    pub y: Millimetres,
    /// The circle's diameter.
    pub width: Millimetres,
    /// How far the symbol is turned clockwise, in degrees.
    pub turn: f32,
    /// Which of the dark inks words have here, if not their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ink: Option<u8>,
}
