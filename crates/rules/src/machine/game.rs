//! A game, and what can be asked of its positions.

use parlour_game::Outcome;

use super::table::Table;
use crate::GameName;
use crate::word::{GameId, Word};

/// The prelude's game, whose one argument is a whole sum.
pub(super) const WHOLE: GameId = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Value,
    /// Who wins in normal play. The first lost option settles that, so the rest are not looked at.
    Outcome,
    Misere,
    Margin,
}

impl Question {
    pub(super) fn table(self) -> usize {
        match self {
            Self::Value | Self::Outcome => 0,
            Self::Misere => 1,
            Self::Margin => 2,
        }
    }
}

#[derive(Debug)]
pub(super) struct Game {
    /// Its function.
    pub(super) rule: Word,
    pub(super) name: GameName,
    pub(super) tables: [Table; 3],
}

impl Game {
    #[inline]
    pub(super) fn table(&self, question: Question) -> &Table {
        &self.tables[question.table()]
    }
}

/// How a position ends with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fate {
    pub(crate) outcome: Outcome,
    /// A bound on the moves to the end. A winner who always goes to the least bound gets there.
    pub(crate) moves: u32,
}
