//! How good an arrangement is, as a smooth function to be made small.
//!
//! The symbols swell under a pressure, are held near their planned sizes by springs, and pay the
//! square of every depth by which they come too near each other or the edge.

use super::problem::{Pose, Problem, SIZE, TURN, centre};
use crate::ground::frame::Frame;
use crate::ground::geometry::Point;

/// The radius of a card's middle, in units.
const MIDDLE: f32 = 1.0;
/// Under the search's pressure, outlines any nearer than this would touch.
const LEAST_ROUGH_GAP: f32 = 0.11;

/// A symbol where its pose puts it.
#[derive(Clone, Default)]
struct Body {
    centre: Point,
    heading: Point,
    radius: f32,
    probes: Vec<Point>,
}

/// The energy of a problem, with the memory that working it out needs.
pub(super) struct Energy<'a> {
    problem: &'a Problem<'a>,
    bodies: Vec<Body>,
    near: Vec<Point>,
    /// Lower pressure leaves less overlap, but makes the descent slower.
    pub(super) pressure: f32,
    /// The extra distance to keep, where every probe is used.
    padding: Option<f32>,
    gap: f32,
    /// Probes placed so far: a clock that is the same on every machine.
    pub(super) work: usize,
}

impl<'a> Energy<'a> {
    /// With few probes, for comparing arrangements.
    pub(super) fn rough(problem: &'a Problem<'a>, pressure: f32) -> Self {
        let bodies = vec![Body::default(); problem.outlines.len()];
        Self {
            problem,
            bodies,
            near: Vec::new(),
            pressure,
            padding: None,
            gap: problem.gap.max(LEAST_ROUGH_GAP),
            work: 0,
        }
    }

    /// With every probe, for finishing one.
    pub(super) fn exact(problem: &'a Problem<'a>, pressure: f32, padding: f32) -> Self {
        Self {
            padding: Some(padding),
            gap: problem.gap + padding,
            ..Self::rough(problem, pressure)
        }
    }

    /// The energy, with its gradient written to `slope`.
    pub(super) fn of(&mut self, poses: &[Pose], slope: &mut [Pose]) -> f32 {
        self.place(poses);
        slope.fill([0.0; 4]);
        let overlap = self.past_edge(slope)
            + self.too_near(slope)
            + self.too_alike(poses, slope)
            + self.too_central(slope)
            + self.too_small(poses, slope);
        slope.as_flattened_mut().iter_mut().for_each(|slope| *slope *= 2.0 / self.pressure);
        if self.problem.upright {
            slope.iter_mut().for_each(|slope| slope[TURN] = 0.0);
        }
        overlap / self.pressure + self.sizes(poses, slope)
    }

    /// How far a point is from the nearest symbol or the edge, as they were last placed.
    pub(super) fn room_at(&self, at: Point) -> f32 {
        let distances = self.bodies.iter().zip(&self.problem.outlines).map(|(body, outline)| {
            let local = (at - body.centre).turned(body.heading.mirrored()) * (1.0 / body.radius);
            let outside = local.length() - 1.0;
            body.radius * if outside > 0.2 { outside } else { outline.field.at(local).0 }
        });
        distances.fold(self.problem.gap - self.problem.room.beyond(at).0, f32::min)
    }

    pub(super) fn place(&mut self, poses: &[Pose]) {
        for ((body, pose), outline) in self.bodies.iter_mut().zip(poses).zip(&self.problem.outlines)
        {
            let (centre, heading, radius) =
                (centre(pose), Point::direction(pose[TURN]), libm::expf(pose[SIZE]));
            let probes =
                if self.padding.is_some() { &outline.fine_probes } else { &outline.rough_probes };
            body.probes.clear();
            body.probes.extend(probes.iter().map(|probe| centre + probe.turned(heading * radius)));
            (body.centre, body.heading, body.radius) = (centre, heading, radius);
            self.work += probes.len();
        }
    }

    fn past_edge(&self, slope: &mut [Pose]) -> f32 {
        let mut energy = 0.0;
        for ((body, outline), slope) in self.bodies.iter().zip(&self.problem.outlines).zip(slope) {
            let room =
                self.problem.room.grown(-outline.slack * body.radius - self.padding.unwrap_or(0.0));
            // This must be the room that the probes are held to. With another the energy would
            // jump here, and no descent could get past a symbol that is as wide as the card.
            if room.beyond(body.centre).0 + body.radius < 0.0 {
                continue;
            }
            for &probe in &body.probes {
                let (depth, outwards) = room.beyond(probe);
                if depth > 0.0 {
                    energy += depth * depth;
                    push(slope, probe - body.centre, outwards * depth);
                    slope[SIZE] += depth * outline.slack * body.radius;
                }
            }
        }
        energy
    }

    /// Each symbol's probes against each neighbour's distance field.
    fn too_near(&mut self, slope: &mut [Pose]) -> f32 {
        let (outlines, gap) = (&self.problem.outlines, self.gap);
        let mut energy = 0.0;
        for (index, body) in self.bodies.iter().enumerate() {
            let own_slack = outlines[index].slack * body.radius;
            self.near.resize(self.near.len().max(body.probes.len() + 1), Point::default());
            for (other_index, other) in self.bodies.iter().enumerate() {
                let (apart, reach) = (body.centre - other.centre, other.radius + gap + own_slack);
                if other_index == index
                    || apart.dot(apart) > (reach + body.radius) * (reach + body.radius)
                {
                    continue;
                }
                // Without a branch, which would be mispredicted at each end of each stretch.
                let mut count = 0;
                for &probe in &body.probes {
                    let offset = probe - other.centre;
                    self.near[count] = offset;
                    count += usize::from(offset.dot(offset) < reach * reach);
                }
                let outline = outlines[other_index];
                let to_local = other.heading.mirrored() * (1.0 / other.radius);
                for &offset in &self.near[..count] {
                    let (distance, away) = outline.field.at(offset.turned(to_local));
                    let distance = (distance - outline.slack) * other.radius;
                    let depth = gap + own_slack - distance;
                    if depth > 0.0 {
                        energy += depth * depth;
                        let force = away.turned(other.heading) * depth;
                        push(&mut slope[index], offset - apart, force * -1.0);
                        push(&mut slope[other_index], offset, force);
                        slope[index][SIZE] += depth * own_slack;
                        slope[other_index][SIZE] -= depth * distance;
                    }
                }
            }
        }
        energy
    }

    fn too_alike(&self, poses: &[Pose], slope: &mut [Pose]) -> f32 {
        let Some(contrast) = self.problem.contrast else { return 0.0 };
        let lack = contrast.lack(poses);
        slope[contrast.large][SIZE] -= lack;
        slope[contrast.small][SIZE] += lack;
        lack * lack
    }

    fn too_small(&self, poses: &[Pose], slope: &mut [Pose]) -> f32 {
        let mut energy = 0.0;
        for ((pose, slope), floor) in poses.iter().zip(slope).zip(&self.problem.floors) {
            let lack = (floor - pose[SIZE]).max(0.0);
            energy += lack * lack;
            slope[SIZE] -= lack;
        }
        energy
    }

    fn too_central(&self, slope: &mut [Pose]) -> f32 {
        let mut energy = 0.0;
        for &index in &self.problem.outer {
            let (depth, outwards) =
                Frame::Disc { radius: MIDDLE }.beyond(self.bodies[index].centre);
            if depth < 0.0 {
                energy += depth * depth;
                push(&mut slope[index], Point::default(), outwards * depth);
            }
        }
        energy
    }

    /// The springs, less the logarithm of the area that is covered.
    fn sizes(&self, poses: &[Pose], slope: &mut [Pose]) -> f32 {
        let Problem { outlines, planned, stiffness, .. } = self.problem;
        let area = |index: usize| {
            outlines[index].area * self.bodies[index].radius * self.bodies[index].radius
        };
        let covered: f32 = (0..poses.len()).map(area).sum();
        let mean = poses.iter().map(|pose| pose[SIZE]).sum::<f32>() / poses.len() as f32;
        let mut energy = -libm::logf(covered);
        for (index, (pose, slope)) in poses.iter().zip(slope).enumerate() {
            let stretch = pose[SIZE] - mean - planned[index];
            energy += stiffness * stretch * stretch;
            slope[SIZE] += 2.0 * (stiffness * stretch - area(index) / covered);
        }
        energy
    }
}

/// Adds the slope that comes from one point of a symbol, `lever` from its centre.
#[inline]
fn push(slope: &mut Pose, lever: Point, force: Point) {
    let change = [force.x, force.y, lever.cross(force), lever.dot(force)];
    slope.iter_mut().zip(change).for_each(|(slope, change)| *slope += change);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::pack::plan::Part;
    use crate::{Shape, Style, Symbol, builtin};

    #[test]
    fn the_slope_is_the_derivative_of_the_energy() {
        let symbols: Vec<Symbol> = builtin::all().take(4).map(|entry| entry.symbol()).collect();
        let parts: Vec<Part> = (0..4)
            .map(|symbol| Part { symbol, face: 0, rank: symbol, may_be_central: false })
            .collect();
        let poses = [
            [0.7, 0.8, 0.3, 0.1],
            [-0.8, 0.6, 2.0, 0.0],
            [-0.9, -1.1, 4.0, 0.1],
            [0.6, -0.5, 5.0, -0.1],
        ];
        for shape in [Shape::Round, Shape::Hexagon, Shape::Poker] {
            let problem = Problem::new(
                &parts,
                &symbols,
                &Style { shape, ..Style::default() },
                &[0.0, 45.0, 0.0, 0.0],
            );
            let mut energy = Energy::rough(&problem, 1.0);
            let mut slope = [[0.0; 4]; 4];
            energy.of(&poses, &mut slope);
            for (index, &expected) in slope.as_flattened().iter().enumerate() {
                let mut nudged = |by: f32| {
                    let mut poses = poses;
                    poses.as_flattened_mut()[index] += by;
                    energy.of(&poses, &mut [[0.0; 4]; 4])
                };
                let measured = (nudged(3e-4) - nudged(-3e-4)) / 6e-4;
                assert!(
                    (measured - expected).abs() < 0.03 + 0.02 * expected.abs(),
                    "{shape} {index}"
                );
            }
        }
    }
}
