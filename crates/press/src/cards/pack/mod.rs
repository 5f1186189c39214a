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

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::clearance::{any_overlap, clashes};
use super::legibility::least_width;
use crate::{Placement, Smallest, Style, Symbol};
use plan::Part;
use problem::Problem;
use search::Care;

/// Extra distances to keep, as shares of a typical symbol's radius.
const PADDINGS: [f32; 5] = [0.003, 0.006, 0.012, 0.025, 0.05];
/// Searches for one card. Nearly always the first one succeeds.
const ATTEMPTS: usize = 8;

/// The share of the least sizes that is still asked for after a search has failed.
const GIVE: f32 = 0.94;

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
        .map(|part| least_width(&symbols[part.symbol].faces()[part.face], smallest))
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
