//! The cards that make a valid deck full.
//!
//! In a full deck any two symbols are together on exactly one card. So two that are not yet
//! together fix a missing card, and the rest of it must meet every known card exactly once.

use parlour_game::{Progress, Stage, Watch};
use serde::Serialize;

use crate::Error;
use crate::explain::has_no_plane;
use crate::incidence::{Cards, cards_by_symbol};
use crate::plane::full_size;

/// How many table entries the search may look at, which takes about a second.
const BUDGET: u64 = 600_000_000;
/// How many entries are looked at between two reports to the watch.
const REPORT_STEPS: u64 = 1 << 22;
/// The most candidates that are tried for one card.
const MOST_OPTIONS: usize = 500;

/// How the search for a deck's missing cards ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Completion {
    /// The deck is full already.
    Full,
    /// The missing cards were found.
    Found,
    /// No cards can make the deck full.
    Impossible,
    /// The search reached its bound with no answer.
    GaveUp,
}

/// Searches for the cards that a valid deck lacks. A symbol that no card has yet is named "new symbol
/// 1", and so on.
pub(super) fn search(
    cards: &[Vec<u32>],
    names: &[&str],
    watch: Watch<'_>,
) -> Result<(Option<Completion>, Vec<Vec<String>>), Error> {
    let per_card = cards[0].len();
    let full = full_size(per_card - 1);
    let mut bearers = cards_by_symbol(cards);
    bearers.resize(names.len(), Vec::new());
    let used: Vec<u32> =
        (0..names.len() as u32).filter(|&symbol| !bearers[symbol as usize].is_empty()).collect();
    if used.len() > full
        || bearers.iter().any(|cards| cards.len() > per_card)
        || has_no_plane(per_card - 1)
    {
        return Ok((Some(Completion::Impossible), Vec::new()));
    } else if cards.len() == full {
        return Ok((Some(Completion::Full), Vec::new()));
    }
    let symbols = used.iter().copied().chain(names.len() as u32..).take(full).collect();
    bearers.resize(names.len() + full - used.len(), Vec::new());
    let mut search = Search {
        per_card,
        symbols,
        cards: cards.to_vec(),
        bearers,
        budget: BUDGET,
        was_cut: false,
        watch,
        was_stopped: false,
    };
    let completion = search.run(full);
    if search.was_stopped {
        return Err(Error::Cancelled);
    }
    let fresh: Vec<String> = new_names(names)
        .map(|(name, _)| name)
        .take(if completion == Completion::Found { full - used.len() } else { 0 })
        .collect();
    let name = |&symbol: &u32| {
        names
            .get(symbol as usize)
            .map_or_else(|| fresh[symbol as usize - names.len()].clone(), |&name| name.into())
    };
    let found = search.cards[cards.len()..].iter().filter(|_| completion == Completion::Found);
    Ok((Some(completion), found.map(|card| card.iter().map(name).collect()).collect()))
}

struct Search<'a> {
    per_card: usize,
    /// The symbols of the full deck.
    symbols: Vec<u32>,
    cards: Cards,
    bearers: Vec<Vec<u32>>,
    budget: u64,
    was_cut: bool,
    watch: Watch<'a>,
    was_stopped: bool,
}

impl Search<'_> {
    /// Adds cards until the deck is full. It searches depth first, with the untried candidates for
    /// each added card on a stack.
    fn run(&mut self, full: usize) -> Completion {
        let mut untried: Vec<Cards> = Vec::new();
        while self.cards.len() < full {
            untried.push(self.next_cards());
            let card = loop {
                let Some(options) = untried.last_mut().filter(|_| self.budget > 0) else {
                    return if self.was_cut || self.budget == 0 {
                        Completion::GaveUp
                    } else {
                        Completion::Impossible
                    };
                };
                if let Some(card) = options.pop() {
                    break card;
                }
                untried.pop();
                if !untried.is_empty() {
                    for symbol in self.cards.pop().into_iter().flatten() {
                        self.bearers[symbol as usize].pop();
                    }
                }
            };
            card.iter()
                .for_each(|&symbol| self.bearers[symbol as usize].push(self.cards.len() as u32));
            self.cards.push(card);
        }
        Completion::Found
    }

    fn uses(&self, symbol: u32) -> usize {
        self.bearers[symbol as usize].len()
    }

    fn spend(&mut self, steps: usize) {
        let before = self.budget;
        self.budget = before.saturating_sub(steps as u64 + 60);
        if before / REPORT_STEPS != self.budget / REPORT_STEPS
            && (self.watch)(Progress::new(Stage::FindingCards, BUDGET - self.budget, BUDGET))
                .is_break()
        {
            (self.budget, self.was_stopped) = (0, true);
        }
    }

    /// Every card that could hold the two most used symbols that are not yet together.
    fn next_cards(&mut self) -> Cards {
        let mut open: Vec<u32> = self
            .symbols
            .iter()
            .copied()
            .filter(|&symbol| self.uses(symbol) < self.per_card)
            .collect();
        self.spend(self.symbols.len());
        let (mut card, mut met) = (Vec::new(), vec![false; self.cards.len()]);
        for _ in 0..2 {
            let Some(symbol) = open.iter().copied().max_by_key(|&symbol| self.uses(symbol)) else {
                return Vec::new();
            };
            open = self.take(symbol, &open, &mut card, &mut met);
        }
        let mut found = Vec::new();
        self.extend(&mut card, &open, &mut met, &mut found);
        found
    }

    /// Puts a symbol on the card, and gives those that could still join it.
    fn take(
        &mut self,
        symbol: u32,
        open: &[u32],
        card: &mut Vec<u32>,
        met: &mut [bool],
    ) -> Vec<u32> {
        card.push(symbol);
        self.bearers[symbol as usize].iter().for_each(|&other| met[other as usize] = true);
        self.spend(open.iter().map(|&other| self.uses(other) + 4).sum());
        let is_apart = |other: &u32| {
            *other != symbol
                && !self.bearers[*other as usize].iter().any(|&card| met[card as usize])
        };
        open.iter().copied().filter(is_apart).collect()
    }

    /// Adds each way to finish `card` to `found`. It branches on the unmet card that offers the
    /// fewest symbols.
    fn extend(&mut self, card: &mut Vec<u32>, open: &[u32], met: &mut [bool], found: &mut Cards) {
        let mut offers = vec![0u32; met.len()];
        open.iter()
            .flat_map(|&symbol| &self.bearers[symbol as usize])
            .for_each(|&other| offers[other as usize] += 1);
        self.spend(met.len());
        let room = self.per_card - card.len();
        let Some(hardest) =
            (0..met.len()).filter(|&other| !met[other]).min_by_key(|&other| offers[other])
        else {
            // All that are still open are on no card, so any of them will do.
            found.extend(
                open.get(..room).map(|fresh| crate::incidence::as_set(&[card, fresh].concat())),
            );
            return;
        };
        let mut offered: Vec<u32> = self.cards[hardest]
            .iter()
            .copied()
            .filter(|symbol| open.binary_search(symbol).is_ok())
            .collect();
        // Symbols that are on this card alone are interchangeable.
        offered.sort_by_key(|&symbol| self.uses(symbol));
        offered.dedup_by(|a, b| self.uses(*a) == 1 && self.uses(*b) == 1);
        for symbol in offered.into_iter().rev().filter(|_| room > 0) {
            if self.budget == 0 || found.len() >= MOST_OPTIONS {
                self.was_cut = true;
                return;
            }
            let rest = self.take(symbol, open, card, met);
            self.extend(card, &rest, met, found);
            card.pop();
            self.bearers[symbol as usize].iter().for_each(|&other| met[other as usize] = false);
        }
    }
}

/// Names for symbols that a deck lacks, each with its number. They are data, and so stay English.
pub(super) fn new_names(names: &[&str]) -> impl Iterator<Item = (String, usize)> {
    let numbered = (1..).map(|number| (format!("new symbol {number}"), number));
    numbered.filter(|(name, _)| !names.contains(&name.as_str()))
}
