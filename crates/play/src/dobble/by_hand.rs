//! `by_hand`: whether one more card fits a deck that a learner is building.

use parlour_words::{Message, at_most};
use serde::{Deserialize, Serialize};

/// The cards that a learner has made, and the one that is to join them.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ByHand {
    cards: Vec<Vec<usize>>,
    next: Vec<usize>,
}

/// An earlier card that does not share exactly one symbol with the next.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Misfit {
    card: usize,
    shared: Vec<usize>,
}

impl ByHand {
    /// The earlier cards that the next does not fit.
    pub fn answer(self) -> Result<Vec<Misfit>, Message> {
        at_most(self.cards.len(), 1000, "cards_in_game")?;
        at_most(self.next.len(), 12, "per_card")?;
        let misfit = |(card, symbols): (usize, &Vec<usize>)| {
            let shared: Vec<usize> =
                self.next.iter().copied().filter(|one| symbols.contains(one)).collect();
            (shared.len() != 1).then_some(Misfit { card, shared })
        };
        Ok(self.cards.iter().enumerate().filter_map(misfit).collect())
    }
}
