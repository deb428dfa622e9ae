//! Single-precision boxes that never understate.

use crate::body::{Form, State};
use carom_geometry::Aabb;
use glam::{DVec3, Vec3};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

/// Stands for infinity, and can still be added and squared.
const FAR: f64 = 1e18;

impl Bounds {
    pub const EMPTY: Bounds = Bounds { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };

    #[inline]
    fn outward(min: DVec3, max: DVec3) -> Bounds {
        let (min, max) = (min.max(DVec3::splat(-FAR)).as_vec3(), max.min(DVec3::splat(FAR)).as_vec3());
        Bounds { min: min - min.abs() * f32::EPSILON, max: max + max.abs() * f32::EPSILON }
    }

    /// Around a body where it is.
    #[inline]
    pub fn around(form: &Form, state: &State, margin: f64) -> Bounds {
        let Aabb { min, max } = form.shape.bounds(&form.shape_pose(state));
        Bounds::outward(min - margin, max + margin)
    }

    /// Around a body all the way from `start` to `end`, `span` seconds later.
    #[inline]
    pub fn along(form: &Form, start: &State, end: &State, span: f64, margin: f64) -> Bounds {
        let Aabb { min, max } = form.shape.bounds(&form.shape_pose(start));
        let shift = end.position - start.position;
        // A parabola leaves its chord by Δv·t/8; twice that leaves room for air.
        let arc = (end.velocity - start.velocity).abs() * (0.25 * span);
        let room = arc + (form.swing_between(start, end, span) + margin);
        Bounds::outward(min + shift.min(DVec3::ZERO) - room, max + shift.max(DVec3::ZERO) + room)
    }

    #[inline]
    pub fn overlaps(&self, other: &Bounds) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    #[inline]
    pub fn contains(&self, other: &Bounds) -> bool {
        (self.min.cmple(other.min) & other.max.cmple(self.max)).all()
    }

    #[inline]
    pub fn union(&self, other: &Bounds) -> Bounds {
        Bounds { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The sum of the three edges: a measure of size that suits flat boxes too.
    #[inline]
    pub fn girth(&self) -> f32 {
        (self.max - self.min).element_sum()
    }
}
