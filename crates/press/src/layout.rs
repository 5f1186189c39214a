//! A deck with every symbol in its place.

use parlour_dobble::Deck;
use resvg::tiny_skia::Transform;
use serde::{Deserialize, Serialize};

use crate::geometry::{self, Point, point};
use crate::limits::{MAX_PER_CARD, check_cards};
use crate::{Error, Face, Millimetres, Style, Symbol, pack};

/// Where one symbol lies on a card. It is measured by the smallest circle round the symbol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placement {
    /// The symbol's index.
    pub symbol: usize,
    /// Which of its faces shows: 0, or 1 for the second of a pair.
    pub face: usize,
    /// From the card's centre to the right.
    pub x: Millimetres,
    /// From the card's centre downwards.
    pub y: Millimetres,
    /// The circle's diameter.
    pub width: Millimetres,
    /// Clockwise, in degrees.
    pub turn: f32,
}

impl Placement {
    /// Where the symbols of a card are nearer to each other, or to the edge, than its style allows.
    pub fn clashes(card: &[Self], symbols: &[Symbol], style: &Style) -> Result<Vec<Clash>, Error> {
        style.check()?;
        check(card, symbols, style).map_err(|reason| Error::BadCard { card: 1, reason })?;
        Ok(pack::clashes(card, symbols, style))
    }

    pub(crate) fn centre(&self) -> Point {
        point(self.x.0, self.y.0)
    }

    pub(crate) fn face_in<'a>(&self, symbols: &'a [Symbol]) -> &'a Face {
        &symbols[self.symbol].faces()[self.face]
    }

    /// From the face's unit circle to the card.
    pub(crate) fn transform(&self) -> Transform {
        geometry::placed(self.centre(), self.turn, self.width.0 / 2.0)
    }
}

/// A symbol that is too near another, or the edge.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Clash {
    /// Its index on the card.
    pub placement: usize,
    /// The other symbol's index on the card, or `None` for the edge.
    pub with: Option<usize>,
    /// How much too near it is.
    pub by: Millimetres,
}

/// Cards that are ready to print, of which any two share exactly one symbol.
#[derive(Clone, Debug)]
pub struct Layout {
    symbols: Vec<Symbol>,
    style: Style,
    cards: Vec<Vec<Placement>>,
}

impl Layout {
    /// Checks that the cards are a deck. Their symbols may touch: see [`Placement::clashes`].
    pub fn new(
        symbols: Vec<Symbol>,
        style: Style,
        cards: Vec<Vec<Placement>>,
    ) -> Result<Self, Error> {
        style.check()?;
        check_cards(cards.len())?;
        for (card, placements) in (1..).zip(&cards) {
            check(placements, &symbols, &style)
                .map_err(|reason| Error::BadCard { card, reason })?;
        }
        let numbers =
            |card: &Vec<Placement>| card.iter().map(|placement| placement.symbol as u32).collect();
        Deck::new(cards.iter().map(numbers).collect())?;
        Ok(Self { symbols, style, cards })
    }

    /// The symbols that placements refer to.
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// What the cards look like.
    pub fn style(&self) -> &Style {
        &self.style
    }

    /// The cards.
    pub fn cards(&self) -> &[Vec<Placement>] {
        &self.cards
    }

    /// Of all pairs of cards, the share whose match is between a symbol's two different faces.
    pub fn unlike_share(&self) -> f64 {
        let mut shown = vec![[0usize; 2]; self.symbols.len()];
        self.cards
            .iter()
            .flatten()
            .for_each(|placement| shown[placement.symbol][placement.face] += 1);
        let unlike: usize = shown.iter().map(|[first, second]| first * second).sum();
        unlike as f64 / (self.cards.len() * (self.cards.len() - 1) / 2) as f64
    }

    /// What will not print well, each with its way out.
    pub fn warnings(&self) -> Vec<String> {
        let mut widths = vec![[(f32::INFINITY, 0.0f32); 2]; self.symbols.len()];
        for placement in self.cards.iter().flatten() {
            let (least, most) = &mut widths[placement.symbol][placement.face];
            (*least, *most) = (least.min(placement.width.0), most.max(placement.width.0));
        }
        let uses = self.symbols.iter().zip(widths).flat_map(|(symbol, widths)| {
            symbol.faces().iter().zip(widths).map(move |(face, widths)| (symbol, face, widths))
        });
        uses.filter_map(|(symbol, face, (least, most))| face.warning(symbol.name(), least, most))
            .collect()
    }
}

fn check(card: &[Placement], symbols: &[Symbol], style: &Style) -> Result<(), &'static str> {
    let reach = style.height().0;
    if card.len() > MAX_PER_CARD {
        return Err("it has more symbols than a printed card can");
    }
    for placement in card {
        if symbols.get(placement.symbol).is_none_or(|symbol| placement.face >= symbol.faces().len())
        {
            return Err("it has a symbol that the deck lacks");
        }
        let is_on_card = placement.centre().length() <= reach && placement.turn.is_finite();
        if !is_on_card || !(0.1..=2.0 * reach).contains(&placement.width.0) {
            return Err("a symbol's place or size is far off the card");
        }
    }
    Ok(())
}
