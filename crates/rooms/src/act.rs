//! What a device sends.

use parlour_game::matches::Time;
use parlour_words::{Message, msg};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::setup::Setup;

/// The secret that a device made up for one room. Only its hash is kept, so the store gives away
/// no seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    /// The key for a secret, which must be 32 hexadecimal digits.
    pub fn of(secret: &str) -> Result<Self, Message> {
        if secret.len() != 32 || !secret.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(msg!(request_unreadable));
        }
        Ok(Self(Sha256::digest(secret).iter().map(|byte| format!("{byte:02x}")).collect()))
    }
}

/// The first message on a connection. A name is needed only to come in for the first time.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RoomHello"))]
pub struct Hello {
    /// The device's secret.
    pub key: String,
    /// The name that the other members are to see.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub name: Option<String>,
}

/// Each message after the first on a connection. It names no seat, since the connection tells that.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RoomSent"))]
pub struct Sent {
    /// The message's number, which rises with each of a member's messages. A message whose number
    /// is no higher than the last is a repeat.
    pub(crate) number: u64,
    /// The number of the game that the device was showing.
    pub(crate) game: u32,
    pub(crate) act: Act,
}

/// What a member asks to do. A `step` is the step of the table that the device was showing.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RoomAct"))]
pub(crate) enum Act {
    Play {
        #[serde(rename = "move")]
        text: String,
        step: usize,
    },
    /// Asks for something that needs both players. Two who ask for the next round or for a rematch
    /// agree, but two who ask for an undo each mean their own move.
    Propose {
        what: Proposed,
        step: usize,
    },
    /// Lets the other player take their move back.
    AllowUndo {
        step: usize,
    },
    /// Says no to the other player, or takes one's own question back.
    Decline,
    Call(Call),
    /// Makes a member an onlooker or a player. Members choose this for themselves, and the opener
    /// for anyone.
    Watch {
        member: u32,
        watches: bool,
    },
    Leave,
    // The rest are the opener's.
    SetUp {
        setup: Setup,
    },
    Start,
    /// Ends a game that is under way: a class's with its results so far, and any other with none.
    Stop,
    /// Goes back to the lobby from a game that is over, whose result is then gone.
    Discard,
    Remove {
        member: u32,
    },
    Lock {
        is_locked: bool,
    },
    ShowRanks {
        shows_ranks: bool,
    },
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) enum Proposed {
    Undo,
    NextRound,
    Rematch,
}

/// A symbol that a player has found.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RoomCall"))]
pub(crate) struct Call {
    pub(crate) symbol: usize,
    pub(crate) card: Option<usize>,
    /// Which cards the player was looking at, as the number of matches found before them.
    pub(crate) seen: usize,
    /// The milliseconds from when those cards showed on the device to the call.
    pub(crate) took: Time,
}
