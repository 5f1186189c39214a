//! A deck as a room plays it: laid out and drawn, so that no device needs the press.

use std::collections::HashMap;

use parlour_game::Watch;
use parlour_words::Message;
use serde::{Deserialize, Serialize};

use super::Workshop;
use crate::document::{Document, Files, Look, Place};
use crate::{Millimetres, Shape};

/// A whole deck for a room: its art, and the symbols on each card.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RoomDeck {
    /// What each device gets at once.
    pub art: DeckArt,
    /// The symbols on each card.
    pub cards: Vec<Vec<Spot>>,
}

/// The part of a deck that each device in a room gets at once. It does not tell which symbols a card has.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DeckArt {
    width: Millimetres,
    height: Millimetres,
    shape: Shape,
    /// The name of each symbol.
    pub names: Vec<String>,
    /// The drawings of the symbols' faces, each as SVG.
    pub drawings: Vec<String>,
    /// The [`description`](Look::description) of each drawing. A stored deck may have none.
    #[serde(default)]
    descriptions: Vec<Option<String>>,
    /// The code of the language that the names are in. A stored deck may have none.
    #[serde(default)]
    language: Option<String>,
}

/// A symbol on a card.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spot {
    /// The symbol's index among the names.
    pub symbol: usize,
    /// Which of its faces shows.
    pub face: usize,
    /// The index of that face's drawing.
    pub drawing: usize,
    place: Place,
}

impl RoomDeck {
    /// Lays a document out and draws it, unless it makes no deck.
    pub fn of(
        mut document: Document,
        files: &Files,
        workshop: &Workshop,
        watch: Watch<'_>,
    ) -> Result<Self, Message> {
        let overview = workshop.overview(&document, files, watch)?;
        if let Some(problem) = overview.problem {
            return Err(problem);
        }
        let every_card: Vec<usize> = (0..document.cards().len()).collect();
        workshop.lay_out(&mut document, files, &every_card, watch)?;

        let printed = document.printed();
        let numbers: HashMap<_, _> =
            printed.iter().enumerate().map(|(number, entry)| (&entry.id, number)).collect();
        let mut looks = Vec::new();
        let mut cards = Vec::new();
        for card in document.cards() {
            let places = card.places.iter().flatten();
            let spots = card.symbols.iter().zip(places).map(|(shown, &place)| {
                let symbol = numbers[&shown.symbol];
                let look = inked_for(&printed[symbol].faces[shown.face].look, place);
                Spot { symbol, face: shown.face, drawing: index_or_insert(&mut looks, look), place }
            });
            cards.push(spots.collect());
        }

        let drawings = workshop.drawings(&looks, document.fonts(), files, watch)?;
        let language = workshop.language();
        let described = |look: &Look| look.description().map(|said| language.say(&said));
        let own_language = document.options().library.words_in.first();
        let art = DeckArt {
            descriptions: looks.iter().map(described).collect(),
            language: Some(own_language.map_or(language.code(), String::as_str).into()),
            width: overview.width,
            height: overview.height,
            shape: document.options().style.shape,
            names: printed.iter().map(|entry| entry.label_in(language)).collect(),
            drawings: drawings.into_iter().collect::<Result<_, _>>()?,
        };
        Ok(Self { art, cards })
    }
}

/// A face as it looks at a place on a card: words take the ink of their place.
fn inked_for(look: &Look, place: Place) -> Look {
    let mut look = look.clone();
    if let (Look::Words { ink, .. }, Some(wanted)) = (&mut look, place.ink) {
        *ink = wanted;
    }
    look
}

/// The index of a look in a list, to which it is added if need be.
fn index_or_insert(looks: &mut Vec<Look>, look: Look) -> usize {
    looks.iter().position(|known| *known == look).unwrap_or_else(|| {
        looks.push(look);
        looks.len() - 1
    })
}
