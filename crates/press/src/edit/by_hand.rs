//! Changing one card.

use parlour_game::Watch;

use crate::Error;
use crate::cards::clearance::kept_on_card;
use crate::cards::of_document::{lay_out, symbols_on};
use crate::document::{Card, Document, Place, SymbolId};
use crate::faults::CardFault;
use crate::symbols::faces::Faces;

/// A symbol that is narrower than this many millimetres could not be found again on its card.
const LEAST_WIDTH: f32 = 2.0;

pub(super) fn move_symbol(
    document: &mut Document,
    index: usize,
    symbol: &SymbolId,
    mut place: Place,
    faces: &Faces<'_>,
    watch: Watch<'_>,
) -> Result<(), Error> {
    lay_out(document, faces, &[index], watch)?;
    let card = &document.cards[index];
    let style = document.options.style;
    let spot =
        card.symbols.iter().position(|shown| shown.symbol == *symbol).ok_or(Error::NoSuchSymbol)?;
    if ![place.x.0, place.y.0, place.width.0, place.turn].iter().all(|number| number.is_finite()) {
        return Err(CardFault::OffTheCard.of(index + 1));
    }
    let reach = style.height().0;
    place.x.0 = place.x.0.clamp(-reach, reach);
    place.y.0 = place.y.0.clamp(-reach, reach);
    place.width.0 = place.width.0.clamp(LEAST_WIDTH, 2.0 * reach);
    place.turn = place.turn.rem_euclid(360.0);
    let symbols = symbols_on(card, &document.by_id(), faces)?;
    let place = Place::of(&kept_on_card(place.with(spot, 0), &symbols, &style));

    let card = &mut document.cards[index];
    if let Some(places) = card.places.as_mut().filter(|places| places[spot] != place) {
        places[spot] = place;
        card.by_hand = true;
        card.is_cramped = false;
    }
    Ok(())
}

pub(super) fn shuffle(document: &mut Document, index: usize) -> Result<(), Error> {
    let missing = Error::NoSuchCard { card: index.saturating_add(1), cards: document.cards.len() };
    let card = document.cards.get_mut(index).ok_or(missing)?;
    let symbols = std::mem::take(&mut card.symbols);
    *card = Card { symbols, shuffle: card.shuffle.wrapping_add(1), ..Card::default() };
    Ok(())
}
