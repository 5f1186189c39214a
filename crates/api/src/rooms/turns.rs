//! A game with turns in a room, and its review.

use parlour_game::SharedWatch;
use parlour_words::{Message, Value, msg};

use super::record::{Entry, Play, json};
use crate::answering::{Refusal, Result};
use crate::matches::{GameName, Settings, SharedMatch, shared_match};

pub(super) fn apply(played: &mut dyn SharedMatch, entry: &Entry) -> Result<()> {
    match &entry.play {
        Play::Move(text) => played.play(entry.seat, text),
        Play::Undo => played.undo(1 - entry.seat),
        Play::NextRound => played.begin_next_round(entry.seat),
        Play::Call { .. } | Play::Leave => Err(Refusal::unreadable("this game has no calls")),
    }
}

/// The two players' names, from those of the seats.
pub(super) fn two_names(names: &[Option<&str>]) -> [Value; 2] {
    [0, 1].map(|seat| names.get(seat).copied().flatten().unwrap_or_default().into())
}

/// All that the review of a match depends on, so that it can be worked out apart from its room.
#[derive(Debug)]
pub struct Review {
    pub(super) game: GameName,
    pub(super) settings: Settings,
    pub(super) seed: u64,
    pub(super) log: Vec<Entry>,
    pub(super) names: [Value; 2],
}

impl Review {
    /// The review as JSON. It is refused if the watch stops it, since it would then not be exact.
    pub fn work_out(&self, watch: &SharedWatch) -> Result<String, Message> {
        let review = || {
            let mut played = shared_match(self.game, &self.settings, self.seed, watch)?;
            self.log.iter().try_for_each(|entry| apply(&mut *played, entry))?;
            played.review(&self.names)
        };
        let review = review().map_err(Refusal::into_message);
        if watch.has_stopped() { Err(msg!(room_too_slow)) } else { Ok(json(&review?)) }
    }
}
