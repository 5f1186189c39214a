//! The request for puzzles.

use parlour_game::puzzles::{Grade, MAX_PUZZLES};
use parlour_words::{Message, at_most, msg};
use serde::Deserialize;

use crate::games::{GameName, Games};
use crate::puzzle_set::PuzzleSet;

/// Asks for positions to solve.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzlesRequest {
    game: GameName,
    grade: u8,
    count: usize,
    seed: u64,
}

impl PuzzlesRequest {
    /// Sets the puzzles.
    pub fn answer(self, games: &Games) -> Result<PuzzleSet, Message> {
        at_most(self.count, MAX_PUZZLES, "puzzles")?;
        let grade = Grade::new(self.grade).ok_or_else(|| msg!(puzzle_bad_grade))?;
        Ok(games.get(self.game).puzzles(grade, self.count, self.seed))
    }
}
