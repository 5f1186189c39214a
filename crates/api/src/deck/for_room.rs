//! A deck as a room plays it: laid out and drawn, so that no device needs the press.

use std::collections::HashMap;

use parlour_press::document::{Document, Files, Look, Place};
use parlour_press::{Millimetres, Shape, Watch, Workshop};
use serde::{Deserialize, Serialize};

use super::context::Context;
use crate::answering::{Question, Result, refuse};

/// A whole deck for a room: its art, and the symbols on each card.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct RoomDeck {
    pub(crate) art: DeckArt,
    pub(crate) cards: Vec<Vec<Spot>>,
}

/// The part of a deck that each device in a room gets at once. It does not tell which symbols a card has.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct DeckArt {
    width: Millimetres,
    height: Millimetres,
    shape: Shape,
    /// The name of each symbol.
    pub(crate) names: Vec<String>,
    /// The drawings of the symbols' faces, each as SVG.
    pub(crate) drawings: Vec<String>,
}

/// A symbol on a card.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Spot {
    pub(crate) symbol: usize,
    pub(crate) face: usize,
    pub(crate) drawing: usize,
    place: Place,
}

/// Asks for a deck in the form that opens a room.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct ForRoom {
    document: Document,
}

impl Question<Context<'_>> for ForRoom {
    type Reply = RoomDeck;

    fn answer(self, context: &Context<'_>) -> Result<RoomDeck> {
        let files = context.files_of(&self.document)?;
        RoomDeck::of(self.document, &files, context.workshop, context.watch)
    }
}

impl RoomDeck {
    pub(crate) fn of(
        mut document: Document,
        files: &Files,
        workshop: &Workshop,
        watch: Watch<'_>,
    ) -> Result<Self> {
        let overview = workshop.overview(&document, files, watch)?;
        if let Some(problem) = overview.problem {
            return refuse(problem);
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
        let art = DeckArt {
            width: overview.width,
            height: overview.height,
            shape: document.options().style.shape,
            names: printed.iter().map(|entry| entry.label_in(workshop.language())).collect(),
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
