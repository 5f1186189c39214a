//! What a user can say about a file, where the guess would be wrong.

use std::str::FromStr;

use crate::Error;

/// How to read a file. Whatever is `None` is worked out from its content.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// What stands between the cells of a line.
    pub separator: Option<Separator>,
    /// Whether the first row holds headings.
    pub header: Option<bool>,
    /// The encoding of a file that has no byte order mark.
    pub encoding: Option<Encoding>,
    /// The column that holds the words, counted from 1. A pair or a card goes on from there.
    pub column: Option<usize>,
    /// The sheet of a workbook, counted from 1.
    pub sheet: Option<usize>,
    /// Whether a deck is a table of cards by symbols, with ticks.
    pub ticks: Option<bool>,
    /// Which way a deck's cards run.
    pub cards_in: Option<CardsIn>,
}

/// Which way the cards run in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardsIn {
    /// Each row is a card.
    Rows,
    /// Each column is a card.
    Columns,
}

parlour_game::named!(CardsIn { Rows: "rows", Columns: "columns" });

/// What stands between the cells of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Separator {
    /// A tab.
    Tab,
    /// `;`
    Semicolon,
    /// `|`
    Bar,
    /// `,`
    Comma,
    /// One or more spaces.
    Space,
    /// Nothing: each line is one cell, just as it is typed.
    None,
}

parlour_game::named!(Separator {
    Tab: "tab",
    Semicolon: "semicolon",
    Bar: "bar",
    Comma: "comma",
    Space: "space",
    None: "none",
});

impl Separator {
    /// Those that a table can have, from the least likely to be part of a word.
    pub(crate) const MARKS: [Self; 4] = [Self::Tab, Self::Semicolon, Self::Bar, Self::Comma];

    pub(crate) fn byte(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Semicolon => Some(b';'),
            Self::Bar => Some(b'|'),
            Self::Comma => Some(b','),
            Self::Space => Some(b' '),
            Self::None => None,
        }
    }
}

/// A text encoding, read from a name such as `windows-1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        encoding.map(Self).ok_or_else(|| Error::UnknownEncoding(name.into()))
    }
}
