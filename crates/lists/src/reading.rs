//! What a user can say about a file, where the guess would be wrong.

use std::str::FromStr;

use crate::Error;
use crate::error::{MAX_COLUMNS, MAX_MARK_BYTES};

/// How to read a file. Whatever is `None` is worked out from its content.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// What stands between the cells of a line.
    pub separator: Option<Separator>,
    /// Any other text that stands between the cells of a line, in the place of `separator`.
    pub mark: Option<Mark>,
    /// Whether the first row holds headings.
    pub header: Option<bool>,
    /// The encoding of a file that has no byte order mark.
    pub encoding: Option<Encoding>,
    /// The column that holds the words, counted from 1. A pair or a card goes on from there.
    pub column: Option<usize>,
    /// The only columns to use, in the place of `column`. Each is one face of its row's symbol.
    pub columns: Option<Columns>,
    /// The sheet of a workbook, or one of the decks of a file that has several, counted from 1.
    pub sheet: Option<usize>,
    /// Whether a deck is a table of cards by symbols, with ticks.
    pub ticks: Option<bool>,
    /// Which way a deck's cards run.
    pub cards_in: Option<CardsIn>,
}

impl Reading {
    /// Sets the separator to the one with this name, or else to the text itself.
    ///
    /// ```
    /// use parlour_lists::{Reading, Separator};
    ///
    /// let mut reading = Reading::default();
    /// reading.separate_at("###")?;
    /// assert_eq!(reading.mark.as_ref().map(|mark| mark.as_str()), Some("###"));
    /// reading.separate_at(";")?;
    /// assert_eq!((reading.separator, reading.mark), (Some(Separator::Semicolon), None));
    /// # Ok::<(), parlour_lists::Error>(())
    /// ```
    pub fn separate_at(&mut self, text: &str) -> Result<(), Error> {
        let is_meant = |separator: &&Separator| {
            separator.to_string().eq_ignore_ascii_case(text)
                || separator.byte().is_some_and(|byte| [byte] == text.as_bytes())
                || **separator == Separator::Tab && text == "\\t"
        };
        (self.separator, self.mark) = match Separator::ALL.iter().find(is_meant) {
            Some(&separator) => (Some(separator), None),
            None => (None, Some(text.parse()?)),
        };
        Ok(())
    }
}

/// Any short text that stands between the cells of a line, such as `###`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    // The text is held in place, since a `Reading` is `Copy`.
    bytes: [u8; Self::MAX_BYTES],
    length: usize,
}

impl Mark {
    /// The most bytes that a mark may have.
    pub const MAX_BYTES: usize = MAX_MARK_BYTES;

    /// The mark's text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }
}

impl FromStr for Mark {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.is_empty() || text.len() > Self::MAX_BYTES || text.contains(['\n', '\r']) {
            return Err(Error::BadSeparator);
        }
        let mut bytes = [0; Self::MAX_BYTES];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Ok(Self { bytes, length: text.len() })
    }
}

/// Some columns in an order of their own, read from text such as `1,3,4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    // The numbers are held in place, since a `Reading` is `Copy`. Zeros follow them.
    numbers: [u16; MAX_COLUMNS],
}

impl Columns {
    /// The columns, counted from 0.
    pub fn indexes(&self) -> Vec<usize> {
        self.numbers.iter().map_while(|&number| usize::from(number).checked_sub(1)).collect()
    }
}

impl FromStr for Columns {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut numbers = [0; MAX_COLUMNS];
        for (place, part) in text.split(',').enumerate() {
            // A zero is among the numbers for as long as there is room for another.
            let number = part.trim().parse().ok().filter(|number| !numbers.contains(number));
            *numbers.get_mut(place).ok_or(Error::BadColumns)? = number.ok_or(Error::BadColumns)?;
        }
        Ok(Self { numbers })
    }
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
    /// The end of a line: each two lines are a pair, or each block of lines is a card.
    Line,
}

parlour_game::named!(Separator {
    Tab: "tab",
    Semicolon: "semicolon",
    Bar: "bar",
    Comma: "comma",
    Space: "space",
    None: "none",
    Line: "line",
});

impl Separator {
    /// The separators that a table can have, from the least likely to be part of a word.
    pub(crate) const MARKS: [Self; 4] = [Self::Tab, Self::Semicolon, Self::Bar, Self::Comma];

    pub(crate) fn byte(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Semicolon => Some(b';'),
            Self::Bar => Some(b'|'),
            Self::Comma => Some(b','),
            Self::Space => Some(b' '),
            Self::None | Self::Line => None,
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
