//! Holding a length to its range.

use parlour_words::Setting;

use crate::{Error, Millimetres};

/// The length in millimetres, unless it is out of range for a bleed.
pub(crate) fn as_bleed(length: Millimetres) -> Result<f32, Error> {
    within(length, Some(Setting::Bleed), 0.0, 20.0)
}

/// The length in millimetres, unless it is outside `least..=most`. The refusal names any `setting`.
pub(crate) fn within(
    given: Millimetres,
    setting: Option<Setting>,
    least: f32,
    most: f32,
) -> Result<f32, Error> {
    if (least..=most).contains(&given.0) {
        return Ok(given.0);
    }
    Err(Error::OutOfRange { setting, given, least: Millimetres(least), most: Millimetres(most) })
}
