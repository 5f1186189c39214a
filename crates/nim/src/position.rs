//! Positions, and the solver that sets them up.

use std::sync::{Arc, Mutex, PoisonError};

use parlour_game::Outcome;
use serde::Serialize;

use crate::sum::Sum;
use crate::values::Values;
use crate::{Change, Convention, Error, Move, Rule};

/// Sets up positions of one game, and keeps what it has worked out for the next.
#[derive(Debug)]
pub struct Solver {
    rule: Rule,
    convention: Convention,
    values: Mutex<Arc<Values>>,
}

impl Solver {
    /// A solver that has worked out nothing yet.
    pub fn new(rule: Rule, convention: Convention) -> Self {
        Self { values: Mutex::new(Values::of(&rule).into()), rule, convention }
    }

    /// The position with these heaps, unless one of them is past the rule's limit.
    pub fn position(&self, heaps: impl Into<Vec<u64>>) -> Result<Position, Error> {
        let heaps = heaps.into();
        let largest = heaps.iter().copied().max().unwrap_or(0);
        let mut values = self.values.lock().unwrap_or_else(PoisonError::into_inner);
        if !values.covers(largest) {
            Arc::make_mut(&mut values).extend_to(largest)?;
        }
        let (rule, values) = (self.rule.clone(), Arc::clone(&values));
        Ok(Position { rule, convention: self.convention, values, heaps })
    }
}

/// Heaps under a rule, with a player to move.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) rule: Rule,
    pub(crate) convention: Convention,
    /// Covers every heap, and so every position that can follow.
    pub(crate) values: Arc<Values>,
    pub(crate) heaps: Vec<u64>,
}

/// Who wins a position, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// For the player to move.
    pub outcome: Outcome,
    /// The position's Grundy value. Misère play has none.
    pub grundy: Option<u64>,
    /// Winning moves, by heap and then by amount.
    pub winning: Vec<WinningMove>,
    /// Whether there are more winning moves than are listed.
    pub more: bool,
}

/// A move that leaves the opponent lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WinningMove {
    /// The move.
    #[serde(rename = "move")]
    pub play: Move,
    /// What it does to the heaps.
    pub changes: Vec<Change>,
}

impl Position {
    /// The heaps' sizes. An empty heap keeps its place.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The rule that the game is played by.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Whether the last move wins or loses.
    pub fn convention(&self) -> Convention {
        self.convention
    }

    /// The outcome and the first `most_moves` winning moves.
    pub fn solve(&self, most_moves: usize) -> Result<Solution, Error> {
        let sum = Sum::of(self);
        let mut moves = sum.winning_moves();
        let winning = moves.by_ref().take(most_moves).map(|play| {
            let leaves = vec![self.heaps[play.heap] - play.amount];
            WinningMove { changes: vec![Change { heap: play.heap + 1, leaves }], play }
        });
        Ok(Solution {
            outcome: if sum.is_lost() { Outcome::Loss } else { Outcome::Win },
            grundy: (self.convention == Convention::Normal).then_some(sum.nim_sum),
            winning: winning.collect(),
            more: moves.next().is_some(),
        })
    }
}
