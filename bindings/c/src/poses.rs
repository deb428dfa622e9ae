//! The state of many bodies at once.

use std::mem::MaybeUninit;

use crate::foreign::{CaromArrayOf, CaromBufferOf};
use crate::status::{CaromStatus, guard};
use crate::value::{CaromBodyId, CaromPose, CaromVelocity};
use crate::world::{CaromWorld, read};

/// A body whose pose may have changed.
#[repr(C)]
pub struct CaromMoved {
    /// The body.
    pub body: CaromBodyId,
    /// Your number for it.
    pub user_data: u64,
    /// Where it is now.
    pub pose: CaromPose,
}

/// The pose of each of these bodies.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_poses(
    world: Option<&CaromWorld>,
    bodies: CaromArrayOf<CaromBodyId>,
    out: CaromBufferOf<CaromPose>,
) -> CaromStatus {
    guard(|| {
        let world = read(world)?;
        out.map("bodies", bodies.get("bodies")?, |&id| Ok(world.body(id.into())?.pose().into()))
    })
}

/// The velocity and spin of each of these bodies.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_velocities(
    world: Option<&CaromWorld>,
    bodies: CaromArrayOf<CaromBodyId>,
    out: CaromBufferOf<CaromVelocity>,
) -> CaromStatus {
    guard(|| {
        let world = read(world)?;
        out.map("bodies", bodies.get("bodies")?, |&id| {
            let body = world.body(id.into())?;
            Ok(CaromVelocity { linear: body.velocity().into(), angular: body.spin().into() })
        })
    })
}

/// Lists the bodies that the last step may have moved, or that were added or changed before it, so that a renderer need
/// visit no other.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_moved(
    world: Option<&CaromWorld>,
    out: CaromBufferOf<CaromMoved>,
    count: Option<&mut MaybeUninit<usize>>,
) -> CaromStatus {
    guard(|| {
        let world = read(world)?;
        let moved = world.events().moved.iter().filter_map(|&id| {
            let body = world.body(id).ok()?;
            Some(CaromMoved { body: id.into(), user_data: body.user_data(), pose: body.pose().into() })
        });
        out.list(count, moved)
    })
}
