//! The two places at a game with turns, and pairs that have a value for each.

use std::ops::Index;

use serde::Serialize;

use crate::{Outcome, Score};

/// One of the two places at the table. In JSON it is its [`index`](Self::index).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "usize")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub enum Seat {
    /// The place that has the first turn, unless the game is set up otherwise.
    First,
    /// The other place.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The seat with this index, if there is one.
    pub fn at(index: usize) -> Option<Self> {
        Self::BOTH.get(index).copied()
    }

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// This seat after an even number of turns, and the other after an odd number.
    #[must_use]
    pub fn after_turns(self, turns: usize) -> Self {
        if turns.is_multiple_of(2) { self } else { self.other() }
    }

    /// 0 for the first seat and 1 for the second.
    pub fn index(self) -> usize {
        self as usize
    }

    /// 1 for the first seat and 2 for the second, as people count players.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// Who wins when this seat is ahead by `lead`: nobody if it is 0.
    pub fn winner_by(self, lead: Score) -> Option<Self> {
        match Outcome::of(lead) {
            Outcome::Win => Some(self),
            Outcome::Draw => None,
            Outcome::Loss => Some(self.other()),
        }
    }
}

impl From<Seat> for usize {
    fn from(seat: Seat) -> Self {
        seat.index()
    }
}

/// One value for each seat, the first seat's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BySeat<T>(pub [T; 2]);

impl<T> BySeat<T> {
    /// The pair that has `value(seat)` for each seat.
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(value))
    }

    /// The pair in which `seat` has the first of two values, and its opponent the second.
    pub fn starting_at(seat: Seat, [own, other]: [T; 2]) -> Self {
        match seat {
            Seat::First => Self([own, other]),
            Seat::Second => Self([other, own]),
        }
    }

    /// The pair with each value changed.
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> BySeat<U> {
        BySeat(self.0.map(change))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}
