//! A match of any game, in which moves are texts.

use parlour_game::matches::{Action, Match, Referee, Turn, Turns, UNTIMED};
use parlour_game::table::TableGame;
use parlour_game::{BySeat, Computer, Game, IllegalMove, Level, Seat};
use parlour_words::{Message, Value};
use serde::Serialize;

use crate::help::{Help, HelpWanted};
use crate::view::MatchView;

pub(crate) struct Playing<G: TableGame>(pub(crate) Match<Turns<G::Series>>);

/// What a seat does in a match.
#[derive(Clone, Copy)]
pub(crate) enum TypedTurn<'a> {
    /// Makes the move that is typed so.
    Move(&'a str),
    NextRound,
}

/// What came of a move that was given as an answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzleAnswer"))]
pub struct Answer {
    /// Whether the move keeps the win.
    pub is_right: bool,
    /// The move in words.
    pub described: Message,
}

pub(crate) trait AnyMatch: Send {
    /// Takes a turn for the person in a seat.
    fn play(&mut self, seat: Seat, turn: TypedTurn<'_>) -> Result<(), IllegalMove>;

    /// Takes a turn from the record of a match, for whichever seat is to move.
    fn replay(&mut self, turn: TypedTurn<'_>) -> Result<(), IllegalMove>;

    /// Has the computer move, and says whether that move is proven best. The match holds no state of the
    /// computer's, so its random choices follow from the seed and the number of the move.
    fn play_computer(&mut self, level: Level, seed: u64) -> Result<bool, IllegalMove>;

    /// The move that the computer would make for whichever seat is to move.
    fn suggest(&self, level: Level, seed: u64) -> Option<String>;

    /// Says whether a move wins, without making it.
    fn judge(&self, text: &str) -> Result<Answer, Message>;

    /// The winner of the match once it is over, or both seats after a draw.
    fn winners(&self) -> Option<Vec<Seat>>;

    /// Takes back a seat's last move, and any answer to it.
    fn undo(&mut self, seat: Seat) -> Result<(), IllegalMove>;

    fn may_undo(&self, seat: Seat) -> bool;

    /// The seat of the person who played last.
    fn last_person(&self) -> Option<Seat>;

    fn to_move(&self) -> Seat;

    fn is_round_over(&self) -> bool;

    /// The moves of each round so far, as they are typed.
    fn rounds(&self) -> Vec<Vec<String>>;

    /// The match as it is seen from a seat, or with `None` by an onlooker. It has no link and no settings.
    fn view(&self, seat: Option<Seat>, names: &BySeat<Value>) -> MatchView;

    fn help(&self, wanted: &HelpWanted, names: &BySeat<Value>) -> Result<Help, Message>;
}

impl<G: TableGame> Playing<G> {
    fn turn(
        &self,
        turn: TypedTurn<'_>,
    ) -> Result<<Turns<G::Series> as Referee>::Play, IllegalMove> {
        match turn {
            TypedTurn::Move(text) => self.0.referee().read(text),
            TypedTurn::NextRound => Ok(Turn::NextRound),
        }
    }
}

impl<G: TableGame> AnyMatch for Playing<G> {
    fn play(&mut self, seat: Seat, turn: TypedTurn<'_>) -> Result<(), IllegalMove> {
        self.0.apply(seat, Action::Play(self.turn(turn)?), UNTIMED)
    }

    fn replay(&mut self, turn: TypedTurn<'_>) -> Result<(), IllegalMove> {
        self.0.replay(self.turn(turn)?)
    }

    fn play_computer(&mut self, level: Level, seed: u64) -> Result<bool, IllegalMove> {
        let moves = self.0.referee().round().moves().len();
        let mut computer = Computer::new(level, seed.wrapping_add(moves as u64));
        Ok(self.0.play_computer(&mut computer)?.score.is_some())
    }

    fn suggest(&self, level: Level, seed: u64) -> Option<String> {
        let advice = Computer::new(level, seed).choose(self.0.referee().position())?;
        Some(advice.play.to_string())
    }

    fn judge(&self, text: &str) -> Result<Answer, Message> {
        let position = self.0.referee().position();
        let play = position.parse_move(text)?;
        let left = position.after(&play)?;
        let score = left.proven_score().ok_or_else(|| left.why_unproven())?;
        Ok(Answer { is_right: score < 0, described: position.describe(&play) })
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.0.referee().winners()
    }

    fn undo(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        self.0.apply(seat, Action::Undo, UNTIMED)
    }

    fn may_undo(&self, seat: Seat) -> bool {
        self.0.may_undo(seat)
    }

    fn last_person(&self) -> Option<Seat> {
        self.0.last_person()
    }

    fn to_move(&self) -> Seat {
        self.0.referee().round().to_move()
    }

    fn is_round_over(&self) -> bool {
        self.0.referee().round().is_over()
    }

    fn rounds(&self) -> Vec<Vec<String>> {
        let rounds = self.0.referee().rounds();
        rounds.map(|round| round.moves().map(ToString::to_string).collect()).collect()
    }

    fn view(&self, seat: Option<Seat>, names: &BySeat<Value>) -> MatchView {
        MatchView::of::<G>(&self.0, seat, names)
    }

    fn help(&self, wanted: &HelpWanted, names: &BySeat<Value>) -> Result<Help, Message> {
        wanted.give(self.0.referee(), names)
    }
}
