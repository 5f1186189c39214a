//! Four points at a time, in the vectors that every processor and browser has.
//!
//! Only operations that IEEE 754 rounds exactly are used, and sums are taken in a fixed order, so every
//! platform gets the same bits.

use std::ops::{Add, Mul, Sub};

use wide::f32x4;

use super::geometry::Point;

pub(crate) const LANES: usize = 4;

/// One point in each lane. Its methods are those of [`Point`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Points {
    /// Each point's distance to the right.
    pub x: f32x4,
    /// Each point's distance downwards.
    pub y: f32x4,
}

impl Points {
    /// These points, side by side.
    pub fn new(points: [Point; LANES]) -> Self {
        Self {
            x: f32x4::from_array(points.map(|at| at.x)),
            y: f32x4::from_array(points.map(|at| at.y)),
        }
    }

    /// The same point in every lane.
    #[inline]
    pub fn splat(at: Point) -> Self {
        Self { x: f32x4::splat(at.x), y: f32x4::splat(at.y) }
    }

    /// The dot product of each pair.
    #[inline]
    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product of each pair.
    #[inline]
    pub fn cross(self, other: Self) -> f32x4 {
        self.x * other.y - self.y * other.x
    }

    /// Each point, turned about the origin by a direction.
    #[inline]
    pub fn turned(self, by: Self) -> Self {
        Self { x: self.x * by.x - self.y * by.y, y: self.x * by.y + self.y * by.x }
    }
}

impl Add for Points {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Points {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for Points {
    type Output = Self;
    #[inline]
    fn mul(self, factors: f32x4) -> Self {
        Self { x: self.x * factors, y: self.y * factors }
    }
}

/// The sum of the lanes. The library's own makes no promise about its order.
#[inline]
pub fn sum(lanes: f32x4) -> f32 {
    let [a, b, c, d] = lanes.to_array();
    (a + c) + (b + d)
}
