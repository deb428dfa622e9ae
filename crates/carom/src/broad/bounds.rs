//! Single-precision boxes that never understate.

use crate::body::{Form, State};
use carom_geometry::Aabb;
use glam::{DVec3, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

/// Stands for infinity, and can still be added and squared.
const FAR: f64 = 1e18;

impl Bounds {
    pub const EMPTY: Bounds = Bounds { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };

    #[inline(always)]
    fn outward(min: DVec3, max: DVec3) -> Bounds {
        let (min, max) = (min.max(DVec3::splat(-FAR)).as_vec3(), max.min(DVec3::splat(FAR)).as_vec3());
        Bounds { min: min - min.abs() * f32::EPSILON, max: max + max.abs() * f32::EPSILON }
    }

    /// Around a body where it is.
    #[inline(always)]
    pub fn around(form: &Form, state: &State, margin: f64) -> Bounds {
        let Aabb { min, max } = form.shape.bounds(&form.shape_pose(state));
        Bounds::outward(min - margin, max + margin)
    }

    /// From around a body at `start` to around it all the way to `end`, `span` seconds later.
    #[inline(always)]
    pub fn along(&self, start: &State, end: &State, span: f64, swing: f64) -> Bounds {
        let shift = end.position - start.position;
        // A parabola leaves its chord by Δv·t/8; twice that leaves room for air.
        let arc = (end.velocity - start.velocity).abs() * (0.25 * span);
        let room = arc + swing;
        Bounds::outward(
            self.min.as_dvec3() + shift.min(DVec3::ZERO) - room,
            self.max.as_dvec3() + shift.max(DVec3::ZERO) + room,
        )
    }

    /// How far `inner` can move before it reaches a side.
    #[inline(always)]
    pub fn room_around(&self, inner: &Bounds) -> f32 {
        (inner.min - self.min).min(self.max - inner.max).min_element()
    }

    #[inline(always)]
    pub fn overlaps(&self, other: &Bounds) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    #[inline(always)]
    pub fn contains(&self, other: &Bounds) -> bool {
        (self.min.cmple(other.min) & other.max.cmple(self.max)).all()
    }

    #[inline(always)]
    pub fn union(&self, other: &Bounds) -> Bounds {
        Bounds { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The sum of the three edges: a measure of size that suits flat boxes too.
    #[inline(always)]
    pub fn girth(&self) -> f32 {
        (self.max - self.min).element_sum()
    }
}
