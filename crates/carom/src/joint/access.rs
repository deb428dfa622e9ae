//! Reading and changing a joint that is in a world.

use super::{Axis, Bearing, Drive, Joints, Mount, Tie};
use crate::body::{Bodies, BodyId};
use crate::error::{self, Error};
use crate::lanes::{Quat, V3};
use carom_geometry::Pose;
use glam::DVec3;

/// A joint to read, from [`World::joint`](crate::World::joint).
#[derive(Clone, Copy)]
pub struct JointRef<'a> {
    pub(crate) joints: &'a Joints,
    pub(crate) bodies: &'a Bodies,
    pub(crate) index: u32,
}

impl JointRef<'_> {
    /// Its two bodies. `None` is the world.
    pub fn bodies(&self) -> [Option<BodyId>; 2] {
        self.bodies.ids(self.joints.slots(self.index))
    }

    /// Where its frame on each body is now, in the world.
    pub fn frames(&self) -> [Pose; 2] {
        let entry = self.joints.entry(self.index);
        [0, 1].map(|side| self.bodies.shape_pose(entry.slots[side]) * entry.frames[side])
    }

    /// The axis of [`position`](Self::position), [`speed`](Self::speed) and the like.
    pub fn main_axis(&self) -> Axis {
        self.joints.entry(self.index).main
    }

    /// A hinge's angle, a slider's travel, or the length of a rod, rope or spring.
    pub fn position(&self) -> f64 {
        self.position_on(self.main_axis())
    }

    /// The rate at which that changes.
    pub fn speed(&self) -> f64 {
        self.speed_on(self.main_axis())
    }

    /// The position along any axis. A ball joint counts whole turns of twist only if it has an angular limit or drive.
    /// Turning a body by hand by over half a radian starts the count again.
    pub fn position_on(&self, axis: Axis) -> f64 {
        if axis == Axis::Distance {
            let [first, second] = self.frames();
            return first.position.distance(second.position);
        }
        let value = self.bearing().along(axis).0;
        if axis == Axis::Twist { self.tie().with_turns(value) } else { value }
    }

    /// The speed along any axis.
    pub fn speed_on(&self, axis: Axis) -> f64 {
        let ([a, b], bearing) = (self.joints.slots(self.index).map(|slot| self.bodies.state(slot)), self.bearing());
        let [first, second] = self.frames().map(|frame| frame.position);
        let speeds =
            bearing.speeds(V3::from(b.velocity_at(second) - a.velocity_at(first)), [a.spin, b.spin].map(V3::from));
        bearing.along(axis).1.into_iter().zip(speeds).map(|(share, speed)| share * speed).sum()
    }

    /// Its mean force on the second body over the last step, impacts included, in N and in the world frame. The
    /// first body feels the opposite.
    pub fn force(&self) -> DVec3 {
        self.tie().load[0].as_dvec3() + 0.0
    }

    /// The same for its torque about the second frame's origin, in N·m.
    pub fn torque(&self) -> DVec3 {
        self.tie().load[1].as_dvec3() + 0.0
    }

    /// What the drive on an axis exerted as the last step ended, in N or N·m.
    pub fn drive_force_on(&self, axis: Axis) -> f64 {
        let control = self.tie().controls.iter().find(|control| control.axis == axis);
        control.map_or(0.0, |control| f64::from(control.forces[0]) + 0.0)
    }

    /// An axis's lower and upper limit. They are equal if it is locked, and infinite if it is free.
    pub fn limits_on(&self, axis: Axis) -> [f64; 2] {
        self.tie().rule(axis).0
    }

    /// An axis's motor or spring.
    pub fn drive_on(&self, axis: Axis) -> Drive {
        self.tie().rule(axis).1
    }

    /// The number from [`Joint::user_data`](super::Joint::user_data).
    pub fn user_data(&self) -> u64 {
        self.joints.entry(self.index).user_data
    }

    fn tie(&self) -> &Tie {
        &self.joints.ties[self.index as usize]
    }

    /// As of two bodies that are centred on the frames.
    fn bearing(&self) -> Bearing<f64, 6> {
        let [first, second] = self.frames();
        let mount = Mount { arm: V3::zero(), rotation: Quat { v: V3::zero(), w: 1.0 } };
        let rotations = [first, second].map(|frame| Quat::from_fn(|_| frame.rotation));
        Bearing::new(&[mount; 2], rotations, V3::from(second.position - first.position), false)
    }
}

/// A joint to change, from [`World::joint_mut`](crate::World::joint_mut). A change wakes its bodies, and a refused
/// one changes nothing.
pub struct JointMut<'a> {
    pub(crate) joints: &'a mut Joints,
    pub(crate) bodies: &'a mut Bodies,
    pub(crate) index: u32,
}

impl JointMut<'_> {
    /// The same joint, to read.
    pub fn get(&self) -> JointRef<'_> {
        JointRef { joints: self.joints, bodies: self.bodies, index: self.index }
    }

    /// Changes the limits of the main axis.
    pub fn set_limits(&mut self, low: f64, high: f64) -> Result<(), Error> {
        self.set_limits_on(self.get().main_axis(), low, high)
    }

    /// Changes the motor or spring of the main axis.
    pub fn set_drive(&mut self, drive: Drive) -> Result<(), Error> {
        self.set_drive_on(self.get().main_axis(), drive)
    }

    /// Changes the limits of any axis. Equal ones lock it, and infinite ones free it.
    pub fn set_limits_on(&mut self, axis: Axis, low: f64, high: f64) -> Result<(), Error> {
        self.set_rule(axis, axis.check_range([low, high])?, self.get().drive_on(axis));
        Ok(())
    }

    /// Changes the motor or spring of any axis.
    pub fn set_drive_on(&mut self, axis: Axis, drive: Drive) -> Result<(), Error> {
        self.set_rule(axis, self.get().limits_on(axis), drive.check()?);
        Ok(())
    }

    /// Changes the force and the torque at which it breaks. Either may be infinite.
    pub fn set_strength(&mut self, force: f64, torque: f64) -> Result<(), Error> {
        let strength = [error::unbounded("break_force", force)?, error::unbounded("break_torque", torque)?];
        self.joints.ties[self.index as usize].strength = strength;
        self.wake();
        Ok(())
    }

    fn set_rule(&mut self, axis: Axis, range: [f64; 2], drive: Drive) {
        let tie = &mut self.joints.ties[self.index as usize];
        if tie.rule(axis) != (range, drive) {
            let was_turning = tie.is_turning();
            tie.set_rule(axis, range, drive);
            self.joints.listed &= tie.is_turning() == was_turning;
            self.wake();
        }
    }

    fn wake(&mut self) {
        self.joints.slots(self.index).into_iter().for_each(|slot| self.bodies.wake(slot));
    }
}
