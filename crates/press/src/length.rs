//! Lengths on paper.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Error;

pub(crate) const MM_PER_INCH: f32 = 25.4;

/// A length, read from text such as `85mm`, `8,5 cm` or `3.5in`.
///
/// ```
/// use parlour_press::Millimetres;
/// assert_eq!("2in".parse(), Ok(Millimetres(50.8)));
/// assert!("85".parse::<Millimetres>().is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Millimetres(pub f32);

impl Millimetres {
    /// Refuses a length outside `least..=most`, by the name of its option.
    pub(crate) fn within(self, option: &'static str, least: f32, most: f32) -> Result<f32, Error> {
        if (least..=most).contains(&self.0) {
            return Ok(self.0);
        }
        Err(Error::OutOfRange { option, given: self, least: Self(least), most: Self(most) })
    }
}

/// A length's number and its unit, which may be empty.
pub(crate) fn split_unit(text: &str) -> (&str, &str) {
    let text = text.trim();
    let number = text.trim_end_matches(|letter: char| letter.is_alphabetic() || letter == '"');
    (number.trim_end(), &text[number.len()..])
}

impl FromStr for Millimetres {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refusal = || Error::NotALength(text.into());
        let (number, unit) = split_unit(text);
        let number: f64 = number.replace(',', ".").parse().map_err(|_| refusal())?;
        let scale = match unit.to_ascii_lowercase().as_str() {
            "mm" => 1.0,
            "cm" => 10.0,
            "in" | "inch" | "\"" => 25.4,
            "" if number == 0.0 => 0.0,
            _ => return Err(refusal()),
        };
        Ok(Self((number * scale) as f32))
    }
}

impl Display for Millimetres {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}mm", (self.0 * 100.0).round() / 100.0)
    }
}
