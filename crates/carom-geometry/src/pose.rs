//! Rigid placements.

use std::ops::Mul;

use glam::{DQuat, DVec3};

/// Where something is: a rotation about its own origin, then a translation.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pose {
    /// Where the local origin is.
    pub position: DVec3,
    /// A unit quaternion that turns local directions into outer ones.
    pub rotation: DQuat,
}

impl Pose {
    /// At the origin, not turned.
    pub const IDENTITY: Self = Self { position: DVec3::ZERO, rotation: DQuat::IDENTITY };

    /// A pose from its two parts.
    #[inline]
    pub const fn new(position: DVec3, rotation: DQuat) -> Self {
        Self { position, rotation }
    }

    /// At `position`, not turned.
    #[inline]
    pub fn at(position: impl Into<DVec3>) -> Self {
        Self::new(position.into(), DQuat::IDENTITY)
    }

    /// Takes a local point to the outer frame.
    #[inline]
    pub fn transform_point(&self, point: DVec3) -> DVec3 {
        self.position + self.rotation * point
    }

    /// Takes an outer point to the local frame.
    #[inline]
    pub fn inverse_transform_point(&self, point: DVec3) -> DVec3 {
        self.rotation.conjugate() * (point - self.position)
    }

    /// The pose that undoes this one.
    #[inline]
    pub fn inverse(&self) -> Self {
        let rotation = self.rotation.conjugate();
        Self::new(rotation * -self.position, rotation)
    }

    /// This pose as seen from `frame`. Unlike `frame.inverse() * self`, it loses no digits far from the origin.
    #[inline]
    pub fn relative_to(&self, frame: &Self) -> Self {
        Self::new(frame.inverse_transform_point(self.position), frame.rotation.conjugate() * self.rotation)
    }
}

impl Default for Pose {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Mul for Pose {
    type Output = Self;

    /// Places `inner`, which is given in this pose's frame, in the outer frame.
    #[inline]
    fn mul(self, inner: Self) -> Self {
        Self::new(self.transform_point(inner.position), self.rotation * inner.rotation)
    }
}
