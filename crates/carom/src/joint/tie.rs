//! A joint as the solver sees it.

use super::description::{Axis, Drive, FREE, LOCKED};
use crate::body::State;
use crate::reuse::reusing_clone;

use carom_geometry::Pose;
use glam::{DVec3, Vec3};
use serde::{Deserialize, Serialize};
use std::f64::consts::{PI, TAU};

/// Radians that a twist never strays from what the solver left.
const JUMP: f64 = 0.5;

/// Stands for the slot of a joint's end that is on no body.
pub(crate) const WORLD: u32 = u32::MAX;

/// An axis that has limits or a drive.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Control {
    pub axis: Axis,
    pub range: [f64; 2],
    pub drive: Drive,
    /// Of the drive, and of the lower and the upper limit.
    pub forces: [f32; 3],
    /// How far those forces have pushed it past a limit.
    pub sag: f32,
}

/// What a joint did in one solve, in joules.
#[derive(Clone, Copy, Default)]
pub(crate) struct JointWork {
    /// On each body.
    pub bodies: [f32; 2],
    /// The part of their sum that came out of springs, and the parts from dampers and from motors.
    pub elastic: f32,
    pub damping: f32,
    pub driven: f32,
}

/// What the solver found of a joint, kept apart from it for the loops over all joints.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Pull {
    /// The acceleration that its force alone would give it, in sizes a second squared.
    pub strain: f32,
    /// The substeps a second that its springs and its spin need.
    pub rate: f32,
    /// It has been solved, and so its forces are known.
    pub warm: bool,
    pub broken: bool,
    /// It has a large error that no force explains.
    pub torn: bool,
}

reusing_clone! {
    #[derive(Default, Serialize, Deserialize)]
    pub(crate) struct Tie {
        /// Each frame in its body's principal axes. A `rigid` tie keeps its body's last position and rotation here.
        pub mounts: [Pose; 2],
        /// Half the width of the thinner dynamic body, or less if `give` is small.
        pub size: f32,
        /// Pulled apart by more than this, it pulls back no harder. A greater force on its lever would spin a body
        /// to and fro faster than any number of substeps can follow.
        pub give: f32,
        /// A bit for each of the first six axes.
        pub locked: u8,
        /// It stands for a body's [`Locks`](super::Locks): its axes are the world's, and it has no errors to mend.
        pub rigid: bool,
        /// The force and the torque at which it breaks.
        pub strength: [f64; 2],
        /// In the order of their axes.
        pub controls: Vec<Control>,
        /// Along the first six axes, in the last substep.
        pub forces: [f32; 6],
        /// The errors that those forces explain.
        pub sags: [f32; 6],
        /// That substep's length, or zero.
        pub substep: f32,
        /// The twist, whole turns included.
        pub twist: f64,
        /// The mean force and torque on the second body over the step, and the part of that from the last solve.
        pub load: [Vec3; 2],
        pub last_load: [Vec3; 2],
        #[serde(skip)]
        pub work: JointWork,
    }
}

impl Tie {
    /// Whether any angular axis has a rule.
    pub fn is_turning(&self) -> bool {
        self.locked >> 3 != 0 || self.controls.iter().any(|control| control.axis.is_angular())
    }

    pub(super) fn rule(&self, axis: Axis) -> ([f64; 2], Drive) {
        let control = self.controls.iter().find(|control| control.axis == axis);
        let range = if self.locked >> axis as u8 & 1 == 1 { LOCKED } else { FREE };
        control.map_or((range, Drive::NONE), |control| (control.range, control.drive))
    }

    pub(super) fn set_rule(&mut self, axis: Axis, range: [f64; 2], drive: Drive) {
        self.locked = self.locked & !(1 << axis as u8) | u8::from(range == LOCKED) << axis as u8;
        let needed = drive != Drive::NONE || (range != LOCKED && range != FREE);
        match (self.controls.binary_search_by_key(&axis, |control| control.axis), needed) {
            (Ok(index), true) => self.controls[index] = Control { range, drive, ..self.controls[index] },
            (Ok(index), false) => _ = self.controls.remove(index),
            (Err(index), true) => {
                self.controls.insert(index, Control { axis, range, drive, forces: [0.0; 3], sag: 0.0 })
            }
            (Err(_), false) => {}
        }
    }

    /// A twist within ±π, with its whole turns. One that has jumped was set by hand, and has as few as its
    /// limits allow.
    pub fn with_turns(&self, twist: f64) -> f64 {
        let nearest = |to: f64| twist + TAU * ((to - twist) / TAU).round();
        let [low, high] = self.rule(Axis::Twist).0;
        match nearest(self.twist) {
            counted if (counted - self.twist).abs() < JUMP => counted,
            _ if high - low <= TAU => nearest(low.midpoint(high)),
            _ => nearest(0.0_f64.max(low + PI).min(high - PI)),
        }
    }

    pub(super) fn set_home(&mut self, state: &State) {
        self.mounts = [Pose::at(state.position), Pose::new(DVec3::ZERO, state.rotation)];
    }

    /// Takes back the last `time` of the last solve, which is this `share` of it.
    pub fn rewind(&mut self, [a, b]: [&State; 2], time: f64, share: f32) {
        let axis = a.rotation * (self.mounts[0].rotation * DVec3::X);
        self.twist -= (b.spin - a.spin).dot(axis) * time;
        self.load = [0, 1].map(|part| self.load[part] - self.last_load[part] * share);
        self.last_load = Default::default();
    }
}
