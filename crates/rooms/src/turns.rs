//! A game with turns in a room, and its review.

use parlour_game::table::SettingTexts;
use parlour_game::{BySeat, Seat, SharedWatch};
use parlour_play::{GameName, Help, MatchView, SharedMatch};
use parlour_words::{Message, Value, msg};
use serde::Serialize;

use crate::record::{Logged, Play, json};
use crate::refusal::Result;

pub(crate) fn apply(played: &mut SharedMatch, entry: &Logged) -> Result<()> {
    let seat = seat_at(entry.seat)?;
    match &entry.play {
        Play::Move(text) => played.play(seat, text),
        Play::Undo => played.undo(seat.other()),
        Play::NextRound => played.begin_next_round(seat),
        Play::Call { .. } | Play::Leave | Play::ComputersMove(_) | Play::Answer { .. } => {
            Err(msg!(request_unreadable))
        }
    }
}

/// The seat at a game with turns that a room counts by this index.
pub(crate) fn seat_at(index: usize) -> Result<Seat> {
    Seat::at(index).ok_or_else(|| msg!(match_not_your_seat))
}

/// The two players' names, from those of the seats.
pub(crate) fn two_names(names: &[Option<&str>]) -> BySeat<Value> {
    BySeat::from_fn(|seat| names.get(seat.index()).copied().flatten().unwrap_or_default().into())
}

/// All that the review of a match depends on, so that it can be worked out apart from its room.
#[derive(Debug)]
pub struct ReviewJob {
    pub(crate) game: GameName,
    pub(crate) settings: SettingTexts,
    pub(crate) seed: u64,
    pub(crate) log: Vec<Logged>,
    pub(crate) names: BySeat<Value>,
    pub(crate) has_positions: bool,
}

/// The review of a match, which the projector can go through move by move.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Reviewed {
    #[serde(flatten)]
    help: Help,
    /// In a tournament, the match at its start and after each move.
    positions: Vec<MatchView>,
}

impl ReviewJob {
    /// The review as JSON. It is refused if the watch stops it, since it would then not be exact.
    pub fn work_out(&self, watch: &SharedWatch) -> Result<String, Message> {
        let review = || {
            let mut played = SharedMatch::new(self.game, &self.settings, self.seed, watch)?;
            let position =
                |played: &SharedMatch| self.has_positions.then(|| played.view(None, &self.names));
            let mut positions = Vec::from_iter(position(&played));
            for entry in &self.log {
                apply(&mut played, entry)?;
                positions.extend(position(&played));
            }
            Ok::<_, Message>(Reviewed { help: played.review(&self.names)?, positions })
        };
        let review = review();
        if watch.has_stopped() { Err(msg!(room_too_slow)) } else { Ok(json(&review?)) }
    }
}
