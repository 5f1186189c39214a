//! Reading a length that a user typed, and holding it to its range.

use std::str::FromStr;

use parlour_words::Setting;

use crate::{Error, Millimetres};

impl Millimetres {
    /// The length in millimetres, unless it is out of range for a bleed.
    pub(crate) fn as_bleed(self) -> Result<f32, Error> {
        self.within(Some(Setting::Bleed), 0.0, 20.0)
    }

    /// The length in millimetres, unless it is outside `least..=most`. The refusal names any `setting`.
    pub(crate) fn within(
        self,
        setting: Option<Setting>,
        least: f32,
        most: f32,
    ) -> Result<f32, Error> {
        if (least..=most).contains(&self.0) {
            return Ok(self.0);
        }
        Err(Error::OutOfRange { setting, given: self, least: Self(least), most: Self(most) })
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
