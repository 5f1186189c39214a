//! Fewer corners for a polygon, by Douglas and Peucker's method.

use crate::geometry::Point;

/// The corners to keep of a clockwise polygon, and how far outside them the original reaches.
pub(crate) fn simplify(polygon: &[Point], tolerance: f32) -> (Vec<Point>, f32) {
    let corner = |index: usize| polygon[index % polygon.len()];
    let (mut kept, mut slack) = (Vec::new(), 0.0f32);
    // Starting from thirds leaves a polygon even of a sliver.
    let thirds = [0, 1, 2, 3].map(|third| third * polygon.len() / 3);
    let mut stretches: Vec<(usize, usize)> =
        thirds.windows(2).rev().map(|ends| (ends[0], ends[1])).collect();
    while let Some((from, to)) = stretches.pop() {
        let chord = [corner(from), corner(to)];
        let distance = |index: usize| corner(index).squared_distance_to_edge(chord).sqrt();
        let farthest = (from + 1..to).max_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        match farthest.filter(|&index| distance(index) > tolerance) {
            Some(index) => stretches.extend([(index, to), (from, index)]),
            None => {
                let (start, along) = (chord[0], chord[1] - chord[0]);
                let is_outside = |&index: &usize| {
                    let offset = corner(index) - start;
                    along.cross(offset) <= 0.0
                        || !(0.0..=along.dot(along)).contains(&along.dot(offset))
                };
                slack = (from + 1..to).filter(is_outside).map(distance).fold(slack, f32::max);
                kept.push(start);
            }
        }
    }
    (kept, slack)
}
