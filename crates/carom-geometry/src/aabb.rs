//! Axis-aligned boxes.

use glam::DVec3;

/// A box along the coordinate axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    /// The corner with the least coordinates.
    pub min: DVec3,
    /// The corner with the greatest coordinates.
    pub max: DVec3,
}

impl Aabb {
    /// The box that reaches `half_size` to each side of `centre`.
    #[inline]
    pub fn around(centre: DVec3, half_size: DVec3) -> Self {
        Self { min: centre - half_size, max: centre + half_size }
    }
}
