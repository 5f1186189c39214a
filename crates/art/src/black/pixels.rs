//! Photos in grey, and other pixels as line art.

use image::{Rgba, RgbaImage};

use crate::picture::on_white;

/// A colour that is no lighter than this prints as black, and any other as white.
pub(super) const DARK: u8 = 72;
/// Two colours that differ by more than this, in any channel, have a line between them.
const EDGE: u8 = 36;

pub(super) fn lightness([red, green, blue]: [u8; 3]) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000) as u8
}

/// The picture in grey, stretched so that its darkest hundredth is black and its lightest one white.
pub fn greyed(pixels: &RgbaImage) -> RgbaImage {
    const LEAST_RANGE: u8 = 64;
    let shown = pixels.pixels().filter(|pixel| pixel[3] > 0);
    let mut levels: Vec<u8> = shown.map(|pixel| lightness(on_white(pixel))).collect();
    levels.sort_unstable();
    let level_at = |percent: usize| levels.get(levels.len() * percent / 100).copied().unwrap_or(0);
    let darkest = level_at(1).min(u8::MAX - LEAST_RANGE);
    let range = level_at(99).saturating_sub(darkest).max(LEAST_RANGE);
    RgbaImage::from_fn(pixels.width(), pixels.height(), |x, y| {
        let pixel = pixels.get_pixel(x, y);
        let above = lightness(on_white(pixel)).saturating_sub(darkest).min(range);
        let level = (255 * u32::from(above) / u32::from(range)) as u8;
        Rgba([level, level, level, pixel[3]])
    })
}

/// The picture in black where it is dark or two colours meet, and white elsewhere.
pub fn line_art(pixels: &RgbaImage) -> RgbaImage {
    let reach = i64::from((pixels.width().max(pixels.height()) / 110).max(1));
    let at = |x: i64, y: i64| {
        let pixel = pixels.get_pixel_checked(x.try_into().ok()?, y.try_into().ok()?)?;
        (pixel[3] >= 128).then(|| on_white(pixel))
    };
    RgbaImage::from_fn(pixels.width(), pixels.height(), |x, y| {
        let (x, y) = (i64::from(x), i64::from(y));
        let Some(own) = at(x, y) else { return Rgba([255, 255, 255, 0]) };
        let differs = |other: [u8; 3]| own.iter().zip(other).any(|(a, b)| a.abs_diff(b) > EDGE);
        let is_edge = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().any(|(across, down)| {
            // The rim has no other side to lie on, so it reaches twice as far inwards.
            at(x + 2 * across * reach, y + 2 * down * reach).is_none()
                || at(x + across * reach, y + down * reach).is_none_or(differs)
        });
        let level = if is_edge || lightness(own) <= DARK { 0 } else { 255 };
        Rgba([level, level, level, 255])
    })
}
