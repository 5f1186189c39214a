//! The causes of `Error::TooMany` and `Error::BadCard`, whose released fields also name them in English.

use parlour_words::msg;

use crate::Error;
use crate::limits::{MAX_FACES, MAX_FILES, MAX_FONT_BYTES, MAX_FONTS, MAX_SYMBOLS};

/// What there can be too many of.
#[derive(Clone, Copy)]
pub(crate) enum Limit {
    Files,
    Symbols,
    Faces,
    Fonts,
    FontSize,
}

impl Limit {
    pub(crate) fn exceeded(self) -> Error {
        let (what, key, limit) = match self {
            Self::Files => ("files", "files", MAX_FILES),
            Self::Symbols => ("pictures and words", "symbols", MAX_SYMBOLS),
            Self::Faces => ("faces of one symbol", "faces", MAX_FACES),
            Self::Fonts => ("fonts", "fonts", MAX_FONTS),
            Self::FontSize => ("MiB in a font", "font_size", (MAX_FONT_BYTES >> 20) as usize),
        };
        Error::TooMany { what, limit, fault: msg!(press_too_many, what = key, limit) }
    }
}

/// What can be wrong with one card.
#[derive(Clone, Copy)]
pub(crate) enum CardFault {
    Missing,
    Overfull,
    UnknownSymbol,
    WrongPlaces,
    OffTheCard,
    Mismatch,
}

impl CardFault {
    /// The refusal of the card with this number. A card that is given alone has none.
    pub(crate) fn of(self, number: Option<usize>) -> Error {
        let (key, reason) = match self {
            Self::Missing => ("missing", "the deck has no such card"),
            Self::Overfull => ("overfull", "it has more symbols than a printed card can"),
            Self::UnknownSymbol => ("unknown_symbol", "it has a symbol that the deck lacks"),
            Self::WrongPlaces => ("wrong_places", "its symbols and their places do not match"),
            Self::OffTheCard => ("off_the_card", "a symbol's place or size is far off the card"),
            Self::Mismatch => ("mismatch", "it does not share one symbol with each other card"),
        };
        let fault = msg!(press_card_fault, fault = key);
        let fault = match number {
            Some(card) => msg!(press_bad_card, card, fault),
            None => fault,
        };
        Error::BadCard { card: number.unwrap_or(1), reason, fault }
    }
}
