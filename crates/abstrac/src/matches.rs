//! The score sheet of a match.

use parlour_game::Seat;

use crate::Error;

/// When a match ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// When a player has this score and is ahead. A tie plays on.
    Target(u32),
    /// After this many deals: an even number, or a single deal.
    Deals(u32),
}

impl Default for Goal {
    fn default() -> Self {
        Self::Target(500)
    }
}

/// The scores of a match so far. [`Seat::First`] is the non-dealer in the first deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    goal: Goal,
    scores: Vec<[u32; 2]>,
}

impl Match {
    /// A match with no deal played.
    pub fn new(goal: Goal) -> Result<Self, Error> {
        match goal {
            Goal::Deals(deals) if deals == 0 || deals > 1 && deals % 2 == 1 => {
                Err(Error::OddDeals(deals))
            }
            _ => Ok(Self { goal, scores: Vec::new() }),
        }
    }

    /// When the match ends.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Who chooses who starts the next deal.
    pub fn non_dealer(&self) -> Seat {
        if self.scores.len().is_multiple_of(2) { Seat::First } else { Seat::Second }
    }

    /// Writes down a deal's scores, by seat.
    pub fn record(&mut self, scores: [u32; 2]) {
        self.scores.push(scores);
    }

    /// Each deal's scores, by seat.
    pub fn scores(&self) -> &[[u32; 2]] {
        &self.scores
    }

    /// The running totals, by seat.
    pub fn totals(&self) -> [u64; 2] {
        [0, 1].map(|seat| self.scores.iter().map(|deal| u64::from(deal[seat])).sum())
    }

    /// Who is ahead, if anyone is. Once the match is over, this is the winner.
    pub fn leader(&self) -> Option<Seat> {
        let [first, second] = self.totals();
        Seat::First.winner_by(first.cmp(&second) as i32)
    }

    /// Whether the goal is reached.
    pub fn is_over(&self) -> bool {
        match self.goal {
            Goal::Target(target) => {
                self.leader().is_some_and(|seat| self.totals()[seat.index()] >= target.into())
            }
            Goal::Deals(deals) => self.scores.len() >= deals as usize,
        }
    }
}
