//! Why a deck is refused.

use parlour_words::{Message, Setting, msg};

use crate::{MAX_CARDS, MAX_PER_CARD};

/// A deck that cannot be made, or cards that are not a deck. Cards are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Error {
    /// The number of symbols on a card is out of range.
    PerCard(usize),
    /// There are too few symbols for even the smallest deck.
    #[non_exhaustive]
    TooFewSymbols {
        /// How many symbols there are.
        symbols: usize,
        /// How many symbols a card should have.
        per_card: usize,
        /// How many symbols the smallest deck needs.
        needed: usize,
    },
    /// There are too few cards to match.
    TooFewCards(usize),
    /// More cards are asked for than the deck has.
    #[non_exhaustive]
    TooManyCards {
        /// How many cards were asked for.
        cards: usize,
        /// How many cards the deck has.
        most: usize,
        /// How many symbols each card has.
        per_card: usize,
    },
    /// A card has a symbol twice, or not as many symbols as the first card.
    #[non_exhaustive]
    BadCard {
        /// Which card.
        card: usize,
        /// How many symbols it should have.
        per_card: usize,
    },
    /// Two cards share no symbol, or more than one.
    #[non_exhaustive]
    BadPair {
        /// Which cards.
        cards: [usize; 2],
        /// How many symbols they share.
        shared: usize,
    },
    /// There are more cards than are checked.
    TooManyToCheck(usize),
    /// This card has a symbol for which no name was given.
    Unnamed(usize),
    /// A game cannot have this many players.
    Players(usize),
    /// The deck is too small for a game.
    #[non_exhaustive]
    TooFewToPlay {
        /// How many cards the deck has.
        cards: usize,
        /// How many cards the game needs.
        needed: usize,
    },
    /// The watch stopped the work.
    Cancelled,
}

impl Error {
    /// The refusal as a message.
    pub fn message(&self) -> Message {
        match *self {
            Self::PerCard(symbols) => msg!(dobble_per_card, symbols, limit = MAX_PER_CARD),
            Self::TooFewSymbols { symbols, per_card, needed } => {
                msg!(dobble_too_few_symbols, symbols, per_card, needed)
            }
            Self::TooFewCards(cards) => msg!(dobble_too_few_cards, cards),
            Self::TooManyCards { cards, most, per_card } => {
                let way_out = msg!(dobble_fewer_cards, setting = Setting::Cards);
                msg!(dobble_too_many_cards, cards, most, per_card).with_way_out(way_out)
            }
            Self::BadCard { card, per_card } => msg!(dobble_bad_card, card, per_card),
            Self::BadPair { cards: [first, second], shared } => {
                msg!(dobble_bad_pair, first, second, shared)
            }
            Self::TooManyToCheck(cards) => msg!(dobble_too_many_to_check, cards, limit = MAX_CARDS),
            Self::Unnamed(card) => msg!(dobble_unnamed, card),
            Self::Players(players) => msg!(dobble_players, players),
            Self::TooFewToPlay { cards, needed } => msg!(dobble_too_few_to_play, cards, needed),
            Self::Cancelled => msg!(cancelled),
        }
    }
}

parlour_words::into_message!(Error);
