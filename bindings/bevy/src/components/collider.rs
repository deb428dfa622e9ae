//! Shapes, and what they meet.

use crate::convert::{widen, widen_pose};
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_transform::components::Transform;
use carom::{Shape, ShapeError};

/// A shape, placed and scaled by the entity's `Transform`. It belongs to the nearest [`RigidBody`](crate::RigidBody)
/// at or above the entity, and is static if there is none.
#[derive(Component, Clone, Debug)]
#[require(Transform)]
pub struct Collider(pub Shape);

impl Collider {
    /// A ball.
    pub fn sphere(radius: f32) -> Collider {
        Collider(Shape::sphere(radius.into()))
    }

    /// A box with these full edge lengths.
    pub fn cuboid(x: f32, y: f32, z: f32) -> Collider {
        Collider(Shape::cuboid(widen(Vec3::new(x, y, z))))
    }

    /// A capsule along Y. `length` leaves out the caps.
    pub fn capsule(radius: f32, length: f32) -> Collider {
        Collider(Shape::capsule(radius.into(), length.into()))
    }

    /// A truly round cylinder along Y.
    pub fn cylinder(radius: f32, height: f32) -> Collider {
        Collider(Shape::cylinder(radius.into(), height.into()))
    }

    /// Everything below the entity's XZ plane. It must be static.
    pub fn half_space() -> Collider {
        Collider(Shape::plane())
    }

    /// The convex hull of points that do not all lie in one plane.
    pub fn convex_hull(points: impl IntoIterator<Item = Vec3>) -> Result<Collider, ShapeError> {
        Shape::hull(points.into_iter().map(widen)).map(Collider)
    }

    /// Two-sided triangles. They cannot be dynamic.
    pub fn trimesh(
        vertices: impl IntoIterator<Item = Vec3>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
    ) -> Result<Collider, ShapeError> {
        Shape::mesh(vertices.into_iter().map(widen), triangles).map(Collider)
    }

    /// Terrain, laid out as in [`Shape::height_field`]. It cannot be dynamic.
    pub fn heightfield(
        heights: impl IntoIterator<Item = f32>,
        columns: usize,
        spacing: [f32; 2],
    ) -> Result<Collider, ShapeError> {
        Shape::height_field(heights.into_iter().map(f64::from), columns, spacing.map(f64::from)).map(Collider)
    }

    /// Several solids on one entity.
    pub fn compound(parts: impl IntoIterator<Item = (Vec3, Quat, Collider)>) -> Result<Collider, ShapeError> {
        Shape::compound(parts.into_iter().map(|(at, turned, part)| (widen_pose(at, turned), part.0))).map(Collider)
    }
}

/// Two bodies collide if each has one of its `memberships` in the other's `filters`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CollisionLayers {
    /// The layers that it is in, one to a bit. The default is the first.
    pub memberships: u32,
    /// The layers that it meets; by default all.
    pub filters: u32,
}

impl CollisionLayers {
    /// In no layer, so that it meets nothing and no query finds it.
    pub const NONE: CollisionLayers = CollisionLayers::new(0, 0);

    /// From its two masks.
    pub const fn new(memberships: u32, filters: u32) -> CollisionLayers {
        CollisionLayers { memberships, filters }
    }
}

impl Default for CollisionLayers {
    fn default() -> CollisionLayers {
        CollisionLayers::new(1, u32::MAX)
    }
}

/// It touches nothing, and sends [`CollisionStart`](crate::CollisionStart) and [`CollisionEnd`](crate::CollisionEnd)
/// for the dynamic and kinematic bodies that enter and leave it.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Sensor;

/// It is solid only to bodies that come from its own +Y side.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct OneWayPlatform;

/// Asks for the messages about a body's collisions. One of the two bodies must have it.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct CollisionEventsEnabled;
