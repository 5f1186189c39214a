//! A document's options.

use serde::{Deserialize, Serialize};

use super::entry::Look;
use crate::{Flip, Marks, Millimetres, Paper, Photos, Smallest, Style, Wish};

/// What fixes everything random. In JSON it is text, since JavaScript's numbers end at 2^53.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Seed(pub u64);

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let refusal = |_| format!("a seed is a whole number from 0 to {}", u64::MAX);
        text.trim().parse().map(Self).map_err(refusal)
    }
}

/// The options that decide which symbol goes where.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Options {
    /// What deck is wanted.
    pub wish: Wish,
    /// What the cards look like.
    pub style: Style,
    /// The shape that photos get when they are added.
    pub photos: Photos,
    /// Whether pictures that only look the same are both used.
    pub keep_alike: bool,
    /// What fixes everything random.
    pub seed: Seed,
    /// The least sizes to print words and pictures at.
    #[serde(default)]
    pub smallest: Smallest,
    /// Whether words keep the spacing, the inks and the underlines of format 1.
    #[serde(default)]
    pub has_old_look: bool,
}

/// The options for putting cards on paper. None of them moves a symbol.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SheetOptions {
    /// The paper, for a PDF.
    pub paper: Paper,
    /// How far the page and a photo on the back reach past the cut.
    pub bleed: Millimetres,
    /// What shows where to cut, unless it is the usual for the paper.
    pub marks: Option<Marks>,
    /// What is on every card's back.
    pub back: Option<Look>,
    /// How the printer turns the sheet over for the backs.
    pub flip: Flip,
    /// Whether to add the rules, and every symbol with its name.
    pub legend: bool,
    /// Whether each card has its number on it.
    pub numbers: bool,
}
