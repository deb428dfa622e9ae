//! Distances and casts between convex pieces.

use glam::DVec3;

use super::{Probe, Touch};
use crate::convex::{Axis, Convex, Core, Epa};
use crate::math::{across, max, min};
use crate::tolerance::{CAST_GAP, COORDINATE_NOISE, ROUNDING, SHALLOW};
use crate::{Pose, Shape};

/// A cast takes two or three advances, and some thirty if it only just grazes something round.
const MOST_ADVANCES: usize = 100;

/// What a convex probe meets, in its own frame.
pub enum Solid<'a> {
    Plane,
    Bounded(Convex<'a>),
}

impl<'a> Solid<'a> {
    #[inline(always)]
    pub fn new(shape: &'a Shape) -> Self {
        if let Shape::Plane = shape { Self::Plane } else { Self::Bounded(Convex::new(shape, &Pose::IDENTITY)) }
    }

    /// Whether this is a triangle whose plane alone keeps `other` more than `spare` away, all the way to `limit`.
    /// That is so for most of a floor or wall that something moves along.
    #[inline(always)]
    fn is_behind_plane(&self, other: &Convex, direction: Option<DVec3>, limit: f64, spare: f64) -> bool {
        let Self::Bounded(convex @ Convex { core: Core::Triangle(triangle), .. }) = self else { return false };
        let normal = triangle.normal_facing(other.centre());
        let approach = direction.map_or(limit, |direction| -normal.dot(direction) * limit);
        convex.gap_along(other, normal) > max(0.0, approach) + spare
    }

    /// How far `other` can go along `direction` before it may be `spare` away; infinite if it passes to one side.
    #[inline(always)]
    fn head_start(&self, other: &Convex, direction: DVec3, spare: f64) -> f64 {
        let Self::Bounded(convex) = self else { return 0.0 };
        let aside = across(other.centre() - convex.centre(), direction);
        if aside
            .try_normalize()
            .is_some_and(|aside| convex.gap_along(other, aside) > spare && aside.dot(direction).abs() < ROUNDING)
        {
            return f64::INFINITY;
        }
        // Well short, so that the first search starts from a gap that has a direction.
        max(convex.gap_along(other, -direction) - SHALLOW * other.half_width() - spare, 0.0)
    }

    fn separation(&self, other: &Convex, guess: DVec3, margin: f64, epa: &mut Epa) -> Axis {
        let Self::Bounded(convex) = self else {
            let on_b = other.support(DVec3::NEG_Y) - DVec3::Y * other.radius;
            return Axis { normal: DVec3::Y, gap: on_b.y, on_b };
        };
        convex.separation_from(other, guess, margin, epa)
    }
}

impl Probe<'_> {
    /// A cast advances to the plane that separates the two, again and again. The gap is a convex function of the
    /// distance come, so this is Newton's method and never overshoots.
    pub(super) fn meet_solid(&self, target: &Solid, limit: f64, epa: &mut Epa) -> Option<Touch> {
        let own_size = self.shape.map_or(0.0, Shape::half_width);
        let size = if let Solid::Bounded(convex) = target { min(own_size, convex.half_width()) } else { own_size };
        let noise = 16.0 * COORDINATE_NOISE * self.pose.position.abs().element_sum();
        let (mut distance, mut guess, near) = (0.0, DVec3::ZERO, CAST_GAP * size + noise);
        let mut piece = self.shape.map_or(Convex::point(self.pose.position), |shape| Convex::new(shape, &self.pose));
        if target.is_behind_plane(&piece, self.direction, limit, 2.0 * near) {
            return None;
        }
        let mut stride = self.direction.map_or(0.0, |direction| target.head_start(&piece, direction, 2.0 * near));
        for advance in 0..=MOST_ADVANCES {
            if let Some(direction) = self.direction.filter(|_| stride > 0.0) {
                distance += stride;
                if distance > limit || distance.is_infinite() {
                    break;
                }
                piece.shift(direction * stride);
            }
            // A search that ends early is less exact, so it may end only well beyond the limit.
            let axis = target.separation(&piece, guess, 1.01 * max(limit - distance, 0.0) + 2.0 * near, epa);
            let touch = Touch { distance, point: axis.on_a(), normal: axis.normal, part: 0 };
            let Some(direction) = self.direction else {
                return (axis.gap <= limit).then_some(Touch { distance: axis.gap + 0.0, ..touch });
            };
            let (closing, is_caught) =
                (-axis.normal.dot(direction), distance == 0.0 && axis.gap < -near && !self.escapes);
            if closing <= ROUNDING && !is_caught {
                break;
            } else if axis.gap <= near || advance == MOST_ADVANCES {
                return (distance <= limit).then_some(touch);
            }
            // Stopping just short leaves a gap that has a direction.
            (stride, guess) = ((axis.gap - 0.5 * near) / closing, axis.normal);
        }
        None
    }
}
