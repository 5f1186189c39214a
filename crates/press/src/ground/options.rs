//! The options for a deck's size, its photos and its sheets.

use serde::{Deserialize, Serialize};

use super::choice::choice;

/// What deck is wanted. Whatever is left open is chosen to give the most cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Wish {
    /// The symbols on each card.
    pub per_card: Option<usize>,
    /// The number of cards.
    pub cards: Option<usize>,
    /// Whether to make the symbols up to a full deck from the built-in ones.
    pub fill: bool,
    /// Whether a built-in symbol has its word as a second face.
    pub pairs: bool,
}

choice! {
    /// The shape that is given to a photo.
    Photos {
        /// Its own, with round corners.
        Rounded: "rounded",
        /// A disc from its middle.
        Round: "round",
    }
}

choice! {
    /// What shows where to cut.
    Marks {
        /// A faint line just outside the card, or on the cut that two cards share.
        Line: "line",
        /// Short lines that point along the cuts.
        Crop: "crop",
        /// Nothing.
        None: "none",
    }
}

choice! {
    /// The edge that a sheet is turned over in duplex printing.
    Flip {
        /// Like the page of a book, on upright paper.
        Long: "long",
        /// Like the page of a notepad, on upright paper.
        Short: "short",
    }
}
