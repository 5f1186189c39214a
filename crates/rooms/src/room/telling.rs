//! What a room gives out: its changes for the store, and its views and files for the devices.

use std::mem::take;

use parlour_game::matches::Time;
use parlour_lists::DecimalMark;
use parlour_words::{Language, Message, msg};

use super::state::{Room, Unsaved};
use crate::act::Key;
use crate::game::{Game, GameKind};
use crate::lobby::Member;
use crate::names::MemberId;
use crate::puzzle_race;
use crate::record::{Changes, json};
use crate::report::{report, to_csv};
use crate::setup::Setup;
use crate::showing::Update;
use crate::turns::{ReviewJob, two_names};
use crate::view::OwnView;

impl Room {
    /// What has changed since this was last asked. It is to be stored before the next update.
    pub fn changes(&mut self) -> Changes {
        let log = self.game.as_ref().map_or(&[][..], |game| &game.log);
        let Unsaved { lobby, clears_log, from } = take(&mut self.unsaved);
        self.unsaved.from = log.len();
        let entries = (from..log.len()).map(|place| (place as u32, json(&log[place])));
        let entries = entries.collect();
        Changes { lobby: lobby.then(|| self.lobby_to_store()), clears_log, entries }
    }

    /// The lobby as JSON. A call that is still held is not in the store, so it must not count as
    /// received there.
    fn lobby_to_store(&mut self) -> String {
        let acknowledged = self.lobby.members.iter().map(|member| self.acknowledged(member));
        let mut numbers: Vec<u64> = acknowledged.collect();
        self.lobby.swap_received(&mut numbers);
        let text = json(&self.lobby);
        self.lobby.swap_received(&mut numbers);
        text
    }

    /// What the devices have not been told. It is to be sent at once, since a player's time for
    /// new cards runs from now.
    pub fn update(&mut self, now: Time) -> Update {
        self.send_cards(now);
        let unsent = take(&mut self.unsent);
        let scene = self.scene();
        let is_connected = |member: MemberId| self.round_trips.contains_key(&member);
        let has_news = |member: &&Member| {
            is_connected(member.id) && (unsent.everything || unsent.own.contains(&member.id))
        };
        let own = |member: &Member| {
            let view = OwnView {
                member: member.id,
                acknowledged: self.acknowledged(member),
                refusal: self.refusals.get(&member.id).cloned(),
                table: scene.table(member.id, now),
            };
            (member.id, json(&view))
        };
        Update {
            room: (unsent.everything || unsent.room)
                .then(|| json(&scene.room(is_connected, &self.news))),
            scores: (unsent.everything || unsent.scores).then(|| json(&scene.scores())),
            own: self.lobby.members.iter().filter(has_news).map(own).collect(),
        }
    }

    /// Makes the next update hold every view, as for a device that has just connected.
    pub fn tell_everything(&mut self) {
        self.unsent.everything = true;
    }

    fn send_cards(&mut self, now: Time) {
        let Some(game) = &mut self.game else { return };
        let time = game.time(now);
        match &mut game.kind {
            GameKind::Turns(_) | GameKind::Pairs(_) | GameKind::Puzzles(_) => {}
            GameKind::Race(race) => self.unsent.everything |= race.run.send(time),
            GameKind::Class(class) => {
                for (pupil, &member) in class.pupils.iter_mut().zip(self.lobby.seats()) {
                    if pupil.run.send(time) {
                        self.unsent.own.insert(member);
                    }
                }
            }
        }
    }

    fn acknowledged(&self, member: &Member) -> u64 {
        let Some(Game { kind: GameKind::Race(race), .. }) = &self.game else {
            return member.received;
        };
        let held = self.lobby.seat_of(member.id).and_then(|seat| race.first_held(seat));
        held.map_or(member.received, |number| number - 1)
    }

    /// The review of a game with turns, which in a tournament is that of the board with this index.
    /// During a game it would give away the best moves.
    pub fn review(&self, board: usize) -> Result<ReviewJob, Message> {
        let (Setup::Turns { game, settings } | Setup::Pairs { game, settings }) = &self.lobby.setup
        else {
            return Err(msg!(room_moved_on));
        };
        let (played, log, names) = match &self.game {
            Some(Game { kind: GameKind::Turns(played), log, .. }) => {
                (played, log, two_names(&self.lobby.names()))
            }
            Some(Game { kind: GameKind::Pairs(pairs), .. })
                if let Some(board) = pairs.boards.get(board) =>
            {
                (&board.played, &board.log, self.scene().names_at(board))
            }
            _ => return Err(msg!(room_moved_on)),
        };
        if played.to_move().is_some() && self.is_under_way() {
            return Err(msg!(room_under_way));
        }
        let seed = self.lobby.seed(self.lobby.game);
        Ok(ReviewJob {
            game: *game,
            settings: settings.clone(),
            seed,
            log: log.clone(),
            names,
            has_positions: self.lobby.setup.is_class(),
        })
    }

    /// The report on a class game or a puzzle race, for its teacher.
    pub fn report_as_csv(
        &self,
        key: &Key,
        language: &Language,
        mark: DecimalMark,
    ) -> Result<Vec<u8>, Message> {
        match (&self.game, &self.cards) {
            _ if !self.is_opener(key) => Err(msg!(room_only_opener)),
            (Some(Game { kind: GameKind::Class(class), .. }), Some(cards)) => {
                Ok(to_csv(&report(class, &self.lobby.names(), cards), language, mark))
            }
            (Some(Game { kind: GameKind::Puzzles(race), .. }), _) => {
                Ok(puzzle_race::to_csv(&race.report(&self.lobby.names()), language, mark))
            }
            _ => Err(msg!(room_moved_on)),
        }
    }
}
