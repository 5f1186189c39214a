//! Positions.

use std::sync::Arc;

use parlour_game::SharedWatch;

use crate::rule::Kind;
use crate::{Change, Convention, Error, Move, Rule, Values};

/// Heaps under a rule, with a player to move.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) rule: Rule,
    pub(crate) convention: Convention,
    /// Where the theory needs them, they cover every heap, and so every position that can follow.
    pub(crate) values: Arc<Values>,
    pub(crate) heaps: Vec<u64>,
    /// In Fibonacci Nim, after the first move.
    pub(crate) last_take: Option<u64>,
    pub(crate) watch: SharedWatch,
}

impl Position {
    /// The same heap in Fibonacci Nim, after a move that took this many.
    pub fn after_taking(self, last_take: u64) -> Result<Self, Error> {
        if self.rule.0 != Kind::Fibonacci || last_take == 0 {
            return Err(Error::LastTake);
        }
        Ok(Self { last_take: Some(last_take), ..self })
    }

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

    /// In Fibonacci Nim, the most that may be taken now.
    pub fn most_allowed(&self) -> Option<u64> {
        let heap = *self.heaps.first().filter(|_| self.rule.0 == Kind::Fibonacci)?;
        Some(self.last_take.map_or(heap.saturating_sub(1), |last| last.saturating_mul(2).min(heap)))
    }

    /// What a legal move does.
    pub(crate) fn changes(&self, play: &Move) -> Vec<Change> {
        let mut changes = Vec::new();
        for &(index, amount) in &play.takes {
            let leaves = play.parts.map_or_else(
                || vec![(self.heaps[index] - amount).into()],
                |parts| parts.map(u128::from).into(),
            );
            changes.push(Change { heap: index + 1, leaves });
            if self.rule.0 == Kind::Staircase && index > 0 {
                changes.push(Change {
                    heap: index,
                    leaves: vec![u128::from(self.heaps[index - 1]) + u128::from(amount)],
                });
            }
        }
        changes
    }
}
