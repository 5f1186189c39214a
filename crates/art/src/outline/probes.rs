//! The points of an outline at which the packer looks for its neighbours.

use wide::f32x4;

use crate::geometry::{Point, edges};
use crate::lanes::{LANES, Points};

/// Probes in their order around the outline, so that those of one group lie close together.
#[derive(Debug)]
pub struct Probes {
    pub groups: Vec<ProbeGroup>,
    pub count: usize,
}

/// Four points on an outline, which are measured at once.
#[derive(Clone, Copy, Debug)]
pub struct ProbeGroup {
    /// Where they are.
    pub at: Points,
    /// A mask of the lanes that hold a probe, which in the last group may not be all.
    pub used: f32x4,
}

impl Probes {
    /// Two polygons come closest at an outward corner of one. Points along the edges, at most
    /// `spacing` apart, are there to notice two shapes that cross.
    pub(super) fn along(polygon: &[Point], spacing: f32) -> Self {
        let mut probes = Vec::new();
        let mut before = polygon[polygon.len() - 1];
        let mut since_last = 0.0;
        for [from, to] in edges(polygon) {
            let length = (to - from).length();
            if (from - before).cross(to - from) > 0.0 || since_last + length > spacing {
                probes.push(from);
                since_last = 0.0;
            }
            let pieces = (length / spacing).ceil();
            for piece in 1..pieces as usize {
                probes.push(from + (to - from) * (piece as f32 / pieces));
            }
            since_last += length / pieces;
            before = from;
        }
        Self { groups: probes.chunks(LANES).map(ProbeGroup::of).collect(), count: probes.len() }
    }
}

impl ProbeGroup {
    fn of(probes: &[Point]) -> Self {
        let mut at = [probes[0]; LANES];
        at[..probes.len()].copy_from_slice(probes);
        let used =
            f32x4::from_array([0.0, 1.0, 2.0, 3.0]).simd_lt(f32x4::splat(probes.len() as f32));
        Self { at: Points::new(at), used }
    }
}
