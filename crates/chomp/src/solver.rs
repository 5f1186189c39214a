//! Who wins a bar, by the plain solver.

use parlour_game::{Advice, Convention, Outcome, PlainSolver, SharedWatch};

use crate::{Bar, Bite};

#[derive(Clone, Debug)]
pub(crate) struct Solver(PlainSolver<Bar>);

impl Default for Solver {
    /// Whoever takes the last square has taken the poison, and so loses.
    fn default() -> Self {
        Self(PlainSolver::new(Convention::Misere))
    }
}

impl Solver {
    pub(crate) fn watched_by(&self, watch: SharedWatch) -> Self {
        Self(self.0.watched_by(watch))
    }

    /// Whether the player to move wins. A bar that could outgrow the solver's budget is not even tried.
    pub(crate) fn is_won(&self, bar: &Bar) -> Option<bool> {
        if bar.reachable() > PlainSolver::<Bar>::MOST_POSITIONS {
            return None;
        }
        Some(self.0.outcome(bar)? == Outcome::Win)
    }

    /// The first winning bite. Without one, it is the smallest bite, which leaves the most room for a mistake.
    pub(crate) fn advice(&self, bar: &Bar) -> Option<Advice<Bite>> {
        let smallest = bar.bites().last()?;
        let wins = |&bite: &Bite| self.is_won(&bar.after(bite)) == Some(false);
        Some(match self.is_won(bar) {
            Some(true) => bar
                .bites()
                .find(wins)
                .map_or(Advice::unproven(smallest), |bite| Advice::proven(bite, 1)),
            Some(false) => Advice::proven(smallest, -1),
            None => Advice::unproven(smallest),
        })
    }
}
