//! Changes that a scene makes to its world at set times.

use carom::{Axis, BodyId, DQuat, DVec3, Drive, JointId, World};

use crate::assembly::Assembly;

/// A change that is made just before step number `step`.
#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub step: u64,
    pub change: Change,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    Body(BodyId, BodyChange),
    Joint(JointId, JointChange),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum BodyChange {
    Teleport(Option<DVec3>, Option<DQuat>),
    Velocity(DVec3),
    Spin(DVec3),
    Remove,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum JointChange {
    Limits(Axis, [f64; 2]),
    Drive(Axis, Drive),
    Remove,
}

impl Change {
    pub fn apply(self, world: &mut World) -> Result<(), carom::Error> {
        match self {
            Self::Body(id, change) => change.apply(id, world),
            Self::Joint(id, change) => change.apply(id, world),
        }
    }
}

impl BodyChange {
    fn apply(self, id: BodyId, world: &mut World) -> Result<(), carom::Error> {
        match self {
            Self::Teleport(position, rotation) => Assembly::of(id, world)?.teleport(world, position, rotation),
            Self::Velocity(velocity) => world.body_mut(id)?.set_velocity(velocity),
            Self::Spin(spin) => world.body_mut(id)?.set_spin(spin),
            Self::Remove => world.remove(id),
        }
    }
}

impl JointChange {
    pub fn apply(self, id: JointId, world: &mut World) -> Result<(), carom::Error> {
        match self {
            Self::Limits(axis, [low, high]) => world.joint_mut(id)?.set_limits_on(axis, low, high),
            Self::Drive(axis, drive) => world.joint_mut(id)?.set_drive_on(axis, drive),
            Self::Remove => world.remove_joint(id),
        }
    }
}
