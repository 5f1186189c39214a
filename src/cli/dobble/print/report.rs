//! What `parlour dobble print` says of its work.

use parlour_press::document::{Document, SymbolId};
use parlour_press::{Alike, Skipped};
use parlour_words::{Message, msg};
use serde::Serialize;

use crate::console;
use crate::language::{self, words};

#[derive(Serialize)]
struct SkippedFile {
    file: String,
    reason: String,
    /// The id of the reason, which is the same in every language.
    code: &'static str,
}

#[derive(Default, Serialize)]
pub(super) struct Report {
    pub(super) per_card: usize,
    /// How many cards were printed.
    pub(super) cards: usize,
    pub(super) pages: usize,
    pub(super) seed: u64,
    pub(super) unused: Vec<String>,
    skipped: Vec<SkippedFile>,
    pub(super) symbols: Vec<String>,
    /// For each of the symbols, the texts of its faces.
    faces: Vec<Vec<String>>,
    /// The groups of symbols that a player could take for one another.
    alike: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) unlike_share: Option<f64>,
    /// How many cards the whole deck has.
    pub(super) deck_cards: usize,
    /// The words that `--pictures` found no picture for.
    pub(super) without_picture: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) link: Option<String>,
    notes: Vec<String>,
}

impl Report {
    pub(super) fn note(&mut self, message: Message) {
        self.notes.push(words(&message));
        console::note(message);
    }

    pub(super) fn note_all(&mut self, messages: impl IntoIterator<Item = Message>) {
        for message in messages {
            self.note(message);
        }
    }

    /// Lists the faces, and those that are alike. What is left out has had its note already.
    pub(super) fn compare(&mut self, document: &Document, groups: &[Alike]) {
        let printed = document.printed();
        self.faces = printed.iter().map(|entry| entry.face_texts()).collect();
        let name = |(symbol, _): &(SymbolId, usize)| {
            let entry = printed
                .iter()
                .copied()
                .chain(document.symbols())
                .find(|entry| entry.id == *symbol)?;
            Some(entry.label_in(language::current()))
        };
        for group in groups {
            let mut names: Vec<String> = group.faces.iter().filter_map(name).collect();
            names.dedup();
            self.alike.push(names);
            if !group.is_left_out {
                self.note(group.message.clone());
            }
        }
    }

    pub(super) fn skip_all(&mut self, files: impl IntoIterator<Item = Skipped>) {
        for Skipped { file, message, .. } in files {
            console::note(msg!(skipped, file = &file, reason = message.clone()));
            self.skipped.push(SkippedFile { file, reason: words(&message), code: message.code() });
        }
    }
}
