//! A match of any game: its seats, its log, undo and the clock.
//!
//! A [`Referee`] knows one game's rules, and a [`Match`] does all that is the same for every game.
//! It has no clock of its own: each call is told the time, so the log plays the match again.
//! [`Turns`] is the referee of any [`Game`](crate::Game), alone or in a [`Series`].

mod clock;
mod seated;
mod series;
mod turns;

pub use clock::{Time, UNTIMED};
pub use seated::{Action, Logged, Match, Occupant, Referee, View};
pub use series::{ScoreSheet, Series, Single};
pub use turns::{Turn, TurnView, Turns};
