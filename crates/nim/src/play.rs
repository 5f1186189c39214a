//! A heap game as a [`Game`].

use parlour_game::words::counted;
use parlour_game::{Advice, Explanation, Game, IllegalMove, Level, Score};

use crate::heap::parse_count;
use crate::rule::Kind;
use crate::sum::Sum;
use crate::{Convention, Move, Position, explain};

/// How many heaps a person compares, and how many amounts from one they try in full.
const IN_VIEW: usize = 6;
/// With more heaps than this, copying a position is so slow that only one heap is tried.
const CROWD: usize = 1000;

impl Position {
    /// The heaps that have a move, with their places.
    pub(crate) fn live_heaps(&self) -> impl Iterator<Item = (usize, u64)> + '_ {
        let least = self.rule.least_amount();
        self.heaps.iter().copied().enumerate().filter(move |&(_, size)| size >= least)
    }

    /// A few counters, nearly all, half, or enough to match another heap.
    fn natural_amounts(&self, size: u64, in_view: &[(usize, u64)]) -> Vec<u64> {
        if self.rule.amounts(size).nth(IN_VIEW).is_none() {
            return self.rule.amounts(size).collect();
        }
        let sizes_to_leave =
            in_view.iter().map(|&(_, other)| other).chain([self.rule.least_amount(), size / 2]);
        let mut amounts: Vec<u64> = (self.rule.amounts(size).take(3))
            .chain(self.rule.amounts(size).rev().take(2))
            .chain(sizes_to_leave.filter_map(|left| size.checked_sub(left)))
            .filter(|&amount| self.rule.allows(amount))
            .collect();
        amounts.sort_unstable();
        amounts.dedup();
        amounts
    }
}

impl Game for Position {
    type Move = Move;

    /// With a single heap, the amount alone will do.
    fn parse_move(&self, text: &str) -> Result<Move, IllegalMove> {
        match parse_count(text.trim()) {
            Ok(amount) if self.heaps.len() == 1 => Ok(Move { heap: 0, amount }),
            _ => text.parse(),
        }
    }

    fn after(&self, &Move { heap, amount }: &Move) -> Result<Self, IllegalMove> {
        let number = heap + 1;
        let reason = match self.heaps.get(heap) {
            None => format!(
                "there is no heap {number}; this game has {}",
                counted(self.heaps.len(), "heap")
            ),
            Some(0) => format!("heap {number} is empty"),
            Some(_) if amount == 0 => "a move takes at least 1".into(),
            Some(&size) if amount > size => format!("heap {number} has only {size}"),
            Some(_) if !self.rule.allows(amount) => {
                format!(
                    "the rule does not allow {amount}: {}",
                    self.rule.instruction().to_lowercase()
                )
            }
            Some(_) => {
                let mut next = self.clone();
                next.heaps[heap] -= amount;
                return Ok(next);
            }
        };
        Err(IllegalMove::new(reason))
    }

    fn final_score(&self) -> Option<Score> {
        let score = if self.convention == Convention::Misere { 1 } else { -1 };
        self.live_heaps().next().is_none().then_some(score)
    }

    /// The first winning move; where there is none, the least amount from the first live heap.
    fn advise(&self) -> Option<Advice<Move>> {
        let (heap, _) = self.live_heaps().next()?;
        Some(match Sum::of(self).winning_moves().next() {
            Some(play) => Advice::proven(play, 1),
            None => Advice::proven(Move { heap, amount: self.rule.least_amount() }, -1),
        })
    }

    fn natural_moves(&self) -> Vec<Move> {
        let in_view: Vec<_> =
            self.live_heaps().take(if self.heaps.len() > CROWD { 1 } else { IN_VIEW }).collect();
        let moves_on = |&(heap, size): &(usize, u64)| {
            self.natural_amounts(size, &in_view)
                .into_iter()
                .map(move |amount| Move { heap, amount })
        };
        in_view.iter().flat_map(moves_on).collect()
    }

    /// Anyone sees through a last heap of two moves' size. A fair player keeps two heaps equal, and a good one
    /// knows the small triples such as 1 2 3 and 1 4 5 by heart.
    fn plain_to(&self) -> Level {
        let live = self.live_heaps().count();
        let largest = self.heaps.iter().copied().max().unwrap_or(0);
        let plays_as_nim = match &self.rule.0 {
            Kind::Nim => true,
            Kind::Take(amounts) => *amounts.ranges()[0].end() >= largest && amounts.least() == 1,
        };
        let longest_move = self.rule.amounts(largest).next_back().unwrap_or(0);
        match live {
            1 if largest / 2 <= longest_move => Level::Easy,
            _ if !plays_as_nim => Level::Perfect,
            _ if largest <= 1 => Level::Easy,
            2 => Level::Medium,
            3 if largest < 8 => Level::Hard,
            _ => Level::Perfect,
        }
    }

    fn describe(&self, play: &Move) -> String {
        format!("take {} from heap {}", play.amount, play.heap + 1)
    }

    fn explain(&self) -> Explanation {
        explain::position(self)
    }
}
