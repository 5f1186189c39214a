//! The solvers that are kept from one request to the next.

use std::sync::{Arc, Mutex};

use parlour_game::{Convention, SharedWatch};
use parlour_nim::{Rule, parse_heaps};
use parlour_tactix::Shelf;
use parlour_words::msg;

use crate::answering::{Result, at_most, locked, refuse};

const MAX_HEAPS: usize = 200;

/// What a game's request is answered with.
pub(crate) struct Context<'a> {
    pub(crate) solvers: &'a Solvers,
    pub(crate) watch: &'a SharedWatch,
}

#[derive(Debug)]
pub(crate) struct Solvers {
    /// The solver of the last heap game that was played, with its rule and its convention.
    nim: Mutex<Option<(Rule, Convention, parlour_nim::Solver)>>,
    /// The Tac Tix solvers for normal and for misère play, in that order.
    tactix: [parlour_tactix::Solver; 2],
}

impl Default for Solvers {
    fn default() -> Self {
        Self {
            nim: Mutex::default(),
            tactix: [Convention::Normal, Convention::Misere].map(parlour_tactix::Solver::new),
        }
    }
}

impl Solvers {
    pub(crate) fn use_shelf(&mut self, shelf: &Arc<dyn Shelf>) {
        self.tactix = self.tactix.clone().map(|solver| solver.with_shelf(shelf.clone()));
    }
}

/// The heaps of Nim, as they are typed.
pub(crate) fn heaps_in(text: &str) -> Result<Vec<u64>> {
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    let heaps = parse_heaps(words.take(MAX_HEAPS + 1))?;
    at_most(heaps.len(), MAX_HEAPS, "heaps")?;
    if heaps.is_empty() { refuse(msg!(nim_no_heaps)) } else { Ok(heaps) }
}

impl Context<'_> {
    pub(crate) fn nim(
        &self,
        heaps: &str,
        rule: &str,
        misere: bool,
    ) -> Result<parlour_nim::Position> {
        let heaps = heaps_in(heaps)?;
        let rule: Rule = rule.parse()?;
        let convention = if misere { Convention::Misere } else { Convention::Normal };
        // Each request works on a solver of its own, so that none waits for the values of another.
        let solver = match &*locked(&self.solvers.nim) {
            Some((last_rule, last_convention, last_solver))
                if *last_rule == rule && *last_convention == convention =>
            {
                last_solver.watched_by(self.watch.clone())
            }
            _ => parlour_nim::Solver::new(rule.clone(), convention).watched_by(self.watch.clone()),
        };
        let position = solver.position(heaps);
        let unwatched = solver.watched_by(SharedWatch::default());
        *locked(&self.solvers.nim) = Some((rule, convention, unwatched));
        Ok(position?)
    }

    pub(crate) fn tactix(&self, board: &str, misere: bool) -> Result<parlour_tactix::Position> {
        let solver = self.solvers.tactix[usize::from(misere)].clone();
        Ok(solver.watched_by(self.watch.clone()).position(board.parse()?))
    }
}
