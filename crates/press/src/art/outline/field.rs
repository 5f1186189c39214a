//! The distance to a polygon from anywhere near it, as a table.

use crate::ground::geometry::{Point, edges, point};

const SIDE: usize = 64;
/// The table covers the square this far each way from the origin.
const REACH: f32 = 1.2;
const PER_UNIT: f32 = (SIDE - 1) as f32 / (2.0 * REACH);

/// Distances that are negative inside.
#[derive(Debug)]
pub(crate) struct Field(Box<[[f32; SIDE]; SIDE]>);

impl Field {
    pub(super) fn new(polygon: &[Point]) -> Self {
        let coordinates: [f32; SIDE] = std::array::from_fn(|index| index as f32 / PER_UNIT - REACH);
        Self(Box::new(coordinates.map(|y| {
            let (mut nearest, mut sign) = ([f32::INFINITY; SIDE], [1.0; SIDE]);
            for [from, to] in edges(polygon) {
                for (nearest, x) in nearest.iter_mut().zip(coordinates) {
                    *nearest = nearest.min(point(x, y).squared_distance_to_edge([from, to]));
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
    pub(crate) fn at(&self, at: Point) -> (f32, Point) {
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
}
