//! Real balls for the [`carom`] physics engine.
//!
//! A [`Sport`] puts its ball and surfaces into a world. [`aim`] finds the launch that lands on a target, [`fit`] finds
//! the launch and spin behind tracked positions, and [`calibrate`] the constants behind many tracks. All of them get
//! their paths from [`World::predict`](carom::World::predict), so they agree with what stepping does.
//!
//! ```
//! use carom::{Body, DVec3, Forecast, Shape, World};
//! use carom_balls::{Effort, Goal, Spin, Sport, aim};
//!
//! let mut world = World::new();
//! let kit = Sport::Tennis.install(&mut world)?;
//! world.add(Body::fixed(Shape::plane()).material(kit.surface("clay")?))?;
//! let ball = world.add(kit.ball())?;
//!
//! let (from, target) = (DVec3::new(-12.0, 1.0, 0.0), DVec3::new(9.0, 0.0, 3.0));
//! let goal = Goal { spin: Spin::top(2400.0 * carom_balls::RPM), ..Goal::new(from, target, Effort::Speed(30.0)) };
//! let shot = aim(&world, ball, &goal)?;
//! let path = world.predict(ball, &Forecast::seconds(2.0).launch(shot.launch))?;
//! assert!(path.bounces()[0].point.distance(target) < 1e-3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aim;
mod error;
mod fit;
mod least_squares;
#[cfg(feature = "plot")]
mod plot;
mod preset;
mod spin;

pub use aim::{Aimed, Effort, Goal, aim};
pub use error::Error;
pub use fit::{
    Calibration, Coefficient, Constant, Estimate, Fit, FitSettings, Property, Sample, SpinTold, calibrate, fit,
};
#[cfg(feature = "plot")]
pub use plot::{Trace, plot};
pub use preset::{AIR_DENSITY, Kit, Preset, Sport};
pub use spin::{RPM, Spin, SpinParts};

use carom::{BodyId, DVec3, Shape, World};

/// Against gravity, or along Y where there is none.
pub fn up(world: &World) -> DVec3 {
    (-world.gravity()).normalize_or(DVec3::Y)
}

/// The angle of a velocity above the horizontal, in radians.
pub fn elevation(velocity: DVec3, up: DVec3) -> f64 {
    libm::atan2(velocity.dot(up), velocity.cross(up).length())
}

/// The radius of a dynamic sphere.
fn radius_of(world: &World, ball: BodyId) -> Result<f64, Error> {
    match (world.body(ball)?.shape(), world.body(ball)?.kind()) {
        (&Shape::Sphere { radius }, carom::BodyKind::Dynamic) => Ok(radius),
        _ => error::invalid("body", "must be a dynamic sphere"),
    }
}
