//! Why a deck is refused.

use crate::{MAX_CARDS, MAX_PER_CARD};

/// A deck that cannot be made, or cards that are not a deck. Cards are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The number of symbols on a card is out of range.
    #[error("a card cannot have {0} symbols: choose from 2 to {MAX_PER_CARD}")]
    PerCard(usize),
    /// There are too few symbols for even the smallest deck.
    #[error(
        "too few symbols: a deck with {per_card} on a card needs at least {needed}, not {symbols}"
    )]
    #[non_exhaustive]
    TooFewSymbols {
        /// How many there are.
        symbols: usize,
        /// How many a card should have.
        per_card: usize,
        /// How many it takes.
        needed: usize,
    },
    /// There are too few cards to match.
    #[error("a deck needs at least 2 cards, not {0}")]
    TooFewCards(usize),
    /// More cards are asked for than the deck has.
    #[error(
        "{cards} cards are too many: this deck has {most} cards of {per_card} symbols; ask for \
         fewer, or use more symbols, with more on each card"
    )]
    #[non_exhaustive]
    TooManyCards {
        /// How many were asked for.
        cards: usize,
        /// How many the deck has.
        most: usize,
        /// How many symbols each has.
        per_card: usize,
    },
    /// A card has a symbol twice, or not as many symbols as the first card.
    #[error("card {card} does not have {per_card} different symbols")]
    #[non_exhaustive]
    BadCard {
        /// Which card.
        card: usize,
        /// How many symbols it should have.
        per_card: usize,
    },
    /// Two cards share no symbol, or more than one.
    #[error("cards {} and {} share {shared} symbols, not 1", cards[0], cards[1])]
    #[non_exhaustive]
    BadPair {
        /// Which cards.
        cards: [usize; 2],
        /// How many symbols they share.
        shared: usize,
    },
    /// There are more cards than are checked.
    #[error("{0} cards are past the limit of {MAX_CARDS}")]
    TooManyToCheck(usize),
    /// This card has a symbol for which no name was given.
    #[error("card {0} has a symbol that has no name")]
    Unnamed(usize),
    /// A game cannot have this many players.
    #[error("a game is for 2 to 8 players, not {0}")]
    Players(usize),
    /// The deck is too small for a game.
    #[error(
        "this game needs {needed} cards for so many players, and the deck has {cards}; use a larger deck, or fewer players"
    )]
    #[non_exhaustive]
    TooFewToPlay {
        /// How many the deck has.
        cards: usize,
        /// How many the game needs.
        needed: usize,
    },
    /// The watch stopped the work.
    #[error("stopped before the end")]
    Cancelled,
}
