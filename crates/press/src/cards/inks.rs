//! The inks of the words on a card.
//!
//! Any two symbols of a deck meet on some card, so no ink that a word kept for good could differ
//! from those of all its neighbours. Each card draws its own, and thus none gives a match away.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::clearance::Footprint;
use crate::{Placement, Symbol};
use parlour_art::face::INKS;

/// Gives each place an ink of its own for as long as there are inks, and then that of a word far away.
/// A picture gets one too, in case words take its place.
pub(super) fn assign(card: &mut [Placement], symbols: &[Symbol], random: &mut ChaCha8Rng) {
    let is_words: Vec<bool> =
        card.iter().map(|placement| placement.face_in(symbols).is_words()).collect();
    if !is_words.contains(&true) {
        return;
    }
    let mut inks: Vec<u8> = (0..INKS.len() as u8).collect();
    inks.shuffle(random);
    let prints: Vec<Footprint> =
        card.iter().map(|placement| Footprint::new(placement, symbols)).collect();
    // Those in the middle have the most neighbours, so they choose first.
    let mut order: Vec<usize> = (0..card.len()).collect();
    order.sort_by_key(|&index| (!is_words[index], card[index].centre().length() as u32));
    for index in order {
        let nearest_with = |ink: u8| {
            let holders = (0..card.len()).filter(|&other| card[other].ink == Some(ink));
            holders
                .map(|other| prints[index].distance_to(&prints[other]))
                .fold(f32::INFINITY, f32::min)
        };
        let rated = inks.iter().map(|&ink| (nearest_with(ink), ink));
        card[index].ink = rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, ink)| ink);
    }
}
