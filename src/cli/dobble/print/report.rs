//! What `parlour dobble print` says of its work.

use parlour_press::Skipped;
use serde::Serialize;

use crate::console;

#[derive(Default, Serialize)]
pub(super) struct Report {
    pub(super) per_card: usize,
    /// How many were printed.
    pub(super) cards: usize,
    pub(super) pages: usize,
    pub(super) seed: u64,
    pub(super) unused: Vec<String>,
    skipped: Vec<Skipped>,
    pub(super) symbols: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) unlike_share: Option<f64>,
    /// How many cards the whole deck has.
    pub(super) deck_cards: usize,
    notes: Vec<String>,
}

impl Report {
    pub(super) fn note(&mut self, text: String) {
        console::note(&text);
        self.notes.push(text);
    }

    pub(super) fn note_all(&mut self, texts: impl IntoIterator<Item = String>) {
        for text in texts {
            self.note(text);
        }
    }

    pub(super) fn skip_all(&mut self, files: impl IntoIterator<Item = Skipped>) {
        for skipped in files {
            console::note(format!("Skipped {}: {}", skipped.file, skipped.reason));
            self.skipped.push(skipped);
        }
    }
}
