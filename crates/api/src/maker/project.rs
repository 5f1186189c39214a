//! A deck in the making, as the page keeps it and as it is saved.

use std::collections::BTreeMap;

use parlour_press::{Flip, Marks, Millimetres, Paper, Photos, Placement, Style, Wish};
use serde::{Deserialize, Serialize};

/// Pictures in base 64, by their names.
pub(super) type Pictures = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Art {
    Picture(String),
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) face: Art,
    /// In a deck of pairs. Without it, the name is the second face.
    pub(super) second: Option<Art>,
}

/// All that decides which symbol goes where.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Design {
    pub(super) symbols: Vec<Entry>,
    pub(super) wish: Wish,
    pub(super) style: Style,
    pub(super) photos: Photos,
    /// Whether pictures that only look the same are both used.
    pub(super) keep_alike: bool,
    pub(super) seed: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Sheets {
    pub(super) paper: Paper,
    pub(super) bleed: Millimetres,
    pub(super) marks: Option<Marks>,
    pub(super) back: Option<Art>,
    pub(super) flip: Flip,
    pub(super) legend: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Project {
    pub(super) design: Design,
    pub(super) sheets: Sheets,
    /// The cards that have been packed, and perhaps changed by hand.
    pub(super) cards: Vec<Option<Vec<Placement>>>,
}

impl Design {
    /// A pair of words goes by both, as it does in a list.
    pub(super) fn name_of(&self, entry: &Entry) -> String {
        match &entry.second {
            Some(Art::Text(second)) if self.wish.pairs && *second != entry.name => {
                format!("{} / {second}", entry.name)
            }
            _ => entry.name.clone(),
        }
    }
}
