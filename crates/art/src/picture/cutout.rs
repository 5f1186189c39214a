//! Separating a picture from its background, which is called its ground here.

use image::{Rgba, RgbaImage};

use super::dust;
use super::flood::flood;
use super::pixels::{CLEAR, darkest, is_photographic, on_white};
use super::window::{Window, border};

/// Anything less opaque than this does not show in print.
pub(super) const FAINTEST: u8 = 8;
/// The darkest that white paper is in a scan.
const DARKEST_PAPER: u8 = 216;

/// A picture with its ground made clear.
#[derive(Debug)]
pub struct Cutout {
    /// The picture, clear wherever its ground was.
    pub pixels: RgbaImage,
    /// Where the picture is, among the pixels.
    pub window: Window,
    /// Whether it lay on white.
    pub(crate) had_ground: bool,
    /// Whether it is a whole rectangle, with no shape of its own.
    pub is_photo: bool,
}

impl Cutout {
    /// Makes any white ground clear. It gives `None` if nothing would show on white card.
    pub fn of(mut pixels: RgbaImage, remove_dust: bool) -> Option<Self> {
        for pixel in pixels.as_chunks_mut::<4>().0 {
            // As one number and without a branch, so that many pixels are done at a time.
            let (own, clear) = (u32::from_le_bytes(*pixel), u32::from_le_bytes(CLEAR.0));
            *pixel = if own >> 24 < u32::from(FAINTEST) { clear } else { own }.to_le_bytes();
        }
        let whole = Window::around_ink(&pixels)?;
        let was_full = is_full(&pixels, whole);
        let paper = was_full.then(|| paper_level(&pixels, whole)).flatten();
        if let Some(level) = paper {
            let is_ground = |pixel: &Rgba<u8>| darkest(pixel) >= level;
            let mut seen = vec![false; pixels.len() / 4];
            for (x, y) in flood(&pixels, border(whole).collect(), &mut seen, is_ground) {
                pixels.put_pixel(x, y, CLEAR);
            }
        }
        if remove_dust && (paper.is_some() || !was_full) {
            dust::clear(&mut pixels, paper);
        }
        let window = Window::around_ink(&pixels)?;
        let is_trimmed = (window.width, window.height) != pixels.dimensions();
        let is_photo = is_full(&pixels, window) && (!is_trimmed || is_photographic(&pixels));
        let shows = pixels.pixels().any(|pixel| darkest(pixel) < 245);
        shows.then_some(Self { pixels, window, had_ground: paper.is_some(), is_photo })
    }
}

/// The picture without the ground of any one colour that most of its edge has, if there is such.
pub(super) fn without_plain_ground(mut pixels: RgbaImage) -> Option<RgbaImage> {
    /// How far shadows and noise may take the ground from its usual colour.
    const TOLERANCE: u8 = 36;
    let (width, height) = pixels.dimensions();
    let is_outside = |x: u32, y: u32| x >= width || y >= height || pixels.get_pixel(x, y)[3] == 0;
    let is_at_edge = |&(x, y): &(u32, u32)| {
        let neighbours = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        !is_outside(x, y) && neighbours.into_iter().any(|(x, y)| is_outside(x, y))
    };
    let edge: Vec<(u32, u32)> =
        (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(is_at_edge).collect();
    let median = |channel: usize| {
        let mut levels: Vec<u8> =
            edge.iter().map(|&(x, y)| pixels.get_pixel(x, y)[channel]).collect();
        levels.sort_unstable();
        levels.get(levels.len() / 2).copied()
    };
    let ground = [median(0)?, median(1)?, median(2)?];
    let is_ground = |pixel: &Rgba<u8>| {
        pixel[3] > 0
            && ground.iter().zip(pixel.0).all(|(usual, own)| usual.abs_diff(own) <= TOLERANCE)
    };
    if edge.iter().filter(|&&(x, y)| is_ground(pixels.get_pixel(x, y))).count() * 2 < edge.len() {
        return None;
    }
    let mut seen = vec![false; pixels.len() / 4];
    for (x, y) in flood(&pixels, edge, &mut seen, is_ground) {
        pixels.put_pixel(x, y, CLEAR);
    }
    Some(pixels)
}

fn is_full(pixels: &RgbaImage, window: Window) -> bool {
    let is_ink = |pixel: &[u8; 4]| u32::from(u32::from_le_bytes(*pixel) >> 24 > 0);
    let ink: u32 = pixels.as_chunks::<4>().0.iter().map(is_ink).sum();
    f64::from(ink) >= 0.99 * f64::from(window.width) * f64::from(window.height)
}

/// How dark the ground gets, if the picture lies on white: most of its border, and three corners.
/// A portrait against a white wall has two.
fn paper_level(pixels: &RgbaImage, window: Window) -> Option<u8> {
    let level = |(x, y): (u32, u32)| {
        let pixel = pixels.get_pixel(x, y);
        let lightest = on_white(pixel).into_iter().fold(0, u8::max);
        Some(darkest(pixel)).filter(|&level| level >= DARKEST_PAPER && lightest - level <= 24)
    };
    let (xs, ys) = (
        [window.left, window.left + window.width - 1],
        [window.top, window.top + window.height - 1],
    );
    let corners = xs.into_iter().flat_map(|x| ys.map(|y| (x, y))).filter_map(level).count();
    let mut levels: Vec<u8> = border(window).filter_map(level).collect();
    levels.sort_unstable();
    let is_mostly_paper = levels.len() * 5 >= border(window).count() * 3;
    // The allowance of 14 levels is for JPEG's noise.
    (corners >= 3 && is_mostly_paper).then(|| levels[levels.len() / 20] - 14)
}
