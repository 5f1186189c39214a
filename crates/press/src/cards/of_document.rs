//! Packing and measuring the cards of a document.

use std::collections::HashMap;

use parlour_game::{Stage, Watch};

use super::inks;
use super::pack::plan::{Part, Plan};
use super::pack::{chances, pack_card};
use crate::document::{Card, Document, Entry, Place, Shown, SymbolId};
use crate::symbols::faces::Faces;
use crate::work::parallel;
use crate::{Error, Layout, Placement, Symbol};

impl Place {
    pub(crate) fn of(&Placement { x, y, width, turn, ink, .. }: &Placement) -> Self {
        Self { x, y, width, turn, ink }
    }

    /// This place as a layout's placement, for the symbol and the face with these indexes.
    pub fn with(self, symbol: usize, face: usize) -> Placement {
        let Self { x, y, width, turn, ink } = self;
        Placement { symbol, face, x, y, width, turn, ink }
    }
}

/// The symbols of one card, each with only the face that shows there.
pub(crate) fn symbols_on(
    card: &Card,
    by_id: &HashMap<&SymbolId, &Entry>,
    faces: &Faces<'_>,
) -> Result<Vec<Symbol>, Error> {
    let symbol = |shown: &Shown| {
        let entry = by_id[&shown.symbol];
        let face = faces.face(&entry.faces[shown.face].look);
        Ok(Symbol::new(entry.label(), face.map_err(|error| error.of_symbol(entry.label()))?))
    };
    card.symbols.iter().map(symbol).collect()
}

/// Places as the placements of what [`symbols_on`] gives.
pub(crate) fn placements_on(places: &[Place]) -> Vec<Placement> {
    places.iter().enumerate().map(|(index, place)| place.with(index, 0)).collect()
}

/// These cards as the packer lays them out, whatever places they have now. A card with a symbol
/// that cannot be printed gets none.
fn packed(
    document: &Document,
    faces: &Faces<'_>,
    indexes: &[usize],
    watch: Watch<'_>,
) -> Result<Vec<Card>, Error> {
    let cards = &document.cards;
    if let Some(&index) = indexes.iter().find(|&&index| index >= cards.len()) {
        return Err(Error::NoSuchCard { card: index.saturating_add(1), cards: cards.len() });
    } else if indexes.is_empty() {
        return Ok(Vec::new());
    }
    let by_id = document.by_id();
    let seed = document.options.seed.0;
    let shown = indexes.iter().flat_map(|&index| &cards[index].symbols);
    faces.prepare(shown.map(|shown| &by_id[&shown.symbol].faces[shown.face].look), watch)?;
    // The cards say which faces show, so the plan is asked only for the sizes.
    let plan = Plan::new(&document.deck()?, &vec![1; document.printed.len()], seed);
    parallel::map(indexes.to_vec(), Stage::PackingCards, watch, |index| {
        let mut card =
            Card { places: None, by_hand: false, is_cramped: false, ..cards[index].clone() };
        if let Ok(symbols) = symbols_on(&card, &by_id, faces) {
            let parts = plan.cards[index].iter().enumerate();
            let parts: Vec<Part> = parts.map(|(symbol, part)| Part { symbol, ..*part }).collect();
            let options = &document.options;
            let random = &mut chances(seed, index, card.shuffle);
            let mut packed = pack_card(&parts, &symbols, &options.style, options.smallest, random);
            if options.aids.inks_by_card {
                inks::assign(&mut packed.placements, &symbols, random);
            }
            card.places = Some(packed.placements.iter().map(Place::of).collect());
            card.is_cramped = packed.is_cramped;
        }
        Ok(card)
    })
}

/// Packs those of these cards that have no places yet.
pub(crate) fn lay_out(
    document: &mut Document,
    faces: &Faces<'_>,
    indexes: &[usize],
    watch: Watch<'_>,
) -> Result<(), Error> {
    let is_laid_out =
        |index: usize| document.cards.get(index).is_some_and(|card| card.places.is_some());
    let wanted: Vec<usize> = indexes.iter().copied().filter(|&index| !is_laid_out(index)).collect();
    for (card, &index) in packed(document, faces, &wanted, watch)?.into_iter().zip(&wanted) {
        document.cards[index] = card;
    }
    Ok(())
}

/// The layout of those of these cards that have places, given the `symbols` that are printed.
pub(crate) fn layout(document: &Document, symbols: Vec<Symbol>, indexes: &[usize]) -> Layout {
    let place_of: HashMap<&SymbolId, usize> = document.printed.iter().zip(0..).collect();
    let (mut cards, mut cramped) = (Vec::new(), Vec::new());
    for &index in indexes {
        let card = &document.cards[index];
        let Some(places) = &card.places else { continue };
        let placement =
            |(shown, place): (&Shown, &Place)| place.with(place_of[&shown.symbol], shown.face);
        cards.push((index + 1, card.symbols.iter().zip(places).map(placement).collect()));
        cramped.extend(card.is_cramped.then_some(index + 1));
    }
    let mut layout = Layout::of_some(symbols, document.options.style, cards, document.cards.len());
    layout.cramped = cramped;
    layout.smallest = document.options.smallest;
    layout
}
