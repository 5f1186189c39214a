//! The refusals of a picture that all the decoders share.

use parlour_words::msg;

use crate::Error;
use crate::limits::MAX_PIXELS;

/// The refusal of a picture in which nothing would print.
pub fn blank() -> Error {
    Error::BadFile(msg!(picture_blank))
}

pub(super) fn unreadable(format: &'static str) -> Error {
    Error::BadFile(msg!(picture_other_format, format))
}

/// The refusal of a damaged picture. What a decoder says of the damage is of no use to the person who has the
/// file.
pub(super) fn damaged() -> Error {
    Error::BadFile(msg!(picture_damaged))
}

/// How many pixels a picture of this size has, unless it has none or too many.
pub(super) fn pixel_count((width, height): (u32, u32)) -> Result<u64, Error> {
    match u64::from(width) * u64::from(height) {
        0 => Err(blank()),
        count @ 1..=MAX_PIXELS => Ok(count),
        _ => Err(Error::BadFile(msg!(
            picture_too_many_pixels,
            width,
            height,
            millions = MAX_PIXELS / 1_000_000
        ))),
    }
}
