//! The largest decks.

/// The most symbols on a card. The full deck of that size has 39,801 cards.
pub const MAX_PER_CARD: usize = 200;
/// The most cards that a deck has, or that are checked.
pub const MAX_CARDS: usize = 40_000;
