//! The deals of a match, for the match layer.

use parlour_game::matches::Series;

use crate::{Deal, Dealer, Error, Goal, Match, Row, Scoring};

/// How a match is dealt, and when it ends. Seat 0 chooses who starts the first deal.
#[derive(Clone, Debug)]
pub struct Deals {
    empty_sheet: Match,
    scoring: Scoring,
    dealer: Dealer,
    are_fair: bool,
    seats_are_swapped: bool,
    /// A first deal that is not the dealer's, and the seat that is to move in it.
    opening: Option<(Deal, usize)>,
}

impl Deals {
    /// A match whose rows come from a seed.
    pub fn new(goal: Goal, scoring: Scoring, seed: u64) -> Result<Self, Error> {
        let (empty_sheet, dealer) = (Match::new(goal)?, Dealer::new(seed));
        Ok(Self {
            empty_sheet,
            scoring,
            dealer,
            are_fair: false,
            seats_are_swapped: false,
            opening: None,
        })
    }

    /// These deals, with a choice of whether they use only [fair rows](Dealer::fair_row).
    #[must_use]
    pub fn fair(self, are_fair: bool) -> Self {
        Self { are_fair, ..self }
    }

    /// These deals, in which seat 1 has the first choice if the seats are swapped.
    #[must_use]
    pub fn swapped(self, seats_are_swapped: bool) -> Self {
        Self { seats_are_swapped, ..self }
    }

    /// These deals, with `deal` as the first, in which seat 0 is to move unless it is `second`.
    #[must_use]
    pub fn opening_with(self, deal: Deal, second: bool) -> Self {
        Self { opening: Some((deal, usize::from(second))), ..self }
    }

    /// When the match ends.
    pub fn goal(&self) -> Goal {
        self.empty_sheet.goal()
    }

    /// The dealer's row for the deal with this number, from 0.
    pub fn row(&self, number: usize) -> Row {
        if self.are_fair {
            self.dealer.fair_row(number as u32, self.scoring)
        } else {
            self.dealer.row(number as u64)
        }
    }

    fn score_sheet(&self, scores: &[[u32; 2]]) -> Match {
        let mut sheet = self.empty_sheet.clone();
        scores.iter().for_each(|&deal| sheet.record(deal));
        sheet
    }
}

impl Series for Deals {
    type Game = Deal;

    fn start(&self, sheet: &[[u32; 2]]) -> (Deal, usize) {
        if let Some(opening) = self.opening.filter(|_| sheet.is_empty()) {
            return opening;
        }
        let chooser = self.score_sheet(sheet).non_dealer().index();
        let deal = Deal::with_choice(self.row(sheet.len()), self.scoring);
        (deal, chooser ^ usize::from(self.seats_are_swapped))
    }

    fn scores(&self, end: &Deal) -> [u32; 2] {
        end.scoring().tally(end.hands()[0]).map(|tally| tally.score)
    }

    fn is_over(&self, sheet: &[[u32; 2]]) -> bool {
        self.score_sheet(sheet).is_over()
    }
}
