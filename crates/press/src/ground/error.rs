//! Why a deck cannot be made.

use parlour_game::words::{counted, quoted};

use crate::Millimetres;
use crate::limits::{MAX_CARDS, MAX_LETTERS};

/// A refusal. Its message names the cause and the way out.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields are")]
pub enum Error {
    #[error("{} is not a length; give a number and a unit, as in 85mm, 8.5cm or 3.5in", quoted(.0))]
    NotALength(String),
    #[error("{} is not a paper; give a4, letter, a3, card, or a size such as 100x150mm", quoted(.0))]
    NotAPaper(String),
    #[error("{option} {given} is out of range; give {least} to {most}")]
    #[non_exhaustive]
    OutOfRange { option: &'static str, given: Millimetres, least: Millimetres, most: Millimetres },
    #[error(
        "a card of {width} with its bleed does not fit inside the margins of this paper; \
         give a smaller --size, a larger --paper, or --paper card"
    )]
    #[non_exhaustive]
    PaperTooSmall { width: Millimetres },
    #[error(
        "this card has room for {}, not {per_card}; give a larger --size, or a smaller \
         --per-card, --gap or --margin", counted(.most, "symbol")
    )]
    #[non_exhaustive]
    Crowded { per_card: usize, most: usize },
    #[error("the symbols of card {0} do not fit on it; give a larger --size or a smaller --gap")]
    NoRoom(usize),
    #[error("{0} cards are past the limit of {MAX_CARDS} for printing; give a deck with fewer")]
    TooManyCards(usize),
    #[error(
        "there {} {}, and {deck} needs {needed}; add {} more, or give --fill to make them up \
         from the built-in symbols", if *.given == 1 { "is" } else { "are" },
        counted(.given, "symbol"), .needed - .given
    )]
    #[non_exhaustive]
    TooFewSymbols { given: usize, needed: usize, deck: String },
    #[error(
        "{per_card} on a card needs {needed} symbols, and even with the built-in ones there are \
         {given}; give a smaller --per-card, or more symbols of your own"
    )]
    #[non_exhaustive]
    TooFewBuiltIn { given: usize, needed: usize, per_card: usize },
    #[error("the deck has {wanted} symbols, but {given} were given for it")]
    #[non_exhaustive]
    SymbolCount { wanted: usize, given: usize },
    #[error("the deck's symbol {} cannot be printed: {reason}", quoted(.name))]
    #[non_exhaustive]
    Unmatched { name: String, reason: String },
    #[error("card {card} cannot be used: {reason}")]
    #[non_exhaustive]
    BadCard { card: usize, reason: &'static str },
    #[error(
        "no font has the letter {} (U+{:04X}) in {}; install one that does, or name its file \
         with --font", quoted(&.letter.to_string()), u32::from(*.letter), quoted(.word)
    )]
    #[non_exhaustive]
    NoFont { word: String, letter: char },
    #[error(
        "it is not a font that can be used; give a TrueType or OpenType file (.ttf, .otf, .ttc)"
    )]
    NotAFont,
    #[error("{} is past the limit of {MAX_LETTERS} letters for a symbol; shorten it", quoted(.0))]
    TooLong(String),
    #[error("{} has nothing in it that would print", quoted(.0))]
    Invisible(String),
    /// Why a file cannot be a symbol, as a clause that follows its name.
    #[error("{0}")]
    Unusable(String),
    #[error("there are more than {limit} {what}, which is the limit; give fewer")]
    #[non_exhaustive]
    TooMany { what: &'static str, limit: usize },
    #[error("{place}: {error}")]
    #[non_exhaustive]
    At { place: String, error: Box<Error> },
    #[error(transparent)]
    List(#[from] parlour_lists::Error),
    #[error(transparent)]
    Deck(#[from] parlour_dobble::Error),
    #[error("the cards cannot be drawn: {0}")]
    Drawing(String),
    #[error("stopped before the end")]
    Cancelled,
    #[error("it is not a deck that was saved from Parlour")]
    NotSaved,
    #[error("the deck was saved in format {0}, which needs a later Parlour")]
    LaterFormat(u64),
    #[error("the saved deck is damaged ({0}); copy or save it again")]
    Damaged(String),
    #[error(
        "the deck is past the limit of {mib} MiB for a saved deck; remove some pictures or fonts"
    )]
    #[non_exhaustive]
    TooLargeToSave { mib: u64 },
    #[error("its picture is missing; replace the picture, or remove it")]
    MissingPicture,
    #[error("the font {} is missing; add its file again, or remove it", quoted(.0))]
    MissingFont(String),
    #[error("none of the symbols can be used")]
    NoneUsable,
    #[error("that symbol is no longer there, so nothing was changed")]
    NoSuchSymbol,
    #[error("a symbol needs a name; type one, or remove the symbol")]
    NoName,
    #[error(
        "{} is in the deck already, and two of one would break the game; choose another",
        quoted(.0)
    )]
    AlreadyThere(String),
    #[error(
        "this deck has an arrangement of its own, which needs {0} symbols; replace the symbol, \
         or give --fill"
    )]
    Arranged(usize),
    #[error("{} is not a list of cards; give their numbers from 1, as in 3,17-19", quoted(.0))]
    NotCardNumbers(String),
    #[error("there is no card {card}; this deck has cards 1 to {cards}")]
    #[non_exhaustive]
    NoSuchCard { card: usize, cards: usize },
}

pub(crate) fn check_cards(count: usize) -> Result<(), Error> {
    if count > MAX_CARDS { Err(Error::TooManyCards(count)) } else { Ok(()) }
}

impl Error {
    /// Names the file or line that the error is about.
    #[must_use]
    pub fn at(self, place: impl Into<String>) -> Self {
        Self::At { place: place.into(), error: Box::new(self) }
    }

    pub(crate) fn unusable(reason: impl Into<String>) -> Self {
        Self::Unusable(reason.into())
    }

    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    /// Names the symbol that the error is about.
    pub(crate) fn of_symbol(self, name: String) -> Self {
        match self {
            Self::Cancelled => self,
            _ => Self::Unmatched { name, reason: self.to_string() },
        }
    }

    pub(crate) fn drawing(cause: impl ToString) -> Self {
        Self::Drawing(cause.to_string())
    }
}
