//! Times of day, on a dial and in digits.

use super::faces::{Drawing, SchoolFace, SchoolSymbol};
use super::spread;

/// The times of half a day, in steps of so many minutes. Each also shows as that of the other half.
pub(super) fn times(step: u32) -> Vec<SchoolSymbol> {
    let symbol = |index: u32| {
        let (hour, minute) = (1 + index * step / 60, index * step % 60);
        let digits = |hour: u32| format!("{hour}:{minute:02}");
        let dial = SchoolFace::Drawn(Drawing::Clock { hour: hour as u8, minute: minute as u8 });
        let texts = [hour, (hour + 12) % 24].map(|hour| SchoolFace::Text(digits(hour)));
        SchoolSymbol { name: digits(hour), faces: [dial].into_iter().chain(texts).collect() }
    };
    spread(12 * 60 / step).map(symbol).collect()
}
