//! A game of Dobble whose players see the cards after different delays.
//!
//! A device says how long after the cards showed on it a call was made. The server knows when it
//! sent those cards, when the call came and how slow that connection is, so it believes the device
//! only between two bounds:
//!
//! ```text
//! elapsed - allowance  <=  took  <=  elapsed
//! ```

use std::collections::BTreeMap;

use parlour_dobble::games::{Game, Pick, SeatView, Verdict};
use parlour_game::matches::{Action, Match, Time};
use parlour_play::dobble::JudgedCall;
use parlour_press::Spot;
use serde::Serialize;

use crate::act::Call;
use crate::cards::Cards;
use crate::limits::MOST_ALLOWANCE;
use crate::refusal::Result;

/// The milliseconds from the start of a game to its first cards.
const COUNTDOWN: Time = 3000;
/// The milliseconds that a device needs to draw the cards and to send a call, besides the way there
/// and back.
const HANDLING: Time = 40;

/// When a message came, and over what connection.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    /// When the message came, in the game's time.
    pub(crate) at: Time,
    /// The longest that a ping has lately taken to come back.
    pub(crate) round_trip: Time,
}

/// How much of a connection's delay its calls are forgiven.
pub(crate) fn allowance(round_trip: Time) -> Time {
    round_trip.saturating_add(round_trip / 2).saturating_add(HANDLING).min(MOST_ALLOWANCE)
}

/// A game of Dobble from one seat. An onlooker sees a race from the first.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct CardsView {
    /// The table as this seat sees it. There is none during the countdown.
    table: Option<SeatView>,
    /// The symbols of the cards on that table.
    cards: BTreeMap<usize, Vec<Spot>>,
    /// The milliseconds that are left of the countdown, or of the pause after a wrong call.
    wait: Time,
    last: Option<JudgedCall>,
    /// The last call that was right. It is given apart, so that a call that came too late does not
    /// hide it.
    last_right: Option<JudgedCall>,
    /// How many calls have been judged.
    calls: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    played: Match<Game>,
    /// The end of the countdown, before which no card is sent.
    begins: Time,
    /// When each table was sent, by the number of matches that were found before it.
    sent: Vec<Time>,
}

impl Run {
    pub(crate) fn new(game: Game, now: Time) -> Self {
        Self { played: game.into_match(), begins: now + COUNTDOWN, sent: Vec::new() }
    }

    pub(crate) fn game(&self) -> &Game {
        self.played.referee()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game().piles().is_over()
    }

    /// When the first cards are due, until they have been sent.
    pub(crate) fn begins(&self) -> Option<Time> {
        self.sent.is_empty().then_some(self.begins)
    }

    /// Notes that the present table is being sent, and says whether that is for the first time.
    pub(crate) fn send(&mut self, now: Time) -> bool {
        let tables = self.game().matches_found() + 1;
        let is_new = now >= self.begins && self.sent.len() < tables;
        if is_new {
            self.sent.resize(tables, now);
        }
        is_new
    }

    /// The call with the time that the server vouches for, and when it was then made. There is none
    /// for cards that were never sent.
    pub(crate) fn timed(&self, call: Call, arrival: Arrival) -> Option<(Call, Time)> {
        let sent = *self.sent.get(call.seen)?;
        let elapsed = arrival.at.saturating_sub(sent);
        let took = call.took.clamp(elapsed.saturating_sub(allowance(arrival.round_trip)), elapsed);
        Some((Call { took, ..call }, sent + took))
    }

    pub(crate) fn judge(&mut self, seat: usize, call: Call, at: Time) -> Result<Verdict> {
        let mut pick = Pick::new(call.symbol);
        (pick.card, pick.seen) = (call.card, Some(call.seen));
        let before = self.game().log().len();
        self.played.apply(seat, Action::Play(pick), at)?;
        // A game that is played again from its log is past its countdown.
        self.begins = 0;
        Ok(self.game().log().get(before).map_or(Verdict::Ignored, |&(_, verdict)| verdict))
    }

    pub(crate) fn withdraw(&mut self, seat: usize) -> Result<()> {
        Ok(self.played.apply(seat, Action::Withdraw, 0)?)
    }

    /// The game as one seat sees it, with only the cards that lie face up before that seat.
    pub(crate) fn view(&self, seat: usize, cards: &Cards, now: Time) -> CardsView {
        let table = self.begins().is_none().then(|| self.played.view(seat).table);
        let face_up = table.iter().flat_map(|table| &table.places).filter_map(|place| place.card);
        CardsView {
            cards: face_up.map(|card| (card, cards.spots[card].clone())).collect(),
            wait: self.begins().unwrap_or(self.game().paused_until(seat)).saturating_sub(now),
            table,
            last: JudgedCall::last_of(self.game()),
            last_right: self
                .game()
                .log()
                .iter()
                .rfind(|call| call.1 == Verdict::Right)
                .map(JudgedCall::of),
            calls: self.game().log().len(),
        }
    }
}
