//! A game of Dobble in the match layer.

use parlour_game::IllegalMove;
use parlour_game::matches::{Match, Occupant, Referee};
use serde::{Deserialize, Serialize};

use super::game::{Call, Game};
use super::pace::Time;
use super::piles::Place;

/// A [`Call`] without its player and its time, which the match supplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SymbolPick"))]
pub struct Pick {
    /// The symbol's index in the deck.
    pub symbol: usize,
    /// The card that the player points at, if any.
    pub card: Option<usize>,
    /// The [`SeatView::seen`] of the cards that the player was looking at, if that is known.
    pub seen: Option<usize>,
}

impl Pick {
    /// A symbol of the present cards, on no card in particular.
    pub fn new(symbol: usize) -> Self {
        Self { symbol, card: None, seen: None }
    }
}

impl From<Call> for Pick {
    fn from(Call { symbol, card, seen, .. }: Call) -> Self {
        Self { symbol, card, seen }
    }
}

/// The table as one player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SeatView {
    /// The piles to look at. The first one's card is to be matched with that of any other.
    pub places: Vec<Place>,
    /// Whether there is a match to look for. A player can be out until the next round.
    pub is_in: bool,
    /// How many matches have been found, which tells these cards from earlier ones.
    pub seen: usize,
    /// How many cards the player has.
    pub count: usize,
    /// When the player may call again after a wrong call.
    pub paused_until: Time,
    /// In Hot Potato, the number of the present round and that of the last.
    pub round: Option<[usize; 2]>,
}

impl Game {
    /// A match of this game, with its players in their seats.
    pub fn into_match(self) -> Match<Self> {
        let occupant = |pace: &Option<_>| pace.map_or(Occupant::Person, |_| Occupant::Computer);
        let seats = self.players().iter().map(occupant).collect();
        Match::new(self, seats)
    }
}

impl Referee for Game {
    type Seat = usize;
    type Play = Pick;
    type View = SeatView;

    /// No call is refused. What came of it is in the game's [log](Game::log), unless it was ignored.
    fn judge(&mut self, player: usize, pick: &Pick, at: Time) -> Result<(), IllegalMove> {
        self.call(Call { at, player, symbol: pick.symbol, card: pick.card, seen: pick.seen });
        Ok(())
    }

    fn view(&self, player: usize) -> SeatView {
        SeatView {
            places: self.piles().places(player),
            is_in: !self.piles().chances(player).is_empty(),
            seen: self.matches_found(),
            count: self.piles().count(player),
            paused_until: self.paused_until(player),
            round: self.piles().round(),
        }
    }

    fn winners(&self) -> Option<Vec<usize>> {
        self.piles().is_over().then(|| self.piles().winners())
    }

    fn withdraw(&mut self, player: usize) {
        Self::withdraw(self, player);
    }

    fn advance(&mut self, until: Time) {
        Self::advance(self, until);
    }
}
