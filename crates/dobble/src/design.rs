//! From what someone asks for to the largest deck that can be constructed.

use crate::incidence::Cards;
use crate::plane::{Plane, full_size};
use crate::{Deck, Error, MAX_PER_CARD, Size, even, symbol_limit};

const USUAL_PER_CARD: usize = 8;

/// What a deck should be like. By default it is the full deck with 8 symbols on a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    per_card: Option<usize>,
    symbols: Option<usize>,
    cards: Option<usize>,
}

impl Request {
    /// Sets the number of symbols on each card.
    #[must_use]
    pub fn per_card(self, per_card: impl Into<Option<usize>>) -> Self {
        Self { per_card: per_card.into(), ..self }
    }

    /// Uses at most this many symbols. This also chooses the number on a card, unless that is set.
    #[must_use]
    pub fn symbols(self, symbols: impl Into<Option<usize>>) -> Self {
        Self { symbols: symbols.into(), ..self }
    }

    /// Keeps only this many cards: those that use the symbols most evenly, as far as a bounded
    /// search can tell.
    #[must_use]
    pub fn cards(self, cards: impl Into<Option<usize>>) -> Self {
        Self { cards: cards.into(), ..self }
    }

    /// Constructs the deck, and checks it.
    pub fn design(self) -> Result<Design, Error> {
        let per_card = self.per_card.unwrap_or_else(|| match self.symbols {
            Some(symbols) => Size::best_for(symbols).map_or(2, |size| size.per_card),
            None => USUAL_PER_CARD,
        });
        if !(2..=MAX_PER_CARD).contains(&per_card) {
            return Err(Error::PerCard(per_card));
        }
        let symbols = self.symbols.unwrap_or(usize::MAX);
        // Three cards are the fewest that can avoid having one symbol on them all.
        let needed = symbol_limit::pairwise_symbols(per_card, 3);
        if symbols < needed {
            return Err(Error::TooFewSymbols { symbols, per_card, needed });
        }

        let (order, mut cards) = largest(per_card, symbols);
        let most = cards.len();
        match self.cards {
            Some(count @ 0..2) => return Err(Error::TooFewCards(count)),
            Some(count) if count > most => {
                return Err(Error::TooManyCards { cards: count, most, per_card });
            }
            Some(count) => {
                let whole_plane =
                    order.filter(|&order| most == full_size(order)).and_then(Plane::new);
                cards = even::keep(
                    cards,
                    count,
                    &whole_plane.map_or_else(Vec::new, |plane| plane.conic()),
                );
            }
            None => {}
        }
        symbol_limit::pad(&mut cards, per_card);
        Ok(Design { deck: Deck::new(cards)?, order, most })
    }
}

/// The most cards that any construction gives, before padding, and the order of their plane.
fn largest(per_card: usize, symbols: usize) -> (Option<usize>, Cards) {
    let fits = |&cards: &usize| symbol_limit::pairwise_symbols(per_card, cards) <= symbols;
    let mut best =
        (None, symbol_limit::pairwise((3..=per_card + 1).take_while(fits).last().unwrap_or(3)));
    for order in (2..per_card).rev() {
        let padding = per_card - 1 - order;
        // A symbol is on at most `order + 1` cards, so each card costs at least `padding + 1`.
        if full_size(order).min(symbols / (padding + 1)) < best.1.len() {
            break;
        }
        let Some(plane) = Plane::new(order) else { continue };
        let cards = symbol_limit::plane_within(&plane, padding, symbols);
        if cards.len() > best.1.len() || cards.len() == best.1.len() && padding == 0 {
            best = (Some(order), cards);
        }
    }
    best
}

/// A deck, and how it came about.
#[derive(Clone, Debug)]
pub struct Design {
    deck: Deck,
    /// The order of the plane that the cards come from. Without a plane, each pair of cards has a
    /// symbol of its own.
    pub(crate) order: Option<usize>,
    /// How many cards there were to choose from.
    pub(crate) most: usize,
}

impl Design {
    /// The deck.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The deck, without how it came about.
    pub fn into_deck(self) -> Deck {
        self.deck
    }

    /// The deck's numbers of symbols, of cards, and of symbols on a card.
    pub fn size(&self) -> Size {
        Size {
            symbols: self.deck.symbols(),
            cards: self.deck.cards().len(),
            per_card: self.deck.per_card(),
        }
    }
}
