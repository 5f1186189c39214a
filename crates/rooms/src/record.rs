//! What a room stores: its lobby, and the log of its present game.

use parlour_game::matches::Time;
use serde::{Deserialize, Serialize};

use crate::act::Call;

/// One thing that a seat did, and that stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Logged {
    pub(crate) seat: usize,
    /// The number of the seat's message, so that a repeat of it is still recognised after a restart.
    pub(crate) number: u64,
    pub(crate) play: Play,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Play {
    Move(String),
    /// In a tournament, the computer's move against this seat.
    ComputersMove(String),
    /// In a puzzle race, the seat's move in its next puzzle. `times` are when it got its first puzzle
    /// and when it answered, in the game's time.
    Answer {
        text: String,
        times: [Time; 2],
    },
    /// The seat has agreed to take back the other's move.
    Undo,
    NextRound,
    /// The seat's player has gone from a race, which goes on without them.
    Leave,
    /// A call in Dobble. Its `took` is the one that the server vouches for, and `at` is in the
    /// game's time.
    Call {
        call: Call,
        at: Time,
    },
}

/// What has to be stored before any device hears of it. Each text is JSON.
#[derive(Debug, Default)]
pub struct Changes {
    /// The lobby, if it has changed. It takes the place of the one that was stored before.
    pub lobby: Option<String>,
    /// Whether all the entries that were stored before are to go.
    pub clears_log: bool,
    /// New entries, each with its place in the log.
    pub entries: Vec<(u32, String)>,
}

impl Changes {
    /// Whether there is nothing to store.
    pub fn is_empty(&self) -> bool {
        self.lobby.is_none() && !self.clears_log && self.entries.is_empty()
    }
}

/// A room as it is stored: all its changes, applied in order.
#[derive(Debug, Default)]
pub struct Stored {
    /// The latest lobby, as JSON.
    pub lobby: String,
    /// The entries of the present game's log, in order, each as JSON.
    pub log: Vec<String>,
}

impl Stored {
    /// Does in memory what a store has to do with changes.
    pub fn add(&mut self, changes: Changes) {
        if let Some(lobby) = changes.lobby {
            self.lobby = lobby;
        }
        if changes.clears_log {
            self.log.clear();
        }
        self.log.extend(changes.entries.into_iter().map(|(_, entry)| entry));
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a room has only texts, numbers and lists")
}
