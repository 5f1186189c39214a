//! The row of 24 cards, and dealing it.

use std::fmt::{self, Display};
use std::str::FromStr;

use parlour_game::words::joined;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Card, Deal, Error, Hand, Scoring};

/// The whole pack in some order. The top, where cards are taken, is the end.
///
/// It is read from and displays as 24 cards between spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row([Card; 24]);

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

/// Shuffled rows from a seed. Each can be had by its number, without dealing those before it.
#[derive(Clone, Debug)]
pub struct Dealer(ChaCha8Rng);

impl Dealer {
    /// A dealer whose rows depend on `seed` alone.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// The row with this number.
    pub fn row(&self, number: u64) -> Row {
        let mut random = self.0.clone();
        random.set_stream(number);
        let mut cards = Card::pack();
        cards.shuffle(&mut random);
        Row(cards)
    }

    /// The fair row with this number: one on which starting is worth no more than 5 either way.
    pub fn fair_row(&self, number: u32, scoring: Scoring) -> Row {
        let is_fair = |row: &Row| Deal::new(*row, scoring).solve().margin.abs() <= 5;
        // About one row in ten is.
        let mut rows = (u64::from(number) << 32..).map(|number| self.row(number));
        rows.find(is_fair).expect("the rows never end")
    }
}
