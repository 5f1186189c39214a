//! Which symbols are on which cards.

/// Cards as lists of symbols, both counted from 0. Unlike a [`Deck`](crate::Deck), unchecked.
pub(crate) type Cards = Vec<Vec<u32>>;

/// For each symbol, the cards that bear it, in order.
pub(crate) fn cards_by_symbol(cards: &[Vec<u32>]) -> Vec<Vec<u32>> {
    let symbols = cards.iter().flatten().max().map_or(0, |&last| last as usize + 1);
    let mut bearers = vec![Vec::new(); symbols];
    for (card, symbols) in cards.iter().enumerate() {
        for &symbol in symbols {
            bearers[symbol as usize].push(card as u32);
        }
    }
    bearers
}

/// The pairs of cards that do not share exactly one symbol, in order. No card may repeat a symbol.
pub(crate) fn bad_pairs(cards: &[Vec<u32>]) -> impl Iterator<Item = [usize; 2]> + '_ {
    bad_pairs_by_card(cards).flatten()
}

/// For each card, its bad pairs with later ones.
///
/// Walking each symbol's cards costs one step for each pair, rather than a comparison of lists.
pub(crate) fn bad_pairs_by_card(cards: &[Vec<u32>]) -> impl Iterator<Item = Vec<[usize; 2]>> + '_ {
    let bearers = cards_by_symbol(cards);
    let mut seen = vec![0; bearers.len()];
    let mut shared = vec![0u8; cards.len()];
    cards.iter().enumerate().map(move |(card, symbols)| {
        for &symbol in symbols {
            seen[symbol as usize] += 1;
            for &later in &bearers[symbol as usize][seen[symbol as usize]..] {
                shared[later as usize] = shared[later as usize].saturating_add(1);
            }
        }
        let later = &mut shared[card + 1..];
        let mut bad = Vec::new();
        if later.iter().fold(0, |odd, &count| odd | count ^ 1) != 0 {
            let wrong = later.iter().enumerate().filter(|&(_, &count)| count != 1);
            bad.extend(wrong.map(|(offset, _)| [card, card + 1 + offset]));
        }
        later.fill(0);
        bad
    })
}

/// A card's symbols, sorted, with each symbol once.
pub(crate) fn as_set(card: &[u32]) -> Vec<u32> {
    let mut set = card.to_vec();
    set.sort_unstable();
    set.dedup();
    set
}
