//! Saving a world and going back to it.

use std::mem::MaybeUninit;

use carom::Snapshot;

use crate::foreign::{CaromArrayOf, CaromBufferOf};
use crate::status::{CaromStatus, answer, destroy, given, guard};
use crate::world::{CaromWorld, read, write};

/// A world as it was at one moment.
pub struct CaromSnapshot(Snapshot);

/// Saves everything but the choice of threads.
#[unsafe(no_mangle)]
pub extern "C" fn carom_snapshot_create(
    world: Option<&CaromWorld>,
    out: Option<&mut MaybeUninit<Box<CaromSnapshot>>>,
) -> CaromStatus {
    answer(out, || Ok(Box::new(CaromSnapshot(read(world)?.snapshot()))))
}

/// Saves over an older snapshot. That reuses its memory, and is several times as fast.
#[unsafe(no_mangle)]
pub extern "C" fn carom_snapshot_update(
    snapshot: Option<&mut CaromSnapshot>,
    world: Option<&CaromWorld>,
) -> CaromStatus {
    guard(|| {
        read(world)?.snapshot_into(&mut given("snapshot", snapshot)?.0);
        Ok(())
    })
}

/// Makes a world that of a snapshot, which goes on bit for bit. Forget the ids from after it: they are handed out
/// again.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_restore(world: Option<&mut CaromWorld>, snapshot: Option<&CaromSnapshot>) -> CaromStatus {
    guard(|| write(world, |world| given("snapshot", snapshot).map(|snapshot| world.restore(&snapshot.0))))
}

/// Lists the bytes of a snapshot's file, which this and later releases read on any machine.
#[unsafe(no_mangle)]
pub extern "C" fn carom_snapshot_to_bytes(
    snapshot: Option<&CaromSnapshot>,
    out: CaromBufferOf<u8>,
    count: Option<&mut MaybeUninit<usize>>,
) -> CaromStatus {
    guard(|| out.list(count, given("snapshot", snapshot)?.0.to_bytes()))
}

/// Reads and checks such a file.
#[unsafe(no_mangle)]
pub extern "C" fn carom_snapshot_from_bytes(
    bytes: CaromArrayOf<u8>,
    out: Option<&mut MaybeUninit<Box<CaromSnapshot>>>,
) -> CaromStatus {
    answer(out, || Ok(Box::new(CaromSnapshot(Snapshot::from_bytes(bytes.get("bytes")?)?))))
}

/// Frees a snapshot.
#[unsafe(no_mangle)]
pub extern "C" fn carom_snapshot_destroy(snapshot: Option<Box<CaromSnapshot>>) {
    destroy(snapshot);
}
