//! The task that gets a deck ready for a room.

use parlour_press::RoomDeck;
use parlour_press::document::Document;
use serde::Deserialize;

use super::context::Context;
use crate::answering::{Question, Result};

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
        Ok(RoomDeck::of(self.document, &files, context.workshop, context.watch)?)
    }
}
