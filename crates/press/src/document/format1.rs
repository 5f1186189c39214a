//! Format 1 of a deck, which is read for ever, and never changes.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{Flip, Marks, Millimetres, Paper, Photos, Placement, Style, Wish};

/// Pictures in base 64, by names that are the writer's own choice.
pub(crate) type Pictures = BTreeMap<String, String>;

/// A saved deck.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Contents {
    /// The deck.
    pub(crate) project: Project,
    /// The deck's pictures.
    pub(crate) pictures: Pictures,
    /// The names of the symbols that the cards refer to, in order. The browser did not keep them.
    pub(crate) printed: Vec<String>,
}

/// A deck without its pictures.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Project {
    /// The symbols and the options for the cards.
    pub(crate) design: Design,
    /// The options for the paper.
    pub(crate) sheets: Sheets,
    /// The cards that had been packed, and perhaps changed by hand.
    pub(crate) cards: Vec<Option<Vec<Placement>>>,
}

/// All that decided which symbol went where.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(crate) struct Design {
    /// The user's own symbols. Built-in ones were not stored.
    pub(crate) symbols: Vec<Entry>,
    /// What deck was wanted.
    pub(crate) wish: Wish,
    /// What the cards look like.
    pub(crate) style: Style,
    /// The shape of all photos.
    pub(crate) photos: Photos,
    /// Whether pictures that only look the same are both used.
    pub(crate) keep_alike: bool,
    /// The seed of all random choices.
    pub(crate) seed: u64,
}

/// The options for the paper, which mean what those of format 2 do.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Sheets {
    pub(crate) paper: Paper,
    pub(crate) bleed: Millimetres,
    pub(crate) marks: Option<Marks>,
    pub(crate) back: Option<Art>,
    pub(crate) flip: Flip,
    pub(crate) legend: bool,
}

/// One of the user's symbols.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Entry {
    /// What it is called.
    pub(crate) name: String,
    /// What it shows.
    pub(crate) face: Art,
    /// Its second face in a deck of pairs. Without it, the name is the second face.
    pub(crate) second: Option<Art>,
}

/// What a face shows.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Art {
    /// A picture, by its name.
    Picture(String),
    /// Words, or an emoji.
    Text(String),
}

impl Art {
    /// The name of a picture.
    pub(crate) fn picture(&self) -> Option<&String> {
        match self {
            Self::Picture(name) => Some(name),
            Self::Text(_) => None,
        }
    }
}

impl Design {
    /// An entry's label. A pair of words is called by both, as it is in a list.
    pub(crate) fn name_of(&self, entry: &Entry) -> String {
        match &entry.second {
            Some(Art::Text(second)) if self.wish.pairs && *second != entry.name => {
                format!("{} / {second}", entry.name)
            }
            _ => entry.name.clone(),
        }
    }
}
