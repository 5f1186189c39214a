//! Why cards, moves or a match are refused.

use parlour_game::words::{counted, joined, quoted};

use crate::Card;

/// Input that breaks the rules of Abstrac. Places are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A word is not a card of the pack.
    #[error(
        "word {place}, {}, is not a card: write a rank (A K Q J 10 9) and a suit (S H D C), as in QH or 10S",
        quoted(.word)
    )]
    #[non_exhaustive]
    NotACard {
        /// Where the word stands.
        place: usize,
        /// The word as it was given.
        word: String,
    },
    /// A card is given twice.
    #[error("{card:#} is given twice, as card {first} and card {second}: {}", advice_on(.missing))]
    #[non_exhaustive]
    Repeated {
        /// The card.
        card: Card,
        /// Its first place.
        first: usize,
        /// Its second place.
        second: usize,
        /// The cards that a row still lacks. Empty for a hand.
        missing: Vec<Card>,
    },
    /// A row has too few cards.
    #[error("a row has 24 cards, and this one has {}: add {}", 24 - .missing.len(), plainly(.missing))]
    #[non_exhaustive]
    ShortRow {
        /// The cards that it lacks.
        missing: Vec<Card>,
    },
    /// A match is set to a number of deals that would favour one player.
    #[error(
        "a match of {} would not be fair, since the deal alternates: give an even number from 2, or 1 for a single deal",
        counted(.0, "deal")
    )]
    OddDeals(u32),
}

fn plainly(cards: &[Card]) -> String {
    joined(cards.iter().map(|card| format!("{card:#}")), " ")
}

fn advice_on(missing: &[Card]) -> String {
    match missing {
        [] => "leave one out".into(),
        _ => format!("the row lacks {}", plainly(missing)),
    }
}
