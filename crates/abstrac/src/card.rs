//! The 24 cards and their names.

use std::fmt::{self, Debug, Display};

/// A rank, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// Every rank, lowest first.
    pub const ALL: [Self; 6] =
        [Self::Nine, Self::Ten, Self::Jack, Self::Queen, Self::King, Self::Ace];

    /// The rank's key in the catalogues.
    pub(crate) fn key(self) -> &'static str {
        ["nine", "ten", "jack", "queen", "king", "ace"][self as usize]
    }
}

impl Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["9", "10", "J", "Q", "K", "A"][*self as usize])
    }
}

/// A suit. It displays as its sign, and with `{:#}` as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    /// Every suit.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];
}

impl Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = if f.alternate() { ["S", "H", "D", "C"] } else { ["♠", "♥", "♦", "♣"] };
        f.pad(names[*self as usize])
    }
}

/// One card. It displays as `10♠`, and with `{:#}` as `10S`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(suit as u8 * 6 + rank as u8)
    }

    /// The card's rank.
    pub fn rank(self) -> Rank {
        Rank::ALL[usize::from(self.0 % 6)]
    }

    /// The card's suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 / 6)]
    }

    pub(crate) fn pack() -> [Self; 24] {
        std::array::from_fn(|index| Self(index as u8))
    }

    /// The card's bit in a [`Hand`](crate::Hand).
    pub(crate) fn bit(self) -> u32 {
        1 << self.0
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rank, suit) = (self.rank(), self.suit());
        f.pad(&if f.alternate() { format!("{rank}{suit:#}") } else { format!("{rank}{suit}") })
    }
}

impl Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#}")
    }
}
