//! A deck that is known to be right.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use crate::incidence::{Cards, bad_pairs};
use crate::{Error, MAX_CARDS, MAX_PER_CARD};

/// One of a deck's symbols. It displays as its [number](Self::number).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u32);

impl Symbol {
    /// The symbol's place in a list of the deck's symbols, from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The symbol's number, from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

impl Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.number(), f)
    }
}

impl Serialize for Symbol {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

/// Two or more cards of one size, of which any two share exactly one symbol.
///
/// Every way to get one goes through [`Deck::new`], which checks each pair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Deck {
    per_card: usize,
    symbols: usize,
    cards: Vec<Vec<Symbol>>,
}

impl Deck {
    /// Checks cards whose symbols are any numbers, and renumbers the symbols in the same order.
    pub fn new(mut cards: Vec<Vec<u32>>) -> Result<Self, Error> {
        check_count(cards.len())?;
        let per_card = cards[0].len();
        if !(2..=MAX_PER_CARD).contains(&per_card) {
            return Err(Error::PerCard(per_card));
        }
        let symbols = renumber(&mut cards);
        let mut last_seen_on = vec![usize::MAX; symbols];
        for (card, symbols) in cards.iter().enumerate() {
            let mut repeats =
                |&symbol: &u32| std::mem::replace(&mut last_seen_on[symbol as usize], card) == card;
            if symbols.len() != per_card || symbols.iter().any(&mut repeats) {
                return Err(Error::BadCard { card: card + 1, per_card });
            }
        }
        if let Some([a, b]) = bad_pairs(&cards).next() {
            let shared = cards[a].iter().filter(|symbol| cards[b].contains(symbol)).count();
            return Err(Error::BadPair { cards: [a + 1, b + 1], shared });
        }
        let cards = cards.into_iter().map(|card| card.into_iter().map(Symbol).collect()).collect();
        Ok(Self { per_card, symbols, cards })
    }

    /// How many symbols each card has.
    pub fn per_card(&self) -> usize {
        self.per_card
    }

    /// How many different symbols the cards have between them.
    pub fn symbols(&self) -> usize {
        self.symbols
    }

    /// The cards.
    pub fn cards(&self) -> &[Vec<Symbol>] {
        &self.cards
    }

    /// The symbol that two cards share, by their indexes. `None` unless they are two of the deck's.
    pub fn shared(&self, a: usize, b: usize) -> Option<Symbol> {
        let (first, second) = (self.cards.get(a)?, self.cards.get(b).filter(|_| a != b)?);
        first.iter().copied().find(|symbol| second.contains(symbol))
    }

    /// For each symbol, how many cards bear it.
    pub fn uses(&self) -> Vec<usize> {
        let mut uses = vec![0; self.symbols];
        self.cards.iter().flatten().for_each(|symbol| uses[symbol.index()] += 1);
        uses
    }

    /// The symbols that are on one card only, and so never match.
    pub fn never_matching(&self) -> Vec<Symbol> {
        (0..)
            .zip(self.uses())
            .filter(|&(_, uses)| uses == 1)
            .map(|(symbol, _)| Symbol(symbol))
            .collect()
    }
}

/// Refuses too few cards to match, or too many to check.
pub(crate) fn check_count(cards: usize) -> Result<(), Error> {
    match cards {
        0..2 => Err(Error::TooFewCards(cards)),
        2..=MAX_CARDS => Ok(()),
        _ => Err(Error::TooManyToCheck(cards)),
    }
}

/// Closes the gaps in the symbols' numbers, and counts the symbols.
fn renumber(cards: &mut Cards) -> usize {
    let mut used: Vec<u32> = cards.iter().flatten().copied().collect();
    used.sort_unstable();
    used.dedup();
    if used.last().is_some_and(|&last| last as usize >= used.len()) {
        for symbol in cards.iter_mut().flatten() {
            *symbol = used.partition_point(|other| other < symbol) as u32;
        }
    }
    used.len()
}
