//! A document, described in the terms of format 1.

use parlour_press::document::format1::{Art, Design, Entry};
use parlour_press::document::{self, Card, Document};
use parlour_press::{Face, Millimetres, Overview, Photos, Placement, Shape};
use serde::{Deserialize, Serialize};

/// A face, with the ink that it has if it is a word.
#[derive(Serialize, Deserialize)]
pub(super) struct Look {
    pub(super) art: Art,
    pub(super) hue: usize,
    pub(super) photos: Photos,
}

/// Each symbol's faces or its problem, and the deck or why there is none.
#[derive(Serialize)]
pub(super) struct Plan {
    pub(super) entries: Vec<EntryPlan>,
    outlook: String,
    problem: Option<String>,
    deck: Option<DeckPlan>,
    per_page: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct EntryPlan {
    pub(super) looks: Vec<Look>,
    pub(super) problem: Option<String>,
}

#[derive(Serialize)]
struct DeckPlan {
    cards: Vec<Vec<usize>>,
    names: Vec<String>,
    looks: Vec<Vec<Look>>,
    unused: Vec<String>,
    /// How many of the last symbols are built in.
    added: usize,
    shape: Shape,
    width: Millimetres,
    height: Millimetres,
}

impl Plan {
    /// The plan of a design. `document` is what the `design` was upgraded to, so its symbols are in
    /// the same order.
    pub(super) fn of(design: &Design, document: &Document, overview: Overview) -> Self {
        let usable = overview.symbols.iter().filter(|state| state.problem.is_none()).count();
        let printed = document.printed();
        let looks_of = |(place, entry): (usize, &&document::Entry)| match document
            .symbols()
            .iter()
            .position(|own| own.id == entry.id)
        {
            Some(index) => looks(design, &design.symbols[index], index),
            None => {
                let face = Art::Text(entry.faces[0].look.text().unwrap_or_default().into());
                looks(design, &Entry { name: entry.name.clone(), face, second: None }, place)
            }
        };
        let indexes = |card: &Card| {
            card.symbols.iter().map(|shown| place_of(&shown.symbol, &printed)).collect()
        };
        let deck = DeckPlan {
            cards: document.cards().iter().map(indexes).collect(),
            names: printed.iter().map(|entry| entry.label()).collect(),
            looks: printed.iter().enumerate().map(looks_of).collect(),
            unused: overview.unused,
            added: printed.len().saturating_sub(usable),
            shape: design.style.shape,
            width: overview.width,
            height: overview.height,
        };
        let entries = design.symbols.iter().zip(overview.symbols).enumerate();
        let entry = |(index, (entry, state)): (usize, (_, parlour_press::SymbolState))| EntryPlan {
            looks: looks(design, entry, index),
            problem: state.problem.map(|problem| problem.to_string()),
        };
        Self {
            entries: entries.map(entry).collect(),
            outlook: parlour_press::outlook(usable).to_string(),
            problem: overview.problem.or(overview.paper_problem).map(|problem| problem.to_string()),
            deck: Some(deck).filter(|deck| !deck.cards.is_empty()),
            per_page: document.cards_per_page().ok(),
        }
    }
}

fn looks(design: &Design, entry: &Entry, index: usize) -> Vec<Look> {
    let look = |art: &Art, hue: usize| match art {
        Art::Text(_) => Look { art: art.clone(), hue, photos: Photos::default() },
        Art::Picture(_) => Look { art: art.clone(), hue: 0, photos: design.photos },
    };
    let mut looks = vec![look(&entry.face, index)];
    if design.wish.pairs {
        looks.push(match (&entry.face, &entry.second) {
            (Art::Text(_), Some(second)) => look(second, Face::second_hue(index)),
            (Art::Picture(_), Some(second)) => look(second, index),
            (_, None) => look(&Art::Text(entry.name.clone()), index),
        });
    }
    looks
}

fn place_of(symbol: &document::SymbolId, printed: &[&document::Entry]) -> usize {
    printed.iter().position(|entry| entry.id == *symbol).unwrap_or_default()
}

/// A card that is laid out, as format 1 lists it.
pub(super) fn placements(card: &Card, document: &Document) -> Vec<Placement> {
    let printed = document.printed();
    let placed = card.symbols.iter().zip(card.places.iter().flatten());
    placed.map(|(shown, place)| place.with(place_of(&shown.symbol, &printed), shown.face)).collect()
}
