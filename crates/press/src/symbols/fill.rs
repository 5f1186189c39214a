//! The symbols that may fill a deck up when the user has too few.

use std::collections::HashSet;

use parlour_lists::same_word_key;
use parlour_symbols::{everyday_symbols_named, is_same_emoji};
use parlour_words::Language;

use super::supply;
use crate::document::{Document, Entry, Look, SymbolId};
use crate::{Error, Face, builtin};

/// The names and the pictures that the user's own symbols have.
pub(crate) struct Taken {
    names: HashSet<String>,
    faces: Vec<Face>,
    /// The language that the user may have named them in, besides English.
    pub(super) language: Language,
    /// The emoji that the user's symbols show, or name in any language.
    emoji: Vec<String>,
    /// What fills the deck up in the place of the built-in symbols, if it uses the library.
    supply: Option<Vec<Entry>>,
    /// How many symbols of its theme make a full deck.
    pub(super) themed: Option<usize>,
}

impl Taken {
    pub(crate) fn new(
        labels: impl Iterator<Item = String>,
        faces: Vec<Face>,
        language: Language,
    ) -> Self {
        let mut names = HashSet::new();
        for label in labels {
            for name in label.split(" / ") {
                // Each word of a name counts too, as in "the apple" or "apple_2".
                names.extend(name.split([' ', '_', '-']).chain([name]).map(name_key));
            }
        }
        Self { names, faces, language, emoji: Vec::new(), supply: None, themed: None }
    }

    /// Takes in what the library knows of a document, and of those of its symbols that are `used`.
    pub(super) fn consult_library(
        &mut self,
        document: &Document,
        used: &[&Entry],
    ) -> Result<(), Error> {
        let library = &document.options.library;
        let texts = used.iter().flat_map(|entry| entry.looks()).filter_map(Look::text);
        let words: Vec<&str> = used.iter().map(|entry| entry.name.as_str()).chain(texts).collect();
        if document.options.aids.avoids_named_fillers && !words.is_empty() {
            let named = everyday_symbols_named(words.iter().copied());
            self.emoji = words.iter().copied().chain(named).map(String::from).collect();
        }
        for names in library.names()? {
            self.emoji
                .extend(words.iter().filter_map(|word| names.picture_for(word)).map(String::from));
        }
        self.supply = library.is_used().then(|| supply::of(document)).transpose()?;
        self.themed = library.theme()?.map(|theme| theme.per_card() * (theme.per_card() - 1) + 1);
        Ok(())
    }

    /// An upper bound on the number of symbols that can fill the deck up.
    pub(super) fn most_fillers(&self) -> usize {
        self.supply.as_ref().map_or_else(|| builtin::all().count(), Vec::len)
    }

    /// The symbols that are left to fill the deck up, in order.
    pub(crate) fn fillers(&self) -> Box<dyn Iterator<Item = Entry> + '_> {
        let Some(supply) = &self.supply else {
            return Box::new(self.available_built_ins().map(built_in_filler));
        };
        let is_left = |entry: &&Entry| {
            let emoji = entry.faces[0].look.text().unwrap_or_default();
            entry.label().split(" / ").all(|name| self.is_available(name, emoji))
        };
        Box::new(supply.iter().filter(is_left).cloned())
    }

    /// Whether a built-in symbol has neither the name nor the picture of one of the user's.
    pub(crate) fn is_available(&self, name: &str, emoji: &str) -> bool {
        let is_named =
            self.names.contains(&name_key(name)) || self.names.contains(&name_key(emoji));
        if is_named || self.emoji.iter().any(|taken| is_same_emoji(taken, emoji)) {
            return false;
        }
        let is_shown = |picture: Face| self.faces.iter().any(|face| face.looks_like(&picture));
        self.faces.is_empty() || !builtin::picture_of(emoji).is_some_and(is_shown)
    }

    /// The built-in symbols that are left, in order.
    pub(crate) fn available_built_ins(&self) -> impl Iterator<Item = builtin::BuiltIn> {
        let is_named = |entry: &builtin::BuiltIn| {
            !self.names.is_empty()
                && self.names.contains(&name_key(&self.language.say(&entry.message())))
        };
        builtin::all()
            .filter(move |entry| !is_named(entry) && self.is_available(entry.name, entry.emoji))
    }
}

pub(crate) fn built_in_filler(built_in: builtin::BuiltIn) -> Entry {
    let face = Look::of_text(built_in.emoji, 0).into();
    Entry::new(SymbolId::built_in(built_in.emoji), built_in.name.into(), vec![face])
}

/// A key for comparing names, which is equal for "Ice cream", "ice_cream" and "icecream".
pub(super) fn name_key(name: &str) -> String {
    same_word_key(name).replace([' ', '_', '-'], "")
}
