//! What surfaces are made of. A collider without these components takes its body's.

use bevy_ecs::prelude::*;
use carom::{Material, MaterialId};
use carom_balls::Sport;

/// Coulomb's coefficients. Two surfaces meet with the geometric mean of theirs.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Friction {
    /// For sliding and for impacts.
    pub dynamic_coefficient: f32,
    /// While nothing slips. It is at least the other, which is the default.
    pub static_coefficient: Option<f32>,
}

impl Friction {
    /// The same at rest and in motion.
    pub const fn new(coefficient: f32) -> Friction {
        Friction { dynamic_coefficient: coefficient, static_coefficient: None }
    }
}

/// How a surface bounces. Two surfaces meet with the larger of their numbers.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Restitution {
    /// The share of the approach speed that is given back, from 0 to 1.
    pub coefficient: f32,
    /// The share of the slip that a gripping bounce reverses, from 0 to 1.
    pub tangential: f32,
}

impl Restitution {
    /// Along the normal alone.
    pub const fn new(coefficient: f32) -> Restitution {
        Restitution { coefficient, tangential: 0.0 }
    }
}

/// A whole material. A [`Friction`] or [`Restitution`] beside it makes a new material from it, which has none of the
/// numbers that were given for its pairs.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum PhysicsMaterial {
    /// With rolling resistance, spin friction, conveyors and springs.
    Numbers(Material),
    /// One of a sport's surfaces, which its [`Ball`](crate::Ball) meets with measured numbers.
    Surface(Sport, &'static str),
    /// One that you have [added](carom::World::add_material) to the engine's world.
    Id(MaterialId),
}
