//! Where the cards lie, and how each game moves them.

use serde::{Deserialize, Serialize};

/// One of the five games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Variant {
    /// Lay your cards on the middle one. The first with none wins.
    Well,
    /// Take cards from the middle. Most cards wins.
    Tower,
    /// Poisoned Gift: lay the middle card on someone else's. Fewest cards wins.
    Gift,
    /// Hot Potato: hand all that you hold to someone else. Fewest cards wins.
    Potato,
    /// Catch Them All: take the cards round the middle one. Most cards wins.
    Catch,
}

/// Two cards whose symbol a player may call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Chance {
    /// The card that is matched from, and the one that is matched to.
    pub cards: [usize; 2],
    /// The player or the outer card that the second belongs to.
    pub target: usize,
}

/// Every card's place, by its index in the deck. The last of a pile is its top.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piles {
    variant: Variant,
    /// Each player's pile, face up.
    pub hands: Vec<Vec<usize>>,
    /// The pile in the middle, face up.
    pub middle: Vec<usize>,
    /// In Catch Them All, the cards round the middle that are not yet taken.
    pub outer: Vec<Option<usize>>,
    /// What each player has won or been left with in earlier rounds, face down.
    pub kept: Vec<Vec<usize>>,
    /// The cards that are not yet dealt.
    pub stock: Vec<usize>,
    /// In Hot Potato, the rounds after this one.
    pub rounds_left: usize,
}

impl Piles {
    pub(super) fn deal(variant: Variant, stock: Vec<usize>, players: usize, rounds: usize) -> Self {
        let none = vec![Vec::new(); players];
        let rounds_left = if variant == Variant::Potato { rounds } else { 0 };
        let mut piles = Self {
            variant,
            hands: none.clone(),
            middle: Vec::new(),
            outer: Vec::new(),
            kept: none,
            stock,
            rounds_left,
        };
        match variant {
            Variant::Well => {
                piles.middle.extend(piles.stock.pop());
                piles
                    .stock
                    .drain(..)
                    .enumerate()
                    .for_each(|(index, card)| piles.hands[index % players].push(card));
            }
            Variant::Tower | Variant::Gift => {
                piles.one_each();
                piles.middle.append(&mut piles.stock);
            }
            Variant::Potato => piles.next_potato(),
            Variant::Catch => piles.next_catch(),
        }
        piles
    }

    fn one_each(&mut self) {
        self.hands.iter_mut().for_each(|hand| hand.extend(self.stock.pop()));
    }

    fn next_potato(&mut self) {
        self.kept.iter_mut().zip(&mut self.hands).for_each(|(kept, hand)| kept.append(hand));
        if self.rounds_left > 0 {
            self.rounds_left -= 1;
            self.one_each();
        }
    }

    /// The middle card goes back under the stock. The last round may have fewer outer cards.
    fn next_catch(&mut self) {
        self.stock.splice(..0, self.middle.drain(..));
        self.middle.extend(self.stock.pop());
        self.outer = self.hands.iter().map(|_| self.stock.pop()).collect();
    }

    /// How many cards a player has, face up or down.
    pub fn count(&self, player: usize) -> usize {
        [&self.hands, &self.kept].iter().filter_map(|piles| piles.get(player)).map(Vec::len).sum()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        match self.variant {
            Variant::Well => self.hands.iter().any(Vec::is_empty),
            Variant::Tower | Variant::Gift => self.middle.is_empty(),
            Variant::Potato => self.hands.iter().all(Vec::is_empty),
            Variant::Catch => self.outer.iter().all(Option::is_none),
        }
    }

    /// The matches that a player may look for now.
    pub fn chances(&self, player: usize) -> Vec<Chance> {
        let Some(hand) = self.hands.get(player).filter(|_| !self.is_over()) else {
            return Vec::new();
        };
        let tops = self.hands.iter().map(|hand| hand.last().copied()).enumerate();
        let (from, targets): (_, Vec<_>) = match self.variant {
            Variant::Well | Variant::Tower => {
                (self.middle.last(), tops.filter(|&(owner, _)| owner == player).collect())
            }
            Variant::Gift => {
                (self.middle.last(), tops.filter(|&(owner, _)| owner != player).collect())
            }
            Variant::Potato => (hand.last(), tops.filter(|&(owner, _)| owner != player).collect()),
            Variant::Catch => {
                (self.middle.last(), self.outer.iter().copied().enumerate().collect())
            }
        };
        targets
            .into_iter()
            .filter_map(|(target, to)| Some(Chance { cards: [*from?, to?], target }))
            .collect()
    }

    pub(super) fn settle(&mut self, player: usize, Chance { target, .. }: Chance) {
        match self.variant {
            Variant::Well => self.middle.extend(self.hands[player].pop()),
            Variant::Tower | Variant::Gift => self.hands[target].extend(self.middle.pop()),
            Variant::Potato => {
                let held = std::mem::take(&mut self.hands[player]);
                self.hands[target].extend(held);
                if self.hands.iter().filter(|hand| !hand.is_empty()).count() == 1 {
                    self.next_potato();
                }
            }
            Variant::Catch => {
                self.kept[player].extend(self.outer[target].take());
                if self.is_over() {
                    self.next_catch();
                }
            }
        }
    }

    pub(super) fn winners(&self) -> Vec<usize> {
        let counts = (0..self.hands.len()).map(|player| self.count(player));
        let best = if matches!(self.variant, Variant::Tower | Variant::Catch) {
            counts.max()
        } else {
            counts.min()
        };
        (0..self.hands.len())
            .filter(|&player| self.is_over() && Some(self.count(player)) == best)
            .collect()
    }
}
