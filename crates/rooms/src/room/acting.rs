//! What the messages of a room's members do.

use parlour_game::matches::Time;
use parlour_words::msg;

use super::state::Room;
use crate::act::{Act, Call, Proposed, Sent};
use crate::game::{Game, GameKind};
use crate::lobby::{OPENER, Proposal};
use crate::names::MemberId;
use crate::record::{Logged, Play};
use crate::refusal::Result;
use crate::run::{Arrival, allowance};
use crate::turns;

/// Who sent a message, and when.
#[derive(Clone, Copy)]
struct Sender {
    member: MemberId,
    number: u64,
    now: Time,
}

impl Room {
    /// Does what a member asks, unless that message has come before. A refusal goes into their view.
    pub fn receive(&mut self, member: MemberId, sent: Sent, now: Time) {
        let Sent { number, game, act } = sent;
        match self.lobby.member_mut(member) {
            Some(sender) if number > sender.received => sender.received = number,
            _ => return,
        }
        self.unsent.own.insert(member);
        let is_for_a_game = matches!(
            act,
            Act::Play { .. }
                | Act::Propose { .. }
                | Act::AllowUndo { .. }
                | Act::Call(_)
                | Act::Start
                | Act::Stop
                | Act::Discard
        );
        // A press that was meant for an earlier game has nothing left to do.
        if is_for_a_game && game != self.lobby.game {
            return;
        }
        if let Err(refusal) = self.act(Sender { member, number, now }, act) {
            self.refusals.insert(member, (number, refusal));
        }
    }

    /// Judges the calls that have been held long enough, and makes the computer's moves that are due.
    pub fn advance(&mut self, now: Time) {
        let is_under_way = self.is_under_way();
        let Some(game) = &mut self.game else { return };
        let time = game.time(now);
        let due = match &mut game.kind {
            GameKind::Race(race) => race.take_due(time),
            GameKind::Pairs(pairs) => {
                pairs.take_due(time, |seat| is_under_way && self.lobby.is_here(seat))
            }
            _ => return,
        };
        for entry in due {
            self.record(entry)
                .expect("a race refuses no call from a seat, and the computer's moves are legal");
        }
    }

    /// When to [`advance`](Self::advance) and [`update`](Self::update) again, if no message comes.
    pub fn next_change(&self) -> Option<Time> {
        self.game.as_ref()?.next_change()
    }

    fn act(&mut self, sender: Sender, act: Act) -> Result<()> {
        let is_opener = sender.member == OPENER;
        match act {
            Act::Play { text, step } => return self.play(sender, text, step),
            Act::Call(call) => return self.call(sender, call),
            Act::Propose { what, step } => self.propose(sender, what, step)?,
            Act::AllowUndo { step } => return self.allow_undo(sender, step),
            Act::Decline => {
                self.seat(sender)?;
                self.set_proposal(None);
            }
            Act::Watch { member, watches } if is_opener || member == sender.member => {
                self.choose_role(member, watches, is_opener, sender.now);
            }
            Act::Leave if !is_opener => self.dismiss(sender.member, false),
            _ if !is_opener => return Err(msg!(room_only_opener)),
            Act::SetUp { .. } | Act::Start | Act::Discard if self.is_under_way() => {
                return Err(msg!(room_under_way));
            }
            Act::SetUp { setup } => {
                self.lobby.setup = setup.checked(self.has_deck())?;
                self.return_to_lobby();
            }
            Act::Start => self.start(self.lobby.players(), sender.now)?,
            Act::Stop => self.stop(),
            Act::Discard => self.return_to_lobby(),
            Act::Remove { member } if member != OPENER => self.dismiss(member, true),
            Act::Lock { is_locked } => self.lobby.is_locked = is_locked,
            Act::ShowRanks { shows_ranks } => self.lobby.shows_ranks = shows_ranks,
            Act::Close => self.is_closed = true,
            Act::Leave | Act::Remove { .. } | Act::Watch { .. } => {
                return Err(msg!(room_opener_stays));
            }
        }
        self.lobby_changed();
        Ok(())
    }

    fn play(&mut self, sender: Sender, text: String, step: usize) -> Result<()> {
        let seat = self.seat_at(sender, step)?;
        let play = match &self.game {
            Some(game @ Game { kind: GameKind::Puzzles(race), .. }) => {
                Play::Answer { text, times: [race.began(seat), game.time(sender.now)] }
            }
            _ => Play::Move(text),
        };
        self.record(Logged { seat, number: sender.number, play })
    }

    /// The sender's seat, if they may still play from it.
    fn seat(&self, sender: Sender) -> Result<usize> {
        let (Some(game), Some(seat)) = (&self.game, self.lobby.seat_of(sender.member)) else {
            return Err(msg!(match_not_your_seat));
        };
        game.check_length(seat)?;
        Ok(seat)
    }

    /// The sender's seat, if they may still play from it and the table is still at the `step` that
    /// they saw.
    fn seat_at(&self, sender: Sender, step: usize) -> Result<usize> {
        let seat = self.seat(sender)?;
        if self.lobby.is_stopped() && self.lobby.setup.is_class() {
            return Err(msg!(game_over));
        }
        let is_current =
            self.game.as_ref().is_some_and(|game| game.step(seat).is_ok_and(|now| now == step));
        if is_current { Ok(seat) } else { Err(msg!(room_moved_on)) }
    }

    fn record(&mut self, entry: Logged) -> Result<()> {
        let Some(game) = &mut self.game else { return Err(msg!(game_over)) };
        let seat = entry.seat;
        game.apply(entry)?;
        // In a class, a move changes only its own board and the projector.
        if let GameKind::Pairs(pairs) = &game.kind {
            let board = pairs.board_of(seat)?;
            let sees_it = |id: &MemberId| {
                self.lobby.seat_of(*id).is_none_or(|own| board.seats.0.contains(&Some(own)))
            };
            self.unsent
                .own
                .extend(self.lobby.members.iter().map(|member| member.id).filter(sees_it));
        }
        self.unsent.everything |= !self.lobby.setup.is_class() || self.scene().is_over();
        self.unsent.scores = true;
        self.set_proposal(None);
        Ok(())
    }

    fn call(&mut self, sender: Sender, call: Call) -> Result<()> {
        if !self.is_under_way() {
            return Ok(());
        }
        let (seat, number) = (self.seat(sender)?, sender.number);
        let others = self.lobby.seats().iter().filter(|&&id| id != sender.member);
        let slowest = others.filter_map(|id| self.round_trips.get(id)).max().copied();
        let round_trip = self.round_trips.get(&sender.member).copied().unwrap_or(0);
        let Some(game) = &mut self.game else { return Ok(()) };
        let arrival = Arrival { at: game.time(sender.now), round_trip };
        match &mut game.kind {
            GameKind::Race(race) => {
                race.hold(seat, number, call, arrival, slowest.map_or(0, allowance));
            }
            GameKind::Class(class) => {
                if let Some((call, at)) = class.pupils[seat].run.timed(call, arrival) {
                    self.record(Logged { seat, number, play: Play::Call { call, at } })?;
                }
            }
            _ => return Err(msg!(request_unreadable)),
        }
        Ok(())
    }

    fn propose(&mut self, sender: Sender, what: Proposed, step: usize) -> Result<()> {
        let seat = self.seat_at(sender, step)?;
        let played = match self.game.as_ref().map(|game| &game.kind) {
            Some(GameKind::Turns(played)) => played,
            // In a tournament a move stands, and either player may begin the next deal.
            Some(GameKind::Pairs(_)) if what == Proposed::NextRound => {
                return self.record(Logged { seat, number: sender.number, play: Play::NextRound });
            }
            _ => return Err(msg!(request_unreadable)),
        };
        let open = self.lobby.seating.as_ref().and_then(|seating| seating.proposal);
        let agrees = open.is_some_and(|open| open.what == what && open.seat != seat);
        let number = sender.number;
        match what {
            Proposed::Undo if agrees => Err(msg!(room_answer_first)),
            Proposed::Undo if played.is_over() => Err(msg!(game_over)),
            Proposed::Undo if !played.may_undo(turns::seat_at(seat)?) => {
                Err(msg!(match_nothing_to_undo))
            }
            Proposed::NextRound if agrees => {
                self.record(Logged { seat, number, play: Play::NextRound })
            }
            Proposed::NextRound if !played.may_go_on() => Err(msg!(room_moved_on)),
            Proposed::Rematch if !self.lobby.gone().is_empty() => Err(msg!(room_too_few)),
            Proposed::Rematch if agrees => {
                self.lobby.setup.swap_first();
                self.start(self.lobby.seats().to_vec(), sender.now)
            }
            Proposed::Rematch if !played.is_over() => Err(msg!(room_under_way)),
            _ => {
                self.set_proposal(Some(Proposal { seat, what }));
                Ok(())
            }
        }
    }

    fn allow_undo(&mut self, sender: Sender, step: usize) -> Result<()> {
        let seat = self.seat_at(sender, step)?;
        let open = self.lobby.seating.as_ref().and_then(|seating| seating.proposal);
        if !open.is_some_and(|open| open.what == Proposed::Undo && open.seat != seat) {
            return Err(msg!(room_moved_on));
        }
        self.record(Logged { seat, number: sender.number, play: Play::Undo })
    }

    pub(super) fn set_proposal(&mut self, proposal: Option<Proposal>) {
        let Some(seating) = &mut self.lobby.seating else { return };
        let before = std::mem::replace(&mut seating.proposal, proposal);
        if before.is_some() || proposal.is_some() {
            self.lobby_changed();
        }
    }
}
