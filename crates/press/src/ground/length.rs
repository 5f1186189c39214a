//! Lengths on paper.

use std::fmt::{self, Display};

use parlour_words::{Value, decimal, msg};
use serde::{Deserialize, Serialize};

pub(crate) const MM_PER_INCH: f32 = 25.4;

/// A length, read from text such as `85mm`, `8,5 cm` or `3.5in`.
///
/// ```
/// use parlour_press::Millimetres;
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
