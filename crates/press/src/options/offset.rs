//! How far the backs are moved, for a printer that is out of register.

use std::str::FromStr;

use parlour_words::{Setting, msg, quoted};
use serde::{Deserialize, Serialize};

use crate::options::range;
use crate::{Error, Millimetres};
use parlour_art::geometry::{Point, point};

/// A shift on a page of backs, read from text such as `1.5mm,-2mm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Offset {
    /// The shift to the right.
    pub x: Millimetres,
    /// The shift downwards.
    pub y: Millimetres,
}

impl Offset {
    /// The largest shift in any direction, in millimetres.
    pub(crate) const MOST: f32 = 15.0;

    pub(crate) fn checked(self) -> Result<Point, Error> {
        let within = |length: Millimetres| {
            range::within(length, Some(Setting::BackOffset), -Self::MOST, Self::MOST)
        };
        Ok(point(within(self.x)?, within(self.y)?))
    }
}

impl FromStr for Offset {
    type Err = Error;

    /// A length may have a decimal comma, so the two are parted wherever both can then be read.
    fn from_str(text: &str) -> Result<Self, Error> {
        let parted_at = |(index, _)| {
            let (x, y) = (&text[..index], &text[index + 1..]);
            Some(Self { x: x.parse().ok()?, y: y.parse().ok()? })
        };
        let offset = text.match_indices([',', ';']).find_map(parted_at);
        offset.ok_or_else(|| Error::Sheets(msg!(press_not_an_offset, text = quoted(text))))
    }
}
