//! One of the five games, in which the quicker eye wins and not the quicker connection.
//!
//! A call is held until a quicker one could no longer be on its way from a slower connection. The
//! held calls are then judged in the order in which they were made.

use parlour_game::matches::Time;

use crate::act::Call;
use crate::record::{Logged, Play};
use crate::refusal::Result;
use crate::run::{Arrival, Run};

#[derive(Debug)]
pub(crate) struct Race {
    pub(crate) run: Run,
    /// The calls that wait to be judged, in the order in which they were made.
    held: Vec<Held>,
}

#[derive(Debug)]
struct Held {
    entry: Logged,
    made: Time,
    until: Time,
}

impl Race {
    pub(crate) fn new(run: Run) -> Self {
        Self { run, held: Vec::new() }
    }

    /// Holds a call until it is due to be judged. `longest_wait` is the largest allowance among the
    /// other players.
    pub(crate) fn hold(
        &mut self,
        seat: usize,
        number: u64,
        call: Call,
        arrival: Arrival,
        longest_wait: Time,
    ) {
        let Some((call, made)) = self.run.timed(call, arrival) else { return };
        let entry = Logged { seat, number, play: Play::Call { call, at: made } };
        let place = self.held.partition_point(|other| other.made <= made);
        self.held.insert(place, Held { entry, made, until: made + longest_wait });
    }

    /// Takes a player out of the race, with any calls of theirs that are held.
    pub(crate) fn withdraw(&mut self, seat: usize) -> Result<()> {
        self.held.retain(|held| held.entry.seat != seat);
        self.run.withdraw(seat)
    }

    /// When the first of the held calls is due.
    pub(crate) fn due(&self) -> Option<Time> {
        self.held.first().map(|held| held.until)
    }

    /// The calls that are to be judged now.
    pub(crate) fn take_due(&mut self, now: Time) -> Vec<Logged> {
        let count = self.held.iter().take_while(|held| held.until <= now).count();
        self.held.drain(..count).map(|held| held.entry).collect()
    }

    /// The number of a seat's first message that is still held.
    pub(crate) fn first_held(&self, seat: usize) -> Option<u64> {
        let own = self.held.iter().filter(|held| held.entry.seat == seat);
        own.map(|held| held.entry.number).min()
    }
}
