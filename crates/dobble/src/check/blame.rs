//! Which cards are at fault.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use serde::Serialize;

use crate::incidence::cards_by_symbol;

/// Something wrong with one card by itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CardFault {
    /// The card at fault, counted from 1.
    pub card: usize,
    /// What is wrong.
    #[serde(flatten)]
    pub flaw: Flaw,
}

/// What can be wrong with one card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Flaw {
    /// The card has fewer symbols than most cards.
    Short {
        /// How many symbols the card has.
        symbols: usize,
    },
    /// The card has more symbols than most cards.
    Long {
        /// How many symbols the card has.
        symbols: usize,
    },
    /// The card has one symbol more than once.
    SymbolTwice {
        /// The repeated symbol.
        symbol: String,
    },
    /// The card has the same symbols as an earlier card.
    CardTwice {
        /// The earlier card, counted from 1.
        of: usize,
    },
}

/// A card that causes faults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Culprit {
    /// The card that is blamed, counted from 1.
    pub card: usize,
    /// Indexes of the faults that the card is blamed for. Each fault is blamed on one card.
    pub faults: Vec<usize>,
}

pub(super) fn card_faults(
    cards: &[Vec<u32>],
    sets: &[Vec<u32>],
    per_card: usize,
    names: &[&str],
) -> Vec<CardFault> {
    let mut first_with: HashMap<&[u32], usize> = HashMap::new();
    let mut faults = Vec::new();
    for (card, (listed, set)) in (1..).zip(cards.iter().zip(sets)) {
        let symbols = listed.len();
        let is_twice = |symbol: &&u32| {
            set.len() < symbols && listed.iter().filter(|other| other == symbol).count() > 1
        };
        let twice = set
            .iter()
            .filter(is_twice)
            .map(|&symbol| Flaw::SymbolTwice { symbol: names[symbol as usize].into() });
        let of = *first_with.entry(set).or_insert(card);
        let others = [
            (symbols < per_card, Flaw::Short { symbols }),
            (symbols > per_card, Flaw::Long { symbols }),
            (of != card, Flaw::CardTwice { of }),
        ];
        let flaws =
            twice.chain(others.into_iter().filter_map(|(applies, flaw)| applies.then_some(flaw)));
        faults.extend(flaws.map(|flaw| CardFault { card, flaw }));
    }
    faults
}

/// The cards to blame. It takes the cards that are wrong by themselves, and then again and again the
/// card that is in the most bad pairs still unexplained. Of equals, it takes the one with the rarest
/// symbol.
pub(super) fn culprits(
    sets: &[Vec<u32>],
    pairs: &[[usize; 2]],
    card_faults: &[CardFault],
) -> Vec<Culprit> {
    let mut faults_of = vec![Vec::new(); sets.len()];
    for (fault, pair) in pairs.iter().enumerate() {
        pair.iter().for_each(|&card| faults_of[card].push(fault));
    }
    let mut is_flawed = vec![false; sets.len()];
    card_faults.iter().for_each(|fault| is_flawed[fault.card - 1] = true);
    let suspects: Vec<usize> =
        (0..sets.len()).filter(|&card| is_flawed[card] || !faults_of[card].is_empty()).collect();
    let bearers = if suspects.is_empty() { Vec::new() } else { cards_by_symbol(sets) };
    let rarest = |card: usize| {
        Reverse(sets[card].iter().map(|&symbol| bearers[symbol as usize].len()).min())
    };
    let mut queue: BinaryHeap<_> = suspects
        .into_iter()
        .map(|card| (is_flawed[card], faults_of[card].len(), rarest(card), card))
        .collect();

    let mut is_explained = vec![false; pairs.len()];
    let mut culprits = Vec::new();
    while let Some((flawed, count, rarest, card)) = queue.pop() {
        faults_of[card].retain(|&fault| !is_explained[fault]);
        if faults_of[card].len() < count {
            queue.push((flawed, faults_of[card].len(), rarest, card));
        } else if flawed || count > 0 {
            faults_of[card].iter().for_each(|&fault| is_explained[fault] = true);
            culprits.push(Culprit { card: card + 1, faults: std::mem::take(&mut faults_of[card]) });
        }
    }
    culprits
}
