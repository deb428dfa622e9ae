//! Adding, reading and removing bodies.

pub mod change;
pub mod description;
pub mod kind;

use std::mem::MaybeUninit;

use crate::foreign::CaromBufferOf;
use crate::status::{CaromStatus, answer, given, guard};
use crate::value::{CaromBodyId, CaromBool, CaromPose, CaromVec3};
use crate::world::{CaromWorld, change, read, write};
use description::CaromBodyDesc;
use kind::{CaromBodyKind, kind_code};

/// A body as it is now.
#[repr(C)]
pub struct CaromBodyState {
    /// Of its shape.
    pub pose: CaromPose,
    /// In the world.
    pub centre_of_mass: CaromVec3,
    /// Of the centre of mass.
    pub velocity: CaromVec3,
    /// In rad/s, in the world frame.
    pub spin: CaromVec3,
    /// In kg, or zero if it is not dynamic.
    pub mass: f64,
    /// The columns of its inertia tensor about the centre of mass, in the world frame.
    pub inertia: [CaromVec3; 3],
    /// Your number for it.
    pub user_data: u64,
    /// What moves it.
    pub kind: CaromBodyKind,
    /// The layers that it is in.
    pub layers: u32,
    /// The layers that it meets.
    pub mask: u32,
    /// Whether it has come to rest and is no longer simulated.
    pub asleep: CaromBool,
}

/// Checks a body and adds it.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_add(
    world: Option<&mut CaromWorld>,
    desc: Option<&CaromBodyDesc>,
    out: Option<&mut MaybeUninit<CaromBodyId>>,
) -> CaromStatus {
    answer(out, || write(world, |world| Ok(world.add(given("desc", desc)?.body()?)?.into())))
}

/// Removes a body and its joints.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_remove(world: Option<&mut CaromWorld>, body: CaromBodyId) -> CaromStatus {
    change(world, |world| world.remove(body.into()))
}

/// Reads a body.
#[unsafe(no_mangle)]
pub extern "C" fn carom_body_get(
    world: Option<&CaromWorld>,
    body: CaromBodyId,
    out: Option<&mut MaybeUninit<CaromBodyState>>,
) -> CaromStatus {
    answer(out, || {
        let body = read(world)?.body(body.into())?;
        let inertia = body.inertia();
        Ok(CaromBodyState {
            pose: body.pose().into(),
            centre_of_mass: body.centre_of_mass().into(),
            velocity: body.velocity().into(),
            spin: body.spin().into(),
            mass: body.mass(),
            inertia: [0, 1, 2].map(|column| inertia.col(column).into()),
            user_data: body.user_data(),
            kind: kind_code(body.kind()),
            layers: body.layers(),
            mask: body.mask(),
            asleep: body.is_asleep().into(),
        })
    })
}

/// Lists every body.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_bodies(
    world: Option<&CaromWorld>,
    out: CaromBufferOf<CaromBodyId>,
    count: Option<&mut MaybeUninit<usize>>,
) -> CaromStatus {
    guard(|| out.list(count, read(world)?.body_ids().map(Into::into)))
}

/// Whether two bodies collide or sense each other, as far as their layers and joints allow.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_set_pair_collides(
    world: Option<&mut CaromWorld>,
    a: CaromBodyId,
    b: CaromBodyId,
    collides: CaromBool,
) -> CaromStatus {
    change(world, |world| world.set_pair_collides(a.into(), b.into(), collides != 0))
}
