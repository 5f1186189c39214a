//! The five games of Dobble, and the plane that a deck comes from.

use parlour_dobble::games::{Call, Chance, Game, Pace, Time, Variant, Verdict};
use parlour_dobble::{Deck, Request};
use serde::{Deserialize, Serialize};

use crate::answering::{Question, Result, at_most};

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

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct JudgedCall {
    player: usize,
    symbol: usize,
    verdict: Verdict,
}

impl Question<()> for Play {
    type Reply = DobbleView;

    fn answer(self, (): &()) -> Result<DobbleView> {
        at_most(self.deck.len(), 1000, "cards_in_game")?;
        at_most(self.calls.len(), 10_000, "calls")?;
        let mut game = Game::new(Deck::new(self.deck)?, self.variant, &self.players, self.seed)?;
        for call in self.calls {
            game.call(call);
        }
        game.advance(self.now);
        let piles = game.piles();
        let player = |player: usize| PlayerView {
            count: piles.count(player),
            chances: piles.chances(player),
            paused_until: game.paused_until(player),
        };
        let judged = |&(call, verdict): &(Call, Verdict)| JudgedCall {
            player: call.player,
            symbol: call.symbol,
            verdict,
        };
        Ok(DobbleView {
            players: (0..self.players.len()).map(player).collect(),
            middle: piles.middle.last().copied(),
            events: game.log().len(),
            last: game.log().last().map(judged),
            next: game.next_computer_call(),
            winners: game.winners(),
        })
    }
}

/// A full deck, with up to two cards or two symbols picked.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Plane {
    per_card: usize,
    cards: Vec<usize>,
    symbols: Vec<usize>,
}

/// A full deck, with the cards to draw as lines and the symbols to mark.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PlaneView {
    cards: Vec<Vec<usize>>,
    lines: Vec<usize>,
    marked: Vec<usize>,
}

impl Question<()> for Plane {
    type Reply = PlaneView;

    fn answer(self, (): &()) -> Result<PlaneView> {
        at_most(self.per_card, 12, "per_card")?;
        let deck = Request::default().per_card(self.per_card).design()?.into_deck();
        let cards: Vec<Vec<usize>> = deck
            .cards()
            .iter()
            .map(|card| card.iter().map(|symbol| symbol.index()).collect())
            .collect();
        let (lines, marked) = match (&self.cards[..], &self.symbols[..]) {
            (&[a, b], _) => {
                (vec![a, b], Vec::from_iter(deck.shared(a, b).map(|symbol| symbol.index())))
            }
            (_, [a, b]) => (
                Vec::from_iter(cards.iter().position(|card| card.contains(a) && card.contains(b))),
                vec![*a, *b],
            ),
            _ => (self.cards.clone(), self.symbols.clone()),
        };
        Ok(PlaneView { cards, lines, marked })
    }
}
