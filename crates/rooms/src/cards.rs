//! The cards of a room's deck, which only the server has in full.

use parlour_dobble::Deck;
use parlour_press::{RoomDeck, Spot};
use parlour_words::{at_most, msg};

use crate::refusal::Result;

#[derive(Debug)]
pub(crate) struct Cards {
    pub(crate) deck: Deck,
    /// The symbols on each card, with their places.
    pub(crate) spots: Vec<Vec<Spot>>,
    /// The name of each symbol.
    pub(crate) names: Vec<String>,
}

impl Cards {
    pub(crate) fn of(RoomDeck { art, cards }: &RoomDeck) -> Result<Self> {
        at_most(cards.len(), parlour_press::limits::MAX_CARDS, "cards_in_game")?;
        let is_known =
            |spot: &Spot| spot.symbol < art.names.len() && spot.drawing < art.drawings.len();
        let symbols = |card: &Vec<Spot>| card.iter().map(|spot| spot.symbol as u32).collect();
        let deck = Deck::new(cards.iter().map(symbols).collect())?;
        if !cards.iter().flatten().all(is_known) || deck.symbols() != art.names.len() {
            return Err(msg!(request_unreadable));
        }
        Ok(Self { deck, spots: cards.clone(), names: art.names.clone() })
    }

    /// For each card, which face each of its symbols shows.
    pub(crate) fn faces(&self) -> Vec<Vec<usize>> {
        self.spots.iter().map(|card| card.iter().map(|spot| spot.face).collect()).collect()
    }

    /// The drawing of a symbol's first face.
    pub(crate) fn drawing_of(&self, symbol: usize) -> usize {
        let spots = self.spots.iter().flatten().filter(|spot| spot.symbol == symbol);
        spots.min_by_key(|spot| spot.face).map_or(0, |spot| spot.drawing)
    }
}
