//! Lengths on paper.

use std::fmt::{self, Display};
use std::str::FromStr;

use parlour_words::{Value, decimal, msg};
use serde::{Deserialize, Serialize};

use crate::Error;

/// The millimetres in an inch.
pub const MM_PER_INCH: f32 = 25.4;

/// A length, read from text such as `85mm`, `8,5 cm` or `3.5in`.
///
/// ```
/// use parlour_art::Millimetres;
/// assert_eq!("2in".parse(), Ok(Millimetres(50.8)));
/// assert!("85".parse::<Millimetres>().is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Millimetres(pub f32);

impl Display for Millimetres {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}mm", (self.0 * 100.0).round() / 100.0)
    }
}

impl From<Millimetres> for Value {
    fn from(length: Millimetres) -> Self {
        let hundredths = (f64::from(length.0) * 100.0).round();
        let places: usize = if hundredths % 100.0 == 0.0 {
            0
        } else if hundredths % 10.0 == 0.0 {
            1
        } else {
            2
        };
        msg!(millimetres, count = decimal(hundredths / 100.0, places)).into()
    }
}

/// A length's number and its unit, which may be empty.
pub fn split_unit(text: &str) -> (&str, &str) {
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
        let scale = match unit.to_lowercase().as_str() {
            "mm" | "мм" => 1.0,
            "cm" | "см" => 10.0,
            "in" | "inch" | "\"" => 25.4,
            "" if number == 0.0 => 0.0,
            _ => return Err(refusal()),
        };
        Ok(Self((number * scale) as f32))
    }
}
