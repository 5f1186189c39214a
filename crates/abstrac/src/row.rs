//! The row of 24 cards.

use std::fmt::{self, Display};
use std::str::FromStr;

use parlour_words::joined;

use crate::{Card, Error, Hand};

/// The whole pack in some order. The top, where cards are taken, is the end.
///
/// It is read from and displays as 24 cards between spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row(pub(crate) [Card; 24]);

impl Row {
    /// The cards from left to right, the top one last.
    pub fn cards(&self) -> &[Card; 24] {
        &self.0
    }
}

impl TryFrom<&[Card]> for Row {
    type Error = Error;

    fn try_from(cards: &[Card]) -> Result<Self, Error> {
        let present = Hand::of_distinct(cards, true)?;
        let short = |_| Error::ShortRow { missing: present.complement().cards().collect() };
        cards.try_into().map(Self).map_err(short)
    }
}

impl FromStr for Row {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Card::parse_all(text)?[..].try_into()
    }
}

impl Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.0.iter().map(|card| format!("{card:#}")), " "))
    }
}
