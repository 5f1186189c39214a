//! Choosing the pairs of cards that one person is shown.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::Deck;

/// The usual length of a run.
pub(super) const MATCHES: usize = 15;

/// The pairs of cards of a run, the first to be shown last. The run goes through the symbols in turn,
/// so that none comes twice before all have come once. With `only`, it keeps to those symbols.
pub(super) fn run_of_pairs(
    deck: &Deck,
    faces: &[Vec<usize>],
    only: Option<&[usize]>,
    matches: usize,
    seed: u64,
) -> Vec<[usize; 2]> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut by_symbol = pairs_by_symbol(deck, faces);
    for (symbol, pairs) in by_symbol.iter_mut().enumerate() {
        if only.is_some_and(|only| !only.contains(&symbol)) {
            pairs.clear();
        }
    }
    by_symbol.retain(|pairs| !pairs.is_empty());
    by_symbol.shuffle(&mut random);
    let length = by_symbol.iter().map(Vec::len).sum::<usize>().min(matches);
    let mut run = Vec::new();
    for symbol in (0..by_symbol.len()).cycle() {
        if run.len() == length {
            break;
        }
        let Some(&(mut pair)) = by_symbol[symbol].choose(&mut random) else { continue };
        by_symbol[symbol].retain(|&other| other != pair);
        pair.shuffle(&mut random);
        run.push(pair);
    }
    // A pile's top is its last card.
    run.reverse();
    run
}

/// For each symbol, the pairs of cards that share it: those with unlike faces, if it has any.
fn pairs_by_symbol(deck: &Deck, faces: &[Vec<usize>]) -> Vec<Vec<[usize; 2]>> {
    let mut bearers: Vec<Vec<(usize, usize)>> = Vec::new();
    for (card, symbols) in deck.cards().iter().enumerate() {
        for (place, symbol) in symbols.iter().enumerate() {
            let face = faces.get(card).and_then(|faces| faces.get(place)).copied().unwrap_or(0);
            bearers.resize(bearers.len().max(symbol.index() + 1), Vec::new());
            bearers[symbol.index()].push((card, face));
        }
    }
    let pairs_of = |bearers: Vec<(usize, usize)>| {
        let has_one_face = bearers.iter().all(|&(_, face)| face == bearers[0].1);
        let mut pairs = Vec::new();
        for (index, &(first, face)) in bearers.iter().enumerate() {
            let partners = bearers[..index].iter().filter(|other| has_one_face || other.1 != face);
            pairs.extend(partners.map(|&(second, _)| [first, second]));
        }
        pairs
    };
    bearers.into_iter().map(pairs_of).collect()
}
