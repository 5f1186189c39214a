//! Coming back to a deck after it has had another size, or none.
//!
//! Removing one pupil and adding the next, or mistyping the number of cards, passes through
//! another deck. The cards that were printed should fit the one that it ends at.

use parlour_dobble::Deck;

use crate::document::Document;

/// A deck's numbers of symbols, of cards, and of symbols on a card. Two decks of one size can take each
/// other's place.
pub(super) fn size(deck: &Deck) -> [usize; 3] {
    [deck.symbols(), deck.cards().len(), deck.per_card()]
}

fn size_of(document: &Document) -> Option<[usize; 3]> {
    document.deck().ok().map(|deck| size(&deck))
}

fn has_changes_by_hand(document: &Document) -> bool {
    document.cards.iter().any(|card| card.by_hand)
}

/// If the deck that is `wanted` has the earlier one's size, gives the document that one's cards
/// and returns it.
pub(super) fn restore(document: &mut Document, wanted: &Deck) -> Option<Box<Document>> {
    let wanted = Some(size(wanted));
    if document.is_arranged || size_of(document) == wanted {
        return None;
    }
    let earlier = document.earlier.take_if(|earlier| size_of(earlier) == wanted)?;
    document.printed = earlier.printed.clone();
    document.cards = earlier.cards.clone();
    document.fillers = earlier.fillers.clone();
    for filler in &mut document.fillers {
        filler.faces.truncate(1);
    }
    Some(earlier)
}

/// Keeps `before` as the earlier deck, if the size has changed and it has the user's own symbols or changes
/// by hand. A deck that is kept already stays if it is worth more: changes by hand count first, and then the
/// number of cards.
pub(super) fn keep(document: &mut Document, before: &Document) {
    let worth = |deck: &Document| (has_changes_by_hand(deck), deck.cards.len());
    let has_own_work = before.printed.len() > before.fillers.len() || has_changes_by_hand(before);
    let is_outweighed = document.earlier.as_deref().is_some_and(|kept| worth(kept) > worth(before));
    if !has_own_work || is_outweighed || size_of(document) == size_of(before) {
        return;
    }
    let mut kept = Document { earlier: None, ..before.clone() };
    kept.symbols.retain(|entry| before.printed.contains(&entry.id));
    // The packer can lay out the other cards again, so only places that were set by hand are kept.
    for card in kept.cards.iter_mut().filter(|card| !card.by_hand) {
        card.places = None;
    }
    document.earlier = Some(Box::new(kept));
}
