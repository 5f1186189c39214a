//! Points and polygons. Angles go through `libm`, so that every platform gets the same bits.

use std::ops::{Add, AddAssign, Mul, Sub};

use resvg::tiny_skia::{Path, PathBuilder, PathSegment, Transform};

/// A point or a vector, with y downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The distance to the right.
    pub x: f32,
    /// The distance downwards.
    pub y: f32,
}

/// The point with these coordinates.
pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The unit vector at this angle, clockwise from the right.
    pub fn direction(radians: f32) -> Self {
        let (sin, cos) = libm::sincosf(radians);
        point(cos, sin)
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The distance from the origin.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// This vector turned by the angle of `by` and scaled by its length: a product of complex numbers.
    pub fn turned(self, by: Self) -> Self {
        point(self.x * by.x - self.y * by.y, self.x * by.y + self.y * by.x)
    }

    /// The mirror image, which as a direction is the opposite turn.
    pub fn mirrored(self) -> Self {
        point(self.x, -self.y)
    }

    /// The square of the distance to the nearest point of an edge.
    pub fn squared_distance_to_edge(self, [from, to]: [Self; 2]) -> f32 {
        let (along, offset) = (to - from, self - from);
        let share = (offset.dot(along) / along.dot(along).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
        let away = offset - along * share;
        away.dot(away)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// The transform that scales, turns clockwise, and then moves the origin to `centre`.
pub fn placed(centre: Point, degrees: f32, scale: f32) -> Transform {
    let by = Point::direction(degrees.to_radians()) * scale;
    Transform::from_row(by.x, by.y, -by.y, by.x, centre.x, centre.y)
}

/// A polygon's edges, with the one that closes it.
pub fn edges(polygon: &[Point]) -> impl Iterator<Item = [Point; 2]> + '_ {
    let next = polygon.iter().skip(1).chain(polygon.first());
    polygon.iter().zip(next).map(|(&from, &to)| [from, to])
}

/// A polygon's signed area, which is positive if it runs clockwise.
pub fn area(polygon: &[Point]) -> f32 {
    edges(polygon).map(|[from, to]| from.cross(to)).sum::<f32>() / 2.0
}

/// Whether a point lies inside a polygon.
pub fn contains(polygon: &[Point], at: Point) -> bool {
    let crosses_ray = |&[from, to]: &[Point; 2]| {
        (from.y > at.y) != (to.y > at.y) && ((to - from).cross(at - from) > 0.0) == (to.y > from.y)
    };
    edges(polygon).filter(crosses_ray).count() % 2 == 1
}

/// The squared distance between two edges, which is zero if they cross.
pub fn squared_distance_between(a: [Point; 2], b: [Point; 2]) -> f32 {
    let straddles = |[from, to]: [Point; 2], ends: [Point; 2]| {
        (to - from).cross(ends[0] - from) * (to - from).cross(ends[1] - from) < 0.0
    };
    if straddles(a, b) && straddles(b, a) {
        return 0.0;
    }
    let to = |ends: [Point; 2], edge| ends.map(|end| end.squared_distance_to_edge(edge));
    to(a, b).into_iter().chain(to(b, a)).fold(f32::INFINITY, f32::min)
}

/// The convex hull, clockwise, by Andrew's monotone chain.
pub(crate) fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let chain = |points: &mut dyn Iterator<Item = &Point>| {
        let mut chain: Vec<Point> = Vec::new();
        for &next in points {
            while matches!(chain[..], [.., a, b] if (b - a).cross(next - a) <= 0.0) {
                chain.pop();
            }
            chain.push(next);
        }
        chain.pop();
        chain
    };
    [chain(&mut points.iter()), chain(&mut points.iter().rev())].concat()
}

/// The centre and radius of a circle around all the points, within about 0.3% of the smallest.
///
/// Bădoiu and Clarkson's method: step towards the farthest point, less far each time.
pub(crate) fn enclosing_circle(points: &[Point]) -> (Point, f32) {
    let farthest = |centre: Point| {
        let (mut farthest, mut most) = (Point::default(), 0.0);
        for offset in points.iter().map(|&point| point - centre) {
            if offset.dot(offset) >= most {
                (farthest, most) = (offset, offset.dot(offset));
            }
        }
        farthest
    };
    let mut centre = Point::default();
    for step in 1..=400 {
        centre += farthest(centre) * (1.0 / step as f32);
    }
    (centre, farthest(centre).length())
}

/// A polygon as a closed path.
pub fn polygon_path(polygon: impl IntoIterator<Item = Point>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for corner in polygon {
        if path.is_empty() {
            path.move_to(corner.x, corner.y)
        } else {
            path.line_to(corner.x, corner.y)
        }
    }
    path.close();
    path.finish()
}

/// A box from the origin with rounded corners. A square whose radius is half its side is a disc.
pub fn rounded_box(size: Point, radius: f32) -> Option<Path> {
    // How far along its tangents a cubic's handles lie, for a quarter circle.
    const HANDLE: f32 = 0.552_284_8;
    let mut path = PathBuilder::new();
    let mut along = point(radius, 0.0);
    path.move_to(radius, 0.0);
    for corner in [point(size.x, 0.0), size, point(0.0, size.y), Point::default()] {
        let onward = along.turned(point(0.0, 1.0));
        let (start, end) = (corner - along, corner + onward);
        let (first, second) = (start + along * HANDLE, end - onward * HANDLE);
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        along = onward;
    }
    path.close();
    path.finish()
}

/// A path as the attribute `d` of SVG has it.
pub fn path_data(path: &Path) -> String {
    let segments = path.segments().map(|segment| {
        let (command, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(handle, to) => ('Q', vec![handle, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        let numbers = points
            .iter()
            .flat_map(|point| [point.x, point.y])
            .map(|number| (number * 1e4).round() / 1e4);
        format!("{command}{}", parlour_words::joined(numbers, " "))
    });
    segments.collect()
}
