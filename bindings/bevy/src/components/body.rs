//! The components of a body.

use super::forces::Forces;
use super::wraps;
use crate::sync::Link;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_transform::components::Transform;
use carom_balls::Sport;

/// Makes an entity a body. Its shape is its own [`Collider`](crate::Collider) and those of its descendants.
///
/// Each step writes its `Transform` and velocities. Writing to the `Transform` yourself teleports it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Transform, LinearVelocity, AngularVelocity, Forces, Link)]
pub enum RigidBody {
    /// Gravity, forces and contacts move it.
    #[default]
    Dynamic,
    /// It stays where it is put.
    Static,
    /// It follows its velocities or its [`KinematicTarget`], and nothing pushes it back.
    Kinematic,
}

/// A sport's ball: a dynamic body with its radius, mass, inertia, material, drag and lift. Other components override
/// each of them. The first use of a sport fills a vacuum with air.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(RigidBody)]
pub struct Ball(pub Sport);

/// Of the centre of mass, in m/s and in the world's axes.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct LinearVelocity(pub Vec3);

/// In rad/s and in the world's axes.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct AngularVelocity(pub Vec3);

/// Whenever this changes, a kinematic body moves there through the next step, pushing and carrying others, and stops.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct KinematicTarget {
    /// In the world.
    pub translation: Vec3,
    /// In the world.
    pub rotation: Quat,
}

/// In kg, in place of a [`Density`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Mass(pub f32);

/// Of all the body's colliders, in kg/m³. Without it, a body is as dense as water.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Density(pub f32);

/// The moments of inertia in kg·m², about the centre of mass and along the body's own axes.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct AngularInertia(pub Vec3);

/// The share of [`Gravity`](crate::Gravity) that the body feels.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct GravityScale(pub f32);

/// The velocity decays as e^(−rate·t).
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct LinearDamping(pub f32);

/// The spin decays as e^(−rate·t).
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct AngularDamping(pub f32);

/// The world's axes along or about which the body does not move.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct LockedAxes(pub carom::Locks);

/// Constant drag and lift. They act if the world [has air](carom::World::set_air_density).
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct AirResistance(pub carom::Air);

wraps!(LinearVelocity: Vec3, AngularVelocity: Vec3);
