//! The causes of `Error::TooMany` and `Error::BadCard`.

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
        let (what, limit) = match self {
            Self::Files => ("files", MAX_FILES),
            Self::Symbols => ("symbols", MAX_SYMBOLS),
            Self::Faces => ("faces", MAX_FACES),
            Self::Fonts => ("fonts", MAX_FONTS),
            Self::FontSize => ("font_size", (MAX_FONT_BYTES >> 20) as usize),
        };
        Error::TooMany { limit, fault: msg!(press_too_many, what, limit) }
    }
}

/// What can be wrong with one card.
#[derive(Clone, Copy)]
pub(crate) enum CardFault {
    Overfull,
    UnknownSymbol,
    WrongPlaces,
    OffTheCard,
    Mismatch,
}

impl CardFault {
    /// The refusal of the card with this number.
    pub(crate) fn of(self, card: usize) -> Error {
        let key = match self {
            Self::Overfull => "overfull",
            Self::UnknownSymbol => "unknown_symbol",
            Self::WrongPlaces => "wrong_places",
            Self::OffTheCard => "off_the_card",
            Self::Mismatch => "mismatch",
        };
        let fault = msg!(press_card_fault, fault = key);
        Error::BadCard { card, fault: msg!(press_bad_card, card, fault) }
    }
}
