//! `by_hand`: whether one more card fits a deck that a learner is building.

use serde::{Deserialize, Serialize};

use crate::answering::{Question, Result, at_most};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ByHand {
    cards: Vec<Vec<usize>>,
    next: Vec<usize>,
}

/// An earlier card that does not share exactly one symbol with the next.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Misfit {
    card: usize,
    shared: Vec<usize>,
}

impl Question<()> for ByHand {
    type Reply = Vec<Misfit>;

    fn answer(self, (): &()) -> Result<Vec<Misfit>> {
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
