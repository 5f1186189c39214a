//! From two hands to two scores.

use serde::Serialize;

use crate::Hand;

/// One player's score less the other's.
pub type Margin = i32;

/// What happens when one player has no combination.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// That player gets the other's score, and the other gets 0.
    #[default]
    Reversal,
    /// That player scores 0, as in some printed rules.
    NoReversal,
}

/// One player's result in a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The points for the player's combinations.
    pub points: u32,
    /// How many cards the player took.
    pub cards: u32,
    /// The points times the opponent's cards, after any reversal.
    pub score: u32,
}

impl Scoring {
    /// The results of `hand` and of the rest of the pack.
    ///
    /// ```
    /// use parlour_abstrac::Scoring;
    ///
    /// let [own, other] = Scoring::Reversal.tally("AS 9S AH QH AC AD KD QD JD 9D".parse()?);
    /// assert_eq!((own.points, own.score), (12, 168));
    /// assert_eq!((other.points, other.score), (25, 250));
    /// # Ok::<(), parlour_abstrac::Error>(())
    /// ```
    pub fn tally(self, hand: Hand) -> [Tally; 2] {
        let [mut own, mut other] = [hand, hand.complement()].map(|hand| {
            let (points, cards) = (hand.points(), hand.len());
            Tally { points, cards, score: points * (24 - cards) }
        });
        if self.reverses(own.points, other.points) {
            std::mem::swap(&mut own.score, &mut other.score);
        }
        [own, other]
    }

    pub(crate) fn reverses(self, points: u32, other_points: u32) -> bool {
        self == Self::Reversal && (points == 0) != (other_points == 0)
    }

    /// The score of `hand` less that of the rest of the pack.
    pub(crate) fn margin(self, hand: Hand) -> Margin {
        let [own, other] = self.tally(hand);
        own.score as Margin - other.score as Margin
    }
}
