//! What a room consists of, and how people come into it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use parlour_game::matches::Time;
use parlour_words::{Message, msg};

use crate::act::Key;
use crate::cards::Cards;
use crate::decks::{DeckFile, Opening};
use crate::game::{Game, GameKind};
use crate::limits::MOST_PUPILS;
use crate::lobby::{Lobby, OPENER, Seating};
use crate::names::{self, MemberId};
use crate::record::{Logged, Play, Stored};
use crate::refusal::Result;
use crate::showing::Scene;

/// How many of the latest announcements a device is sent.
const MOST_NEWS: usize = 3;

/// A room, with its members and its game. Times are in milliseconds, on any clock of the server's
/// that does not run back.
pub struct Room {
    pub(super) lobby: Lobby,
    pub(super) cards: Option<Cards>,
    /// The present game. There is one whenever the lobby has a seating.
    pub(super) game: Option<Game>,
    /// The members who are connected, each with the time that their pings take.
    pub(super) round_trips: BTreeMap<MemberId, Time>,
    pub(super) refusals: BTreeMap<MemberId, (u64, Message)>,
    /// The latest things that everyone is to be told, with their numbers. They are not stored.
    pub(super) news: Vec<(u32, Message)>,
    pub(super) is_closed: bool,
    pub(super) unsaved: Unsaved,
    pub(super) unsent: Unsent,
}

/// What the store does not have yet.
#[derive(Default)]
pub(super) struct Unsaved {
    pub(super) lobby: bool,
    pub(super) clears_log: bool,
    /// The place in the log of the first entry that is not stored.
    pub(super) from: usize,
}

/// What the devices have not been told yet.
#[derive(Default)]
pub(super) struct Unsent {
    pub(super) everything: bool,
    pub(super) room: bool,
    pub(super) scores: bool,
    pub(super) own: BTreeSet<MemberId>,
}

impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Room").field("lobby", &self.lobby).finish_non_exhaustive()
    }
}

impl Opening {
    /// Checks all of the opening but its deck, which takes long to get ready, and gives the opener's key.
    pub fn check(&self) -> Result<Key, Message> {
        names::checked(&self.name)?;
        self.setup.clone().checked(self.deck.is_some())?;
        Key::of(&self.key)
    }
}

impl Room {
    /// A room with only its opener in it. Nobody may be able to guess the `secret`.
    pub fn open(opening: &Opening, deck: Option<DeckFile>, secret: u64) -> Result<Self, Message> {
        let setup = opening.setup.clone().checked(deck.is_some())?;
        let mut room = Self::new(Lobby::new(setup, secret), deck);
        room.enter(Key::of(&opening.key)?, Some(&opening.name), 0)?;
        Ok(room)
    }

    /// The room as it was when its last changes were stored.
    pub fn restore(stored: &Stored, deck: Option<DeckFile>, now: Time) -> Result<Self, Message> {
        let lobby = serde_json::from_str(&stored.lobby).map_err(|_| msg!(request_unreadable))?;
        let log = stored.log.iter().map(|entry| serde_json::from_str(entry));
        let log = log.collect::<Result<_, _>>().map_err(|_| msg!(request_unreadable))?;
        let mut room = Self::new(lobby, deck);
        room.replay(log, now)?;
        Ok(room)
    }

    fn new(lobby: Lobby, deck: Option<DeckFile>) -> Self {
        Self {
            lobby,
            cards: deck.map(|deck| deck.cards),
            game: None,
            round_trips: BTreeMap::new(),
            refusals: BTreeMap::new(),
            news: Vec::new(),
            is_closed: false,
            unsaved: Unsaved::default(),
            unsent: Unsent { everything: true, ..Unsent::default() },
        }
    }

    fn replay(&mut self, log: Vec<Logged>, now: Time) -> Result<()> {
        let Some(seating) = &self.lobby.seating else { return Ok(()) };
        let mut game = self.deal(seating, self.lobby.game, now)?;
        let seats = self.lobby.seats().to_vec();
        for entry in &log {
            let id = *seats.get(entry.seat).ok_or_else(|| msg!(match_not_your_seat))?;
            if let Some(member) = self.lobby.member_mut(id) {
                member.received = member.received.max(entry.number);
            }
        }
        self.unsaved.from = log.len();
        game.replay(log)?;
        self.game = Some(game);
        self.withdraw_leavers();
        Ok(())
    }

    /// Takes out of a race that is under way each player who is no longer in the room.
    pub(super) fn withdraw_leavers(&mut self) {
        let Some(game) = &mut self.game else { return };
        for (seat, &id) in self.lobby.seats().iter().enumerate() {
            if let GameKind::Race(race) = &game.kind
                && self.lobby.member(id).is_none()
                && !race.run.is_over()
                && !race.run.game().piles().has_left(seat)
            {
                game.apply(Logged { seat, number: 0, play: Play::Leave })
                    .expect("it is a seat of a race");
            }
        }
    }

    pub(super) fn deal(&self, seating: &Seating, number: u32, now: Time) -> Result<Game> {
        Game::deal(&self.lobby.setup, self.cards.as_ref(), seating, self.lobby.seed(number), now)
    }

    /// The member who has this key.
    pub fn member_with(&self, key: &Key) -> Option<MemberId> {
        self.lobby.member_with(key)
    }

    /// Whether someone is still in the room.
    pub fn has(&self, member: MemberId) -> bool {
        self.lobby.member(member).is_some()
    }

    /// Whether this is the key of whoever opened the room.
    pub fn is_opener(&self, key: &Key) -> bool {
        self.member_with(key) == Some(OPENER)
    }

    /// Whether the opener has closed the room. It is then to be deleted.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Whether the room has a deck, with which it can play Dobble.
    pub fn has_deck(&self) -> bool {
        self.cards.is_some()
    }

    /// Refuses another deck unless this is the opener's key, and no game is under way.
    pub fn may_change_deck(&self, key: &Key) -> Result<(), Message> {
        if !self.is_opener(key) {
            return Err(msg!(room_only_opener));
        }
        if self.is_under_way() { Err(msg!(room_under_way)) } else { Ok(()) }
    }

    /// Takes another deck, which is to be stored with the next changes. The result of the last game
    /// goes, since its log names the old cards.
    pub fn change_deck(&mut self, key: &Key, deck: DeckFile) -> Result<(), Message> {
        self.may_change_deck(key)?;
        self.cards = Some(deck.cards);
        self.lobby.deck_changes += 1;
        self.return_to_lobby();
        self.lobby_changed();
        Ok(())
    }

    /// Lets a member come back, or someone new come in.
    pub fn enter(&mut self, key: Key, name: Option<&str>, now: Time) -> Result<MemberId, Message> {
        if let Some(member) = self.member_with(&key) {
            return Ok(member);
        }
        // A race has gone on without whoever left it.
        let is_race = matches!(self.game, Some(Game { kind: GameKind::Race(_), .. }));
        let member = self.lobby.admit(key, name, !is_race)?;
        self.seat_latecomer(member, now);
        self.lobby_changed();
        Ok(member)
    }

    /// Seats a pupil who comes late, if a game for a class is under way and has room.
    pub(super) fn seat_latecomer(&mut self, member: MemberId, now: Time) {
        let taken = self.lobby.seats().iter().filter(|&&id| self.has(id)).count();
        // The seats of those who have gone are kept, so people who come and go must not add up.
        let has_room = taken < MOST_PUPILS && self.lobby.seats().len() < 2 * MOST_PUPILS;
        let is_welcome = has_room && member != OPENER && !self.scene().is_over();
        let (Some(game), Some(seating)) = (&mut self.game, &mut self.lobby.seating) else { return };
        if is_welcome
            && !seating.seats.contains(&member)
            && game.add_pupil(seating.seats.len(), now)
        {
            seating.seats.push(member);
        }
    }

    /// Records how long a connected member's pings take, or with `None` that they are away.
    pub fn connect(&mut self, member: MemberId, round_trip: Option<Time>) {
        let before = match round_trip {
            Some(time) => self.round_trips.insert(member, time),
            None => self.round_trips.remove(&member),
        };
        self.unsent.room |= before.is_some() != round_trip.is_some();
    }

    /// Has everyone told something.
    pub(super) fn announce(&mut self, said: Message) {
        let number = self.news.last().map_or(1, |(last, _)| last + 1);
        self.news.push((number, said));
        self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.game.is_some() && !self.scene().is_over()
    }

    pub(super) fn lobby_changed(&mut self) {
        self.unsaved.lobby = true;
        self.unsent.everything = true;
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        Scene { lobby: &self.lobby, game: self.game.as_ref(), cards: self.cards.as_ref() }
    }
}
