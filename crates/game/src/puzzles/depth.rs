//! How far away a win lies.

use std::collections::HashMap;
use std::hash::Hash;

use crate::{Game, Outcome};

/// How a game ends for the player to move, and after how many moves of both players. The winner
/// hurries, and the loser holds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ending {
    pub(super) outcome: Outcome,
    pub(super) moves: u32,
}

impl Ending {
    /// The same ending, for the player who moved into it.
    fn one_move_earlier(self) -> Self {
        let outcome = match self.outcome {
            Outcome::Win => Outcome::Loss,
            Outcome::Draw => Outcome::Draw,
            Outcome::Loss => Outcome::Win,
        };
        Self { outcome, moves: self.moves + 1 }
    }

    fn preference(self) -> (Outcome, i64) {
        let moves = i64::from(self.moves);
        (self.outcome, if self.outcome == Outcome::Win { -moves } else { moves })
    }
}

/// Searches the tree of a small position, in which a winner makes only the moves that the solver
/// says keep the win. Positions with one `key` play alike.
pub(super) fn ending<G: Game, Key: Hash + Eq>(
    position: &G,
    key: &impl Fn(&G) -> Key,
    known: &mut HashMap<Key, Ending>,
) -> Option<Ending> {
    if let Some(score) = position.final_score() {
        return Some(Ending { outcome: Outcome::of(score), moves: 0 });
    }
    if let Some(&found) = known.get(&key(position)) {
        return Some(found);
    }
    let is_won = position.proven_score()? > 0;
    let mut endings = Vec::new();
    for play in position.all_moves()? {
        let next = position.after(&play).ok()?;
        if !is_won || next.proven_score()? < 0 {
            endings.push(ending(&next, key, known)?.one_move_earlier());
        }
    }
    let best = endings.into_iter().max_by_key(|ending| ending.preference())?;
    known.insert(key(position), best);
    Some(best)
}
