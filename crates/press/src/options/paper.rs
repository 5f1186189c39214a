//! Sizes of paper.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use parlour_words::Setting;

use crate::options::range;
use crate::{Error, Millimetres};
use parlour_art::geometry::{Point, point};
use parlour_art::length::split_unit;

const NAMED: [(&str, Paper); 6] = [
    ("a4", Paper::A4),
    ("letter", Paper::sheet(215.9, 279.4)),
    ("a3", Paper::sheet(297.0, 420.0)),
    ("a5", Paper::sheet(148.0, 210.0)),
    ("legal", Paper::sheet(215.9, 355.6)),
    ("card", Paper::Card),
];

/// What the cards are printed on. It reads and displays as `a4`, `letter`, `card` or `100x150mm`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[non_exhaustive]
pub enum Paper {
    /// Sheets that hold as many cards as fit.
    Sheet {
        /// The sheet's width.
        width: Millimetres,
        /// The sheet's height.
        height: Millimetres,
    },
    /// One card a page, the page being the card and its bleed.
    Card,
}

impl Paper {
    /// A4 paper, which is 210 × 297 mm.
    pub const A4: Self = Self::sheet(210.0, 297.0);

    const fn sheet(width: f32, height: f32) -> Self {
        Self::Sheet { width: Millimetres(width), height: Millimetres(height) }
    }

    /// A sheet's size in millimetres, or `None` for one card a page. A side that is out of range is refused.
    pub(crate) fn size(self) -> Result<Option<Point>, Error> {
        let Self::Sheet { width, height } = self else { return Ok(None) };
        let side = |length: Millimetres| range::within(length, Some(Setting::Paper), 30.0, 2000.0);
        Ok(Some(point(side(width)?, side(height)?)))
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let lower = text.trim().to_lowercase();
        let measured = || {
            // The last of these signs is Cyrillic, which is what a Ukrainian keyboard types.
            let (width, height) = lower.split_once(['x', '×', '\u{445}'])?;
            // One unit serves both sides, and none means millimetres.
            let shared = [height, width]
                .map(|side| split_unit(side).1)
                .into_iter()
                .find(|unit| !unit.is_empty());
            let length = |side: &str| {
                let (number, unit) = split_unit(side);
                format!("{number}{}", if unit.is_empty() { shared.unwrap_or("mm") } else { unit })
                    .parse()
                    .ok()
            };
            Some(Self::Sheet { width: length(width)?, height: length(height)? })
        };
        let named = NAMED.iter().find(|(name, _)| *name == lower).map(|&(_, paper)| paper);
        named.or_else(measured).ok_or_else(|| Error::NotAPaper(text.into()))
    }
}

impl Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED.iter().find(|(_, paper)| paper == self), self) {
            (None, Self::Sheet { width, height }) => write!(f, "{}x{}mm", width.0, height.0),
            (named, _) => f.write_str(named.map_or("card", |(name, _)| name)),
        }
    }
}

impl TryFrom<String> for Paper {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Paper> for String {
    fn from(paper: Paper) -> Self {
        paper.to_string()
    }
}
