//! How soon a probe can meet each of eight boxes.

use glam::{DVec3, Vec3, Vec4};

use crate::Aabb;

/// Covers the roundings of `f32`, so that a box is never said to be further than it is.
const SLACK: f64 = 8.0 * f32::EPSILON as f64;

/// Stands for a direction's zeros: nothing moves by it, and its inverse times any coordinate is still a number.
const CREEP: f64 = 1e-20;

/// Eight boxes: for each axis, one coordinate of each.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub struct Boxes {
    /// The least coordinates.
    pub min: [[f32; 8]; 3],
    /// The greatest coordinates.
    pub max: [[f32; 8]; 3],
}

impl Boxes {
    /// Boxes around nothing, which nothing meets.
    pub const EMPTY: Self = Self { min: [[f32::INFINITY; 8]; 3], max: [[f32::NEG_INFINITY; 8]; 3] };
}

/// The box around a [`Probe`](super::Probe), and how it moves.
#[derive(Clone, Debug)]
pub struct Gauge {
    axes: [Extent; 3],
    moves: bool,
}

/// Along one axis.
#[derive(Clone, Debug)]
struct Extent {
    /// The sides that lead and trail. At rest, the greater leads.
    front: Vec4,
    back: Vec4,
    /// The distance come for each metre along the axis, a little under and a little over.
    pace: [Vec4; 2],
    backwards: bool,
}

impl Gauge {
    #[inline]
    pub(super) fn new(bounds: &Aabb, direction: Option<DVec3>) -> Self {
        let bounds = bounds.grown(SLACK * bounds.min.abs().max(bounds.max.abs()).max_element());
        let heading = direction.unwrap_or(DVec3::ONE);
        let backwards = heading.cmplt(DVec3::ZERO);
        let front = DVec3::select(backwards, bounds.min, bounds.max).as_vec3();
        let back = DVec3::select(backwards, bounds.max, bounds.min).as_vec3();
        let pace = heading.abs().max(DVec3::splat(CREEP)).recip().copysign(heading + 0.0);
        let paces = [(pace * (1.0 - SLACK)).as_vec3(), (pace * (1.0 + SLACK)).as_vec3()];
        let extent = |axis: usize| {
            let splat = |vector: Vec3| Vec4::splat(vector[axis]);
            Extent { front: splat(front), back: splat(back), pace: paces.map(splat), backwards: backwards.test(axis) }
        };
        Self { axes: [extent(0), extent(1), extent(2)], moves: direction.is_some() }
    }

    /// For each box, no more than the distance of anything in it; infinite if it is never met.
    #[inline(always)]
    pub(super) fn distances(&self, boxes: &Boxes) -> [Vec4; 2] {
        [self.four(boxes, 0), self.four(boxes, 4)]
    }

    #[inline(always)]
    fn four(&self, boxes: &Boxes, first: usize) -> Vec4 {
        let ahead = |axis: usize| {
            let (own, min, max) = (&self.axes[axis], &boxes.min[axis], &boxes.max[axis]);
            let (near, far) = if own.backwards { (max, min) } else { (min, max) };
            let [near, far] = [Vec4::from_slice(&near[first..]), Vec4::from_slice(&far[first..])];
            ((near - own.front) * own.pace[0], (far - own.back) * own.pace[1])
        };
        let [x, y, z] = [ahead(0), ahead(1), ahead(2)];
        if self.moves {
            let (enter, exit) = (x.0.max(y.0).max(z.0.max(Vec4::ZERO)), x.1.min(y.1).min(z.1));
            Vec4::select(enter.cmple(exit), enter, Vec4::INFINITY)
        } else {
            let [x, y, z] = [x, y, z].map(|(ahead, behind)| ahead.max(-behind).max(Vec4::ZERO));
            (x * x + y * y + z * z).map(f32::sqrt) * (1.0 - 2.0 * SLACK as f32)
        }
    }
}
