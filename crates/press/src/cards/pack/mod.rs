//! Laying symbols on cards by their true outlines.
//!
//! [`plan`] settles each symbol's size and face across the deck. Then each card is packed alone:
//! [`energy`] says how good an arrangement is, [`descent`] improves one, [`search`] tries many,
//! and the exact polygons have the last word. Where no search passes that check, [`fallback`]
//! makes room by making the symbols smaller.

mod colouring;
mod descent;
mod energy;
mod fallback;
pub(crate) mod plan;
mod problem;
mod search;

use parlour_dobble::Deck;
use parlour_game::{Stage, Watch};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::clearance::{any_overlap, clashes};
use crate::ground::error::check_cards;
use crate::ground::faults::CardFault;
use crate::ground::parallel;
use crate::{Error, Layout, Placement, Smallest, Style, Symbol};
use plan::{Part, Plan};
use problem::Problem;
use search::Care;

/// Extra distances to keep, as shares of a typical symbol's radius.
const PADDINGS: [f32; 5] = [0.003, 0.006, 0.012, 0.025, 0.05];
/// Searches for one card. Nearly always the first one succeeds.
const ATTEMPTS: usize = 8;

/// The share of the least sizes that is still asked for after a search has failed.
const GIVE: f32 = 0.94;

/// Packs the cards of one deck. A card depends on the seed alone, not on the order of the calls.
#[derive(Debug)]
pub struct Packer {
    symbols: Vec<Symbol>,
    style: Style,
    seed: u64,
    plan: Plan,
}

impl Packer {
    /// Takes one symbol for each of the deck's, in the deck's order.
    pub fn new(deck: &Deck, symbols: Vec<Symbol>, style: Style, seed: u64) -> Result<Self, Error> {
        style.check()?;
        let (per_card, most) = (deck.per_card(), style.most_per_card());
        if symbols.len() != deck.symbols() {
            return Err(Error::SymbolCount { wanted: deck.symbols(), given: symbols.len() });
        } else if per_card > most {
            return Err(Error::Crowded { per_card, most });
        }
        check_cards(deck.cards().len())?;
        let faces: Vec<usize> = symbols.iter().map(|symbol| symbol.faces().len()).collect();
        let plan = Plan::new(deck, &faces, seed);
        Ok(Self { symbols, style, seed, plan })
    }

    /// Packs the card at `index`. Each `shuffle` gives another arrangement, and 0 the usual one.
    pub fn card(&self, index: usize, shuffle: u32) -> Result<Vec<Placement>, Error> {
        let missing = CardFault::Missing.of(Some(index.saturating_add(1)));
        let parts = self.plan.cards.get(index).ok_or(missing)?;
        let random = &mut chances(self.seed, index, shuffle);
        Ok(pack_card(parts, &self.symbols, &self.style, Smallest::ANY, random).placements)
    }

    /// Packs every card.
    pub fn pack(self, watch: Watch<'_>) -> Result<Layout, Error> {
        let cards = self.plan.cards.iter().enumerate().collect();
        let cards = parallel::map(cards, Stage::PackingCards, watch, |(index, parts)| {
            Ok(pack_card(
                parts,
                &self.symbols,
                &self.style,
                Smallest::ANY,
                &mut chances(self.seed, index, 0),
            ))
        })?;
        let cramped = (1..).zip(&cards).filter(|(_, card)| card.is_cramped);
        let cramped = cramped.map(|(number, _)| number).collect();
        let cards = cards.into_iter().map(|card| card.placements).collect();
        let mut layout = Layout::new(self.symbols, self.style, cards)?;
        layout.cramped = cramped;
        Ok(layout)
    }
}

/// One card, laid out.
pub(crate) struct Packed {
    pub(crate) placements: Vec<Placement>,
    /// Whether its symbols are smaller than was asked for.
    pub(crate) is_cramped: bool,
}

/// The random numbers of one card, which depend on no other card.
pub(crate) fn chances(seed: u64, index: usize, shuffle: u32) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(u64::from(shuffle) << 32 | (index as u64 + 1));
    random
}

/// Lays out a card, whatever the outlines of its symbols.
pub(crate) fn pack_card(
    parts: &[Part],
    symbols: &[Symbol],
    style: &Style,
    smallest: Smallest,
    random: &mut ChaCha8Rng,
) -> Packed {
    let mut least_widths: Vec<f32> = parts
        .iter()
        .map(|part| symbols[part.symbol].faces()[part.face].least_width(smallest))
        .collect();
    let mut near_misses = Vec::new();
    for attempt in 0..ATTEMPTS {
        let care = if attempt == 0 { Care::Usual } else { Care::Great };
        let problem = Problem::new(parts, symbols, style, &least_widths);
        let is_tangled = |poses: &[_]| any_overlap(&problem.placements(poses, parts), symbols);
        let mut poses = search::arrange(&problem, care, is_tangled, random);
        // The distance fields are a hair's breadth out, so pad them until the polygons agree.
        for padding in PADDINGS {
            search::tighten(&problem, &mut poses, padding);
            let placements = problem.placements(&poses, parts);
            if problem.has_contrast(&poses) && clashes(&placements, symbols, style).is_empty() {
                return Packed { placements, is_cramped: false };
            }
        }
        near_misses.push(problem.placements(&poses, parts));
        // The gaps and the margin come before the least sizes.
        least_widths.iter_mut().for_each(|width| *width *= GIVE);
    }
    Packed { placements: fallback::smaller(&near_misses, symbols, style), is_cramped: true }
}
