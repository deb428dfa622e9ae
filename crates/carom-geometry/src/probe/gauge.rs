//! How soon a probe can meet each of eight boxes.

use glam::{DVec3, Vec4};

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
pub struct Gauge(Motion);

/// Each holds one number for each axis, in every lane.
#[derive(Clone, Debug)]
enum Motion {
    Still {
        min: [Vec4; 3],
        max: [Vec4; 3],
    },
    /// The sides that lead and trail, and the distance come for each metre along the axis.
    Moving {
        front: [Vec4; 3],
        back: [Vec4; 3],
        pace: [Vec4; 3],
        backwards: [bool; 3],
    },
}

impl Gauge {
    #[inline]
    pub(super) fn new(bounds: &Aabb, direction: Option<DVec3>) -> Self {
        let Aabb { min, max } = bounds.grown(SLACK * bounds.min.abs().max(bounds.max.abs()).max_element());
        let lanes = |DVec3 { x, y, z }| [Vec4::splat(x as f32), Vec4::splat(y as f32), Vec4::splat(z as f32)];
        let Some(direction) = direction else { return Self(Motion::Still { min: lanes(min), max: lanes(max) }) };
        let pace = ((1.0 - SLACK) / direction.abs().max(DVec3::splat(CREEP))).copysign(direction);
        let (centre, lead) = ((min + max) * 0.5, ((max - min) * 0.5).copysign(direction));
        let backwards = direction.to_array().map(f64::is_sign_negative);
        Self(Motion::Moving { front: lanes(centre + lead), back: lanes(centre - lead), pace: lanes(pace), backwards })
    }

    /// For each box, no more than the distance of anything in it; infinite if it is never met.
    #[inline(always)]
    pub(super) fn distances(&self, boxes: &Boxes) -> [Vec4; 2] {
        [self.four(boxes, 0), self.four(boxes, 4)]
    }

    #[inline(always)]
    fn four(&self, boxes: &Boxes, first: usize) -> Vec4 {
        let load = |side: &[[f32; 8]; 3], axis: usize| Vec4::from_slice(&side[axis][first..]);
        match &self.0 {
            Motion::Still { min, max } => {
                let gap = |axis: usize| (load(&boxes.min, axis) - max[axis]).max(min[axis] - load(&boxes.max, axis));
                let [x, y, z] = [gap(0).max(Vec4::ZERO), gap(1).max(Vec4::ZERO), gap(2).max(Vec4::ZERO)];
                (x * x + y * y + z * z).map(f32::sqrt) * (1.0 - SLACK as f32)
            }
            Motion::Moving { front, back, pace, backwards } => {
                let side = |is_max: bool, axis| load(if is_max { &boxes.max } else { &boxes.min }, axis);
                let enter = |axis: usize| (side(backwards[axis], axis) - front[axis]) * pace[axis];
                let exit = |axis: usize| (side(!backwards[axis], axis) - back[axis]) * pace[axis];
                let enter = enter(0).max(enter(1)).max(enter(2).max(Vec4::ZERO));
                let exit = exit(0).min(exit(1)).min(exit(2)) * (1.0 + SLACK as f32);
                enter.max(Vec4::select(enter.cmple(exit), Vec4::ZERO, Vec4::INFINITY))
            }
        }
    }
}
