//! Volume, centre of mass and inertia.

use std::f64::consts::PI;

use glam::{DMat3, DVec3};

/// How a shape of uniform density distributes its mass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MassProperties {
    /// The volume.
    pub volume: f64,
    /// The centre of mass, in the shape's frame.
    pub centre: DVec3,
    /// The inertia tensor about `centre` along the shape's axes, for a mass of 1.
    pub inertia: DMat3,
}

impl MassProperties {
    fn centred(volume: f64, moments: DVec3) -> Self {
        Self { volume, centre: DVec3::ZERO, inertia: DMat3::from_diagonal(moments) }
    }

    pub(crate) fn sphere(radius: f64) -> Self {
        Self::centred(4.0 / 3.0 * PI * radius * radius * radius, DVec3::splat(0.4 * radius * radius))
    }

    pub(crate) fn cuboid(half_size: DVec3) -> Self {
        let s = half_size * half_size;
        Self::centred(8.0 * half_size.element_product(), DVec3::new(s.y + s.z, s.x + s.z, s.x + s.y) / 3.0)
    }
}
