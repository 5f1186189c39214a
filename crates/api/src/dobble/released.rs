//! `dobble`: a game so far, answered by a replay. The page itself asks for `race`.

use parlour_dobble::Deck;
use parlour_dobble::games::{Call, Chance, Game, Pace, Time, Variant};
use parlour_game::matches::{Action, Match, Occupant};
use serde::{Deserialize, Serialize};

use super::race::{JudgedCall, check_size};
use crate::answering::{Question, Result};

/// A game so far: the people's calls, and the time.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "DobblePlay"))]
pub(crate) struct Play {
    deck: Vec<Vec<u32>>,
    variant: Variant,
    players: Vec<Option<Pace>>,
    seed: u64,
    calls: Vec<Call>,
    now: Time,
}

/// The table of a game of Dobble.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct DobbleView {
    players: Vec<PlayerView>,
    /// The card on top of the middle pile.
    middle: Option<usize>,
    /// How many calls have been judged.
    events: usize,
    last: Option<JudgedCall>,
    /// When a computer will call next.
    next: Option<Time>,
    winners: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PlayerView {
    count: usize,
    chances: Vec<Chance>,
    paused_until: Time,
}

impl Question<()> for Play {
    type Reply = DobbleView;

    fn answer(self, (): &()) -> Result<DobbleView> {
        check_size(self.deck.len(), self.calls.len())?;
        let game = Game::new(Deck::new(self.deck)?, self.variant, &self.players, self.seed)?;
        // This request may call for any player, and a call for one who is not there does nothing.
        let mut played = Match::new(game, vec![Occupant::Person; self.players.len()]);
        for call in self.calls {
            if call.player < self.players.len() {
                played.apply(call.player, Action::Play(call.into()), call.at)?;
            }
        }
        played.advance(self.now);
        let game = played.referee();
        let piles = game.piles();
        let player = |player: usize| PlayerView {
            count: piles.count(player),
            chances: piles.chances(player),
            paused_until: game.paused_until(player),
        };

        Ok(DobbleView {
            players: (0..self.players.len()).map(player).collect(),
            middle: piles.middle.last().copied(),
            events: game.log().len(),
            last: JudgedCall::last_of(game),
            next: game.next_computer_call(),
            winners: game.winners(),
        })
    }
}
