//! Saving a deck, and opening one.

use parlour_game::Watch;
use parlour_lists::CardList;
use parlour_words::msg;
use serde::Deserialize;

use super::{Workshop, shown};
use crate::document::{Document, Entry, Files, FontFile, Saved};
use crate::edit::dealt::hold_cards;
use crate::{Edit, Error};

/// How much of a deck its file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Holds {
    /// Only what its cards, backs and legend show, so that it can be passed on.
    #[default]
    Shown,
    /// Also the whole pictures, and the symbols and faces that are not used.
    Originals,
}

/// A `.parlour` file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SavedFile {
    /// The file's text.
    pub text: String,
    /// Whether the deck has originals that the file lacks.
    pub is_trimmed: bool,
}

impl Workshop {
    /// The text of a `.parlour` file that holds only what the deck shows.
    pub fn save(
        &self,
        document: &mut Document,
        files: &Files,
        watch: Watch<'_>,
    ) -> Result<String, Error> {
        Ok(self.save_file(document, files, Holds::Shown, watch)?.text)
    }

    /// A `.parlour` file. The cards are laid out first, so that the file opens to these very cards
    /// whatever becomes of the packer.
    pub fn save_file(
        &self,
        document: &mut Document,
        files: &Files,
        holds: Holds,
        watch: Watch<'_>,
    ) -> Result<SavedFile, Error> {
        let all: Vec<usize> = (0..document.cards.len()).collect();
        self.lay_out(document, files, &all, watch)?;
        let mut kept = files.clone();
        let mut saved = match holds {
            Holds::Shown => {
                shown::only_shown(document, &self.faces_for(document, files), &mut kept, watch)?
            }
            Holds::Originals => document.clone(),
        };
        let is_trimmed = saved.symbols != document.symbols || saved.sheets != document.sheets;
        if is_trimmed {
            let faces = self.faces_for(&saved, &kept);
            hold_cards(&mut saved, &faces, watch)?;
        }
        // The deck still names a font that may not be embedded, so that it asks for it and never prints in another.
        let faces = self.faces_for(document, files);
        kept.0.retain(|&file, _| !faces.forbids_embedding(file));
        Ok(SavedFile { text: saved.to_text(&kept)?, is_trimmed })
    }

    /// The document of a saved deck, with its pictures and fonts added to `files`. One that lacks
    /// a picture opens all the same, and its [`overview`](Self::overview) names it.
    ///
    /// It gets the `fonts` too, whose files must be in `files`.
    pub fn open(
        &self,
        saved: Saved,
        fonts: &[FontFile],
        files: &mut Files,
        watch: Watch<'_>,
    ) -> Result<Document, Error> {
        let mut document = saved.into_document((&self.faces, &self.fonts), fonts, files, watch)?;
        let lacking = fonts.iter().filter(|font| !document.fonts.contains(font));
        let edits: Vec<Edit> = lacking.map(|font| Edit::AddFont { font: font.clone() }).collect();
        if !edits.is_empty() {
            self.edit(&mut document, files, edits, watch)?;
        }
        Ok(document)
    }

    /// The cards of a saved deck by their symbols' names, for the checker.
    pub fn card_list(&self, saved: Saved, watch: Watch<'_>) -> Result<CardList, Error> {
        let document = self.open(saved, &[], &mut Files::default(), watch)?;
        if document.cards.is_empty() {
            return Err(Error::Damaged(msg!(saved_no_cards)));
        }
        let name = |entry: &Entry| entry.label_in(&self.language);
        let indexes = |card: &Vec<parlour_dobble::Symbol>| {
            card.iter().map(|symbol| symbol.index() as u32).collect()
        };
        let mut list = CardList::default();
        list.cards = document.deck()?.cards().iter().map(indexes).collect();
        list.symbols = document.printed().into_iter().map(name).collect();
        list.notes = vec![msg!(list_saved_deck)];
        Ok(list)
    }
}
