//! The built-in symbols that may make up a short set.

use std::collections::HashSet;

use parlour_lists::same_word_key;

use crate::{Face, builtin};

/// The names and the pictures that the user's own symbols have.
#[derive(Default)]
pub(crate) struct Taken {
    names: HashSet<String>,
    faces: Vec<Face>,
}

impl Taken {
    pub(crate) fn new(labels: impl Iterator<Item = String>, faces: Vec<Face>) -> Self {
        let mut names = HashSet::new();
        for label in labels {
            for name in label.split(" / ") {
                // Each word of a name counts too, as in "the apple" or "apple_2".
                names.extend(name.split([' ', '_', '-']).chain([name]).map(name_key));
            }
        }
        Self { names, faces }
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
        builtin::all().filter(|entry| self.leaves(entry.name, entry.emoji))
    }
}

/// Equal for "Ice cream", "ice_cream" and "icecream".
pub(super) fn name_key(name: &str) -> String {
    same_word_key(name).replace([' ', '_', '-'], "")
}
