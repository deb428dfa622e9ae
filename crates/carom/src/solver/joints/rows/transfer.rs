//! From joints into lanes, and back.

use super::{Effect, JointRows};
use crate::joint::{Axis, JointWork, Mount, Pull, Tie};
use crate::lanes::{Lanes, Quad, Quat, V3};
use crate::solver::joints::Articulation;
use crate::solver::joints::block::{Block, Column};
use crate::solver::joints::control::{self, Controls};
use crate::solver::joints::slack::{self, Scale, Start};
use crate::solver::rows::Screw;
use crate::solver::table::MOST_LANES;
use glam::{DVec3, Vec3};
use std::f64::consts::TAU;

/// Substeps for each radian of a spring's swing, and of a body's spin.
const SPRING_SUBSTEPS: f32 = 10.0;
const SPIN_SUBSTEPS: f32 = 5.0;

#[inline(always)]
fn whole_turns(tie: &Tie) -> f64 {
    if tie.twist.abs() < 3.0 { 0.0 } else { TAU * (tie.twist / TAU).round() }
}

/// A joint's numbers, laid out to be gathered into lanes.
#[inline(always)]
fn seed(tie: &Tie, bodies: [u32; 2], joints: &Articulation, span: f32, substep: f32) -> [Quad; 14] {
    let (sags, [softening, winding]) = (tie.sags, slack::seed(tie.substep, substep, span));
    let quad = |vector: DVec3, last: f64| vector.extend(last).as_vec4().to_array();
    let [a, b] = bodies.map(|body| joints.state(body));
    let (mut arms, mut centres) = (tie.mounts.map(|mount| mount.position), [a.position, b.position]);
    // The origin of the ground can be too far from the joint for single precision.
    for (side, state) in [a, b].into_iter().enumerate() {
        if state.spin == DVec3::ZERO && !joints.is_dynamic(bodies[side]) {
            centres[side] += state.rotation * std::mem::take(&mut arms[side]);
        }
    }
    let ([x, y, z, twist, swing_y, swing_z], lock) = (tie.forces, |row: u8| f32::from(tie.locked >> row & 1));
    [
        quad(arms[0], tie.size.into()),
        quad(arms[1], tie.twist - whole_turns(tie)),
        tie.mounts[0].rotation.as_quat().into(),
        tie.mounts[1].rotation.as_quat().into(),
        quad(centres[1] - centres[0], f64::from(!tie.rigid)),
        quad(b.velocity - a.velocity, tie.give.into()),
        quad(a.spin, tie.strength[0] * f64::from(span)),
        quad(b.spin, tie.strength[1] * f64::from(span)),
        [x, y, z, twist],
        [swing_y, swing_z, 0.0, 0.0],
        [lock(0), lock(1), lock(2), lock(3)],
        [lock(4), lock(5), 0.0, 0.0],
        [sags[0], sags[1], sags[2], sags[3]],
        [sags[4], sags[5], softening, winding],
    ]
}

/// Six numbers a lane, from two quads.
#[inline(always)]
fn column<L: Lanes>((first, fourth): (V3<L>, L), (rest, _): (V3<L>, L)) -> Column<L> {
    [first.x, first.y, first.z, fourth, rest.x, rest.y]
}

impl<L: Lanes, const N: usize> JointRows<L, N> {
    /// `lane` gives each one's joint and bodies. A `substep` of zero starts them cold.
    #[inline(always)]
    pub fn fill<'a>(
        &mut self,
        lane: impl Fn(usize) -> (&'a Tie, [u32; 2]),
        joints: &Articulation,
        span: f32,
        substep: f32,
    ) {
        let (mut seeds, warmth) = ([[Quad::default(); 14]; MOST_LANES], L::splat(substep.into()));
        (self.controlled, self.breakable, self.substep) = (0, false, substep);
        for (index, own) in seeds.iter_mut().enumerate().take(L::WIDTH) {
            let (tie, bodies) = lane(index);
            *own = seed(tie, bodies, joints, span, substep);
            self.controlled |= tie.controls.iter().fold(0, |bits, control| bits | 1 << control.axis as u8);
            self.breakable |= tie.strength != [f64::INFINITY; 2];
        }
        let mut quads = [(V3::zero(), L::zero()); 14];
        for (index, quad) in quads.iter_mut().enumerate() {
            *quad = L::gather(|lane| &seeds[lane][index]);
        }
        for side in 0..2 {
            let (v, w) = quads[2 + side];
            self.mounts[side] = Mount { arm: quads[side].0, rotation: Quat { v, w } };
            (self.spins[side], self.budget[side]) = quads[6 + side];
        }
        (self.scale, self.twist, self.velocity) = (Scale::new(quads[0].1, quads[5].1), quads[1].1, quads[5].0);
        ((self.between, self.softness), self.locks) = (quads[4], column(quads[10], quads[11]));
        self.impulses = Block::<L, N>::mix(&[L::zero(); 6], &column(quads[8], quads[9]), warmth);
        (self.sags, self.start) =
            (column(quads[12], quads[13]), Start { softening: quads[13].0.z, winding: quads[13].1 });
        self.effect = Effect { linear: V3::zero(), moments: [V3::zero(); 2], spins: [V3::zero(); 2] };
        self.total = Screw::zero();
        for axis in self.axes() {
            let mut seeds = [[Quad::default(); 3]; MOST_LANES];
            for (index, own) in seeds.iter_mut().enumerate().take(L::WIDTH) {
                let tie = lane(index).0;
                if let Some(control) = tie.controls.iter().find(|control| control.axis == axis) {
                    *own = control::seed(control, if axis == Axis::Twist { whole_turns(tie) } else { 0.0 });
                }
            }
            let control = Controls::new(&seeds, warmth);
            self.controls.get_or_insert_with(|| Box::new([control; 8]))[axis as usize] = control;
        }
    }

    /// Hands the first `lanes` their results, once the last kick is over.
    #[inline(always)]
    pub fn store<'a>(
        &self,
        lanes: usize,
        lane: impl Fn(usize) -> (&'a mut Tie, &'a mut Pull),
        joints: &Articulation,
        span: f32,
        substep: f32,
    ) {
        let (mut strain, mut stiffest, rate) = (self.strain, L::zero(), 1.0 / substep);
        for axis in self.axes() {
            let (speed, square) = self.control(axis).demand();
            (strain, stiffest) = ((speed / self.scale.of(axis).size).greater(strain), square.greater(stiffest));
        }
        let spin = self.spins[0].dot(self.spins[0]).greater(self.spins[1].dot(self.spins[1])).sqrt();
        let needed =
            (stiffest.sqrt() * L::splat(SPRING_SUBSTEPS.into())).greater(spin * L::splat(SPIN_SUBSTEPS.into()));
        for index in 0..lanes {
            let (tie, pull) = lane(index);
            pull.torn = self.tear.lane(index) > 1.0;
            pull.broken |= self.budget[0].lane(index) < 0.0;
            // In a sliver of a step, the least impulse is a huge force.
            if span * 16.0 > joints.step {
                (pull.strain, pull.rate, pull.warm, tie.substep) =
                    (strain.lane(index) * rate, needed.lane(index), true, substep);
                for row in 0..6 {
                    (tie.forces[row], tie.sags[row]) = if row < N {
                        (self.impulses[row].lane(index) * rate, self.sags[row].lane(index))
                    } else {
                        (0.0, 0.0)
                    };
                }
                tie.controls.iter_mut().for_each(|control| self.control(control.axis).store(index, control, rate));
            }
            tie.twist = whole_turns(tie) + f64::from(self.twist.lane(index));
            tie.last_load = self.load(index, joints.step);
            let earlier = if joints.resuming { tie.load } else { Default::default() };
            (tie.load, tie.work) =
                ([earlier[0] + tie.last_load[0], earlier[1] + tie.last_load[1]], JointWork::default());
            tie.controls.iter().for_each(|control| self.control(control.axis).book(index, control, &mut tie.work));
        }
    }

    /// A lane's total as a mean force and torque over a `step`.
    #[inline(always)]
    pub fn load(&self, lane: usize, step: f32) -> [Vec3; 2] {
        [self.total.linear.lane::<Vec3>(lane) * step.recip(), self.total.angular.lane::<Vec3>(lane) * step.recip()]
    }
}
