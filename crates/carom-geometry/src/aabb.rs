//! Axis-aligned boxes.

use glam::{DMat3, DVec3};

use crate::Pose;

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

    /// The box around nothing, from which unions start.
    pub(crate) const EMPTY: Self = Self { min: DVec3::INFINITY, max: DVec3::NEG_INFINITY };

    pub(crate) fn of_points(points: impl IntoIterator<Item = DVec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(Self { min: point, max: point }))
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub(crate) fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn centre(&self) -> DVec3 {
        (self.min + self.max) * 0.5
    }

    pub(crate) fn size(&self) -> DVec3 {
        self.max - self.min
    }

    /// The box around this one when it is placed at `pose`.
    pub(crate) fn transformed(&self, pose: &Pose) -> Self {
        Self::around(pose.transform_point(self.centre()), DMat3::from_quat(pose.rotation).abs() * (self.size() * 0.5))
    }
}
