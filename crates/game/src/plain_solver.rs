//! A solver that a new game gets for nothing: it tries the moves, and remembers what it has found.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use crate::{Convention, Outcome, Progress, SharedWatch, Stage};

/// The positions that are solved between two reports to the watch.
const BETWEEN_REPORTS: u64 = 4096;

/// A position of a game that ends, and in which both players have the same moves.
pub trait Impartial: Clone + Eq + Hash {
    /// The position after each move. The solver stops at the first that wins, so likely ones should come first.
    fn options(&self) -> impl Iterator<Item = Self>;
}

/// Says who wins positions of an [`Impartial`] game. It recurses as deep as a game is long. Its clones share
/// what they know.
#[derive(Clone, Debug)]
pub struct PlainSolver<P> {
    convention: Convention,
    /// Whether each position is won for the player to move.
    known: Arc<Mutex<HashMap<P, bool>>>,
    watch: SharedWatch,
}

impl<P: Impartial> PlainSolver<P> {
    /// The most new positions that are solved for one answer. It also bounds the memory that is kept.
    pub const MOST_POSITIONS: u64 = 1_500_000;

    /// A solver that knows nothing yet.
    pub fn new(convention: Convention) -> Self {
        Self { convention, known: Arc::default(), watch: SharedWatch::default() }
    }

    /// A solver that shares what this one knows, and reports to another watch.
    #[must_use]
    pub fn watched_by(&self, watch: SharedWatch) -> Self {
        Self { watch, ..self.clone() }
    }

    /// Who wins, or `None` if that takes more than [`MOST_POSITIONS`](Self::MOST_POSITIONS) or the watch
    /// stops the search.
    pub fn outcome(&self, position: &P) -> Option<Outcome> {
        let shared = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        // The search takes the table with it, so that another thread starts afresh and never waits.
        let mut search = Search { solver: self, known: std::mem::take(&mut *shared()), solved: 0 };
        let is_won = search.is_won(position);
        let mut kept = shared();
        if (kept.len()..=Self::MOST_POSITIONS as usize).contains(&search.known.len()) {
            *kept = search.known;
        }
        Some(if is_won? { Outcome::Win } else { Outcome::Loss })
    }
}

struct Search<'a, P> {
    solver: &'a PlainSolver<P>,
    known: HashMap<P, bool>,
    solved: u64,
}

impl<P: Impartial> Search<'_, P> {
    fn is_won(&mut self, position: &P) -> Option<bool> {
        if let Some(&is_won) = self.known.get(position) {
            return Some(is_won);
        }
        self.count_one()?;
        let mut options = position.options().peekable();
        let mut is_won = options.peek().is_none() && self.solver.convention == Convention::Misere;
        for option in options {
            if !self.is_won(&option)? {
                is_won = true;
                break;
            }
        }
        self.known.insert(position.clone(), is_won);
        Some(is_won)
    }

    /// Counts a new position, or gives `None` if the search has to end.
    fn count_one(&mut self) -> Option<()> {
        self.solved += 1;
        let most = PlainSolver::<P>::MOST_POSITIONS;
        let is_stopped = self.solved.is_multiple_of(BETWEEN_REPORTS)
            && self
                .solver
                .watch
                .report(Progress::new(Stage::Searching, self.solved, most))
                .is_break();
        (self.solved <= most && !is_stopped).then_some(())
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;

    #[derive(Clone, PartialEq, Eq, Hash)]
    struct Heaps([u8; 3]);

    impl Impartial for Heaps {
        fn options(&self) -> impl Iterator<Item = Self> {
            (0..3).flat_map(move |heap| {
                (0..self.0[heap]).map(move |left| {
                    let mut sizes = self.0;
                    sizes[heap] = left;
                    Self(sizes)
                })
            })
        }
    }

    #[test]
    fn nim_is_solved_as_boutons_theorem_says() {
        for convention in [Convention::Normal, Convention::Misere] {
            let solver = PlainSolver::new(convention);
            for sizes in (0..216).map(|code| [code / 36, code / 6 % 6, code % 6]) {
                let is_reversed =
                    convention == Convention::Misere && sizes.iter().all(|&size| size < 2);
                let is_won = (sizes[0] ^ sizes[1] ^ sizes[2] != 0) != is_reversed;
                assert_eq!(
                    solver.outcome(&Heaps(sizes)) == Some(Outcome::Win),
                    is_won,
                    "{sizes:?}"
                );
            }
        }
    }

    #[test]
    fn a_search_that_is_stopped_gives_no_answer_and_spoils_no_later_one() {
        let solver = PlainSolver::new(Convention::Normal);
        let stopped = solver.watched_by(SharedWatch::new(|_| ControlFlow::Break(())));
        assert_eq!(stopped.outcome(&Heaps([31, 32, 63])), None);
        assert_eq!(solver.outcome(&Heaps([31, 32, 63])), Some(Outcome::Loss));
    }
}
