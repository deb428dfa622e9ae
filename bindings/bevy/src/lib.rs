//! The [Carom](carom) physics engine as a Bevy plugin. Add [`PhysicsPlugin`], and give entities a [`RigidBody`] and a
//! [`Collider`].
//!
#![doc = include_str!("../../../docs/bevy.md")]
// Bevy's queries spell out their types.
#![allow(clippy::type_complexity)]

mod components;
mod convert;
mod debug;
#[cfg(feature = "gizmos")]
mod gizmos;
mod interpolation;
mod messages;
mod physics;
mod placement;
mod plugin;
mod refusal;
mod spatial_query;
mod sync;

pub use convert::{narrow, widen};
pub use debug::DebugLines;
pub use prelude::*;
pub use {carom, carom_balls};

/// Everything that a game usually needs.
pub mod prelude {
    pub use crate::components::body::*;
    pub use crate::components::collider::*;
    pub use crate::components::forces::{ConstantForce, ConstantTorque, Forces};
    pub use crate::components::joint::*;
    pub use crate::components::material::*;
    #[cfg(feature = "gizmos")]
    pub use crate::gizmos::{PhysicsDebugPlugin, PhysicsGizmos};
    pub use crate::interpolation::TransformInterpolation;
    pub use crate::messages::{CollisionEnd, CollisionStart, Impact, JointBroken};
    pub use crate::physics::{Gravity, Physics};
    pub use crate::plugin::{PhysicsPlugin, PhysicsSystems};
    pub use crate::spatial_query::{SpatialHit, SpatialQuery, SpatialQueryFilter};
    pub use carom::{Axis as JointAxis, Drive, Locks};
    pub use carom_balls::Sport;
}
