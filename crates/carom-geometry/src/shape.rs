//! The shapes and their measures.

use std::f64::consts::PI;

use glam::{DMat3, DVec3};

use crate::error::check_size;
use crate::{Aabb, MassProperties, Pose, ShapeError};

/// The geometry of a body, in the body's own frame. Cloning is cheap.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Shape {
    /// A ball around the origin.
    Sphere {
        /// The radius.
        radius: f64,
    },
    /// A box around the origin.
    Cuboid {
        /// Half the edge lengths.
        half_size: DVec3,
    },
    /// Everything below the XZ plane.
    Plane,
}

const _: () = assert!(size_of::<Shape>() <= 32);

impl Shape {
    /// A ball.
    pub fn sphere(radius: f64) -> Self {
        Self::Sphere { radius }
    }

    /// A box with these full edge lengths.
    pub fn cuboid(size: impl Into<DVec3>) -> Self {
        Self::Cuboid { half_size: size.into() * 0.5 }
    }

    /// The half-space below the local XZ plane.
    pub fn plane() -> Self {
        Self::Plane
    }

    /// Checks that every size is a sensible positive number.
    pub fn validate(&self) -> Result<(), ShapeError> {
        match *self {
            Self::Sphere { radius } => check_size("sphere radius", radius),
            Self::Cuboid { half_size } => {
                check_size("box size along x", 2.0 * half_size.x)?;
                check_size("box size along y", 2.0 * half_size.y)?;
                check_size("box size along z", 2.0 * half_size.z)
            }
            Self::Plane => Ok(()),
        }
    }

    /// Volume, centre and inertia, or `None` for a shape that cannot be dynamic.
    pub fn mass_properties(&self) -> Option<MassProperties> {
        match *self {
            Self::Sphere { radius } => Some(MassProperties::sphere(radius)),
            Self::Cuboid { half_size } => Some(MassProperties::cuboid(half_size)),
            Self::Plane => None,
        }
    }

    /// The box around the shape at `pose`. A plane's is infinite, except above it when it faces along an axis.
    #[inline]
    pub fn bounds(&self, pose: &Pose) -> Aabb {
        match *self {
            Self::Sphere { radius } => Aabb::around(pose.position, DVec3::splat(radius)),
            Self::Cuboid { half_size } => {
                Aabb::around(pose.position, DMat3::from_quat(pose.rotation).abs() * half_size)
            }
            Self::Plane => plane_bounds(pose),
        }
    }

    /// Half the smallest width; infinite for a shape that cannot be dynamic.
    #[inline]
    pub fn half_width(&self) -> f64 {
        match *self {
            Self::Sphere { radius } => radius,
            Self::Cuboid { half_size } => half_size.min_element(),
            Self::Plane => f64::INFINITY,
        }
    }

    /// An upper bound on the distance from the local point `from` to any point of the shape.
    #[inline]
    pub fn reach(&self, from: DVec3) -> f64 {
        match *self {
            Self::Sphere { radius } => from.length() + radius,
            Self::Cuboid { half_size } => (from.abs() + half_size).length(),
            Self::Plane => f64::INFINITY,
        }
    }

    /// The area of the surface.
    pub fn surface_area(&self) -> f64 {
        match *self {
            Self::Sphere { radius } => 4.0 * PI * radius * radius,
            Self::Cuboid { half_size: h } => 8.0 * (h.x * h.y + h.y * h.z + h.z * h.x),
            Self::Plane => f64::INFINITY,
        }
    }

    /// The radius on which the shape rolls, if it is round.
    #[inline]
    pub fn round_radius(&self) -> Option<f64> {
        match *self {
            Self::Sphere { radius } => Some(radius),
            _ => None,
        }
    }

    /// Whether this is a sphere.
    #[inline]
    pub fn is_sphere(&self) -> bool {
        matches!(self, Self::Sphere { .. })
    }

    /// Whether the shape is one convex piece. A plane is.
    #[inline]
    pub fn is_convex(&self) -> bool {
        true
    }
}

fn plane_bounds(pose: &Pose) -> Aabb {
    let normal = pose.rotation * DVec3::Y;
    let mut bounds = Aabb { min: DVec3::NEG_INFINITY, max: DVec3::INFINITY };
    let axis = normal.abs().max_position();
    // A quarter turn has no exact quaternion, so allow for its rounding.
    if normal[(axis + 1) % 3].abs() + normal[(axis + 2) % 3].abs() < 8.0 * f64::EPSILON {
        let side = if normal[axis] > 0.0 { &mut bounds.max } else { &mut bounds.min };
        side[axis] = pose.position[axis];
    }
    bounds
}
