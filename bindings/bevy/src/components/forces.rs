//! Forces and impulses. All are in the world's axes, and only dynamic bodies feel them.

use super::wraps;
use crate::convert::widen;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use carom::BodyMut;

/// In N, at the centre of mass, in every step.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct ConstantForce(pub Vec3);

/// In N·m, in every step.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct ConstantTorque(pub Vec3);

wraps!(ConstantForce: Vec3, ConstantTorque: Vec3);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Push {
    Force(Vec3),
    ForceAt(Vec3, Vec3),
    Torque(Vec3),
    Impulse(Vec3),
    ImpulseAt(Vec3, Vec3),
    AngularImpulse(Vec3),
}

impl Push {
    pub(crate) fn apply(self, body: &mut BodyMut) -> Result<(), carom::Error> {
        match self {
            Push::Force(force) => body.add_force(widen(force)),
            Push::ForceAt(force, point) => body.add_force_at(widen(force), widen(point)),
            Push::Torque(torque) => body.add_torque(widen(torque)),
            Push::Impulse(impulse) => body.add_impulse(widen(impulse)),
            Push::ImpulseAt(impulse, point) => body.add_impulse_at(widen(impulse), widen(point)),
            Push::AngularImpulse(impulse) => body.add_angular_impulse(widen(impulse)),
        }
    }
}

/// What pushes a body in the next step, and only in that one. Every body has it.
///
/// Apply forces in `FixedUpdate`: those of several frames would add up.
#[derive(Component, Clone, Debug, Default)]
pub struct Forces(pub(crate) Vec<Push>);

impl Forces {
    /// In N, at the centre of mass.
    pub fn apply_force(&mut self, force: Vec3) {
        self.0.push(Push::Force(force));
    }

    /// In N, at a point in the world.
    pub fn apply_force_at_point(&mut self, force: Vec3, point: Vec3) {
        self.0.push(Push::ForceAt(force, point));
    }

    /// In N·m.
    pub fn apply_torque(&mut self, torque: Vec3) {
        self.0.push(Push::Torque(torque));
    }

    /// In N·s, at the centre of mass.
    pub fn apply_linear_impulse(&mut self, impulse: Vec3) {
        self.0.push(Push::Impulse(impulse));
    }

    /// In N·s, at a point in the world.
    pub fn apply_linear_impulse_at_point(&mut self, impulse: Vec3, point: Vec3) {
        self.0.push(Push::ImpulseAt(impulse, point));
    }

    /// In N·m·s.
    pub fn apply_angular_impulse(&mut self, impulse: Vec3) {
        self.0.push(Push::AngularImpulse(impulse));
    }
}
