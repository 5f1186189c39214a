//! The five games of Dobble, and the plane that a deck comes from.

use parlour_dobble::games::{Call, Game, Pace, Time, Variant};
use parlour_dobble::{Deck, Request};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Result, at_most};

/// A game so far: the people's calls, and the time.
#[derive(Deserialize)]
pub(crate) struct Play {
    deck: Vec<Vec<u32>>,
    variant: Variant,
    players: Vec<Option<Pace>>,
    seed: u64,
    calls: Vec<Call>,
    now: Time,
}

impl Play {
    pub(crate) fn answer(self) -> Result<Value> {
        at_most(self.deck.len(), 1000, "cards in a game")?;
        at_most(self.calls.len(), 10_000, "calls in a game")?;
        let mut game = Game::new(Deck::new(self.deck)?, self.variant, &self.players, self.seed)?;
        for call in self.calls {
            game.call(call);
        }
        game.advance(self.now);
        let piles = game.piles();
        let player = |player: usize| json!({ "count": piles.count(player), "chances": piles.chances(player), "paused_until": game.paused_until(player) });
        Ok(json!({
            "players": (0..self.players.len()).map(player).collect::<Vec<_>>(),
            "middle": piles.middle.last(),
            "events": game.log().len(),
            "last": game.log().last().map(|(call, verdict)| json!({ "player": call.player, "symbol": call.symbol, "verdict": verdict })),
            "next": game.next_computer_call(),
            "winners": game.winners(),
        }))
    }
}

/// A full deck, with up to two cards or two symbols picked.
#[derive(Deserialize)]
pub(crate) struct Plane {
    per_card: usize,
    cards: Vec<usize>,
    symbols: Vec<usize>,
}

impl Plane {
    pub(crate) fn answer(&self) -> Result<Value> {
        at_most(self.per_card, 12, "symbols on a card on this page")?;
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
        Ok(json!({ "cards": cards, "lines": lines, "marked": marked }))
    }
}
