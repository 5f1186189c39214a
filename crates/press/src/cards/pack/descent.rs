//! Downhill to the nearest good arrangement, by limited-memory BFGS.

use std::collections::VecDeque;

use wide::f32x4;

use super::energy::Energy;
use super::problem::Pose;
use parlour_art::lanes;

/// How many past steps inform the next.
const MEMORY: usize = 5;
/// No coordinate changes by more in one step, so that symbols do not jump through each other.
const LONGEST_STEP: f32 = 0.3;

/// A past step, and what it did to the slope.
#[derive(Default)]
struct CorrectionPair {
    step: Vec<Pose>,
    change: Vec<Pose>,
    curvature: f32,
}

/// An arrangement on its way down.
pub(super) struct Descent {
    pub(super) poses: Vec<Pose>,
    pub(super) energy: f32,
    slope: Vec<Pose>,
    corrections: VecDeque<CorrectionPair>,
}

impl Descent {
    pub(super) fn new(poses: Vec<Pose>, energy: &mut Energy<'_>) -> Self {
        let mut slope = poses.clone();
        Self { energy: energy.of(&poses, &mut slope), poses, slope, corrections: VecDeque::new() }
    }

    /// Takes up to `steps` steps, and says how much lower the energy is.
    pub(super) fn run(&mut self, steps: usize, energy: &mut Energy<'_>) -> f32 {
        let before = self.energy;
        let (mut way, mut poses, mut slope) =
            (self.slope.clone(), self.poses.clone(), self.slope.clone());
        for _ in 0..steps {
            self.uphill(&mut way, energy.pressure);
            let steepness = dot(&way, &self.slope);
            let longest =
                way.as_flattened().iter().fold(0.0, |most: f32, part| most.max(part.abs()));
            let mut length = (LONGEST_STEP / longest).min(1.0);
            let lower = (0..6).find_map(|_| {
                poses.copy_from_slice(&self.poses);
                add(&mut poses, &way, -length);
                let reached = energy.of(&poses, &mut slope);
                let enough = self.energy - 1e-4 * length * steepness;
                length *= 0.3;
                (reached < enough).then_some(reached)
            });
            match lower {
                Some(reached) => {
                    self.learn(&poses, &slope);
                    self.energy = reached;
                    std::mem::swap(&mut self.poses, &mut poses);
                    std::mem::swap(&mut self.slope, &mut slope);
                }
                None if self.corrections.is_empty() => break,
                None => self.corrections.clear(),
            }
        }
        before - self.energy
    }

    /// The slope times the inverse of the estimated curvature: Nocedal's two loops.
    fn uphill(&self, way: &mut [Pose], pressure: f32) {
        way.copy_from_slice(&self.slope);
        let mut weights = [0.0; MEMORY];
        for (pair, weight) in self.corrections.iter().zip(&mut weights).rev() {
            *weight = dot(&pair.step, way) / pair.curvature;
            add(way, &pair.change, -*weight);
        }
        let scale = self
            .corrections
            .back()
            .map_or(0.18 * pressure, |last| last.curvature / dot(&last.change, &last.change));
        way.as_flattened_mut().iter_mut().for_each(|part| *part *= scale);
        for (pair, weight) in self.corrections.iter().zip(weights) {
            add(way, &pair.step, weight - dot(&pair.change, way) / pair.curvature);
        }
    }

    fn learn(&mut self, poses: &[Pose], slope: &[Pose]) {
        let oldest =
            if self.corrections.len() == MEMORY { self.corrections.pop_front() } else { None };
        let mut pair = oldest.unwrap_or_default();
        poses.clone_into(&mut pair.step);
        add(&mut pair.step, &self.poses, -1.0);
        slope.clone_into(&mut pair.change);
        add(&mut pair.change, &self.slope, -1.0);
        pair.curvature = dot(&pair.step, &pair.change);
        if pair.curvature > 1e-10 {
            self.corrections.push_back(pair);
        }
    }
}

fn dot(a: &[Pose], b: &[Pose]) -> f32 {
    let mut products = f32x4::ZERO;
    for (&a, &b) in a.iter().zip(b) {
        products += f32x4::from_array(a) * f32x4::from_array(b);
    }
    lanes::sum(products)
}

fn add(sum: &mut [Pose], other: &[Pose], times: f32) {
    for (sum, &other) in sum.iter_mut().zip(other) {
        *sum = (f32x4::from_array(*sum) + f32x4::from_array(other) * times).to_array();
    }
}
