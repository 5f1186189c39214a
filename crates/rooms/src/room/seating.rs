//! Who gets a seat and who gives one up, and how a game begins and ends.

use parlour_game::Seat;
use parlour_game::matches::Time;
use parlour_words::msg;

use super::state::{Room, Unsaved};
use crate::game::{Game, GameKind};
use crate::lobby::Seating;
use crate::names::MemberId;
use crate::pairing::seating_order;
use crate::refusal::Result;
use crate::setup::Setup;

impl Room {
    /// Makes a member an onlooker or a player. If the opener seats someone, another may have to give way.
    pub(super) fn choose_role(
        &mut self,
        id: MemberId,
        watches: bool,
        is_by_opener: bool,
        now: Time,
    ) {
        let Some(member) = self.lobby.member_mut(id) else { return };
        member.watches = watches;
        if watches {
            return;
        }
        if is_by_opener && !self.lobby.players().contains(&id) {
            self.lobby.bring_forward(id);
        }
        self.seat_latecomer(id, now);
    }

    /// Takes a member out of the room. A game for many goes on without a player, a game for two
    /// ends, and the result of any game that is over stays as it is.
    pub(super) fn dismiss(&mut self, member: MemberId, is_removed: bool) {
        let Some(name) = self.lobby.member(member).map(|one| one.name.clone()) else { return };
        self.announce(msg!(room_news_gone, name, is_removed));
        let is_for_two = matches!(self.game, Some(Game { kind: GameKind::Turns(_), .. }));
        let is_under_way = self.is_under_way();
        if is_for_two && self.lobby.seat_of(member).is_some() {
            if is_under_way { self.stop() } else { self.set_proposal(None) }
        }
        self.lobby.dismiss(member, is_removed, is_under_way);
        self.withdraw_leavers();
        // A class's game that is over must not go on if a pupil comes back.
        let is_over = self.scene().is_over();
        if let Some(seating) = &mut self.lobby.seating {
            seating.is_stopped |= is_over;
        }
        self.round_trips.remove(&member);
        self.refusals.remove(&member);
    }

    pub(super) fn start(&mut self, players: Vec<MemberId>, now: Time) -> Result<()> {
        if players.len() < self.lobby.setup.fewest_players() {
            return Err(msg!(room_too_few));
        }
        let seating = match self.lobby.setup {
            Setup::Pairs { .. } => self.next_round(players),
            _ => Seating::new(players),
        };
        let game = self.deal(&seating, self.lobby.game + 1, now)?;
        self.lobby.game += 1;
        self.set_game(Some((game, seating)));
        Ok(())
    }

    /// Pairs the players of a tournament. One who has no connection gets the computer, so that
    /// nobody waits for them.
    fn next_round(&mut self, players: Vec<MemberId>) -> Seating {
        self.record_round();
        self.lobby.round += 1;
        let (here, away): (Vec<_>, Vec<_>) =
            players.into_iter().partition(|id| self.round_trips.contains_key(id));
        let records = here.iter().filter_map(|&id| Some((id, &self.lobby.member(id)?.record)));
        let mut seats = seating_order(records.collect(), self.lobby.seed(self.lobby.game + 1));
        let paired = seats.len() / 2 * 2;
        seats.extend(away);
        Seating { paired, ..Seating::new(seats) }
    }

    /// Adds the round that is over to each pupil's record.
    fn record_round(&mut self) {
        let Some(Game { kind: GameKind::Pairs(pairs), .. }) = &self.game else { return };
        let ids = self.lobby.seats().to_vec();
        for board in &pairs.boards {
            for side in [Seat::First, Seat::Second] {
                let id_at = |side: Seat| board.seats[side].map(|seat| ids[seat]);
                if let Some(member) = id_at(side).and_then(|id| self.lobby.member_mut(id)) {
                    member.record.add(
                        id_at(side.other()),
                        side == Seat::First,
                        board.half_points(side),
                    );
                }
            }
        }
    }

    /// Ends a game that is under way: a class's with its results so far, and any other with none.
    pub(super) fn stop(&mut self) {
        if !self.is_under_way() {
            return;
        }
        self.announce(msg!(room_news_ended));
        match &mut self.lobby.seating {
            Some(seating) if self.lobby.setup.is_class() => seating.is_stopped = true,
            _ => self.return_to_lobby(),
        }
    }

    /// Puts the game away, and with it the rounds of a tournament.
    pub(super) fn return_to_lobby(&mut self) {
        self.lobby.clear_records();
        self.set_game(None);
    }

    fn set_game(&mut self, game: Option<(Game, Seating)>) {
        (self.game, self.lobby.seating) = game.unzip();
        self.unsaved = Unsaved { lobby: true, clears_log: true, from: 0 };
    }
}
