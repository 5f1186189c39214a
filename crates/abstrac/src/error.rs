//! Why cards, moves or a match are refused.

use parlour_words::{Message, joined, msg, quoted};

use crate::Card;

/// Input that breaks the rules of Abstrac. Places are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Error {
    /// A word is not a card of the pack.
    #[non_exhaustive]
    NotACard {
        /// Where the word stands.
        place: usize,
        /// The word as it was given.
        word: String,
    },
    /// A card is given twice.
    #[non_exhaustive]
    Repeated {
        /// The card.
        card: Card,
        /// The place where the card first stands.
        first: usize,
        /// The place where the card stands again.
        second: usize,
        /// The cards that a row still lacks. Empty for a hand.
        missing: Vec<Card>,
    },
    /// A row has too few cards.
    #[non_exhaustive]
    ShortRow {
        /// The cards that the row lacks.
        missing: Vec<Card>,
    },
    /// A match is set to a number of deals that would favour one player.
    OddDeals(u32),
}

impl Error {
    /// The refusal as a message.
    pub fn message(&self) -> Message {
        match self {
            Self::NotACard { place, word } => {
                msg!(abstrac_not_a_card, place = *place, word = quoted(word))
            }
            &Self::Repeated { card, first, second, ref missing } => {
                let card = in_letters(&[card]);
                match missing[..] {
                    [] => msg!(abstrac_twice_in_hand, card, first, second),
                    _ => {
                        msg!(
                            abstrac_twice_in_row,
                            card,
                            first,
                            second,
                            missing = in_letters(missing)
                        )
                    }
                }
            }
            Self::ShortRow { missing } => {
                msg!(abstrac_short_row, cards = 24 - missing.len(), missing = in_letters(missing))
            }
            &Self::OddDeals(deals) => msg!(abstrac_odd_deals, deals),
        }
    }
}

parlour_words::into_message!(Error);

fn in_letters(cards: &[Card]) -> String {
    joined(cards.iter().map(|card| format!("{card:#}")), " ")
}
