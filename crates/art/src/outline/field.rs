//! The distance to a polygon from anywhere near it, as a table.

use wide::f32x4;

use crate::geometry::{Point, edges, point};
use crate::lanes::Points;

const SIDE: usize = 64;
/// The table covers the square this far each way from the origin.
const REACH: f32 = 1.2;
const PER_UNIT: f32 = (SIDE - 1) as f32 / (2.0 * REACH);

/// Distances that are negative inside.
#[derive(Debug)]
pub struct Field(Box<[[f32; SIDE]; SIDE]>);

impl Field {
    pub(super) fn new(polygon: &[Point]) -> Self {
        let coordinates: [f32; SIDE] = std::array::from_fn(|index| index as f32 / PER_UNIT - REACH);
        Self(Box::new(coordinates.map(|y| {
            let (mut nearest, mut sign) = ([f32::INFINITY; SIDE], [1.0; SIDE]);
            for [from, to] in edges(polygon) {
                // This is `squared_distance_to_edge`, with one division for the whole row.
                let along = to - from;
                let per_length = along * (1.0 / along.dot(along).max(f32::MIN_POSITIVE));
                for (nearest, &x) in nearest.iter_mut().zip(&coordinates) {
                    let offset = point(x, y) - from;
                    let away = offset - along * offset.dot(per_length).clamp(0.0, 1.0);
                    *nearest = if away.dot(away) < *nearest { away.dot(away) } else { *nearest };
                }
                if (from.y > y) != (to.y > y) {
                    let crossing = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                    let past = coordinates.partition_point(|&x| x < crossing);
                    sign[past..].iter_mut().for_each(|sign| *sign = -*sign);
                }
            }
            std::array::from_fn(|index| sign[index] * nearest[index].sqrt())
        })))
    }

    /// The distance and its gradient. Past the table's edge, its last cell is continued.
    #[inline]
    pub fn at(&self, at: Point) -> (f32, Point) {
        let (x, y) = ((at.x + REACH) * PER_UNIT, (at.y + REACH) * PER_UNIT);
        let cell = |coordinate: f32| (coordinate as i32).clamp(0, SIDE as i32 - 2) as usize;
        let (column, row) = (cell(x), cell(y));
        let (right, down) = (x - column as i32 as f32, y - row as i32 as f32);
        let (above, below) = (&self.0[row], &self.0[row + 1]);
        let (across, lower) =
            (above[column + 1] - above[column], below[column + 1] - below[column]);
        let top = above[column] + across * right;
        let fall = below[column] + lower * right - top;
        (top + fall * down, point(across + (lower - across) * down, fall) * PER_UNIT)
    }

    /// What [`at`](Self::at) gives, for four points.
    #[inline]
    pub fn at_each(&self, at: Points) -> (f32x4, Points) {
        let (x, y) = ((at.x + REACH) * PER_UNIT, (at.y + REACH) * PER_UNIT);
        let last = f32x4::splat((SIDE - 2) as f32);
        let cell = |coordinate: f32x4| {
            let inside = coordinate.fast_max(f32x4::ZERO).fast_min(last);
            inside.fast_trunc_int().round_float()
        };
        let (column, row) = (cell(x), cell(y));
        let (right, down) = (x - column, y - row);
        let table = self.0.as_flattened();
        let corners = |index: i32| {
            let index = (index as usize).min(table.len() - SIDE - 2);
            let (above, below) = (&table[index..], &table[index + SIDE..]);
            f32x4::from_array([above[0], above[1], below[0], below[1]])
        };
        let [a, b, c, d] = (row * SIDE as f32 + column).fast_trunc_int().to_array();
        let [top_left, top_right, bottom_left, bottom_right] =
            f32x4::transpose([corners(a), corners(b), corners(c), corners(d)]);
        let (across, lower) = (top_right - top_left, bottom_right - bottom_left);
        let top = top_left + across * right;
        let fall = bottom_left + lower * right - top;
        let gradient = Points { x: across + (lower - across) * down, y: fall };
        (top + fall * down, gradient * f32x4::splat(PER_UNIT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_holds_the_distance_to_the_nearest_edge() {
        // This is an L, whose inside is two rectangles.
        let corners = [(-0.8, -0.7), (0.9, -0.7), (0.9, 0.1), (0.2, 0.1), (0.2, 0.6), (-0.8, 0.6)];
        let polygon = corners.map(|(x, y)| point(x, y));
        let is_inside =
            |Point { x, y }| x > -0.8 && y > -0.7 && (x < 0.9 && y < 0.1 || x < 0.2 && y < 0.6);
        for (row, distances) in Field::new(&polygon).0.iter().enumerate() {
            for (column, &stored) in distances.iter().enumerate() {
                let at = point(column as f32 / PER_UNIT - REACH, row as f32 / PER_UNIT - REACH);
                let to_edges = edges(&polygon).map(|edge| at.squared_distance_to_edge(edge).sqrt());
                let nearest = to_edges.fold(f32::INFINITY, f32::min);
                let expected = if is_inside(at) { -nearest } else { nearest };
                assert!((stored - expected).abs() < 1e-5, "{at:?}: {stored} for {expected}");
            }
        }
    }

    #[test]
    fn four_points_at_once_get_what_each_gets_alone() {
        let field = Field::new(&[point(-0.9, -0.3), point(0.8, -0.5), point(0.1, 0.9)]);
        for step in -40..40 {
            let along = step as f32 / 20.0;
            let points =
                [point(along, 0.3), point(-0.7, along), point(along, along), point(2.0, along)];
            let (distances, gradients) = field.at_each(Points::new(points));
            for (lane, at) in points.into_iter().enumerate() {
                let gradient = point(gradients.x.to_array()[lane], gradients.y.to_array()[lane]);
                assert_eq!((distances.to_array()[lane], gradient), field.at(at), "{at:?}");
            }
        }
    }
}
