//! Where a picture has ink, on a coarse grid.

use image::RgbaImage;
use resvg::tiny_skia::Transform;

use crate::geometry::{Point, point};
use crate::picture::{Window, ink_in, rows};

/// Cells along the longer side of the ink.
const CELLS: f32 = 256.0;

/// Every cell that any ink touches, with an empty border around them.
pub(super) struct Mask {
    width: usize,
    cells: Vec<bool>,
    /// The map from pixels to cells.
    pub(super) of_pixels: Transform,
}

impl Mask {
    pub(super) fn of(pixels: &RgbaImage, border: usize) -> Option<Self> {
        let ink = Window::around_ink(pixels)?;
        let scale = CELLS / ink.width.max(ink.height) as f32;
        // Enlarging smears a pixel halfway into its neighbours.
        let smear = if scale > 1.0 { 0.5 } else { 0.0 };
        let start = border as f32 + (smear * scale).ceil();
        let span = |from: usize, to: usize| {
            let edge = |pixel: f32| start + pixel * scale;
            edge(from as f32 - smear) as usize..edge(to as f32 + smear).ceil() as usize
        };
        let width = span(0, ink.width as usize).end + border;
        let mut cells = vec![false; width * (span(0, ink.height as usize).end + border)];
        for (y, row) in rows(pixels).skip(ink.top as usize).take(ink.height as usize).enumerate() {
            for run in ink_in(&row[ink.left as usize..][..ink.width as usize]) {
                for line in span(y, y + 1) {
                    cells[line * width..][span(run.start as usize, run.end as usize)].fill(true);
                }
            }
        }
        let of_pixels = Transform::from_translate(-(ink.left as f32), -(ink.top as f32))
            .post_scale(scale, scale)
            .post_translate(start, start);
        Some(Self { width, cells, of_pixels })
    }

    /// Each run of cells with this value, as its row, its first column and the one past its last.
    fn runs(&self, value: bool) -> impl Iterator<Item = (usize, usize, usize)> + '_ {
        self.cells.chunks(self.width).enumerate().flat_map(move |(y, row)| {
            let runs = row.chunk_by(|a, b| a == b).scan(0, move |x, run| {
                *x += run.len();
                Some((run[0] == value).then_some((y, *x - run.len(), *x)))
            });
            runs.flatten()
        })
    }

    /// Spreads the cells that have `value` by a disc. One of radius 1 takes in all 8 neighbours.
    fn spread(&self, value: bool, radius: usize) -> Self {
        let mut cells = self.cells.clone();
        let height = cells.len() / self.width;
        let reaches: Vec<usize> =
            (0..=radius).map(|down| (radius * radius + radius - down * down).isqrt()).collect();
        for (y, from, to) in self.runs(value) {
            for line in y.saturating_sub(radius)..(y + radius + 1).min(height) {
                let reach = reaches[line.abs_diff(y)];
                let columns = from.saturating_sub(reach)..(to + reach).min(self.width);
                cells[line * self.width..][columns].fill(value);
            }
        }
        Self { cells, ..*self }
    }

    pub(super) fn grown(&self, radius: usize) -> Self {
        self.spread(true, radius)
    }

    /// With every place filled that a disc of this radius cannot reach.
    pub(super) fn closed(&self, radius: usize) -> Self {
        self.grown(radius).spread(false, radius)
    }

    /// The corners of each run of ink, among which are those of its hull.
    pub(super) fn row_ends(&self) -> Vec<Point> {
        let corners = |(y, from, to)| [(from, y), (to, y), (from, y + 1), (to, y + 1)];
        self.runs(true).flat_map(corners).map(|(x, y)| point(x as f32, y as f32)).collect()
    }

    /// The outer edge, clockwise along the cells' sides, if one such edge goes around all the ink.
    pub(super) fn single_edge(&self) -> Option<Vec<Point>> {
        let width = self.width as isize;
        let first = self.cells.iter().position(|&ink| ink)? as isize;
        // For each heading from east, clockwise: a step, and the cell ahead on its right.
        // A corner has the index of the cell below it and to its right.
        let ways = [(1, 0), (width, -1), (-1, -width - 1), (-width, -width)];
        let mut crossings = vec![false; self.cells.len()];
        let (mut at, mut heading, mut edge) = (first, 0, Vec::new());
        loop {
            // Left first, so that cells which meet at a corner count as joined.
            let has_ink = |way: &usize| self.cells[(at + ways[*way].1) as usize];
            let next = [3, 0, 1].map(|turn| (heading + turn) % 4).into_iter().find(has_ink)?;
            if next != heading || edge.is_empty() {
                edge.push(point((at % width) as f32, (at / width) as f32));
            }
            heading = next;
            let step = ways[heading].0;
            if heading % 2 == 1 {
                crossings[at.min(at + step) as usize] ^= true;
            }
            at += step;
            if at == first {
                break;
            }
        }
        let mut inside = false;
        let is_enclosed = |(&ink, crossing): (&bool, bool)| {
            inside ^= crossing;
            inside || !ink
        };
        self.cells.iter().zip(crossings).all(is_enclosed).then_some(edge)
    }
}
