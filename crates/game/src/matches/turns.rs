//! The referee of the games in which two players take turns.

use parlour_words::msg;

use super::clock::Time;
use super::seated::{Action, Match, Occupant, Referee};
use super::series::{ScoreSheet, Series};
use crate::{Advice, BySeat, Computer, Game, IllegalMove, Seat, Session};

type MoveOf<S> = <<S as Series>::Game as Game>::Move;

/// What a seat does in a game with turns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn<M> {
    /// Makes a move.
    Move(M),
    /// Begins the next game of the series, once the last is over.
    NextRound,
}

/// A game with turns, as one seat sees it. Nothing is hidden in these games.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TurnView<G: Game> {
    /// The present position.
    pub position: G,
    /// The seat's legal moves: none out of turn, and `None` where they are too many to list.
    pub legal: Option<Vec<G::Move>>,
    /// Whether the seat may begin the next round.
    pub may_go_on: bool,
}

/// The rounds of a series so far.
#[derive(Clone, Debug)]
pub struct Turns<S: Series> {
    series: S,
    earlier: Vec<Session<S::Game>>,
    present: Session<S::Game>,
    sheet: ScoreSheet,
}

impl<S: Series> Turns<S> {
    /// The series before its first move.
    pub fn new(series: S) -> Self {
        let sheet = ScoreSheet::default();
        let present = next_round(&series, &sheet);
        let mut turns = Self { series, earlier: Vec::new(), present, sheet };
        turns.score_if_over();
        turns
    }

    /// What is being played.
    pub fn series(&self) -> &S {
        &self.series
    }

    /// The round that is being played, or has just ended.
    pub fn round(&self) -> &Session<S::Game> {
        &self.present
    }

    /// Every round so far, the present one last.
    pub fn rounds(&self) -> impl Iterator<Item = &Session<S::Game>> {
        self.earlier.iter().chain([&self.present])
    }

    /// The position of the present round.
    pub fn position(&self) -> &S::Game {
        self.present.position()
    }

    /// The scores of each round that is over.
    pub fn sheet(&self) -> &ScoreSheet {
        &self.sheet
    }

    /// Reads a move of the present position, as a player types it.
    pub fn read(&self, text: &str) -> Result<Turn<MoveOf<S>>, IllegalMove> {
        if self.present.is_over() {
            return Err(msg!(game_over).into());
        }
        self.position().parse_move(text).map(Turn::Move)
    }

    fn make_move(&mut self, seat: Seat, play: &MoveOf<S>) -> Result<(), IllegalMove> {
        if self.present.is_over() {
            return Err(msg!(game_over).into());
        } else if seat != self.present.to_move() {
            return Err(msg!(match_not_your_turn).into());
        }
        self.present.play(play.clone())?;
        self.score_if_over();
        Ok(())
    }

    fn score_if_over(&mut self) {
        if self.present.is_over() {
            let scores = self.series.scores(self.position());
            self.sheet.rounds.push(BySeat::starting_at(self.present.to_move(), scores));
        }
    }

    fn begin_next_round(&mut self) -> Result<(), IllegalMove> {
        let is_over = self.series.is_over(&self.sheet);
        if is_over || !self.present.is_over() {
            return Err(self.series.refusal_of_round(is_over).into());
        }
        let next = next_round(&self.series, &self.sheet);
        self.earlier.push(std::mem::replace(&mut self.present, next));
        self.score_if_over();
        Ok(())
    }
}

fn next_round<S: Series>(series: &S, sheet: &ScoreSheet) -> Session<S::Game> {
    let (start, first) = series.start(sheet);
    Session::begun_by(first, start)
}

impl<S: Series> Referee for Turns<S> {
    type Seat = Seat;
    type Play = Turn<MoveOf<S>>;
    type View = TurnView<S::Game>;

    fn judge(&mut self, seat: Seat, play: &Self::Play, _: Time) -> Result<(), IllegalMove> {
        match play {
            Turn::Move(play) => self.make_move(seat, play),
            Turn::NextRound => self.begin_next_round(),
        }
    }

    fn view(&self, seat: Seat) -> Self::View {
        let is_over = self.present.is_over();
        let is_own_turn = !is_over && seat == self.present.to_move();
        TurnView {
            position: self.position().clone(),
            legal: if is_own_turn { self.position().all_moves() } else { Some(Vec::new()) },
            may_go_on: is_over && !self.series.is_over(&self.sheet),
        }
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let is_over = self.series.is_over(&self.sheet);
        is_over.then(|| self.sheet.leader().map_or(Seat::BOTH.into(), |seat| vec![seat]))
    }

    /// Only the present round's moves can be taken back. An earlier round stays as it was played.
    fn undoable(&self) -> usize {
        self.present.moves().len()
    }

    fn take_back(&mut self) {
        self.present.undo();
        self.sheet.rounds.truncate(self.earlier.len());
    }
}

impl<S: Series> Match<Turns<S>> {
    /// A match between a person in the first seat and an `opponent` in the second.
    pub fn against(opponent: Occupant, series: S) -> Self {
        Self::new(Turns::new(series), vec![Occupant::Person, opponent])
    }

    /// Whether the next move is the computer's.
    pub fn awaits_computer(&self) -> bool {
        let round = self.referee().round();
        !round.is_over() && self.seats()[round.to_move().index()] == Occupant::Computer
    }

    /// Has the computer make its move, and gives that move.
    pub fn play_computer(
        &mut self,
        computer: &mut Computer,
    ) -> Result<Advice<MoveOf<S>>, IllegalMove> {
        if !self.awaits_computer() {
            return Err(msg!(match_not_your_turn).into());
        }
        let choice = computer.choose(self.referee().position()).ok_or_else(|| msg!(game_over))?;
        self.replay(Turn::Move(choice.play.clone()))?;
        Ok(choice)
    }

    /// Takes back the last move of a person, where all people are at one screen.
    pub fn undo_last(&mut self, now: Time) -> Result<(), IllegalMove> {
        self.apply(self.last_person().unwrap_or(Seat::First), Action::Undo, now)
    }

    /// Makes a turn from the record of a match, for whichever seat is to move.
    pub fn replay(&mut self, turn: Turn<MoveOf<S>>) -> Result<(), IllegalMove> {
        self.record(self.referee().round().to_move(), turn)
    }
}
