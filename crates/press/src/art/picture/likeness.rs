//! Knowing one picture in two files.

use image::RgbaImage;
use image::imageops::{self, FilterType};

use super::Window;
use super::pixels::{flattened, on_white};

const SIDE: u32 = 20;

/// A tiny copy, which saving in another format or size hardly changes.
#[derive(Debug)]
pub(crate) struct Likeness {
    aspect: f32,
    colours: Vec<u8>,
    /// The mean square by which its colours differ from their own mean.
    variance: f32,
}

impl Likeness {
    pub(crate) fn of(pixels: &RgbaImage) -> Self {
        // Measured from the strong ink, since JPEG leaves a faint halo round a drawing.
        let strong = pixels
            .enumerate_pixels()
            .filter(|(.., pixel)| on_white(pixel).iter().any(|&colour| colour < 170));
        let window = Window::round(strong.map(|(x, y, _)| (x, y)));
        let is_most = |window: &Window| {
            10 * window.width.min(window.height) > 7 * pixels.width().min(pixels.height())
        };
        let trimmed = window.filter(is_most).map(|window| window.cut_from(pixels));
        let pixels = trimmed.as_ref().unwrap_or(pixels);
        let flat = flattened(pixels);
        let rough =
            imageops::thumbnail(&flat, flat.width().min(6 * SIDE), flat.height().min(6 * SIDE));
        let colours = imageops::resize(&rough, SIDE, SIDE, FilterType::Triangle).into_raw();
        let spread = |channel: usize| {
            let values = || colours.iter().skip(channel).step_by(3).map(|&value| f32::from(value));
            let mean = values().sum::<f32>() / (SIDE * SIDE) as f32;
            values().map(|value| (value - mean) * (value - mean)).sum::<f32>()
        };
        let variance = (0..3).map(spread).sum::<f32>() / colours.len() as f32;
        Self { aspect: pixels.width() as f32 / pixels.height() as f32, colours, variance }
    }

    /// No spot may differ much, which parts two clock faces, and the whole must differ far less
    /// than each varies, which parts two plain colours.
    pub(crate) fn matches(&self, other: &Self) -> bool {
        let differences =
            || self.colours.iter().zip(&other.colours).map(|(a, b)| f32::from(a.abs_diff(*b)));
        let mean_square = || {
            differences().map(|difference| difference * difference).sum::<f32>()
                / self.colours.len() as f32
        };
        (self.aspect / other.aspect - 1.0).abs() < 0.03
            && differences().all(|difference| difference <= 14.0)
            && mean_square() <= 0.002 * self.variance.min(other.variance)
    }
}
