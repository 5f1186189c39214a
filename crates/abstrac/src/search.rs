//! The exact margin of a deal, by alpha-beta search.

use parlour_game::Score;

use crate::{Hand, Row, Scoring};

pub(crate) struct Search {
    /// The first `n` cards from the top, for each `n`.
    top: [u32; 25],
    scoring: Scoring,
}

impl Search {
    pub(crate) fn new(row: &Row, scoring: Scoring) -> Self {
        let mut top = [0; 25];
        for (taken, card) in row.cards().iter().rev().enumerate() {
            top[taken + 1] = top[taken] | card.bit();
        }
        Self { top, scoring }
    }

    /// The final margin for the player to move, who holds `hand` after `taken` cards have gone.
    pub(crate) fn margin(&self, taken: usize, hand: Hand) -> Score {
        self.bounded(taken, hand.0, -Score::MAX, Score::MAX)
    }

    /// Exact between `low` and `high`, and otherwise the nearer of the two or beyond it.
    fn bounded(&self, taken: usize, hand: u32, mut low: Score, high: Score) -> Score {
        if taken == 24 {
            return self.scoring.margin(Hand(hand));
        }
        let other = self.top[taken] ^ hand;
        for next in (taken + 1..=24.min(taken + 3)).rev() {
            low = low.max(-self.bounded(next, other, -high, -low));
            if low >= high {
                break;
            }
        }
        low
    }
}
