//! Who is in a room and what they play. With the log of its game, this is all that is stored.

use parlour_lists::{same_word_key, tidy};
use parlour_words::{Message, msg, quoted};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::act::{Key, Proposed};
use super::limits::{LONGEST_NAME, MOST_MEMBERS};
use super::setup::Setup;

/// A member's id. No two people in a room's life have the same one.
pub type MemberId = u32;

/// The id of whoever opened the room.
pub(super) const OPENER: MemberId = 0;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Lobby {
    /// The members, in the order that they came.
    pub(super) members: Vec<Member>,
    next_id: MemberId,
    /// The keys of the last people who were removed.
    removed: Vec<Key>,
    pub(super) is_locked: bool,
    pub(super) shows_ranks: bool,
    pub(super) setup: Setup,
    /// The room's secret. Each game's seed is made from this and the game's number.
    secret: u64,
    /// The number of the present game, or of the last one.
    pub(super) game: u32,
    pub(super) seating: Option<Seating>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) id: MemberId,
    key: Key,
    pub(super) name: String,
    pub(super) watches: bool,
    /// The number of the member's last message.
    pub(super) received: u64,
}

/// A game that has been started.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Seating {
    /// Who has each seat. Someone who has gone still has their seat here.
    pub(super) seats: Vec<MemberId>,
    pub(super) proposal: Option<Proposal>,
    /// Whether the opener has ended a class game before all were done.
    pub(super) is_stopped: bool,
}

/// What one player has asked of the other.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Proposal {
    pub(super) seat: usize,
    pub(super) what: Proposed,
}

impl Lobby {
    pub(super) fn new(setup: Setup, secret: u64) -> Self {
        Self {
            members: Vec::new(),
            next_id: OPENER,
            removed: Vec::new(),
            is_locked: false,
            shows_ranks: false,
            setup,
            secret,
            game: 0,
            seating: None,
        }
    }

    pub(super) fn member_with(&self, key: &Key) -> Option<MemberId> {
        self.members.iter().find(|member| member.key == *key).map(|member| member.id)
    }

    pub(super) fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub(super) fn admit(&mut self, key: Key, name: Option<&str>) -> Result<MemberId, Message> {
        if self.removed.contains(&key) {
            return Err(msg!(room_removed));
        } else if self.is_locked {
            return Err(msg!(room_locked));
        } else if self.members.len() == MOST_MEMBERS {
            return Err(msg!(room_full, limit = MOST_MEMBERS));
        }
        let name = checked_name(name.ok_or_else(|| msg!(room_needs_name))?)?;
        let spelling = same_word_key(&name);
        if self.members.iter().any(|member| same_word_key(&member.name) == spelling) {
            return Err(msg!(room_name_taken, name = quoted(&name)));
        }
        let id = self.next_id;
        self.next_id += 1;
        self.members.push(Member { id, key, name, watches: false, received: 0 });
        Ok(id)
    }

    /// Takes a member out of the room. One who is removed, rather than leaving, cannot come back
    /// with the same key.
    pub(super) fn dismiss(&mut self, id: MemberId, is_removed: bool) {
        let gone = self.members.extract_if(.., |member| member.id == id);
        self.removed.extend(gone.filter(|_| is_removed).map(|member| member.key));
        self.removed.drain(..self.removed.len().saturating_sub(MOST_MEMBERS));
    }

    /// The members who would get a seat now. The opener of a class game is its teacher.
    pub(super) fn players(&self) -> Vec<MemberId> {
        let is_teacher = |member: &Member| member.id == OPENER && self.setup.is_class();
        let willing = self.members.iter().filter(|member| !member.watches && !is_teacher(member));
        willing.map(|member| member.id).take(self.setup.most_players()).collect()
    }

    pub(super) fn seats(&self) -> &[MemberId] {
        self.seating.as_ref().map_or(&[], |seating| &seating.seats)
    }

    pub(super) fn seat_of(&self, id: MemberId) -> Option<usize> {
        self.seats().iter().position(|&seated| seated == id)
    }

    /// The players' names, by seat. The name of someone who has gone is not kept.
    pub(super) fn names(&self) -> Vec<Option<&str>> {
        self.seats().iter().map(|&id| Some(self.member(id)?.name.as_str())).collect()
    }

    /// Exchanges each member's `received` with the number in the same place.
    pub(super) fn swap_received(&mut self, numbers: &mut [u64]) {
        for (member, number) in self.members.iter_mut().zip(numbers) {
            std::mem::swap(&mut member.received, number);
        }
    }

    pub(super) fn seed(&self, game: u32) -> u64 {
        let hash = Sha256::digest(format!("{} {game}", self.secret));
        u64::from_le_bytes(std::array::from_fn(|index| hash[index]))
    }
}

pub(super) fn checked_name(given: &str) -> Result<String, Message> {
    // These would turn the text that follows a name round.
    let is_override = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name = tidy(&given.replace(is_override, "").replace(char::is_control, " "));
    if name.is_empty() || name.chars().count() > LONGEST_NAME {
        return Err(msg!(room_name_length, limit = LONGEST_NAME));
    }
    Ok(name)
}
