//! Format 1 of a deck, as it was released. It is read for ever, and never changes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Flip, Marks, Millimetres, Paper, Photos, Placement, Style, Wish};

/// Pictures in base 64, by names that are the writer's own choice.
pub type Pictures = BTreeMap<String, String>;

/// A saved deck.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contents {
    /// Always "parlour-deck".
    pub format: String,
    /// Always 1.
    pub version: u64,
    /// The deck.
    pub project: Project,
    /// The deck's pictures.
    pub pictures: Pictures,
    /// The names of the symbols that the cards refer to, in order. The browser did not keep them.
    pub printed: Vec<String>,
}

/// A deck without its pictures.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Project {
    /// The symbols and the options for the cards.
    pub design: Design,
    /// The options for the paper.
    pub sheets: Sheets,
    /// The cards that had been packed, and perhaps changed by hand.
    pub cards: Vec<Option<Vec<Placement>>>,
}

/// All that decided which symbol went where.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Design {
    /// The user's own symbols. Built-in ones were not stored.
    pub symbols: Vec<Entry>,
    /// What deck was wanted.
    pub wish: Wish,
    /// What the cards look like.
    pub style: Style,
    /// The shape of all photos.
    pub photos: Photos,
    /// Whether pictures that only look the same are both used.
    pub keep_alike: bool,
    /// The seed of all random choices.
    pub seed: u64,
}

/// The options for the paper, which mean what those of format 2 do.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs, reason = "`SheetOptions` says what each is")]
pub struct Sheets {
    pub paper: Paper,
    pub bleed: Millimetres,
    pub marks: Option<Marks>,
    pub back: Option<Art>,
    pub flip: Flip,
    pub legend: bool,
}

/// One of the user's symbols.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// What it is called.
    pub name: String,
    /// What it shows.
    pub face: Art,
    /// Its second face in a deck of pairs. Without it, the name is the second face.
    pub second: Option<Art>,
}

/// What a face shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Art {
    /// A picture, by its name.
    Picture(String),
    /// Words, or an emoji.
    Text(String),
}

impl Art {
    /// The name of a picture.
    pub fn picture(&self) -> Option<&String> {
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

    /// All that the symbols show, or would show as pairs.
    pub fn arts(&self) -> impl Iterator<Item = &Art> {
        self.symbols.iter().flat_map(|entry| entry.second.iter().chain([&entry.face]))
    }
}
