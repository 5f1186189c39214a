//! How large a deck a number of symbols allows.

use std::fmt::{self, Display};

use serde::Serialize;

use parlour_words::msg;

use crate::MAX_PER_CARD;
use crate::field::prime_of;
use crate::plane::full_size;

/// The measures of a deck. It displays as "57 cards of 8".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Size {
    /// How many different symbols the deck uses.
    pub symbols: usize,
    /// How many cards the deck has.
    pub cards: usize,
    /// How many symbols each card has.
    pub per_card: usize,
}

impl Size {
    /// The deck with the most cards for this many symbols, or `None` for fewer than 3.
    /// Of two with as many cards, it is the one with fewer symbols on a card.
    ///
    /// ```
    /// use parlour_dobble::Size;
    ///
    /// let size = Size::best_for(8).unwrap();
    /// assert_eq!(size.to_string(), "7 cards of 3");
    /// assert_eq!(size.next().map(|next| (next.symbols, next.cards)), Some((12, 9)));
    /// ```
    pub fn best_for(symbols: usize) -> Option<Self> {
        Self::best_sizes().into_iter().take_while(|size| size.symbols <= symbols).last()
    }

    /// The deck with more cards than this one that needs the fewest symbols.
    pub fn next(self) -> Option<Self> {
        Self::best_sizes().into_iter().find(|size| size.cards > self.cards)
    }

    /// The smallest full deck with more cards than this one.
    pub fn next_full(self) -> Option<Self> {
        Self::best_sizes().into_iter().find(|size| size.cards > self.cards && size.is_full())
    }

    /// Whether the deck has the most cards that its number on a card allows.
    pub fn is_full(self) -> bool {
        self.cards == full_size(self.per_card - 1) && self.symbols == self.cards
    }

    /// Each deck that beats all those with fewer symbols, smallest first.
    ///
    /// A symbol is on `q + 1` cards, and each two symbols share one. So dropping `d` symbols,
    /// no three of them on one card, costs `d(q + 1) − d(d − 1)/2` cards.
    fn best_sizes() -> Vec<Self> {
        let mut best_sizes = vec![Self { symbols: 3, cards: 3, per_card: 2 }];
        for order in (2..MAX_PER_CARD).filter(|&order| prime_of(order).is_some()) {
            let full = full_size(order);
            for dropped in (0..=order).rev() {
                let cards = full + dropped * dropped.saturating_sub(1) / 2 - dropped * (order + 1);
                if cards > best_sizes[best_sizes.len() - 1].cards {
                    best_sizes.push(Self { symbols: full - dropped, cards, per_card: order + 1 });
                }
            }
        }
        best_sizes
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", msg!(dobble_size, cards = self.cards, per_card = self.per_card))
    }
}
