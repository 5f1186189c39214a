//! A deck in the making, as the page keeps it and as it is saved.

use std::collections::BTreeMap;

use parlour_press::{
    Flip, Fonts, Layout, Marks, Millimetres, Paper, Photos, Placement, Printing, Style, Watch, Wish,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Workshop;
use crate::{Refusal, Result, refuse};

const FORMAT: &str = "parlour-deck";
const VERSION: u64 = 1;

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

/// A deck that was saved from the page.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedDeck {
    format: String,
    version: u64,
    pub(super) project: Project,
    pub(super) pictures: Pictures,
    /// The names of the symbols that the cards refer to, in order.
    printed: Vec<String>,
}

impl SavedDeck {
    pub(super) fn new(project: Project, pictures: Pictures, workshop: &Workshop) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            printed: workshop.printed(&project.design),
            project,
            pictures,
        }
    }

    /// Gives a workshop the pictures. With other fonts it could leave out other words, and the
    /// cards would then show the wrong symbols, so that is refused.
    pub(super) fn unpack(&self, workshop: &Workshop) -> Result<()> {
        workshop.take_in(&self.pictures)?;
        let design = &self.project.design;
        let mut symbols = design.symbols.iter().zip(workshop.symbols(design)?);
        if self.printed.is_empty() || self.printed == workshop.printed(design) {
            return Ok(());
        }
        if let Some(lost) = symbols
            .find_map(|(entry, symbol)| symbol.err().filter(|_| self.printed.contains(&entry.name)))
        {
            return Err(lost);
        }
        refuse(
            "its cards were laid out with other fonts, which left other words out; open it where it was made, and remove those",
        )
    }

    /// Whether a file that starts with these bytes is meant to be one.
    pub fn is_one(head: &[u8]) -> bool {
        let head = String::from_utf8_lossy(&head[..head.len().min(200)]);
        head.trim_start_matches('\u{feff}').trim_start().starts_with('{')
            && head.contains(&format!("\"{FORMAT}\""))
    }

    /// Reads one, of this or any earlier format version.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        let damaged = |error: serde_json::Error| {
            Refusal::from(std::io::Error::other(format!("the saved deck is damaged ({error})")))
        };
        let value: Value =
            serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes))
                .map_err(damaged)?;
        match value["version"].as_u64() {
            Some(version) if version > VERSION => refuse(format!(
                "the deck was saved in format {version}, which needs a later Parlour"
            )),
            _ => serde_json::from_value(value).map_err(damaged),
        }
    }

    /// The seed that its cards were packed with.
    pub fn seed(&self) -> u64 {
        self.project.design.seed
    }

    /// Its cards, just as the page shows them, and how it was to be printed.
    pub fn open(&self, fonts: Fonts, watch: Watch<'_>) -> Result<(Layout, Printing), Refusal> {
        let workshop = Workshop { fonts, ..Workshop::default() };
        self.unpack(&workshop)?;
        Ok((workshop.layout(&self.project, watch)?, workshop.printing(&self.project.sheets)?))
    }
}
