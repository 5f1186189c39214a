//! Puzzles as the page gets them, for the screen or for a worksheet.

use parlour_game::figure::Figure;
use parlour_game::puzzles::{Grade, Puzzle, PuzzleSource, puzzles};
use parlour_game::table::{SettingTexts, TableGame};
use parlour_game::{Level, Pictured};
use parlour_words::Message;
use serde::Serialize;

use crate::lineup::LEVEL;

/// Some puzzles, and what is to be done in each.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleSet {
    task: Message,
    puzzles: Vec<PuzzleView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PuzzleView {
    /// The settings of a match that starts from the puzzle, against the perfect player.
    settings: SettingTexts,
    /// Every move that keeps the win.
    answers: Vec<String>,
    /// The answers in words.
    solution: Message,
    diagram: Figure,
}

impl PuzzleSet {
    pub(crate) fn of<G: TableGame>(grade: Grade, count: usize, seed: u64) -> Self {
        let source = G::Puzzles::default();
        let shown = |puzzle: Puzzle<<G::Puzzles as PuzzleSource>::Game>| {
            let mut settings = G::settings_of_puzzle(&puzzle.line);
            settings.set(LEVEL, Level::Perfect.name());
            PuzzleView {
                settings,
                answers: puzzle.answers.iter().map(ToString::to_string).collect(),
                solution: puzzle.solution(),
                diagram: puzzle.position.figure(),
            }
        };
        let puzzles = puzzles(&source, grade, seed).take(count).map(shown).collect();
        Self { task: source.task(), puzzles }
    }
}
