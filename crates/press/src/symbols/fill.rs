//! The built-in symbols that may make up a short set.

use std::collections::HashSet;

use parlour_lists::same_word_key;
use parlour_words::Language;

use crate::{Face, builtin};

/// The names and the pictures that the user's own symbols have.
pub(crate) struct Taken {
    names: HashSet<String>,
    faces: Vec<Face>,
    /// The language that the user may have named them in, besides English.
    pub(super) language: Language,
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
        Self { names, faces, language }
    }

    /// Whether a built-in symbol has neither the name nor the picture of one of the user's.
    pub(crate) fn leaves(&self, name: &str, emoji: &str) -> bool {
        if self.names.contains(&name_key(name)) || self.names.contains(&name_key(emoji)) {
            return false;
        }
        let is_shown = |picture: Face| self.faces.iter().any(|face| face.looks_like(&picture));
        self.faces.is_empty() || !builtin::picture_of(emoji).is_some_and(is_shown)
    }

    /// The built-in symbols that are left, in order.
    pub(crate) fn spare(&self) -> impl Iterator<Item = builtin::Entry> {
        let is_named = |entry: &builtin::Entry| {
            !self.names.is_empty()
                && self.names.contains(&name_key(&self.language.say(&entry.message())))
        };
        builtin::all().filter(move |entry| !is_named(entry) && self.leaves(entry.name, entry.emoji))
    }
}

/// Equal for "Ice cream", "ice_cream" and "icecream".
pub(super) fn name_key(name: &str) -> String {
    same_word_key(name).replace([' ', '_', '-'], "")
}
