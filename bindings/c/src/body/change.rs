//! Changing and pushing a body.

use carom::{Air, BodyMut};

use super::kind::{CaromBodyKind, CaromLocks, kind_of, locks_of};
use crate::predict::CaromLaunch;
use crate::shape::CaromShape;
use crate::status::{CaromStatus, Outcome, given, guard};
use crate::value::{CaromBodyId, CaromBool, CaromMaterialId, CaromPose, CaromVec3};
use crate::world::{CaromWorld, change, write};

fn edit(world: Option<&mut CaromWorld>, body: CaromBodyId, edit: impl FnOnce(&mut BodyMut) -> Outcome) -> CaromStatus {
    guard(|| write(world, |world| edit(&mut world.body_mut(body.into())?)))
}

/// Teleports a body. It touches nothing on the way, and keeps its velocities.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_pose(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    pose: CaromPose,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_pose(pose.into())?))
}

/// Has a kinematic body move to a pose through the next step, pushing and carrying what is in its way.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_target(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    pose: CaromPose,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_target(pose.into())?))
}

/// Sets the velocity of a body's centre of mass.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_velocity(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    velocity: CaromVec3,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_velocity(velocity)?))
}

/// Sets a body's angular velocity in rad/s, in the world frame.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_spin(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    spin: CaromVec3,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_spin(spin)?))
}

/// Sets a body's position, velocity and spin.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_launch(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    launch: CaromLaunch,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.launch(launch.into())?))
}

/// Adds a force in N at the centre of mass, for the whole of the next step.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_add_force(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    force: CaromVec3,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.add_force(force)?))
}

/// Adds a force in N at a point in the world, for the whole of the next step.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_add_force_at(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    force: CaromVec3,
    point: CaromVec3,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.add_force_at(force, point)?))
}

/// Adds a torque in N m, for the whole of the next step.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_add_torque(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    torque: CaromVec3,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.add_torque(torque)?))
}

/// Strikes the centre of mass with an impulse in N s.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_add_impulse(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    impulse: CaromVec3,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.add_impulse(impulse)?))
}

/// Strikes a point in the world with an impulse in N s.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_add_impulse_at(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    impulse: CaromVec3,
    point: CaromVec3,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.add_impulse_at(impulse, point)?))
}

/// Adds angular momentum in N m s.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_add_angular_impulse(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    impulse: CaromVec3,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.add_angular_impulse(impulse)?))
}

/// Changes what moves a body. One that becomes static stops.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_kind(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    kind: CaromBodyKind,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_kind(kind_of(kind)?)?))
}

/// Changes a body's shape. A mass that came from a density follows the new volume.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_shape(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    shape: Option<&CaromShape>,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_shape(given("shape", shape)?.0.clone())?))
}

/// Changes what a body's surface is made of.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_material(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    material: CaromMaterialId,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_material(material.into())?))
}

/// Changes a body's mass. Its inertia follows, unless that was given.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_mass(world: Option<&mut CaromWorld>, body: CaromBodyId, mass: f64) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_mass(mass)?))
}

/// Changes a body's moments of inertia along its shape's axes.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_inertia(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    moments: CaromVec3,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_inertia(moments)?))
}

/// Changes a body's coefficients of drag and lift.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_air(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    drag: f64,
    lift: f64,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_air(Air { drag, lift })?))
}

/// Changes the layers that a body is in, and those that it meets.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_layers(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    layers: u32,
    mask: u32,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_layers(layers, mask)?))
}

/// Makes a body a sensor, or solid.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_sensor(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    sensor: CaromBool,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_sensor(sensor != 0)?))
}

/// Makes a body a one-way platform, or solid from all sides.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_one_way(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    one_way: CaromBool,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_one_way(one_way != 0)?))
}

/// Changes whether events tell of a body's touches.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_report_touches(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    report: CaromBool,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_report_touches(report != 0)?))
}

/// Changes the share of the world's gravity that a body feels.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_gravity_scale(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    scale: f64,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_gravity_scale(scale)?))
}

/// Changes the rates at which a body's velocity and spin decay.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_damping(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    linear: f64,
    angular: f64,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_damping(linear, angular)?))
}

/// Changes a body's locked axes.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_locks(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    locks: CaromLocks,
) -> CaromStatus {
    edit(world, body, |body| Ok(body.set_locks(locks_of(locks)?)?))
}

/// Changes your number for a body.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_set_user_data(
    world: Option<&mut CaromWorld>,
    body: CaromBodyId,
    data: u64,
) -> CaromStatus {
    change(world, |world| world.body_mut(body.into()).map(|mut body| body.set_user_data(data)))
}

/// Wakes a body and its island. Any change or push does this too.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_wake(world: Option<&mut CaromWorld>, body: CaromBodyId) -> CaromStatus {
    change(world, |world| world.body_mut(body.into()).map(|mut body| body.wake()))
}
