//! `plane`: the grid that a full deck comes from.

use parlour_dobble::Request;
use parlour_words::{Message, at_most};
use serde::{Deserialize, Serialize};

use super::strokes::{self, Stroke};

/// A full deck, with up to two cards or two symbols picked.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Plane {
    per_card: usize,
    cards: Vec<usize>,
    symbols: Vec<usize>,
}

/// A full deck, with the cards to draw as lines and the symbols to mark.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlaneView {
    cards: Vec<Vec<usize>>,
    lines: Vec<usize>,
    marked: Vec<usize>,
    /// The strokes that draw each of `lines`. A line that is not straight on the grid has no strokes.
    strokes: Vec<Vec<Stroke>>,
}

impl Plane {
    /// The deck, and what to draw and mark in it.
    pub fn answer(self) -> Result<PlaneView, Message> {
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
        let drawn: Vec<&[usize]> =
            lines.iter().take(2).filter_map(|&line| Some(&cards.get(line)?[..])).collect();
        let strokes = strokes::of_cards(self.per_card.saturating_sub(1), &drawn);
        Ok(PlaneView { cards, lines, marked, strokes })
    }
}
