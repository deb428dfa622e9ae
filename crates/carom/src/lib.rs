//! A 3D rigid-body physics engine with exact spin, bounce, friction and rolling.
//!
//! ```
//! use carom::{Body, Material, Shape, World};
//!
//! let mut world = World::new();
//! let rubber = world.add_material(Material { restitution: 0.8, friction: 0.9, ..Material::default() })?;
//! world.add(Body::fixed(Shape::plane()).material(rubber))?;
//! let throw = Body::dynamic(Shape::sphere(0.03)).material(rubber).position([0.0, 1.0, 0.0]);
//! let ball = world.add(throw.velocity([1.0, 0.0, 0.0]).spin([0.0, 0.0, 200.0]))?;
//! for _ in 0..60 {
//!     world.step(1.0 / 60.0)?;
//! }
//! assert!(world.body(ball)?.velocity().x < 0.0, "backspin brings the ball back");
//! # Ok::<(), carom::Error>(())
//! ```

// What users touch.
mod air;
mod batch;
mod body;
mod character;
mod debug;
mod error;
mod event;
mod joint;
mod material;
mod predict;
mod query;
mod snapshot;
mod stepper;
mod world;

// The stages of a step.
mod both;
mod broad;
mod flight;
mod impact;
mod island;
mod ledger;
mod narrow;
mod sense;
mod sleep;
mod solver;

// What the stages stand on.
mod lanes;
mod reuse;
mod slots;
mod tolerance;
mod workers;

pub use air::{Aerodynamics, AerodynamicsId, Curve};
pub use batch::{Batch, Flow, StateRow};
pub use body::{Air, Body, BodyId, BodyKind, BodyMut, BodyRef};
pub use carom_geometry::{Pose, Shape, ShapeError};
pub use character::{Character, Ground};
pub use debug::{DebugLine, LineKind};
pub use error::Error;
pub use event::{BrokenJoint, Events, Impact, Kink, Sensed, Stats, Velocity};
pub use glam::{self, DMat3, DQuat, DVec3};
pub use island::Island;
pub use joint::{Axis, Drive, Joint, JointId, JointMut, JointRef, Locks};
pub use lanes::Simd;
pub use ledger::Energy;
pub use material::{FastImpact, Material, MaterialId, Spring};
pub use predict::{Bounce, Forecast, Launch, Prediction, Waypoint};
pub use query::{Hit, Query, QueryFilter};
pub use sense::{ContactInfo, ContactPoint};
pub use sleep::Wakefulness;
pub use snapshot::{Snapshot, SnapshotError};
pub use stepper::Stepper;
pub use workers::JobSystem;
pub use world::{Pack, Timing, World, WorldBuilder};
