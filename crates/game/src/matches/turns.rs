//! The referee of the games in which two players take turns.

use std::cmp::Ordering;

use parlour_words::msg;

use super::clock::Time;
use super::seated::{Match, Occupant, Referee};
use super::series::Series;
use crate::{Advice, Computer, Game, IllegalMove, Seat, Session};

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

/// One game of a series.
#[derive(Clone, Debug)]
pub struct Round<G: Game> {
    session: Session<G>,
    first: usize,
}

impl<G: Game> Round<G> {
    /// The round's position and its moves.
    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    /// The seat of the player who moves first or second in this round.
    pub fn seat_of(&self, order: Seat) -> usize {
        order.index() ^ self.first
    }

    /// The seat whose turn it is, or would be if the round were not over.
    pub fn to_move(&self) -> usize {
        self.seat_of(self.session.to_move())
    }

    /// The seat that won the round, if one has.
    pub fn winner(&self) -> Option<usize> {
        self.session.winner().map(|order| self.seat_of(order))
    }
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
    earlier: Vec<Round<S::Game>>,
    present: Round<S::Game>,
    sheet: Vec<[u32; 2]>,
}

impl<S: Series> Turns<S> {
    /// The series before its first move.
    pub fn new(series: S) -> Self {
        let present = next_round(&series, &[]);
        let mut turns = Self { series, earlier: Vec::new(), present, sheet: Vec::new() };
        turns.score_if_over();
        turns
    }

    /// What is being played.
    pub fn series(&self) -> &S {
        &self.series
    }

    /// The round that is being played, or has just ended.
    pub fn round(&self) -> &Round<S::Game> {
        &self.present
    }

    /// Every round so far, the present one last.
    pub fn rounds(&self) -> impl Iterator<Item = &Round<S::Game>> {
        self.earlier.iter().chain([&self.present])
    }

    /// The position of the present round.
    pub fn position(&self) -> &S::Game {
        self.present.session.position()
    }

    /// The scores of each round that is over, by seat.
    pub fn sheet(&self) -> &[[u32; 2]] {
        &self.sheet
    }

    /// Each seat's total over the rounds that are over.
    pub fn totals(&self) -> [u64; 2] {
        [0, 1].map(|seat| self.sheet.iter().map(|scores| u64::from(scores[seat])).sum())
    }

    /// The seat with the higher total, if they differ.
    pub fn leader(&self) -> Option<usize> {
        let [first, second] = self.totals();
        match first.cmp(&second) {
            Ordering::Greater => Some(0),
            Ordering::Equal => None,
            Ordering::Less => Some(1),
        }
    }

    /// Reads a move of the present position, as a player types it.
    pub fn read(&self, text: &str) -> Result<Turn<MoveOf<S>>, IllegalMove> {
        if self.present.session.is_over() {
            return Err(msg!(game_over).into());
        }
        self.position().parse_move(text).map(Turn::Move)
    }

    fn make_move(&mut self, seat: usize, play: &MoveOf<S>) -> Result<(), IllegalMove> {
        if self.present.session.is_over() {
            return Err(msg!(game_over).into());
        } else if seat != self.present.to_move() {
            return Err(msg!(match_not_your_turn).into());
        }
        self.present.session.play(play.clone())?;
        self.score_if_over();
        Ok(())
    }

    fn score_if_over(&mut self) {
        if self.present.session.is_over() {
            let mut scores = self.series.scores(self.position());
            scores.rotate_left(self.present.to_move());
            self.sheet.push(scores);
        }
    }

    fn begin_next_round(&mut self) -> Result<(), IllegalMove> {
        if !self.present.session.is_over() {
            return Err(msg!(abstrac_unfinished_deal).into());
        } else if self.series.is_over(&self.sheet) {
            return Err(msg!(abstrac_match_over).into());
        }
        let next = next_round(&self.series, &self.sheet);
        self.earlier.push(std::mem::replace(&mut self.present, next));
        self.score_if_over();
        Ok(())
    }
}

fn next_round<S: Series>(series: &S, sheet: &[[u32; 2]]) -> Round<S::Game> {
    let (start, first) = series.start(sheet);
    Round { session: Session::new(start), first }
}

impl<S: Series> Referee for Turns<S> {
    type Play = Turn<MoveOf<S>>;
    type View = TurnView<S::Game>;

    fn judge(&mut self, seat: usize, play: &Self::Play, _: Time) -> Result<(), IllegalMove> {
        match play {
            Turn::Move(play) => self.make_move(seat, play),
            Turn::NextRound => self.begin_next_round(),
        }
    }

    fn view(&self, seat: usize) -> Self::View {
        let is_over = self.present.session.is_over();
        let is_own_turn = !is_over && seat == self.present.to_move();
        TurnView {
            position: self.position().clone(),
            legal: if is_own_turn { self.position().all_moves() } else { Some(Vec::new()) },
            may_go_on: is_over && !self.series.is_over(&self.sheet),
        }
    }

    fn winners(&self) -> Option<Vec<usize>> {
        let is_over = self.series.is_over(&self.sheet);
        is_over.then(|| self.leader().map_or(vec![0, 1], |seat| vec![seat]))
    }

    /// Only the present round's moves can be taken back. An earlier round stays as it was played.
    fn undoable(&self) -> usize {
        self.present.session.moves().len()
    }

    fn take_back(&mut self) {
        self.present.session.undo();
        self.sheet.truncate(self.earlier.len());
    }
}

impl<S: Series> Match<Turns<S>> {
    /// A match between a person in seat 0 and an `opponent` in seat 1.
    pub fn against(opponent: Occupant, series: S) -> Self {
        Self::new(Turns::new(series), vec![Occupant::Person, opponent])
    }

    /// Whether the next move is the computer's.
    pub fn awaits_computer(&self) -> bool {
        let round = self.referee().round();
        !round.session.is_over() && self.seats()[round.to_move()] == Occupant::Computer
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

    /// Makes a turn from the record of a match, for whichever seat is to move.
    pub fn replay(&mut self, turn: Turn<MoveOf<S>>) -> Result<(), IllegalMove> {
        self.record(self.referee().round().to_move(), turn)
    }
}
