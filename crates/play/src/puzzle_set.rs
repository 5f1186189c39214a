//! Puzzles as the page gets them, for the screen, a worksheet or a class's race.

use parlour_game::figure::Figure;
use parlour_game::puzzles::{Grade, Puzzle, PuzzleSource, set_of};
use parlour_game::table::{SettingTexts, TableGame};
use parlour_game::{Level, Pictured};
use parlour_words::{Message, msg};
use serde::Serialize;

use crate::lineup::LEVEL;

/// Some puzzles, and what is to be done in each.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleSet {
    title: Message,
    task: Message,
    pub(crate) puzzles: Vec<PuzzleView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PuzzleView {
    /// The settings of a match that starts from the puzzle, against the perfect player.
    pub(crate) settings: SettingTexts,
    /// Every move that keeps the win.
    answers: Vec<String>,
    /// The answers in words.
    pub(crate) solution: Message,
    /// Why the first of them wins.
    pub(crate) reason: Option<Message>,
    diagram: Figure,
}

impl PuzzleSet {
    /// Sets puzzles under the game's usual settings, as far as `given` does not change them.
    pub(crate) fn of<G: TableGame>(
        given: &SettingTexts,
        grade: Grade,
        count: usize,
        seed: u64,
    ) -> Result<Self, Message> {
        let usual = SettingTexts::from_iter(G::USUAL.iter().copied());
        let source = G::puzzles(&usual.changed_by(given))?;
        // Only these say how a game is played. Any other setting would not fit the puzzle's position.
        let mut rules = given.clone();
        rules.0.retain(|name, _| G::PUZZLE_SETTINGS.contains(&name.as_str()));
        let shown = |puzzle: Puzzle<<G::Puzzles as PuzzleSource>::Game>| {
            let mut settings = rules.clone();
            settings.0.extend(G::settings_of_puzzle(&puzzle.line).0);
            settings.set(LEVEL, Level::Perfect.name());
            PuzzleView {
                settings,
                answers: puzzle.answers.iter().map(ToString::to_string).collect(),
                solution: puzzle.solution(),
                reason: puzzle.reason(&source),
                diagram: puzzle.position.figure(),
            }
        };
        let puzzles = set_of(&source, grade, seed, count)?.into_iter().map(shown).collect();
        Ok(Self {
            title: msg!(puzzle_title, game = G::title(), stars = grade.stars()),
            task: source.task(),
            puzzles,
        })
    }
}
