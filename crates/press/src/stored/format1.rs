//! Format 1 of a deck, which is read for ever, and never changes.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{DeckOptions, Flip, Marks, Millimetres, Paper, Photos, Placement, Style};

/// Pictures in base 64, by names that are the writer's own choice.
pub(super) type Pictures = BTreeMap<String, String>;

/// A saved deck.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Contents {
    /// The deck.
    pub(super) project: Project,
    /// The deck's pictures.
    pub(super) pictures: Pictures,
    /// The names of the symbols that the cards refer to, in order. The browser did not keep them.
    pub(super) printed: Vec<String>,
}

/// A deck without its pictures.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Project {
    /// The symbols and the options for the cards.
    pub(super) design: Design,
    /// The options for the paper.
    pub(super) sheets: Sheets,
    /// The cards that had been packed, and perhaps changed by hand.
    pub(super) cards: Vec<Option<Vec<Placement>>>,
}

/// All that decided which symbol went where.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(super) struct Design {
    /// The user's own symbols. Built-in ones were not stored.
    pub(super) symbols: Vec<Entry>,
    /// What deck was wanted.
    pub(super) wish: DeckOptions,
    /// What the cards look like.
    pub(super) style: Style,
    /// The shape of all photos.
    pub(super) photos: Photos,
    /// Whether pictures that only look the same are both used.
    pub(super) keep_alike: bool,
    /// The seed of all random choices.
    pub(super) seed: u64,
}

/// The options for the paper, which mean what those of format 2 do.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Sheets {
    pub(super) paper: Paper,
    pub(super) bleed: Millimetres,
    pub(super) marks: Option<Marks>,
    pub(super) back: Option<Art>,
    pub(super) flip: Flip,
    pub(super) legend: bool,
}

/// One of the user's symbols.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct Entry {
    /// What it is called.
    pub(super) name: String,
    /// What it shows.
    pub(super) face: Art,
    /// Its second face in a deck of pairs. Without it, the name is the second face.
    pub(super) second: Option<Art>,
}

/// What a face shows.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Art {
    /// A picture, by its name.
    Picture(String),
    /// Words, or an emoji.
    Text(String),
}

impl Art {
    /// The name of a picture.
    pub(super) fn picture(&self) -> Option<&String> {
        match self {
            Self::Picture(name) => Some(name),
            Self::Text(_) => None,
        }
    }
}

impl Design {
    /// An entry's label. A pair of words is called by both, as it is in a list.
    pub(super) fn name_of(&self, entry: &Entry) -> String {
        match &entry.second {
            Some(Art::Text(second)) if self.wish.pairs && *second != entry.name => {
                format!("{} / {second}", entry.name)
            }
            _ => entry.name.clone(),
        }
    }
}
