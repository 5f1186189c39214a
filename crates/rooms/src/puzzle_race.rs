//! The puzzle race: every pupil has the same puzzles, at their own pace, and one try at each.

use std::cmp::Reverse;

use parlour_game::matches::Time;
use parlour_lists::{Cell, DecimalMark, Spreadsheet};
use parlour_play::{Answer, MatchView, SharedPuzzle};
use parlour_words::{Language, Message, msg};
use serde::Serialize;

use crate::refusal::Result;

#[derive(Debug)]
pub(crate) struct PuzzleRace {
    pub(crate) puzzles: Vec<SharedPuzzle>,
    /// The pupils, by seat.
    pub(crate) pupils: Vec<Solver>,
}

#[derive(Debug)]
pub(crate) struct Solver {
    pub(crate) answers: Vec<Answer>,
    /// When the pupil got their first puzzle, and when they last answered.
    began: Time,
    answered: Time,
}

/// How the class did on one puzzle.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PuzzleReport {
    /// Its place in the race, from 1.
    number: usize,
    view: MatchView,
    solution: Message,
    /// How many pupils answered it.
    pupils: usize,
    missed_by: Vec<String>,
    /// The wrong move that was made most often, if any was.
    commonest: Option<Message>,
}

impl Solver {
    pub(crate) fn right(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_right).count()
    }

    pub(crate) fn time(&self) -> Time {
        self.answered.saturating_sub(self.began)
    }
}

impl PuzzleRace {
    pub(crate) fn add_pupil(&mut self, now: Time) {
        self.pupils.push(Solver { answers: Vec::new(), began: now, answered: now });
    }

    /// Takes a pupil's answer to their next puzzle, unless it is not a legal move.
    pub(crate) fn answer(&mut self, seat: usize, text: &str, [began, at]: [Time; 2]) -> Result<()> {
        let pupil = self.pupils.get_mut(seat).ok_or_else(|| msg!(match_not_your_seat))?;
        let puzzle = self.puzzles.get(pupil.answers.len()).ok_or_else(|| msg!(game_over))?;
        pupil.answers.push(puzzle.judge(text)?);
        (pupil.began, pupil.answered) = (began, at);
        Ok(())
    }

    /// When a seat's pupil got their first puzzle.
    pub(crate) fn began(&self, seat: usize) -> Time {
        self.pupils[seat].began
    }

    pub(crate) fn is_done(&self, seat: usize) -> bool {
        self.pupils[seat].answers.len() == self.puzzles.len()
    }

    /// A row for each puzzle, with those that most pupils missed first. `names` are by seat.
    pub(crate) fn report(&self, names: &[Option<&str>]) -> Vec<PuzzleReport> {
        let row = |(index, puzzle): (usize, &SharedPuzzle)| {
            let given = self.pupils.iter().zip(names);
            let given: Vec<_> =
                given.filter_map(|(pupil, name)| Some((pupil.answers.get(index)?, name))).collect();
            let wrong: Vec<_> = given.iter().filter(|(answer, _)| !answer.is_right).collect();
            let moves = || wrong.iter().map(|(answer, _)| &answer.described);
            let commonest =
                moves().max_by_key(|&one| moves().filter(|&other| other == one).count());
            PuzzleReport {
                number: index + 1,
                view: puzzle.view(false),
                solution: puzzle.solution.clone(),
                pupils: given.len(),
                missed_by: wrong.iter().map(|(_, name)| name.unwrap_or_default().into()).collect(),
                commonest: commonest.cloned(),
            }
        };
        let mut rows: Vec<PuzzleReport> = self.puzzles.iter().enumerate().map(row).collect();
        rows.sort_by_key(|row| Reverse(row.missed_by.len()));
        rows
    }
}

/// The report as a spreadsheet opens it with a double click.
pub(crate) fn to_csv(rows: &[PuzzleReport], language: &Language, mark: DecimalMark) -> Vec<u8> {
    let mut table = Spreadsheet::new(mark);
    let heading = |choice| Cell::Text(language.say(&msg!(puzzle_column, choice)));
    table.row(["puzzle", "pupils", "missed", "commonest", "solution", "names"].map(heading));
    for row in rows {
        table.row([
            Cell::Count(row.number),
            Cell::Count(row.pupils),
            Cell::Count(row.missed_by.len()),
            Cell::Text(row.commonest.as_ref().map(|one| language.say(one)).unwrap_or_default()),
            Cell::Text(language.say(&row.solution)),
            Cell::Text(row.missed_by.join(", ")),
        ]);
    }
    table.into_bytes()
}
