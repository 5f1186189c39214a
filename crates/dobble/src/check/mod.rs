//! Finding what is wrong with a deck, how to mend it, and which cards it lacks.

mod blame;
mod complete;
mod repair;
mod tell;

use std::collections::HashMap;

use parlour_game::{Progress, Stage, UNWATCHED, Watch};
use serde::Serialize;

use crate::deck::check_count;
use crate::incidence::{Cards, as_set, bad_pairs_by_card};
use crate::plane::full_size;
use crate::{Error, MAX_PER_CARD};
pub use blame::{CardFault, Culprit, Flaw};
pub use complete::Completion;
pub use repair::Repair;

/// The check stops when it has found this many bad pairs, or fewer with over 40 symbols on a card.
const MAX_FAULTS: usize = 100_000;
/// The most names that the bad pairs could list between them.
const MOST_SHARED: usize = 40 * MAX_FAULTS;

/// Two cards that do not share exactly one symbol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// The two cards, counted from 1.
    pub cards: [usize; 2],
    /// The symbols that the two cards share.
    pub shared: Vec<String>,
}

/// All that a check found. Cards are counted from 1.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Whether the cards are a deck.
    pub valid: bool,
    /// How many cards there are.
    pub cards: usize,
    /// How many different symbols the cards have.
    pub symbols: usize,
    /// How many symbols most of the cards have.
    pub per_card: usize,
    /// The bad pairs, in order.
    pub faults: Vec<Fault>,
    /// Changes of one symbol that mend a card.
    pub repairs: Vec<Repair>,
    /// The cards that make a valid deck full.
    pub missing: Vec<Vec<String>>,
    /// Whether there are more bad pairs than are listed.
    pub more: bool,
    /// What is wrong with single cards.
    pub card_faults: Vec<CardFault>,
    /// A few cards that between them are in every bad pair, the worst first.
    pub culprits: Vec<Culprit>,
    /// How the search for the missing cards ended, for a valid deck.
    pub completion: Option<Completion>,
    /// The names in `missing` that the deck did not have, with the number that each was given.
    #[serde(skip)]
    new_symbols: HashMap<String, usize>,
}

impl Report {
    /// Checks cards whose symbols are indexes into `names`.
    ///
    /// ```
    /// use parlour_dobble::Report;
    ///
    /// let names = ["sun", "moon", "star", "stra"];
    /// let report = Report::of(&[vec![0, 1], vec![0, 2], vec![1, 3]], &names)?;
    /// assert_eq!(report.faults[0].cards, [2, 3]);
    /// assert_eq!(report.repairs[0].to_string(), r#"replace "stra" with "star""#);
    /// # Ok::<(), parlour_dobble::Error>(())
    /// ```
    pub fn of(cards: &[Vec<u32>], names: &[impl AsRef<str>]) -> Result<Self, Error> {
        Self::watched(cards, names, UNWATCHED)
    }

    /// Checks cards as `of` does, but the watch can stop the work, which gives [`Error::Cancelled`].
    pub fn watched(
        cards: &[Vec<u32>],
        names: &[impl AsRef<str>],
        watch: Watch<'_>,
    ) -> Result<Self, Error> {
        let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
        let per_card = usual_size(cards, names.len())?;
        let sets: Cards = cards.iter().map(|card| as_set(card)).collect();
        let most = MAX_FAULTS.min(MOST_SHARED / per_card);
        let mut pairs: Vec<[usize; 2]> = Vec::new();
        for (card, bad) in (0..).zip(bad_pairs_by_card(&sets)) {
            pairs.extend(bad);
            if pairs.len() > most {
                break;
            } else if watch(Progress::new(Stage::CheckingCards, card, sets.len() as u64)).is_break()
            {
                return Err(Error::Cancelled);
            }
        }
        let more = pairs.len() > most;
        pairs.truncate(most);
        let fault = |&[a, b]: &[usize; 2]| {
            let shared = sets[a].iter().filter(|symbol| sets[b].binary_search(symbol).is_ok());
            Fault {
                cards: [a + 1, b + 1],
                shared: shared.map(|&symbol| names[symbol as usize].into()).collect(),
            }
        };
        let card_faults = blame::card_faults(cards, &sets, per_card, &names);
        let culprits = blame::culprits(&sets, &pairs, &card_faults);
        let valid = pairs.is_empty() && card_faults.is_empty();
        let (completion, missing) =
            if valid { complete::search(&sets, &names, watch)? } else { Default::default() };
        let mut is_used = vec![false; names.len()];
        cards.iter().flatten().for_each(|&symbol| is_used[symbol as usize] = true);
        let symbols = is_used.iter().filter(|&&used| used).count();
        let new_count = if missing.is_empty() { 0 } else { full_size(per_card - 1) - symbols };
        Ok(Self {
            valid,
            cards: cards.len(),
            symbols,
            per_card,
            faults: pairs.iter().map(fault).collect(),
            repairs: if more {
                Vec::new()
            } else {
                repair::find(cards, &sets, per_card, &culprits, &names)
            },
            new_symbols: complete::new_names(&names).take(new_count).collect(),
            missing,
            more,
            card_faults,
            culprits,
            completion,
        })
    }
}

/// The size of most cards, once all are known to be within the limits.
fn usual_size(cards: &[Vec<u32>], symbols: usize) -> Result<usize, Error> {
    check_count(cards.len())?;
    let mut of_size = [0; MAX_PER_CARD + 1];
    for (card, own) in (1..).zip(cards) {
        if own.iter().any(|&symbol| symbol as usize >= symbols) {
            return Err(Error::Unnamed(card));
        }
        *of_size.get_mut(own.len()).ok_or(Error::PerCard(own.len()))? += 1;
    }
    let usual = (0..=MAX_PER_CARD).max_by_key(|&size| of_size[size]).unwrap_or(0);
    if usual < 2 { Err(Error::PerCard(usual)) } else { Ok(usual) }
}
