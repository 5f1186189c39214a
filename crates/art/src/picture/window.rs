//! A part of a picture.

use image::RgbaImage;

use super::pixels::rows;

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// Its first column.
    pub left: u32,
    /// Its first row.
    pub top: u32,
    /// Its number of columns.
    pub width: u32,
    /// Its number of rows.
    pub height: u32,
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
    pub fn with_ground(self, within: &RgbaImage) -> Self {
        self.enlarged(1.0, within)
    }

    /// The largest square in its middle.
    pub fn square(self) -> Self {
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
    pub fn cut_from(self, pixels: &RgbaImage) -> RgbaImage {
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

/// The pixels along a window's four sides.
pub(super) fn border(
    Window { left, top, width, height }: Window,
) -> impl Iterator<Item = (u32, u32)> {
    let across = (left..left + width).flat_map(move |x| [(x, top), (x, top + height - 1)]);
    across.chain((top..top + height).flat_map(move |y| [(left, y), (left + width - 1, y)]))
}
