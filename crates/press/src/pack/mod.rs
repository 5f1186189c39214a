//! Laying symbols on cards by their true outlines.
//!
//! [`plan`] settles each symbol's size and face across the deck. Then each card is packed alone:
//! [`energy`] says how good an arrangement is, [`descent`] improves one, [`search`] tries many,
//! and [`clearance`] checks the best against the exact polygons.

mod clearance;
mod colouring;
mod descent;
mod energy;
mod plan;
mod problem;
mod search;

use parlour_dobble::Deck;
use parlour_game::Watch;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::limits::check_cards;
use crate::{Error, Layout, Placement, Style, Symbol, parallel};
pub(crate) use clearance::clashes;
use plan::Plan;
use problem::Problem;

/// Extra distances to keep, as shares of a typical symbol's radius.
const PADDINGS: [f32; 5] = [0.003, 0.006, 0.012, 0.025, 0.05];
/// Searches for one card. Nearly always the first one succeeds.
const ATTEMPTS: usize = 8;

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
        let plan = Plan::new(deck, &symbols, &mut ChaCha8Rng::seed_from_u64(seed));
        Ok(Self { symbols, style, seed, plan })
    }

    /// Packs the card at `index`. Each `shuffle` gives another arrangement, and 0 the usual one.
    pub fn card(&self, index: usize, shuffle: u32) -> Result<Vec<Placement>, Error> {
        let missing =
            Error::BadCard { card: index.saturating_add(1), reason: "the deck has no such card" };
        let parts = self.plan.cards.get(index).ok_or(missing)?;
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(u64::from(shuffle) << 32 | (index as u64 + 1));
        let problem = Problem::new(parts, &self.symbols, &self.style);
        let is_tangled =
            |poses: &[_]| clearance::any_overlap(&problem.placements(poses, parts), &self.symbols);
        let fitted = |_| {
            let mut poses = search::arrange(&problem, is_tangled, &mut random);
            // The distance fields are a hair's breadth out, so pad them until the polygons agree.
            PADDINGS.into_iter().find_map(|padding| {
                search::tighten(&problem, &mut poses, padding);
                let card = problem.placements(&poses, parts);
                (problem.has_contrast(&poses)
                    && clashes(&card, &self.symbols, &self.style).is_empty())
                .then_some(card)
            })
        };
        (0..ATTEMPTS).find_map(fitted).ok_or(Error::NoRoom(index + 1))
    }

    /// Packs every card.
    pub fn pack(self, watch: Watch<'_>) -> Result<Layout, Error> {
        let indexes = (0..self.plan.cards.len()).collect();
        let cards = parallel::map(indexes, "Packing cards", watch, |index| self.card(index, 0))?;
        Layout::new(self.symbols, self.style, cards)
    }
}
