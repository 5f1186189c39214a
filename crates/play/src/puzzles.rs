//! The requests for puzzles, and for a chart of heaps to fill in.

use parlour_game::puzzles::{Grade, MAX_PUZZLES};
use parlour_game::table::SettingTexts;
use parlour_nim::Chart;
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
    /// The rules to set them under, where those are not the usual ones.
    #[cfg_attr(feature = "typescript", ts(optional))]
    settings: Option<SettingTexts>,
}

impl PuzzlesRequest {
    /// Sets the puzzles.
    pub fn answer(self, games: &Games) -> Result<PuzzleSet, Message> {
        at_most(self.count, MAX_PUZZLES, "puzzles")?;
        let grade = Grade::new(self.grade).ok_or_else(|| msg!(puzzle_bad_grade))?;
        games.get(self.game).puzzles(
            &self.settings.unwrap_or_default(),
            grade,
            self.count,
            self.seed,
        )
    }
}

/// Asks which small heaps are won, under the `rule` and `misere` of some settings.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChartRequest {
    settings: SettingTexts,
}

impl ChartRequest {
    /// Works the chart out.
    pub fn answer(self) -> Result<Chart, Message> {
        Ok(Chart::of(&self.settings.text("rule").parse()?, self.settings.convention())?)
    }
}
