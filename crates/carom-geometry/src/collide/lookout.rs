//! How far apart two shapes can be, in each direction, and still be of interest.

use glam::{DQuat, DVec3};

use crate::Aabb;
use crate::math::max;

/// What [`Collider::collide_ahead`](super::Collider::collide_ahead) looks for: points that may come within `margin`
/// while each shape goes all of its way, or any part of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lookout {
    /// It may be infinite for two convex shapes.
    pub margin: f64,
    /// Of A and of B.
    pub travels: [DVec3; 2],
    /// For two convex shapes, a unit vector from A to B that is likely to be near their normal; or zero.
    pub guess: DVec3,
    /// Whether the guess may well show them to be out of reach, and so is tried before any search.
    pub apart: bool,
}

impl Lookout {
    /// For shapes that stay where they are.
    #[inline]
    pub fn within(margin: f64) -> Self {
        Self { margin, ..Self::default() }
    }

    /// The greatest gap of interest along a unit `normal` from A to B.
    #[inline(always)]
    pub fn along(&self, normal: DVec3) -> f64 {
        self.margin + (max(self.travels[0].dot(normal), 0.0) + max(-self.travels[1].dot(normal), 0.0))
    }

    /// The same along any normal.
    #[inline(always)]
    pub fn widest(&self) -> f64 {
        let [a, b] = self.travels;
        self.margin + max(a.distance_squared(b), max(a.length_squared(), b.length_squared())).sqrt()
    }

    /// With A and B exchanged.
    #[inline(always)]
    pub(super) fn flipped(&self) -> Self {
        Self { travels: [self.travels[1], self.travels[0]], guess: -self.guess, ..*self }
    }

    /// As it is seen in a frame of this rotation.
    #[inline(always)]
    pub(super) fn seen_from(&self, rotation: DQuat) -> Self {
        if rotation == DQuat::IDENTITY {
            return *self;
        }
        let (inverse, [a, b]) = (rotation.conjugate(), self.travels);
        Self { travels: [inverse * a, inverse * b], ..Self::within(self.margin) }
    }

    /// All that a part of B within `bounds` may meet of A.
    #[inline(always)]
    pub(super) fn region(&self, bounds: Aabb) -> Aabb {
        let (Aabb { min, max }, [a, b]) = (bounds.grown(max(self.margin, 0.0)), self.travels);
        Aabb { min: min + b.min(DVec3::ZERO) - a.max(DVec3::ZERO), max: max + b.max(DVec3::ZERO) - a.min(DVec3::ZERO) }
    }
}
