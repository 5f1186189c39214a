//! Who is in a room and what they play. With the log of its game, this is all that is stored.

use parlour_words::{Message, msg, quoted};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::act::{Key, Proposed};
use crate::limits::MOST_MEMBERS;
use crate::names::{self, MemberId};
use crate::pairing::Record;
use crate::setup::Setup;

/// The id of whoever opened the room.
pub(crate) const OPENER: MemberId = 0;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Lobby {
    /// The members, in the order in which they get seats, which at first is the one that they came in.
    pub(crate) members: Vec<Member>,
    next_id: MemberId,
    /// The keys of the last people who were removed.
    removed: Vec<Key>,
    pub(crate) is_locked: bool,
    pub(crate) shows_ranks: bool,
    pub(crate) setup: Setup,
    /// The room's secret. Each game's seed is made from this and the game's number.
    secret: u64,
    /// The number of the present game, or of the last one.
    pub(crate) game: u32,
    pub(crate) seating: Option<Seating>,
    /// The number of a tournament's present round.
    #[serde(default)]
    pub(crate) round: u32,
    /// How often the deck has been changed.
    #[serde(default)]
    pub(crate) deck_changes: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) id: MemberId,
    key: Key,
    pub(crate) name: String,
    pub(crate) watches: bool,
    /// The number of the member's last message.
    pub(crate) received: u64,
    #[serde(default)]
    pub(crate) record: Record,
}

/// A game that has been started.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Seating {
    /// Who has each seat. Someone who has gone still has their seat here.
    pub(crate) seats: Vec<MemberId>,
    /// In a tournament, how many of the seats sit in pairs.
    #[serde(default)]
    pub(crate) paired: usize,
    pub(crate) proposal: Option<Proposal>,
    /// Whether a class game has been ended, whatever its pupils have left to do.
    pub(crate) is_stopped: bool,
    /// The players who have gone. The game's result still names them, and they may come back to it.
    #[serde(default)]
    pub(crate) gone: Vec<Gone>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Gone {
    pub(crate) member: Member,
    /// Whether the screens still show the player, as they do unless the opener took them out of a
    /// game that was under way.
    pub(crate) is_shown: bool,
}

impl Seating {
    pub(crate) fn new(seats: Vec<MemberId>) -> Self {
        Self { seats, paired: 0, proposal: None, is_stopped: false, gone: Vec::new() }
    }
}

/// What one player has asked of the other.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Proposal {
    pub(crate) seat: usize,
    pub(crate) what: Proposed,
}

impl Lobby {
    pub(crate) fn new(setup: Setup, secret: u64) -> Self {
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
            round: 0,
            deck_changes: 0,
        }
    }

    pub(crate) fn member_with(&self, key: &Key) -> Option<MemberId> {
        self.members.iter().find(|member| member.key == *key).map(|member| member.id)
    }

    pub(crate) fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(crate) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    /// Lets someone in. If `may_resume`, a player who has gone gets their seat again, by their key or
    /// by their name.
    pub(crate) fn admit(
        &mut self,
        key: Key,
        name: Option<&str>,
        may_resume: bool,
    ) -> Result<MemberId, Message> {
        if self.removed.contains(&key) {
            return Err(msg!(room_removed));
        } else if self.is_locked {
            return Err(msg!(room_locked));
        } else if self.members.len() == MOST_MEMBERS {
            return Err(msg!(room_full, limit = MOST_MEMBERS));
        }
        let name = names::checked(name.ok_or_else(|| msg!(room_needs_name))?)?;
        let has_name = |member: &Member| names::key(&member.name) == names::key(&name);
        if self.members.iter().any(has_name) {
            return Err(msg!(room_name_taken, name = quoted(&name)));
        }
        if let Some(Seating { gone, .. }) = self.seating.as_mut().filter(|_| may_resume)
            && let Some(place) = (gone.iter().position(|one| one.member.key == key))
                .or_else(|| gone.iter().position(|one| has_name(&one.member)))
        {
            let member = Member { key, name, ..gone.remove(place).member };
            let id = member.id;
            self.members.push(member);
            return Ok(id);
        }
        let id = self.next_id;
        self.next_id += 1;
        self.members.push(Member {
            id,
            key,
            name,
            watches: false,
            received: 0,
            record: Record::default(),
        });
        Ok(id)
    }

    /// Takes a member out of the room. One who is removed, rather than leaving, cannot come back
    /// with the same key.
    pub(crate) fn dismiss(&mut self, id: MemberId, is_removed: bool, is_under_way: bool) {
        let Some(place) = self.members.iter().position(|member| member.id == id) else { return };
        let member = self.members.remove(place);
        self.removed.extend(is_removed.then(|| member.key.clone()));
        if let Some(seating) = self.seating.as_mut().filter(|seating| seating.seats.contains(&id)) {
            seating.gone.push(Gone { member, is_shown: !is_removed || !is_under_way });
        }
        self.removed.drain(..self.removed.len().saturating_sub(MOST_MEMBERS));
    }

    /// The members who would get a seat now. The opener of a class game is its teacher.
    pub(crate) fn players(&self) -> Vec<MemberId> {
        let is_teacher = |member: &Member| member.id == OPENER && self.setup.is_class();
        let willing = self.members.iter().filter(|member| !member.watches && !is_teacher(member));
        willing.map(|member| member.id).take(self.setup.most_players()).collect()
    }

    /// Puts a member right after the opener, so that a game with few seats has one for them.
    pub(crate) fn bring_forward(&mut self, id: MemberId) {
        if let Some(place @ 1..) = self.members.iter().position(|member| member.id == id) {
            self.members[1..=place].rotate_right(1);
        }
    }

    /// Forgets the rounds of a tournament.
    pub(crate) fn clear_records(&mut self) {
        self.round = 0;
        self.members.iter_mut().for_each(|member| member.record = Record::default());
    }

    /// Whether the player in a seat is still in the room.
    pub(crate) fn is_here(&self, seat: usize) -> bool {
        self.member(self.seats()[seat]).is_some()
    }

    /// The player in each seat, whether they are here or have gone. A room from 0.2.0 has none for
    /// those who had gone by then.
    pub(crate) fn seated(&self) -> impl Iterator<Item = Option<&Member>> {
        (0..self.seats().len()).map(|seat| self.player_at(seat))
    }

    fn player_at(&self, seat: usize) -> Option<&Member> {
        let mut all = self.members.iter().chain(self.gone().iter().map(|one| &one.member));
        all.find(|member| member.id == self.seats()[seat])
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.seating.as_ref().is_some_and(|seating| seating.is_stopped)
    }

    pub(crate) fn seats(&self) -> &[MemberId] {
        self.seating.as_ref().map_or(&[], |seating| &seating.seats)
    }

    pub(crate) fn seat_of(&self, id: MemberId) -> Option<usize> {
        self.seats().iter().position(|&seated| seated == id)
    }

    /// The players who have gone from the present game.
    pub(crate) fn gone(&self) -> &[Gone] {
        self.seating.as_ref().map_or(&[], |seating| &seating.gone)
    }

    /// The players' names, by seat.
    pub(crate) fn names(&self) -> Vec<Option<&str>> {
        (0..self.seats().len()).map(|seat| self.name_at(seat)).collect()
    }

    pub(crate) fn name_at(&self, seat: usize) -> Option<&str> {
        Some(&self.player_at(seat)?.name)
    }

    /// Exchanges each member's `received` with the number in the same place.
    pub(crate) fn swap_received(&mut self, numbers: &mut [u64]) {
        for (member, number) in self.members.iter_mut().zip(numbers) {
            std::mem::swap(&mut member.received, number);
        }
    }

    pub(crate) fn seed(&self, game: u32) -> u64 {
        let hash = Sha256::digest(format!("{} {game}", self.secret));
        u64::from_le_bytes(std::array::from_fn(|index| hash[index]))
    }
}
