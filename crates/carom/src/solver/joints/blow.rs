//! One joint's part in an impact: its locks hold, and so do the limits that it has reached.

use super::Articulation;
use super::limbs::Limb;
use super::rows::JointRows;
use crate::joint::{JointWork, Tie};
use crate::lanes::V3;
use crate::solver::response::Kick;
use crate::solver::rows::Screw;

/// So short a kick that no finite force does anything in it.
const INSTANT: Kick = Kick { time: 0.0, substep: 1e-9, half: false, last: true };

pub(in crate::solver) struct JointBlow {
    pub index: usize,
    pub bodies: [u32; 2],
    limbs: [Limb<f32>; 2],
    rows: JointRows<f32, 6>,
    strength: [f32; 2],
}

impl JointBlow {
    /// It takes over the memory of an `old` one.
    pub fn new(old: Option<JointBlow>, index: usize, tie: &Tie, bodies: [u32; 2], joints: &Articulation) -> JointBlow {
        let mut rows = old.map_or_else(JointRows::blank, |old| old.rows);
        // Whether it breaks is judged when the impact has converged.
        rows.fill(|_| (tie, bodies), joints, f32::INFINITY, 0.0);
        let (limbs, strength) =
            (bodies.map(|body| Limb::at_start(joints, body)), tie.strength.map(|most| most as f32 * joints.step));
        JointBlow { index, bodies, limbs, rows, strength }
    }

    /// One sweep, on the changes of the two bodies' velocities. Returns how much it changed its impulse.
    pub fn sweep(&mut self, changes: &mut [Screw<f32>; 2]) -> f32 {
        let before = self.rows.effect.linear;
        self.rows.total = Screw::zero();
        *changes = self.rows.sweep(&self.limbs, V3::zero(), *changes, Some(&INSTANT));
        (self.rows.effect.linear - before).length()
    }

    pub fn breaks(&self) -> bool {
        self.rows.total.linear.length() > self.strength[0] || self.rows.total.angular.length() > self.strength[1]
    }

    /// `share` is how much of the impact was struck, and `mean` the bodies' velocities half-way through it.
    pub fn store(&self, tie: &mut Tie, share: f32, mean: [Screw<f32>; 2], step: f32) {
        let load = self.rows.load(0, step);
        tie.load = [0, 1].map(|part| tie.load[part] + load[part] * share);
        tie.work = JointWork { bodies: self.rows.effect.work(mean).map(|work| work * share), ..JointWork::default() };
    }
}
