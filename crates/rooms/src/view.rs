//! What a device is sent. It comes in three parts, and each only when it has changed.

use parlour_game::matches::Time;
use parlour_play::{Answer, MatchView};
use parlour_words::Message;
use serde::Serialize;

use crate::lobby::Proposal;
use crate::puzzle_race::PuzzleReport;
use crate::record::json;
use crate::report::SymbolReport;
use crate::run::CardsView;
use crate::setup::Setup;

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
pub fn message_of(parts: [Option<&str>; 3]) -> String {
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
pub(crate) struct RoomView {
    pub(crate) setup: Setup,
    /// Whether that is for a class, whose teacher does not play.
    pub(crate) is_class: bool,
    pub(crate) is_locked: bool,
    pub(crate) shows_ranks: bool,
    /// The members, of whom the opener is the first.
    pub(crate) members: Vec<MemberView>,
    pub(crate) may_start: bool,
    /// Why the game could not be dealt to those who would play, although they are enough.
    pub(crate) objection: Option<Message>,
    /// A number that changes with the deck, if the room has one.
    pub(crate) deck: Option<u32>,
    /// The number of a tournament's present round.
    pub(crate) round: u32,
    /// The latest things that everyone is to be told, each with a number that rises.
    pub(crate) news: Vec<(u32, Message)>,
    /// The number of the present game, or of the last one.
    pub(crate) game: u32,
    /// Once a game is started, who has each seat. Someone who has gone is not among the members.
    pub(crate) seats: Option<Vec<u32>>,
    /// The players who have gone, and whom the game still shows.
    pub(crate) gone: Vec<MemberView>,
    pub(crate) is_over: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct MemberView {
    pub(crate) id: u32,
    pub(crate) name: String,
    pub(crate) is_connected: bool,
    /// Whether the member has chosen only to look on.
    pub(crate) watches: bool,
    /// Whether the member would get a seat in a game that started now.
    pub(crate) would_play: bool,
}

/// How a game for many stands, by seat.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Scores {
    /// The cards that each player has, or the matches or puzzles that each pupil has done.
    pub(crate) counts: Vec<usize>,
    pub(crate) winners: Vec<usize>,
    /// What a class is ranked by: matches found, right answers, or half points in all rounds.
    pub(crate) points: Vec<usize>,
    /// How many matches or puzzles a class is asked for.
    pub(crate) length: usize,
    /// The time that each pupil took for what they have done.
    pub(crate) times: Vec<Time>,
}

/// The view of a room that is for one member alone.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct OwnView {
    pub(crate) member: u32,
    /// The member's messages up to this number have been dealt with, and what they changed is stored.
    pub(crate) acknowledged: u64,
    /// The number of the member's last message that was refused, and why.
    pub(crate) refusal: Option<(u64, Message)>,
    pub(crate) table: Option<TableView>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) enum TableView {
    Turns {
        view: Box<MatchView>,
        /// The length of the game's log, which rises with each move and each undo.
        step: usize,
        proposal: Option<Proposal>,
    },
    /// A pupil's board in a tournament.
    Board(Box<BoardView>),
    /// All the boards of a tournament, for the projector.
    Boards {
        boards: Vec<BoardView>,
    },
    /// A pupil's place in a puzzle race.
    Puzzle {
        /// The next puzzle, unless they have answered all.
        view: Option<Box<MatchView>>,
        /// How many they have answered.
        step: usize,
        /// Their last answer, and the solution of its puzzle.
        last: Option<(Answer, Message)>,
    },
    /// The report for the teacher, after a puzzle race.
    Missed {
        puzzles: Vec<PuzzleReport>,
    },
    Cards(CardsView),
    /// The report for the teacher, after a class game.
    Report {
        symbols: Vec<SymbolReport>,
    },
}

/// One board of a tournament.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct BoardView {
    /// Its place among the boards.
    pub(crate) index: usize,
    pub(crate) view: MatchView,
    /// How many moves have been made on it.
    pub(crate) step: usize,
    /// The room's seat of the pupil on each side, or `null` for the computer.
    pub(crate) seats: [Option<usize>; 2],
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
