//! A puzzle that many people answer, each with one move.

use parlour_game::puzzles::Grade;
use parlour_game::table::SettingTexts;
use parlour_game::{BySeat, Seat, SharedWatch};
use parlour_words::{Message, Value, sentences};

use crate::games::{GameName, Games};
use crate::playing::Answer;
use crate::shared::SharedMatch;
use crate::view::MatchView;

/// A puzzle, whose position stays as it is whatever is answered.
#[derive(Debug)]
pub struct SharedPuzzle {
    start: SharedMatch,
    /// The answers in words, with a reason.
    pub solution: Message,
}

impl SharedPuzzle {
    /// Sets puzzles under the rules in some settings. The same seed gives the same ones.
    pub fn set(
        game: GameName,
        settings: &SettingTexts,
        grade: Grade,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Self>, Message> {
        let games = Games::default();
        games.get(game).check_puzzles_for_room(&games.get(game).usual(0).changed_by(settings))?;
        let set = games.get(game).puzzles(settings, grade, count, seed)?;
        let mut shared = Vec::new();
        for puzzle in set.puzzles {
            let all = games.get(game).usual(0).changed_by(&puzzle.settings);
            let start = SharedMatch::new(game, &all, 0, &SharedWatch::default())?;
            shared.push(Self {
                start,
                solution: sentences([puzzle.solution].into_iter().chain(puzzle.reason)),
            });
        }
        Ok(shared)
    }

    /// Judges a move, unless it is not legal.
    pub fn judge(&self, text: &str) -> Result<Answer, Message> {
        self.start.judge(text)
    }

    /// The position, with its legal moves if it is for someone who is to answer.
    pub fn view(&self, is_to_answer: bool) -> MatchView {
        let no_names = BySeat::from_fn(|_| Value::from(""));
        self.start.view(is_to_answer.then_some(Seat::First), &no_names)
    }
}
