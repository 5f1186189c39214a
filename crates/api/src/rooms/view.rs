//! What a device is sent. It comes in three parts, and each only when it has changed.

use parlour_game::matches::Time;
use parlour_words::Message;
use serde::Serialize;

use super::lobby::Proposal;
use super::record::json;
use super::report::SymbolReport;
use super::run::CardsView;
use super::setup::Setup;
use crate::matches::MatchView;

/// A message to a device. One with no part only shows that the connection is alive.
#[cfg(feature = "typescript")]
#[derive(ts_rs::TS)]
#[ts(optional_fields)]
#[allow(dead_code, reason = "only its type is used, since the parts are written one by one")]
pub(crate) struct RoomMessage {
    room: Option<RoomView>,
    scores: Option<Scores>,
    own: Option<OwnView>,
    /// Why the server closes the connection.
    ended: Option<Message>,
}

/// A message to a device, as JSON. `parts` are the view of the room, the scores and the device's
/// own view, and any that is `None` is left out.
pub fn news(parts: [Option<&str>; 3]) -> String {
    let named = ["room", "scores", "own"].into_iter().zip(parts);
    let fields = named.filter_map(|(name, part)| Some(format!("\"{name}\":{}", part?)));
    format!("{{{}}}", Vec::from_iter(fields).join(","))
}

/// The last message on a connection.
pub fn ended(reason: &Message) -> String {
    format!("{{\"ended\":{}}}", json(reason))
}

/// The view of a room that is the same for everyone.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct RoomView {
    pub(super) setup: Setup,
    pub(super) is_locked: bool,
    pub(super) shows_ranks: bool,
    /// The members, of whom the opener is the first.
    pub(super) members: Vec<MemberView>,
    pub(super) may_start: bool,
    /// The number of the present game, or of the last one.
    pub(super) game: u32,
    /// Once a game is started, who has each seat. Someone who has gone is not among the members.
    pub(super) seats: Option<Vec<u32>>,
    /// The players who have gone, and whom the game still shows.
    pub(super) gone: Vec<MemberView>,
    pub(super) is_over: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct MemberView {
    pub(super) id: u32,
    pub(super) name: String,
    pub(super) is_connected: bool,
    /// Whether the member has chosen only to look on.
    pub(super) watches: bool,
    /// Whether the member would get a seat in a game that started now.
    pub(super) would_play: bool,
}

/// How a game of Dobble stands, by seat.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Scores {
    /// The cards that each player has, or the matches that each pupil has found.
    pub(super) counts: Vec<usize>,
    pub(super) winners: Vec<usize>,
    /// How many matches a class is asked for.
    pub(super) length: usize,
    /// The time that each pupil took for the matches that they found.
    pub(super) times: Vec<Time>,
}

/// The view of a room that is for one member alone.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct OwnView {
    pub(super) member: u32,
    /// The member's messages up to this number have been dealt with, and what they changed is stored.
    pub(super) acknowledged: u64,
    /// The number of the member's last message that was refused, and why.
    pub(super) refusal: Option<(u64, Message)>,
    pub(super) table: Option<TableView>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) enum TableView {
    Turns {
        view: Box<MatchView>,
        /// The length of the game's log, which rises with each move and each undo.
        step: usize,
        proposal: Option<Proposal>,
    },
    Cards(CardsView),
    /// The report for the teacher, after a class game.
    Report {
        symbols: Vec<SymbolReport>,
    },
}

/// A way into a room.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Invitation {
    /// The page on which the code is typed.
    address: String,
    /// The room's own address.
    link: String,
    /// The QR code of the link, as SVG.
    qr_code: Option<String>,
}

impl Invitation {
    /// The invitation to the room with this code, at an address that ends in a slash.
    pub fn new(address: String, code: &str) -> Self {
        let link = format!("{address}#/room?code={code}");
        Self { address, qr_code: parlour_press::qr_code(&link), link }
    }
}
