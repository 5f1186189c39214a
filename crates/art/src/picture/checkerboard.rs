//! The grey checkerboard that stands for a clear ground, which web pages paint into their previews.

use image::{Rgba, RgbaImage};

use super::flood::flood;
use super::pixels::CLEAR;
use super::window::{Window, border};

/// How far JPEG's noise takes a square from its grey.
const NOISE: u8 = 9;
/// The range of the difference between the board's two greys. A real chessboard's differ by more.
const CONTRASTS: std::ops::RangeInclusive<u8> = 8..=110;

/// The picture with a checkerboard ground made clear, if it has one.
pub(super) fn without(pixels: RgbaImage) -> RgbaImage {
    match Board::of(&pixels) {
        Some(board) => board.cleared(&pixels).unwrap_or(pixels),
        None => pixels,
    }
}

struct Board {
    dark: u8,
    light: u8,
    /// The side of a square, in pixels.
    square: usize,
}

/// The level of a pixel that is opaque and has no colour.
fn grey(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> Option<u8> {
    (alpha == u8::MAX && red.abs_diff(green).max(green.abs_diff(blue)) <= 2 * NOISE)
        .then_some(green)
}

impl Board {
    /// Finds a board by the picture's edge, where two greys take turns at even steps, both across and down.
    fn of(pixels: &RgbaImage) -> Option<Self> {
        let (width, height) = pixels.dimensions();
        let edge = || border(Window { left: 0, top: 0, width, height });
        let mut levels: Vec<u8> =
            edge().filter_map(|(x, y)| grey(pixels.get_pixel(x, y))).collect();
        if levels.len() * 3 < edge().count() * 2 {
            return None;
        }
        levels.sort_unstable();
        let (dark, light) = (levels[levels.len() / 5], levels[levels.len() * 4 / 5]);
        let square_along = |line: Vec<(u32, u32)>| {
            let is_light =
                line.iter().map(|&(x, y)| pixels.get_pixel(x, y)[1] > dark.midpoint(light));
            let is_light: Vec<bool> = is_light.collect();
            let mut runs: Vec<usize> =
                is_light.chunk_by(|a, b| a == b).map(<[bool]>::len).collect();
            runs.sort_unstable();
            let usual = runs[runs.len() / 2];
            let regular: usize =
                runs.iter().filter(|run| run.abs_diff(usual) <= 1 + usual / 10).sum();
            (usual >= 3 && runs.len() >= 5 && regular * 5 >= line.len() * 3).then_some(usual)
        };
        let across = [0, height - 1]
            .into_iter()
            .find_map(|y| square_along((0..width).map(|x| (x, y)).collect()))?;
        let down = [0, width - 1]
            .into_iter()
            .find_map(|x| square_along((0..height).map(|y| (x, y)).collect()))?;
        (CONTRASTS.contains(&(light - dark)) && across.abs_diff(down) <= 1).then_some(Self {
            dark,
            light,
            square: across,
        })
    }

    /// The picture with the board made clear, or `None` if next to nothing would be left.
    fn cleared(&self, pixels: &RgbaImage) -> Option<RgbaImage> {
        let levels = self.dark.saturating_sub(NOISE + 3)..=self.light.saturating_add(NOISE + 3);
        let is_ground = |pixel: &Rgba<u8>| grey(pixel).is_some_and(|level| levels.contains(&level));
        let (width, height) = pixels.dimensions();
        let mut cleared = pixels.clone();
        let mut seen = vec![false; pixels.len() / 4];
        for (x, y, _) in pixels.enumerate_pixels().filter(|(.., pixel)| is_ground(pixel)) {
            let patch = flood(pixels, vec![(x, y)], &mut seen, is_ground);
            let count = |wanted: u8| {
                patch
                    .iter()
                    .filter(|&&(x, y)| pixels.get_pixel(x, y)[1].abs_diff(wanted) <= NOISE / 2)
                    .count()
            };
            let is_at_edge =
                patch.iter().any(|&(x, y)| x == 0 || y == 0 || x + 1 == width || y + 1 == height);
            // The board shows through a hole as both greys, which the white of an eye does not have.
            let is_hole = patch.len() >= self.square.pow(2)
                && count(self.dark).min(count(self.light)) * 5 >= patch.len();
            if is_at_edge || is_hole {
                patch.into_iter().for_each(|(x, y)| cleared.put_pixel(x, y, CLEAR));
            }
        }
        let left = cleared.pixels().filter(|pixel| pixel[3] > 0).count();
        (left * 200 >= pixels.len() / 4).then_some(cleared)
    }
}
