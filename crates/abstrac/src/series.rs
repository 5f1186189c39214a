//! The deals of a match, for the match layer.

use parlour_game::Seat;
use parlour_game::matches::{ScoreSheet, Series};
use parlour_words::{Message, msg};

use crate::{Deal, Dealer, Error, Goal, Row, Scoring};

/// How a match is dealt, and when it ends.
#[derive(Clone, Debug)]
pub struct Deals {
    goal: Goal,
    scoring: Scoring,
    dealer: Dealer,
    are_fair: bool,
    /// The seat that chooses who starts the first deal.
    first: Seat,
    /// A first deal that is not the dealer's, and the seat that is to move in it.
    opening: Option<(Deal, Seat)>,
}

impl Deals {
    /// A match whose rows come from a seed.
    pub fn new(goal: Goal, scoring: Scoring, seed: u64) -> Result<Self, Error> {
        let (goal, dealer) = (goal.checked()?, Dealer::new(seed));
        Ok(Self { goal, scoring, dealer, are_fair: false, first: Seat::First, opening: None })
    }

    /// These deals, with a choice of whether they use only [fair rows](Dealer::fair_row).
    #[must_use]
    pub fn fair(self, are_fair: bool) -> Self {
        Self { are_fair, ..self }
    }

    /// These deals, in which this seat has the first choice.
    #[must_use]
    pub fn begun_by(self, first: Seat) -> Self {
        Self { first, ..self }
    }

    /// These deals, with `deal` as the first, in which this seat is to move.
    #[must_use]
    pub fn opening_with(self, deal: Deal, to_move: Seat) -> Self {
        Self { opening: Some((deal, to_move)), ..self }
    }

    /// When the match ends.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The dealer's row for the deal with this number, from 0.
    pub fn row(&self, number: usize) -> Row {
        if self.are_fair {
            self.dealer.fair_row(number as u32, self.scoring)
        } else {
            self.dealer.row(number as u64)
        }
    }
}

impl Series for Deals {
    type Game = Deal;

    fn start(&self, sheet: &ScoreSheet) -> (Deal, Seat) {
        if let Some(opening) = self.opening.filter(|_| sheet.rounds.is_empty()) {
            return opening;
        }
        let played = sheet.rounds.len();
        let deal = Deal::with_choice(self.row(played), self.scoring);
        (deal, self.first.after_turns(played))
    }

    fn scores(&self, end: &Deal) -> [u32; 2] {
        end.scoring().tally(end.hands()[0]).map(|tally| tally.score)
    }

    fn is_over(&self, sheet: &ScoreSheet) -> bool {
        self.goal.is_reached(sheet)
    }

    fn refusal_of_round(&self, is_over: bool) -> Message {
        if is_over { msg!(abstrac_match_over) } else { msg!(abstrac_unfinished_deal) }
    }
}
