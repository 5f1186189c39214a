//! A set of cards, and the combinations in it.

use std::fmt::{self, Display};
use std::str::FromStr;

use parlour_words::{Message, joined, msg};

use crate::{Card, Error, Rank, Suit};

const PACK: u32 = (1 << 24) - 1;
pub(crate) const SET_POINTS: [u32; 5] = [0, 0, 0, 2, 8];
const RUN_POINTS: [u32; 7] = [0, 0, 0, 3, 4, 6, 12];

/// The points for the runs in one suit, by its six bits.
pub(crate) const SUIT_POINTS: [u8; 64] = {
    let mut table = [0; 64];
    let mut suit: usize = 0;
    while suit < 64 {
        let mut rest = suit;
        while rest != 0 {
            rest >>= rest.trailing_zeros();
            table[suit] += RUN_POINTS[rest.trailing_ones() as usize] as u8;
            rest >>= rest.trailing_ones();
        }
        suit += 1;
    }
    table
};

/// The cards that one player holds.
//  bit 23              bit 0
//  AKQJT9 AKQJT9 AKQJT9 AKQJT9
//  clubs  diam.  hearts spades
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand(pub(crate) u32);

impl Hand {
    /// Whether the hand holds this card.
    pub fn contains(self, card: Card) -> bool {
        self.0 & card.bit() != 0
    }

    /// How many cards the hand holds.
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the hand holds no card.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cards, by suit and from the nine up.
    pub fn cards(self) -> impl DoubleEndedIterator<Item = Card> {
        Card::pack().into_iter().filter(move |&card| self.contains(card))
    }

    /// The rest of the pack.
    #[must_use]
    pub fn complement(self) -> Self {
        Self(self.0 ^ PACK)
    }

    /// The hand's cards that are not in `other`.
    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The points of all the hand's combinations.
    pub fn points(self) -> u32 {
        let suits @ [a, b, c, d] = [0, 6, 12, 18].map(|shift| self.0 >> shift & 63);
        let fours = a & b & c & d;
        let threes = (a & b & (c | d) | c & d & (a | b)) & !fours;
        let runs: u32 = suits.iter().map(|&suit| u32::from(SUIT_POINTS[suit as usize])).sum();
        runs + SET_POINTS[3] * threes.count_ones() + SET_POINTS[4] * fours.count_ones()
    }

    /// The hand's sets, highest first, and then its runs.
    pub fn combinations(self) -> Vec<Combination> {
        let held = |rank, suit| Some(Card::new(rank, suit)).filter(|&card| self.contains(card));
        let mut found = Vec::new();
        for rank in Rank::ALL.into_iter().rev() {
            let set: Self = Suit::ALL.into_iter().filter_map(|suit| held(rank, suit)).collect();
            found.push(Combination::Set(set));
        }
        for suit in Suit::ALL {
            let cards = Rank::ALL.map(|rank| held(rank, suit));
            let runs =
                cards.split(Option::is_none).map(|run| run.iter().flatten().copied().collect());
            found.extend(runs.map(Combination::Run));
        }
        found.retain(|combination| combination.points() > 0);
        found
    }

    /// The hand of these cards, unless one comes twice. For a row, the error names what it lacks.
    pub(crate) fn of_distinct(cards: &[Card], is_row: bool) -> Result<Self, Error> {
        let mut hand = Self::default();
        for (index, &card) in cards.iter().enumerate() {
            if hand.contains(card) {
                let first = cards.iter().take_while(|&&other| other != card).count() + 1;
                let absent = cards.iter().copied().collect::<Self>().complement();
                let missing = if is_row { absent.cards().collect() } else { Vec::new() };
                return Err(Error::Repeated { card, first, second: index + 1, missing });
            }
            hand.0 |= card.bit();
        }
        Ok(hand)
    }
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | card.bit()))
    }
}

impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::of_distinct(&Card::parse_all(text)?, false)
    }
}

/// Cards that score together. A card may count in a set and in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combination {
    /// Three or four of a rank.
    #[non_exhaustive]
    Set(Hand),
    /// Three or more in a row in one suit.
    #[non_exhaustive]
    Run(Hand),
}

impl Combination {
    /// The cards that make the combination.
    pub fn cards(self) -> Hand {
        let (Self::Set(cards) | Self::Run(cards)) = self;
        cards
    }

    /// The points that the combination scores.
    pub fn points(self) -> u32 {
        match self {
            Self::Set(cards) => SET_POINTS[cards.len() as usize],
            Self::Run(cards) => RUN_POINTS[cards.len() as usize],
        }
    }

    /// The combination's name.
    pub fn message(self) -> Message {
        let cards: Vec<Card> = self.cards().cards().rev().collect();
        let (rank, suit) = (cards[0].rank().key(), cards[0].suit());
        match self {
            Self::Set(_) if cards.len() == 3 => msg!(abstrac_three_of, rank),
            Self::Set(_) => msg!(abstrac_four_of, rank),
            Self::Run(_) => Message::plain(format!(
                "{suit} {}",
                joined(cards.iter().map(|card| card.rank()), " ")
            )),
        }
    }
}

impl Display for Combination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
