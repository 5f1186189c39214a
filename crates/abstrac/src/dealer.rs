//! Shuffling the pack.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Card, Deal, Row, Scoring};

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
        // About one row in ten is fair.
        let mut rows = (u64::from(number) << 32..).map(|number| self.row(number));
        rows.find(is_fair).expect("the rows never end")
    }
}
