//! Making the views of a room.

use parlour_game::Seat;
use parlour_game::matches::Time;

use crate::cards::Cards;
use crate::game::{Game, GameKind};
use crate::lobby::{Lobby, Member, MemberId, OPENER};
use crate::report::report;
use crate::turns::two_names;
use crate::view::{MemberView, RoomView, Scores, TableView};

/// What is to be sent to the devices. Each text is JSON.
#[derive(Debug, Default)]
pub struct Update {
    /// The view of the room, for everyone, if it may have changed.
    pub room: Option<String>,
    /// The scores, for everyone, if they may have changed.
    pub scores: Option<String>,
    /// The own view of each connected member for whom that may have changed.
    pub own: Vec<(MemberId, String)>,
}

/// A room at one moment.
pub(crate) struct Scene<'a> {
    pub(crate) lobby: &'a Lobby,
    pub(crate) game: Option<&'a Game>,
    pub(crate) cards: Option<&'a Cards>,
}

impl Scene<'_> {
    /// Whether the game has ended. A class game ends when it is stopped, or when all the pupils who
    /// are still in the room are done.
    pub(crate) fn is_over(&self) -> bool {
        match self.game.map(|game| &game.kind) {
            None => false,
            Some(GameKind::Turns(played)) => played.is_over(),
            Some(GameKind::Race(race)) => race.run.is_over(),
            Some(GameKind::Class(class)) => {
                let mut pupils = class.pupils.iter().zip(self.lobby.seats());
                self.lobby.seating.as_ref().is_some_and(|seating| seating.is_stopped)
                    || pupils.all(|(one, &id)| one.run.is_over() || self.lobby.member(id).is_none())
            }
        }
    }

    pub(crate) fn room(&self, is_connected: impl Fn(MemberId) -> bool) -> RoomView {
        let (lobby, players) = (self.lobby, self.lobby.players());
        let view = |member: &Member| MemberView {
            id: member.id,
            name: member.name.clone(),
            is_connected: is_connected(member.id),
            watches: member.watches,
            would_play: players.contains(&member.id),
        };
        let gone = lobby.gone().iter().filter(|one| one.is_shown);
        RoomView {
            setup: lobby.setup.clone(),
            is_locked: lobby.is_locked,
            shows_ranks: lobby.shows_ranks,
            members: lobby.members.iter().map(view).collect(),
            gone: gone.map(|one| view(&one.member)).collect(),
            may_start: players.len() >= lobby.setup.fewest_players(),
            game: lobby.game,
            seats: lobby.seating.as_ref().map(|seating| seating.seats.clone()),
            is_over: self.is_over(),
        }
    }

    pub(crate) fn scores(&self) -> Scores {
        match self.game.map(|game| &game.kind) {
            None | Some(GameKind::Turns(_)) => Scores::default(),
            Some(GameKind::Race(race)) => {
                let game = race.run.game();
                let counts = (0..game.players().len()).map(|seat| game.piles().count(seat));
                Scores { counts: counts.collect(), winners: game.winners(), ..Scores::default() }
            }
            Some(GameKind::Class(class)) => Scores {
                counts: class.pupils.iter().map(|pupil| pupil.found()).collect(),
                winners: Vec::new(),
                length: class.length(),
                times: class.pupils.iter().map(|pupil| pupil.time()).collect(),
            },
        }
    }

    pub(crate) fn table(&self, member: MemberId, now: Time) -> Option<TableView> {
        let (game, seat) = (self.game?, self.lobby.seat_of(member));
        let time = game.time(now);
        Some(match &game.kind {
            GameKind::Turns(played) => TableView::Turns {
                view: played.view(seat.and_then(Seat::at), &two_names(&self.lobby.names())).into(),
                step: game.log.len(),
                proposal: self.lobby.seating.as_ref()?.proposal,
            },
            GameKind::Race(race) => {
                TableView::Cards(race.run.view(seat.unwrap_or(0), self.cards?, time))
            }
            GameKind::Class(class) if member == OPENER && self.is_over() => {
                TableView::Report { symbols: report(class, &self.lobby.names(), self.cards?) }
            }
            GameKind::Class(class) => {
                TableView::Cards(class.pupils[seat?].run.view(0, self.cards?, time))
            }
        })
    }
}
