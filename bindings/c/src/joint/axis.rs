//! The limits, drive and state of one axis of a joint.

use std::mem::MaybeUninit;

use carom::{Axis, Drive, JointRef};

use super::edit;
use crate::status::{CaromStatus, Failure, Outcome, answer};
use crate::value::{CaromJointId, twins};
use crate::world::{CaromWorld, read};

/// One of `CAROM_AXIS_*`: a way in which a joint's second frame moves against its first.
pub type CaromJointAxis = u32;
/// A hinge's angle, a ball joint's twist, a slider's travel, or the length of a rod, rope or spring.
pub const CAROM_AXIS_MAIN: CaromJointAxis = 0;
/// Metres along the first frame's X.
pub const CAROM_AXIS_X: CaromJointAxis = 1;
/// Metres along its Y.
pub const CAROM_AXIS_Y: CaromJointAxis = 2;
/// Metres along its Z.
pub const CAROM_AXIS_Z: CaromJointAxis = 3;
/// Radians about X. Whole turns count.
pub const CAROM_AXIS_TWIST: CaromJointAxis = 4;
/// The radians about Y of the shortest turn that takes the first frame's X to the second's.
pub const CAROM_AXIS_SWING_Y: CaromJointAxis = 5;
/// The radians about Z of that turn.
pub const CAROM_AXIS_SWING_Z: CaromJointAxis = 6;
/// Metres between the frames' origins.
pub const CAROM_AXIS_DISTANCE: CaromJointAxis = 7;
/// Radians between the frames' X axes.
pub const CAROM_AXIS_CONE: CaromJointAxis = 8;

fn axis_of(joint: JointRef, code: CaromJointAxis) -> Outcome<Axis> {
    Ok(match code {
        CAROM_AXIS_MAIN => joint.main_axis(),
        CAROM_AXIS_X => Axis::X,
        CAROM_AXIS_Y => Axis::Y,
        CAROM_AXIS_Z => Axis::Z,
        CAROM_AXIS_TWIST => Axis::Twist,
        CAROM_AXIS_SWING_Y => Axis::SwingY,
        CAROM_AXIS_SWING_Z => Axis::SwingZ,
        CAROM_AXIS_DISTANCE => Axis::Distance,
        CAROM_AXIS_CONE => Axis::Cone,
        other => return Err(Failure::unknown("axis", other)),
    })
}

/// A motor, a spring or both. Its force is stiffness * (target - position) + damping * (speed - present speed), in N
/// along a length and in N m about an angle.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CaromDrive {
    /// The position that the spring pulls towards.
    pub target: f64,
    /// Any is stable.
    pub stiffness: f64,
    /// The speed that the damper pulls towards.
    pub speed: f64,
    /// Infinite for a motor.
    pub damping: f64,
    /// The most that it gives, which may be infinite.
    pub max_force: f64,
}

twins!(CaromDrive, Drive: target stiffness speed damping max_force);

/// One axis of a joint as it is now.
#[repr(C)]
pub struct CaromAxisState {
    /// In metres or radians.
    pub position: f64,
    /// The rate at which that changes.
    pub speed: f64,
    /// The lower and the upper.
    pub limits: [f64; 2],
    /// Its motor or spring.
    pub drive: CaromDrive,
    /// What that exerted as the last step ended.
    pub drive_force: f64,
}

/// Holds `speed` with up to `max_force`. At a speed of zero it is a brake.
#[unsafe(no_mangle)]
pub extern "C" fn carom_drive_motor(speed: f64, max_force: f64) -> CaromDrive {
    Drive::motor(speed, max_force).into()
}

/// A damped spring that is at rest at `target`.
#[unsafe(no_mangle)]
pub extern "C" fn carom_drive_spring(target: f64, stiffness: f64, damping: f64) -> CaromDrive {
    Drive::spring(target, stiffness, damping).into()
}

/// Changes the limits of an axis. Equal ones lock it, and infinite ones free it.
#[unsafe(no_mangle)]
pub extern "C" fn carom_joint_set_limits(
    world: Option<&mut CaromWorld>,
    joint: CaromJointId,
    axis: CaromJointAxis,
    low: f64,
    high: f64,
) -> CaromStatus {
    edit(world, joint, |joint| Ok(joint.set_limits_on(axis_of(joint.get(), axis)?, low, high)?))
}

/// Changes the motor or spring of an axis.
#[unsafe(no_mangle)]
pub extern "C" fn carom_joint_set_drive(
    world: Option<&mut CaromWorld>,
    joint: CaromJointId,
    axis: CaromJointAxis,
    drive: CaromDrive,
) -> CaromStatus {
    edit(world, joint, |joint| Ok(joint.set_drive_on(axis_of(joint.get(), axis)?, drive.into())?))
}

/// Reads one axis of a joint.
#[unsafe(no_mangle)]
pub extern "C" fn carom_joint_get_axis(
    world: Option<&CaromWorld>,
    joint: CaromJointId,
    axis: CaromJointAxis,
    out: Option<&mut MaybeUninit<CaromAxisState>>,
) -> CaromStatus {
    answer(out, || {
        let joint = read(world)?.joint(joint.into())?;
        let axis = axis_of(joint, axis)?;
        Ok(CaromAxisState {
            position: joint.position_on(axis),
            speed: joint.speed_on(axis),
            limits: joint.limits_on(axis),
            drive: joint.drive_on(axis).into(),
            drive_force: joint.drive_force_on(axis),
        })
    })
}
