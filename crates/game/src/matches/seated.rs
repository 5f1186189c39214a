//! The part of a match that no game's rules touch.

use parlour_words::msg;

use super::clock::{Clock, Time};
use crate::IllegalMove;

/// The rules of a game, and the state of its table.
pub trait Referee {
    /// A place at the table. As a number, it counts from 0.
    type Seat: Copy + PartialEq + Into<usize> + std::fmt::Debug;
    /// What a seat does in the game, such as a move or a call.
    type Play: Clone;
    /// The table as one seat sees it, with all that the seat may do.
    type View;

    /// Judges a play, after this much playing time. One that is refused changes nothing.
    fn judge(&mut self, seat: Self::Seat, play: &Self::Play, at: Time) -> Result<(), IllegalMove>;

    /// What one seat is shown.
    fn view(&self, seat: Self::Seat) -> Self::View;

    /// The seats that won, once the match is over. After a tie they are several.
    fn winners(&self) -> Option<Vec<Self::Seat>>;

    /// Does all that happens by itself until this time.
    fn advance(&mut self, _until: Time) {}

    /// Goes on without a seat whose player has gone, in a game that can.
    fn withdraw(&mut self, _seat: Self::Seat) {}

    /// How many of the last plays can be taken back.
    fn undoable(&self) -> usize {
        0
    }

    /// Takes back the last play, which [`undoable`](Self::undoable) has allowed.
    fn take_back(&mut self) {}
}

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occupant {
    /// A person, whose actions come from outside.
    Person,
    /// The computer.
    Computer,
}

/// What a person can do in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action<Play> {
    /// Plays by the rules of the game.
    Play(Play),
    /// Takes back the seat's last play, and all that was played after it.
    Undo,
    /// Leaves the game, which goes on without this seat if it can.
    Withdraw,
    /// Stops the clock. Nobody can play until it runs again.
    Pause,
    /// Starts the clock again.
    Resume,
}

/// A play that was accepted and has not been taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Logged<Seat, Play> {
    /// The seat that made the play.
    pub seat: Seat,
    /// The play.
    pub play: Play,
    /// The playing time at which the play was made.
    pub at: Time,
}

/// A match as one seat sees it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View<Seat, Table> {
    /// What the referee shows.
    pub table: Table,
    /// Whether [`Action::Undo`] would be accepted.
    pub may_undo: bool,
    /// Whether the clock stands still.
    pub is_paused: bool,
    /// The time that has been played.
    pub time: Time,
    /// The seats that won, once the match is over.
    pub winners: Option<Vec<Seat>>,
}

/// A match, from its set-up to the present.
#[derive(Clone, Debug)]
pub struct Match<R: Referee> {
    referee: R,
    seats: Vec<Occupant>,
    log: Vec<Logged<R::Seat, R::Play>>,
    clock: Clock,
}

impl<R: Referee> Match<R> {
    /// A match in which nothing has been played. Its clock runs from the time 0.
    pub fn new(referee: R, seats: Vec<Occupant>) -> Self {
        Self { referee, seats, log: Vec::new(), clock: Clock::default() }
    }

    /// The referee, which has the whole state of the game, and not just what one seat may see.
    pub fn referee(&self) -> &R {
        &self.referee
    }

    /// Who has each seat.
    pub fn seats(&self) -> &[Occupant] {
        &self.seats
    }

    /// The plays that have not been taken back, oldest first.
    pub fn log(&self) -> &[Logged<R::Seat, R::Play>] {
        &self.log
    }

    /// Does what the person in a seat asks. What is refused changes nothing but the time.
    pub fn apply(
        &mut self,
        seat: R::Seat,
        action: Action<R::Play>,
        now: Time,
    ) -> Result<(), IllegalMove> {
        if self.seats.get(seat.into()) != Some(&Occupant::Person) {
            return Err(msg!(match_not_your_seat).into());
        }
        self.advance(now);
        match action {
            Action::Play(play) => self.record(seat, play)?,
            Action::Undo => self.undo(seat)?,
            Action::Withdraw => self.referee.withdraw(seat),
            Action::Pause => self.clock.is_paused = true,
            Action::Resume => self.clock.is_paused = false,
        }
        Ok(())
    }

    /// Lets time pass.
    pub fn advance(&mut self, now: Time) {
        let played = self.clock.advance(now);
        self.referee.advance(played);
    }

    /// What one seat is shown, at the last time that was told.
    pub fn view(&self, seat: R::Seat) -> View<R::Seat, R::View> {
        View {
            table: self.referee.view(seat),
            may_undo: self.may_undo(seat),
            is_paused: self.clock.is_paused,
            time: self.clock.played(),
            winners: self.referee.winners(),
        }
    }

    /// Makes a play for any seat, a computer's too.
    pub(super) fn record(&mut self, seat: R::Seat, play: R::Play) -> Result<(), IllegalMove> {
        if self.clock.is_paused {
            return Err(msg!(match_paused).into());
        }
        let at = self.clock.played();
        self.referee.judge(seat, &play, at)?;
        self.log.push(Logged { seat, play, at });
        Ok(())
    }

    /// The seat of the person who played last. Where people share a screen, an undo is that seat's.
    pub fn last_person(&self) -> Option<R::Seat> {
        let mut seats = self.log.iter().rev().map(|logged| logged.seat);
        seats.find(|&seat| self.seats[seat.into()] == Occupant::Person)
    }

    /// Whether this seat has a play that can still be taken back.
    pub fn may_undo(&self, seat: R::Seat) -> bool {
        self.plays_to_undo(seat).is_some()
    }

    fn plays_to_undo(&self, seat: R::Seat) -> Option<usize> {
        let count = self.log.iter().rev().position(|logged| logged.seat == seat)? + 1;
        (count <= self.referee.undoable()).then_some(count)
    }

    fn undo(&mut self, seat: R::Seat) -> Result<(), IllegalMove> {
        let count = self.plays_to_undo(seat).ok_or_else(|| msg!(match_nothing_to_undo))?;
        for _ in 0..count {
            self.referee.take_back();
            self.log.pop();
        }
        Ok(())
    }
}
