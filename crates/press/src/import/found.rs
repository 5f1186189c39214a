//! What files gave, before it is added to a deck.

use serde::{Deserialize, Serialize};

use crate::art::builtin;
use crate::document::{Files, FontFile, Look};

/// A symbol that is ready for [`Edit::Add`](crate::Edit::Add), which gives it its id and its inks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Found {
    /// What it is called.
    pub name: String,
    /// What lists call it: a picture's file without the ending, or all the words of a pair.
    pub label: String,
    /// What its faces show.
    pub looks: Vec<Look>,
    /// Its file and its line in a list, for messages.
    pub place: String,
}

impl Found {
    /// A word or an emoji, or several that match each other.
    pub fn words(words: &[String], place: String) -> Self {
        Self {
            name: words.first().cloned().unwrap_or_default(),
            label: words.join(" / "),
            looks: words.iter().map(|word| Look::of_text(word, 0)).collect(),
            place,
        }
    }
}

impl From<builtin::Entry> for Found {
    fn from(builtin::Entry { emoji, name }: builtin::Entry) -> Self {
        Self {
            name: name.into(),
            label: name.into(),
            looks: vec![Look::of_text(emoji, 0)],
            place: name.into(),
        }
    }
}

/// A file that gave no symbol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Skipped {
    /// Its name.
    pub file: String,
    /// Why, and the way out.
    pub reason: String,
}

/// All that some files gave.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Imported {
    /// The symbols in order, with any repeats.
    pub symbols: Vec<Found>,
    /// The fonts.
    pub fonts: Vec<FontFile>,
    /// The bytes of the pictures and the fonts.
    pub files: Files,
    /// The files that gave nothing.
    pub skipped: Vec<Skipped>,
    /// How lists were read.
    pub notes: Vec<String>,
}
