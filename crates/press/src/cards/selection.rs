//! Some of a deck's cards.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::Error;

/// The words for "and", so that a list of changed cards can be typed as Parlour shows it.
const AND: [&str; 8] = ["and", "und", "et", "y", "та", "і", "й", "&"];

/// Cards by their numbers from 1, read from text such as `3,17-19`.
///
/// ```
/// let selection: parlour_press::Selection = "17-19, 3".parse()?;
/// assert_eq!(selection.indexes(57)?, [2, 16, 17, 18]);
/// assert_eq!("2, 5 та 7".parse::<parlour_press::Selection>()?.indexes(57)?, [1, 4, 6]);
/// assert!("2 to 5".parse::<parlour_press::Selection>().is_err());
/// # Ok::<(), parlour_press::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection(Vec<RangeInclusive<usize>>);

impl Selection {
    /// The selected cards' indexes from 0, in order and each once, in a deck of so many cards.
    pub fn indexes(&self, cards: usize) -> Result<Vec<usize>, Error> {
        if let Some(range) = self.0.iter().find(|range| *range.end() > cards) {
            return Err(Error::NoSuchCard { card: *range.end(), cards });
        }
        let numbers: BTreeSet<usize> = self.0.iter().cloned().flatten().collect();
        Ok(numbers.into_iter().map(|number| number - 1).collect())
    }
}

impl FromStr for Selection {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // A phone turns a hyphen into a dash, and people put spaces around it.
        let ends: Vec<&str> = text.split(['-', '–', '—']).map(str::trim).collect();
        let tidy = ends.join("-");
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let (first, last) = (first.parse::<usize>().ok()?, last.parse::<usize>().ok()?);
            (first >= 1 && first <= last).then_some(first..=last)
        };
        let parts = tidy
            .split([',', ';', ' ', '\u{a0}'])
            .filter(|part| !part.is_empty() && !AND.contains(part));
        match parts.map(range).collect::<Option<Vec<_>>>() {
            Some(ranges) if !ranges.is_empty() => Ok(Self(ranges)),
            _ => Err(Error::NotCardNumbers(text.into())),
        }
    }
}
