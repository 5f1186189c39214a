//! A symbol's shape, as the packer sees it: one polygon without holes, in the unit circle.
//!
//! Saved decks place each symbol by that circle, so a change that moves it needs a new format version.

mod field;
mod mask;
mod probes;
mod simplify;

use image::RgbaImage;
use resvg::tiny_skia::Transform;

use crate::geometry::{self, Point, point};
pub(crate) use field::Field;
use mask::Mask;
pub use probes::ProbeGroup;
pub(crate) use probes::Probes;
pub(crate) use simplify::simplify;

/// How far the polygon may stray from the mask's edge, in cells.
const TOLERANCE: f32 = 0.9;
/// Bays narrower than twice this many cells are filled. The second is for a symbol in pieces.
const CLOSING_RADII: [usize; 2] = [9, 28];

/// How closely an outline follows the ink.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    Close,
    /// With the ink wholly inside the polygon, which can then serve as a clipping path.
    Loose,
    /// Without bays, so that nothing nestles among a word's letters.
    Convex,
}

/// The shape of an artwork, in each of the forms that a packer measures it by.
#[derive(Debug)]
pub struct Outline {
    /// Clockwise.
    pub polygon: Vec<Point>,
    /// No ink is further than this outside the polygon.
    pub slack: f32,
    /// The area that it covers.
    pub area: f32,
    /// The longer side of the upright box around it, as a share of the circle's diameter.
    pub side: f32,
    /// A few points of the edge, for the search.
    pub rough_probes: Probes,
    /// Every corner that could touch a neighbour, for the final fit.
    pub fine_probes: Probes,
    /// Each point's distance from the shape.
    pub field: Field,
}

impl Outline {
    /// The outline of all that is not clear, and the map from pixels to the unit circle.
    pub(crate) fn trace(pixels: &RgbaImage, fit: Fit) -> Option<(Self, Transform)> {
        let mask = Mask::of(pixels, CLOSING_RADII[1] + 4)?;
        let mask = if fit == Fit::Loose { mask.grown(1) } else { mask };
        let mut closed = CLOSING_RADII.iter().filter(|_| fit != Fit::Convex);
        let edge = closed.find_map(|&radius| mask.closed(radius).single_edge());
        let edge = edge.unwrap_or_else(|| geometry::hull(mask.row_ends()));
        let (corners, slack) = simplify(&edge, TOLERANCE);

        let (centre, radius) = geometry::enclosing_circle(&corners);
        let scale = 1.0 / (radius + slack);
        let polygon: Vec<Point> = corners.iter().map(|&at| (at - centre) * scale).collect();
        let extent = |axis: Point| {
            let reach = |way: Point| polygon.iter().map(|at| at.dot(way)).fold(0.0, f32::max);
            reach(axis) + reach(axis * -1.0)
        };
        let outline = Self {
            slack: slack * scale,
            area: geometry::area(&polygon),
            side: extent(point(1.0, 0.0)).max(extent(point(0.0, 1.0))) / 2.0,
            rough_probes: Probes::along(&simplify(&polygon, 0.05).0, 0.7),
            fine_probes: Probes::along(&polygon, 0.2),
            field: Field::new(&polygon),
            polygon,
        };
        Some((
            outline,
            mask.of_pixels.post_translate(-centre.x, -centre.y).post_scale(scale, scale),
        ))
    }
}

#[cfg(test)]
mod tests {
    use image::Rgba;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::geometry::edges;

    fn drawn(size: u32, is_ink: impl Fn(Point) -> bool) -> RgbaImage {
        RgbaImage::from_fn(size, size, |x, y| {
            Rgba([0, 0, 0, if is_ink(point(x as f32, y as f32)) { 255 } else { 0 }])
        })
    }

    #[test]
    fn all_ink_is_within_the_slack_of_the_polygon() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for trial in 0..60 {
            let size = [9, 100, 333][trial % 3];
            let mut spot = || point(random.random(), random.random()) * size as f32;
            let strokes: Vec<[Point; 2]> = (0..=trial % 4).map(|_| [spot(), spot()]).collect();
            let reach = (1 + trial % 7 * size as usize / 10) as f32;
            let pixels = drawn(size, |at| {
                strokes.iter().any(|&stroke| at.squared_distance_to_edge(stroke) < reach)
            });
            let fit = [Fit::Close, Fit::Loose, Fit::Convex][trial / 3 % 3];
            let (outline, to_unit) = Outline::trace(&pixels, fit).unwrap();
            let allowed = if fit == Fit::Loose { 0.0 } else { outline.slack } + 1e-5;
            for (x, y, _) in pixels.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
                for (right, down) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    let at = point((x + right) as f32, (y + down) as f32) * to_unit.sx
                        + point(to_unit.tx, to_unit.ty);
                    let near = |edge| at.squared_distance_to_edge(edge).sqrt() <= allowed;
                    assert!(at.length() <= 1.0001, "trial {trial}");
                    assert!(
                        geometry::contains(&outline.polygon, at)
                            || edges(&outline.polygon).any(near),
                        "trial {trial}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_hole_is_filled_and_a_wide_bay_is_kept() {
        let is_ring = |at: Point| (80.0..99.0).contains(&(at - point(100.0, 100.0)).length());
        let (ring, _) = Outline::trace(&drawn(200, is_ring), Fit::Close).unwrap();
        assert!(ring.field.at(point(0.0, 0.0)).0 < -0.9);
        let arch = drawn(200, |at| is_ring(at) && at.y < 150.0);
        let (arch, _) = Outline::trace(&arch, Fit::Close).unwrap();
        assert!(arch.field.at(point(0.0, 0.0)).0 > 0.7);
    }
}
