//! Fixed steps at any frame rate.

use std::mem::MaybeUninit;

use carom::Stepper;

use crate::foreign::{CaromArrayOf, CaromBufferOf};
use crate::status::{CaromStatus, answer, destroy, given, guard};
use crate::value::{CaromBodyId, CaromBool, CaromPose};
use crate::world::{CaromWorld, read, write};

/// Steps one world at a fixed rate, and gives poses between the last two steps to draw.
pub struct CaromStepper(Stepper);

/// Makes a stepper for steps of `dt` seconds.
#[unsafe(no_mangle)]
pub extern "C" fn carom_stepper_create(dt: f64, out: Option<&mut MaybeUninit<Box<CaromStepper>>>) -> CaromStatus {
    answer(out, || Ok(Box::new(CaromStepper(Stepper::new(dt)?))))
}

/// Frees a stepper.
#[unsafe(no_mangle)]
pub extern "C" fn carom_stepper_destroy(stepper: Option<Box<CaromStepper>>) {
    destroy(stepper);
}

/// Adds a frame's seconds. At most 0.25 s and one step can be owed; the rest is dropped.
#[unsafe(no_mangle)]
pub extern "C" fn carom_stepper_add_time(stepper: Option<&mut CaromStepper>, seconds: f64) -> CaromStatus {
    guard(|| Ok(given("stepper", stepper)?.0.add_time(seconds)?))
}

/// Whether a whole step is owed.
#[unsafe(no_mangle)]
pub extern "C" fn carom_stepper_is_due(
    stepper: Option<&CaromStepper>,
    out: Option<&mut MaybeUninit<CaromBool>>,
) -> CaromStatus {
    answer(out, || Ok(given("stepper", stepper)?.0.is_due().into()))
}

/// Takes one step.
#[unsafe(no_mangle)]
pub extern "C" fn carom_stepper_step(
    stepper: Option<&mut CaromStepper>,
    world: Option<&mut CaromWorld>,
) -> CaromStatus {
    guard(|| write(world, |world| Ok(given("stepper", stepper)?.0.step(world)?)))
}

/// Where to draw each of these bodies in this frame. That lags the world by up to one step.
#[unsafe(no_mangle)]
pub extern "C" fn carom_stepper_poses(
    stepper: Option<&CaromStepper>,
    world: Option<&CaromWorld>,
    bodies: CaromArrayOf<CaromBodyId>,
    out: CaromBufferOf<CaromPose>,
) -> CaromStatus {
    guard(|| {
        let (stepper, world) = (given("stepper", stepper)?, read(world)?);
        out.map("bodies", bodies.get("bodies")?, |&id| Ok(stepper.0.pose(world, id.into())?.into()))
    })
}
