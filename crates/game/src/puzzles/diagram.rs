//! A position as something to draw.

use serde::{Deserialize, Serialize};

/// What a puzzle shows on paper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Diagram {
    /// The size of each heap of matches.
    Heaps { heaps: Vec<u64> },
    /// For each row, which cells have a coin.
    Coins { rows: Vec<Vec<bool>> },
    /// A row with its top card last, and the hands of the player to move and of the other. A card
    /// is its rank and the sign of its suit.
    Cards { row: Vec<(String, String)>, hands: [Vec<(String, String)>; 2] },
}
