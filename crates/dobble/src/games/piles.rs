//! Where the cards lie, and how each game moves them.

use serde::{Deserialize, Serialize};

/// One of the five games, or playing alone.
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
    /// Catch Them All: take the cards around the middle one. Most cards wins.
    Catch,
    /// One person finds the match on pair after pair of cards, against the clock.
    Solo,
}

/// A chance to score: two cards whose shared symbol a player may call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Chance {
    /// The card that is matched from, and the one that is matched to.
    pub cards: [usize; 2],
    /// The player or the outer card that the second belongs to.
    pub target: usize,
}

/// Whose a pile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "index", rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PileOwner"))]
pub enum Owner {
    /// The pile lies in the middle.
    Middle,
    /// The pile belongs to the player with this index.
    Player(usize),
    /// The pile is one of the cards around the middle in Catch Them All.
    Outer(usize),
}

/// A pile that a player looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PilePlace"))]
pub struct Place {
    /// Whose the pile is.
    pub owner: Owner,
    /// The pile's top card, unless the pile is empty.
    pub card: Option<usize>,
}

/// Every card's place, by its index in the deck. The last of a pile is its top.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piles {
    variant: Variant,
    /// The players who have left the game.
    left: Vec<usize>,
    /// Each player's pile, face up.
    pub hands: Vec<Vec<usize>>,
    /// The pile in the middle, face up.
    pub middle: Vec<usize>,
    /// In Catch Them All, the cards around the middle that are not yet taken.
    pub outer: Vec<Option<usize>>,
    /// What each player has won or been left with in earlier rounds, face down.
    pub kept: Vec<Vec<usize>>,
    /// The cards that are not yet dealt.
    pub stock: Vec<usize>,
    /// In Hot Potato, the rounds after this one.
    pub rounds_left: usize,
    /// In Hot Potato, the rounds of the whole game.
    rounds: usize,
}

impl Piles {
    pub(super) fn deal(variant: Variant, stock: Vec<usize>, players: usize, rounds: usize) -> Self {
        let none = vec![Vec::new(); players];
        let rounds_left = if variant == Variant::Potato { rounds } else { 0 };
        let mut piles = Self {
            variant,
            left: Vec::new(),
            hands: none.clone(),
            middle: Vec::new(),
            outer: Vec::new(),
            kept: none,
            stock,
            rounds_left,
            rounds: rounds_left,
        };
        match variant {
            Variant::Well => {
                piles.middle.extend(piles.stock.pop());
                let each = piles.stock.len() / players;
                let left_over = piles.stock.split_off(each * players);
                piles.middle.splice(..0, left_over);
                for (index, card) in piles.stock.drain(..).enumerate() {
                    piles.hands[index % players].push(card);
                }
            }
            // The stock is the run of pairs, in which a card may come again.
            Variant::Solo => {
                for pair in std::mem::take(&mut piles.stock).chunks(2) {
                    piles.middle.push(pair[0]);
                    piles.hands[0].push(pair[1]);
                }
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
        for player in Vec::from_iter(self.still_in()) {
            self.hands[player].extend(self.stock.pop());
        }
    }

    fn still_in(&self) -> impl Iterator<Item = usize> {
        (0..self.hands.len()).filter(|&player| !self.has_left(player))
    }

    /// Whether a player has left the game before its end.
    pub fn has_left(&self, player: usize) -> bool {
        self.left.contains(&player)
    }

    /// Turns a player's cards face down for good, so that nobody matches them.
    pub(super) fn withdraw(&mut self, player: usize) {
        self.left.push(player);
        self.kept[player].append(&mut self.hands[player]);
        if self.variant == Variant::Potato && self.still_in().count() > 1 {
            self.end_potato_if_one_holds_it();
        }
    }

    fn end_potato_if_one_holds_it(&mut self) {
        if self.hands.iter().filter(|hand| !hand.is_empty()).count() == 1 {
            self.next_potato();
        }
    }

    fn next_potato(&mut self) {
        self.kept.iter_mut().zip(&mut self.hands).for_each(|(kept, hand)| kept.append(hand));
        if self.rounds_left > 0 {
            self.rounds_left -= 1;
            self.one_each();
        }
    }

    /// Deals the next round of Catch Them All. The middle card goes back under the stock. The last
    /// round may have fewer outer cards.
    fn next_catch(&mut self) {
        self.stock.splice(..0, self.middle.drain(..));
        self.middle.extend(self.stock.pop());
        self.outer = self.hands.iter().map(|_| self.stock.pop()).collect();
    }

    /// In Hot Potato, the number of the present round and that of the last.
    pub fn round(&self) -> Option<[usize; 2]> {
        (self.rounds > 0).then(|| [self.rounds - self.rounds_left, self.rounds])
    }

    /// How many cards a player has, face up or down.
    pub fn count(&self, player: usize) -> usize {
        [&self.hands, &self.kept].iter().filter_map(|piles| piles.get(player)).map(Vec::len).sum()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        match self.variant {
            _ if !self.left.is_empty() && self.still_in().count() < 2 => true,
            Variant::Well | Variant::Solo => {
                self.still_in().any(|player| self.hands[player].is_empty())
            }
            Variant::Tower | Variant::Gift => self.middle.is_empty(),
            Variant::Potato => self.hands.iter().all(Vec::is_empty),
            Variant::Catch => self.outer.iter().all(Option::is_none),
        }
    }

    /// The matches that a player may look for now.
    pub fn chances(&self, player: usize) -> Vec<Chance> {
        let places =
            if self.is_over() || self.has_left(player) { Vec::new() } else { self.places(player) };
        let Some((from, targets)) = places.split_first() else { return Vec::new() };
        let chance = |place: &Place| {
            let target = match place.owner {
                Owner::Player(target) | Owner::Outer(target) => target,
                Owner::Middle => return None,
            };
            Some(Chance { cards: [from.card?, place.card?], target })
        };
        targets.iter().filter_map(chance).collect()
    }

    /// The piles that a player looks at, which are the same for a whole game. The first one's card
    /// is to be matched with that of any other.
    pub fn places(&self, player: usize) -> Vec<Place> {
        if player >= self.hands.len() {
            return Vec::new();
        }
        let middle = Place { owner: Owner::Middle, card: self.middle.last().copied() };
        let of = |owner: usize| Place {
            owner: Owner::Player(owner),
            card: self.hands[owner].last().copied(),
        };
        let others = (0..self.hands.len()).filter(|&owner| owner != player).map(of);
        let outer = self.outer.iter().enumerate();
        match self.variant {
            Variant::Well | Variant::Tower | Variant::Solo => vec![middle, of(player)],
            Variant::Gift => [middle].into_iter().chain(others).collect(),
            Variant::Potato => [of(player)].into_iter().chain(others).collect(),
            Variant::Catch => {
                let round_it =
                    outer.map(|(index, &card)| Place { owner: Owner::Outer(index), card });
                [middle].into_iter().chain(round_it).collect()
            }
        }
    }

    pub(super) fn settle(&mut self, player: usize, Chance { target, .. }: Chance) {
        match self.variant {
            Variant::Well => self.middle.extend(self.hands[player].pop()),
            Variant::Solo => {
                self.middle.pop();
                self.hands[player].pop();
            }
            Variant::Tower | Variant::Gift => self.hands[target].extend(self.middle.pop()),
            Variant::Potato => {
                let held = std::mem::take(&mut self.hands[player]);
                self.hands[target].extend(held);
                self.end_potato_if_one_holds_it();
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
        let counts = self.still_in().map(|player| self.count(player));
        let best = if matches!(self.variant, Variant::Tower | Variant::Catch) {
            counts.max()
        } else {
            counts.min()
        };
        self.still_in()
            .filter(|&player| self.is_over() && Some(self.count(player)) == best)
            .collect()
    }
}
