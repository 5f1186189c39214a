//! Separating a picture from its background, which is called its ground here.

use image::{Rgba, RgbaImage};

use super::dust;
use super::pixels::{CLEAR, darkest, is_photographic, on_white, rows};

/// Anything less opaque than this does not show in print.
const FAINTEST: u8 = 8;
/// The darkest that white paper is in a scan.
const DARKEST_PAPER: u8 = 216;

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) left: u32,
    pub(crate) top: u32,
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Window {
    /// The smallest window that holds every pixel that is not clear.
    pub(crate) fn around_ink(pixels: &RgbaImage) -> Option<Self> {
        Self::around_all(pixels, |pixel| pixel[3] > 0)
    }

    /// The smallest window that holds every pixel that passes a test.
    pub(super) fn around_all(pixels: &RgbaImage, test: impl Fn(&[u8; 4]) -> bool) -> Option<Self> {
        let has_any = |row: &[[u8; 4]]| row.iter().any(&test);
        let (top, bottom) = (rows(pixels).position(has_any)?, rows(pixels).rposition(has_any)?);
        let (mut left, mut end) = (pixels.width() as usize, 0);
        // Only what lies outside the window so far can widen it.
        for row in rows(pixels).take(bottom + 1).skip(top) {
            left = row[..left].iter().position(&test).unwrap_or(left);
            end += row[end..].iter().rposition(&test).map_or(0, |last| last + 1);
        }
        Self::around([(left as u32, top as u32), (end as u32 - 1, bottom as u32)].into_iter())
    }

    pub(super) fn around(points: impl Iterator<Item = (u32, u32)>) -> Option<Self> {
        let boxes = points.map(|(x, y)| [x, y, x, y]);
        let [left, top, right, bottom] = boxes
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
        Some(Self { left, top, width: right - left + 1, height: bottom - top + 1 })
    }

    /// The window in a copy of the picture that is `scale` times as large, with a strip of ground around it.
    pub(super) fn enlarged(self, scale: f32, within: &RgbaImage) -> Self {
        let strip = self.width.max(self.height) / 25 + 2;
        let scaled = |length: u32| (length as f32 * scale) as u32;
        let (left, top) =
            (scaled(self.left.saturating_sub(strip)), scaled(self.top.saturating_sub(strip)));
        let (left, top) = (left.min(within.width() - 1), top.min(within.height() - 1));
        Self {
            left,
            top,
            width: scaled(self.width + 2 * strip),
            height: scaled(self.height + 2 * strip),
        }
    }

    /// The window with a strip of the ground around it.
    pub(crate) fn with_ground(self, within: &RgbaImage) -> Self {
        self.enlarged(1.0, within)
    }

    /// The largest square in its middle.
    pub(crate) fn square(self) -> Self {
        let side = self.width.min(self.height);
        Self {
            left: self.left + (self.width - side) / 2,
            top: self.top + (self.height - side) / 2,
            width: side,
            height: side,
        }
    }

    pub(super) fn holds(self, (x, y): (u32, u32)) -> bool {
        x.wrapping_sub(self.left) < self.width && y.wrapping_sub(self.top) < self.height
    }

    /// A copy of as much of the window as lies within the picture.
    pub(crate) fn cut_from(self, pixels: &RgbaImage) -> RgbaImage {
        let (left, top) = (self.left.min(pixels.width()), self.top.min(pixels.height()));
        let width = self.width.min(pixels.width() - left);
        let mut part = RgbaImage::new(width, self.height.min(pixels.height() - top));
        let lines = part.as_chunks_mut::<4>().0.chunks_mut(width.max(1) as usize);
        for (line, row) in lines.zip(rows(pixels).skip(top as usize)) {
            line.copy_from_slice(&row[left as usize..][..width as usize]);
        }
        part
    }
}

/// A picture with its ground made clear.
pub(crate) struct Cutout {
    pub(crate) pixels: RgbaImage,
    /// Where the picture is, among the pixels.
    pub(crate) window: Window,
    /// Whether it lay on white.
    pub(crate) had_ground: bool,
    /// Whether it is a whole rectangle, with no shape of its own.
    pub(crate) is_photo: bool,
}

impl Cutout {
    /// Makes any white ground clear. It gives `None` if nothing would show on white card.
    pub(crate) fn of(mut pixels: RgbaImage, remove_dust: bool) -> Option<Self> {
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

pub(super) fn border(
    Window { left, top, width, height }: Window,
) -> impl Iterator<Item = (u32, u32)> {
    let across = (left..left + width).flat_map(move |x| [(x, top), (x, top + height - 1)]);
    across.chain((top..top + height).flat_map(move |y| [(left, y), (left + width - 1, y)]))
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

/// The pixels that pass `test` and are joined to one of the `starts` by others that do.
pub(super) fn flood(
    pixels: &RgbaImage,
    mut starts: Vec<(u32, u32)>,
    seen: &mut [bool],
    test: impl Fn(&Rgba<u8>) -> bool,
) -> Vec<(u32, u32)> {
    let (width, height) = pixels.dimensions();
    let mut take = |&(x, y): &(u32, u32)| {
        x < width
            && y < height
            && !std::mem::replace(&mut seen[y as usize * width as usize + x as usize], true)
            && test(pixels.get_pixel(x, y))
    };
    starts.retain(&mut take);
    let mut next = 0;
    while let Some(&(x, y)) = starts.get(next) {
        let neighbours = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        starts.extend(neighbours.into_iter().filter(&mut take));
        next += 1;
    }
    starts
}
