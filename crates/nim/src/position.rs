//! Positions.

use std::sync::Arc;

use parlour_game::SharedWatch;

use crate::quotient::KeptQuotient;
use crate::rule::Kind;
use crate::{Change, Convention, Error, Move, Rule, Values};

/// Heaps under a rule, with a player to move.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) rule: Rule,
    pub(crate) convention: Convention,
    /// The rule's Grundy values. Where the theory needs them, they cover every heap, and so every
    /// position that can follow.
    pub(crate) values: Arc<Values>,
    pub(crate) quotient: KeptQuotient,
    pub(crate) heaps: Vec<u64>,
    /// The rule and the values of each heap, if some heap has a rule of its own. Otherwise it is empty.
    pub(crate) own_rules: Vec<Arc<(Rule, Arc<Values>)>>,
    /// What the last move took. It is set only in Fibonacci Nim, after the first move.
    pub(crate) last_take: Option<u64>,
    pub(crate) watch: SharedWatch,
}

impl Position {
    /// This position of Fibonacci Nim, as it is when the last move took `last_take` counters.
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

    /// The rule of one heap, by its index. That is the game's, unless the heap has its own.
    pub fn rule_of(&self, index: usize) -> &Rule {
        self.own_rules.get(index).map_or(&self.rule, |own| &own.0)
    }

    /// Whether some heap has a rule of its own.
    pub fn is_mixed(&self) -> bool {
        !self.own_rules.is_empty()
    }

    pub(crate) fn values_of(&self, index: usize) -> &Values {
        self.own_rules.get(index).map_or(&self.values, |own| &own.1)
    }

    /// The Grundy value of one heap, by its index.
    pub(crate) fn value_of(&self, index: usize) -> u64 {
        match self.rule_of(index).as_given() {
            Some(given) => {
                given.value(self.heaps[index]).expect("a position's heaps have had their values")
            }
            None => self.values_of(index).at(self.heaps[index]),
        }
    }

    /// Whether any heap plays by a [`HeapRule`](crate::HeapRule).
    pub(crate) fn has_given_rule(&self) -> bool {
        self.rule.as_given().is_some()
            || self.own_rules.iter().any(|own| own.0.as_given().is_some())
    }

    /// Has each heap under such a rule solved, so that none of its faults comes up later.
    pub(crate) fn with_given_values(self) -> Result<Self, Error> {
        for (index, &size) in self.heaps.iter().enumerate() {
            if let Some(given) = self.rule_of(index).as_given() {
                given.value(size)?;
            }
        }
        Ok(self)
    }

    pub(crate) fn largest_heap(&self) -> u64 {
        self.heaps.iter().copied().max().unwrap_or(0)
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
            let leaves = match &play.parts[..] {
                [] if !play.replaces => vec![(self.heaps[index] - amount).into()],
                parts => parts.iter().map(|&part| part.into()).collect(),
            };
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
