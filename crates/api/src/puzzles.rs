//! `puzzles`: positions to solve, on the screen or on a worksheet.

use parlour_game::puzzles::{Diagram, Grade, MAX_PUZZLES, Puzzle, PuzzleSource, puzzles};
use parlour_words::{Message, msg};
use serde::{Deserialize, Serialize};

use crate::answering::{Question, Result, at_most};
use crate::matches::{GameName, Settings};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzlesRequest"))]
pub(crate) struct Request {
    game: GameName,
    grade: u8,
    count: usize,
    seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PuzzleSet {
    task: Message,
    puzzles: Vec<PuzzleView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PuzzleView {
    /// The settings of a match that starts from the puzzle, against the perfect player.
    settings: Settings,
    /// Every move that keeps the win.
    answers: Vec<String>,
    solution: Message,
    diagram: Diagram,
}

impl Question<()> for Request {
    type Reply = PuzzleSet;

    fn answer(self, (): &()) -> Result<PuzzleSet> {
        at_most(self.count, MAX_PUZZLES, "puzzles")?;
        let grade = Grade::new(self.grade).ok_or_else(|| msg!(puzzle_bad_grade))?;
        Ok(match self.game {
            GameName::Nim => self.set(&parlour_nim::Puzzles::default(), grade, "heaps"),
            GameName::Tactix => self.set(&parlour_tactix::Puzzles::default(), grade, "board"),
            GameName::Abstrac => self.set(&parlour_abstrac::Puzzles::default(), grade, "deal"),
        })
    }
}

impl Request {
    /// The puzzles that were asked for. `setting` names the setting that takes a puzzle's line.
    fn set<S: PuzzleSource>(&self, source: &S, grade: Grade, setting: &str) -> PuzzleSet {
        let shown = |puzzle: Puzzle<S::Game>| {
            let settings = [(setting, &*puzzle.line), ("level", "perfect"), ("length", "1")];
            PuzzleView {
                settings: settings.map(|(name, value)| (name.into(), value.into())).into(),
                answers: puzzle.answers.iter().map(ToString::to_string).collect(),
                solution: puzzle.solution(),
                diagram: S::diagram(&puzzle.position),
            }
        };
        let puzzles = puzzles(source, grade, self.seed).take(self.count).map(shown).collect();
        PuzzleSet { task: source.task(), puzzles }
    }
}
