//! Making the most cards from a limited number of symbols.

use crate::incidence::{Cards, cards_by_symbol};
use crate::plane::Plane;

/// As many of a plane's cards as `symbols` allows, if each also needs `padding` of its own.
///
/// Symbols are dropped with all the cards that bear them: first those of a conic, which cost the
/// fewest cards, and then whichever is on the fewest that remain.
pub(crate) fn plane_within(plane: &Plane, padding: usize, symbols: usize) -> Cards {
    let mut cards = plane.cards();
    let bearers = cards_by_symbol(&cards);
    let mut uses: Vec<u32> = bearers.iter().map(|cards| cards.len() as u32).collect();
    let mut needed = uses.len() + padding * cards.len();
    let mut conic = plane.conic().into_iter().map(|symbol| symbol as usize);
    let rarest = |uses: &[u32]| {
        // Taking 1 away wraps a symbol that is on no card round to the end of the order.
        let least = uses.iter().map(|uses| uses.wrapping_sub(1)).min()?.checked_add(1)?;
        uses.iter().position(|&uses| uses == least)
    };
    while needed > symbols {
        let Some(dropped) = conic.next().or_else(|| rarest(&uses)) else { break };
        for &card in &bearers[dropped] {
            if needed > symbols && !cards[card as usize].is_empty() {
                needed -= padding;
                for symbol in std::mem::take(&mut cards[card as usize]) {
                    uses[symbol as usize] -= 1;
                    needed -= usize::from(uses[symbol as usize] == 0);
                }
            }
        }
    }
    cards.retain(|card| !card.is_empty());
    cards
}

/// How many symbols `cards` cards need when every pair has one of its own, the fewest possible.
pub(crate) fn pairwise_symbols(per_card: usize, cards: usize) -> usize {
    cards * per_card - cards * (cards - 1) / 2
}

/// Up to `per_card + 1` cards with a symbol for each pair. They still need padding.
pub(crate) fn pairwise(cards: usize) -> Cards {
    let mut deck = vec![Vec::new(); cards];
    let pairs = (0..cards).flat_map(|a| (a + 1..cards).map(move |b| [a, b]));
    for (symbol, pair) in (0..).zip(pairs) {
        pair.into_iter().for_each(|card| deck[card].push(symbol));
    }
    deck
}

/// Fills each card up with symbols of its own.
pub(crate) fn pad(cards: &mut Cards, per_card: usize) {
    let mut fresh = cards.iter().flatten().max().map_or(0, |last| last + 1)..;
    for card in cards {
        card.extend(fresh.by_ref().take(per_card - card.len()));
    }
}
