//! Making and stepping a world.

use std::mem::MaybeUninit;

use carom::World;

use crate::foreign::{CaromJobSystem, Lease};
use crate::status::{CaromStatus, Failure, Outcome, answer, destroy, given, guard};
use crate::value::{CaromBool, CaromVec3};

/// Bodies, and everything that acts on them.
pub struct CaromWorld {
    world: World,
    /// A panic has left a change half done, and the engine may rely on what no longer holds.
    torn: bool,
    _jobs: Option<Lease>,
}

pub(crate) fn read(world: Option<&CaromWorld>) -> Outcome<&World> {
    match given("world", world)? {
        CaromWorld { world, torn: false, .. } => Ok(world),
        _ => Err(Failure(CaromStatus::CaromPanic, "the world has met a bug, and can only be destroyed".into())),
    }
}

pub(crate) fn write<T>(world: Option<&mut CaromWorld>, change: impl FnOnce(&mut World) -> Outcome<T>) -> Outcome<T> {
    read(world.as_deref())?;
    let world = given("world", world)?;
    world.torn = true;
    let outcome = change(&mut world.world);
    world.torn = false;
    outcome
}

/// A guarded change that has no result.
pub(crate) fn change(
    world: Option<&mut CaromWorld>,
    change: impl FnOnce(&mut World) -> Result<(), carom::Error>,
) -> CaromStatus {
    guard(|| write(world, |world| Ok(change(world)?)))
}

/// The settings of a new world.
#[repr(C)]
pub struct CaromWorldDesc<'a> {
    /// In m/s^2. By default 9.81 down the Y axis.
    pub gravity: CaromVec3,
    /// In kg/m^3, about 1.2 at sea level. By default a vacuum.
    pub air_density: f64,
    /// The velocity of the air.
    pub wind: CaromVec3,
    /// Whether bodies that have come to rest leave the step. By default they do.
    pub sleep: CaromBool,
    /// Steps on this many threads, the caller's among them. By default 1, which starts none. 0 takes a pool of one for
    /// each core, which all such worlds share and which lasts as long as the process.
    pub threads: u32,
    /// The host's threads in place of those, or null. The struct is copied.
    pub jobs: Option<&'a CaromJobSystem>,
}

/// Earth's gravity, no air and one thread.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_desc_default() -> CaromWorldDesc<'static> {
    let gravity = CaromVec3 { x: 0.0, y: -9.81, z: 0.0 };
    CaromWorldDesc { gravity, air_density: 0.0, wind: CaromVec3::default(), sleep: 1, threads: 1, jobs: None }
}

/// Makes an empty world.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_create(
    desc: Option<&CaromWorldDesc>,
    out: Option<&mut MaybeUninit<Box<CaromWorld>>>,
) -> CaromStatus {
    answer(out, || {
        let desc = given("desc", desc)?;
        let builder = World::builder().gravity(desc.gravity).air_density(desc.air_density).wind(desc.wind);
        let jobs = desc.jobs.map(Lease::new).transpose()?;
        let builder = match (&jobs, desc.threads) {
            (Some(jobs), _) => builder.job_system(jobs.job_system()),
            (None, 0) => builder,
            (None, threads) => builder.threads(threads as usize),
        };
        Ok(Box::new(CaromWorld { world: builder.sleep(desc.sleep != 0).build()?, torn: false, _jobs: jobs }))
    })
}

/// Frees a world and all that is in it.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_destroy(world: Option<Box<CaromWorld>>) {
    destroy(world);
}

/// Moves the world on by `dt` seconds; 1/60 is what it is tested at. A step of zero does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_step(world: Option<&mut CaromWorld>, dt: f64) -> CaromStatus {
    change(world, |world| world.step(dt))
}

/// The sum of all steps, in seconds.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_time(world: Option<&CaromWorld>, out: Option<&mut MaybeUninit<f64>>) -> CaromStatus {
    answer(out, || Ok(read(world)?.time()))
}

/// Changes gravity, and wakes the world.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_set_gravity(world: Option<&mut CaromWorld>, gravity: CaromVec3) -> CaromStatus {
    change(world, |world| world.set_gravity(gravity))
}

/// Changes the density of the air, in kg/m^3.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_set_air_density(world: Option<&mut CaromWorld>, density: f64) -> CaromStatus {
    change(world, |world| world.set_air_density(density))
}

/// Changes the velocity of the air, and wakes the world.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_set_wind(world: Option<&mut CaromWorld>, wind: CaromVec3) -> CaromStatus {
    change(world, |world| world.set_wind(wind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_is_the_engines_and_a_panic_closes_the_world() {
        let mut world = CaromWorld { world: World::new(), torn: false, _jobs: None };
        assert_eq!(carom_world_desc_default().gravity, world.world.gravity().into());
        assert_eq!(carom_world_step(Some(&mut world), -1.0), CaromStatus::CaromInvalidValue);
        assert_eq!(carom_world_step(Some(&mut world), 0.01), CaromStatus::CaromOk);
        assert_eq!(change(Some(&mut world), |_| panic!("halfway")), CaromStatus::CaromPanic);
        assert_eq!(carom_world_step(Some(&mut world), 0.01), CaromStatus::CaromPanic);
        assert_eq!(carom_world_time(Some(&world), Some(&mut MaybeUninit::uninit())), CaromStatus::CaromPanic);
    }
}
