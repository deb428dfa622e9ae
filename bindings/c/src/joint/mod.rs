//! Adding, reading and removing joints.

pub mod axis;
pub mod description;

use std::mem::MaybeUninit;

use carom::JointMut;

use crate::foreign::CaromBufferOf;
use crate::status::{CaromStatus, Outcome, answer, given, guard};
use crate::value::{CaromBodyId, CaromJointId, CaromPose, CaromVec3};
use crate::world::{CaromWorld, change, read, write};
use description::CaromJointDesc;

/// A joint as it is now.
#[repr(C)]
pub struct CaromJointState {
    /// Zero is the world.
    pub bodies: [CaromBodyId; 2],
    /// Its frame on each body, in the world.
    pub frames: [CaromPose; 2],
    /// Its mean force on the second body over the last step, impacts included.
    pub force: CaromVec3,
    /// The same for its torque about the second frame's origin.
    pub torque: CaromVec3,
    /// Your number for it.
    pub user_data: u64,
}

fn edit(
    world: Option<&mut CaromWorld>,
    joint: CaromJointId,
    edit: impl FnOnce(&mut JointMut) -> Outcome,
) -> CaromStatus {
    guard(|| write(world, |world| edit(&mut world.joint_mut(joint.into())?)))
}

/// Checks a joint and adds it. It goes when either body does.
#[unsafe(no_mangle)]
pub extern "C" fn carom_joint_add(
    world: Option<&mut CaromWorld>,
    desc: Option<&CaromJointDesc>,
    out: Option<&mut MaybeUninit<CaromJointId>>,
) -> CaromStatus {
    answer(out, || {
        let desc = given("desc", desc)?;
        write(world, |world| Ok(world.add_joint(desc.first.if_any(), desc.second.into(), desc.joint()?)?.into()))
    })
}

/// Removes a joint.
#[unsafe(no_mangle)]
pub extern "C" fn carom_joint_remove(world: Option<&mut CaromWorld>, joint: CaromJointId) -> CaromStatus {
    change(world, |world| world.remove_joint(joint.into()))
}

/// Reads a joint.
#[unsafe(no_mangle)]
pub extern "C" fn carom_joint_get(
    world: Option<&CaromWorld>,
    joint: CaromJointId,
    out: Option<&mut MaybeUninit<CaromJointState>>,
) -> CaromStatus {
    answer(out, || {
        let joint = read(world)?.joint(joint.into())?;
        Ok(CaromJointState {
            bodies: joint.bodies().map(Into::into),
            frames: joint.frames().map(Into::into),
            force: joint.force().into(),
            torque: joint.torque().into(),
            user_data: joint.user_data(),
        })
    })
}

/// Changes the force and the torque at which a joint breaks. Either may be infinite.
#[unsafe(no_mangle)]
pub extern "C" fn carom_joint_set_strength(
    world: Option<&mut CaromWorld>,
    joint: CaromJointId,
    force: f64,
    torque: f64,
) -> CaromStatus {
    edit(world, joint, |joint| Ok(joint.set_strength(force, torque)?))
}

/// Lists every joint.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_joints(
    world: Option<&CaromWorld>,
    out: CaromBufferOf<CaromJointId>,
    count: Option<&mut MaybeUninit<usize>>,
) -> CaromStatus {
    guard(|| out.list(count, read(world)?.joint_ids().map(Into::into)))
}
