//! Rays, in closed form.

use glam::{DVec2, DVec3};

use super::Touch;
use crate::convex::Triangle;
use crate::math::{clamp, direction_and_length, max, min, sign};
use crate::{Pose, Shape};

/// The square of a speed so low that dividing by it could overflow, and that moves nothing by a rounding error.
const STILL: f64 = 1e-100;

#[derive(Clone, Copy)]
pub struct Ray {
    pub origin: DVec3,
    pub direction: DVec3,
}

/// The distances between which a whole line is in a solid.
#[derive(Clone, Copy)]
struct Span {
    enter: f64,
    exit: f64,
}

impl Span {
    const ALL: Self = Self { enter: f64::NEG_INFINITY, exit: f64::INFINITY };

    /// Within `radius` of the origin. The nearest approach keeps its digits however far away the line starts.
    #[inline(always)]
    fn round(origin: DVec3, velocity: DVec3, radius: f64) -> Option<Self> {
        let speed = velocity.length_squared();
        if speed < STILL {
            return (origin.length_squared() <= radius * radius).then_some(Self::ALL);
        }
        let middle = -origin.dot(velocity) / speed;
        let half = (radius * radius - (origin + velocity * middle).length_squared()) / speed;
        (half >= 0.0).then(|| Self { enter: middle - half.sqrt(), exit: middle + half.sqrt() })
    }

    /// Cuts off what is above planes, each given as the line's height at its start and its rate of climb. Also
    /// gives the plane through which the line then enters.
    #[inline(always)]
    fn under(mut self, planes: impl IntoIterator<Item = (f64, f64)>) -> (Self, Option<usize>) {
        let mut entrance = usize::MAX;
        for (plane, (height, climb)) in planes.into_iter().enumerate() {
            // A level line exits infinitely early or late; within the plane, at NaN, which `min` passes over.
            let climb = climb + 0.0;
            // Choosing by a minimum and a maximum takes no branch, which would be mispredicted every other time.
            let (distance, side) = (-height / climb, f64::INFINITY.copysign(-climb));
            let (enter, exit) = (min(distance, side), max(distance, side));
            entrance = std::hint::select_unpredictable(enter > self.enter, plane, entrance);
            self = Self { enter: max(self.enter, enter), exit: min(self.exit, exit) };
        }
        (self, (entrance != usize::MAX).then_some(entrance))
    }
}

impl Ray {
    #[inline(always)]
    fn at(&self, distance: f64) -> DVec3 {
        self.origin + self.direction * distance
    }

    #[inline(always)]
    fn touch(&self, distance: f64, normal: DVec3) -> Touch {
        Touch { distance: distance + 0.0, point: self.at(distance), normal, part: 0 }
    }

    pub fn meet_convex(&self, shape: &Shape, pose: &Pose, escapes: bool, limit: f64) -> Option<Touch> {
        let origin = pose.inverse_transform_point(self.origin);
        let local = Self { origin, direction: pose.rotation.conjugate() * self.direction };
        let (Span { enter, exit }, outward) = local.through(shape)?;
        if !((enter <= exit) & (exit > 0.0) & (max(enter, 0.0) <= limit)) {
            None
        } else if enter >= 0.0 {
            Some(self.touch(enter, direction_and_length(pose.rotation * outward, -self.direction).0))
        } else {
            (!escapes).then(|| self.touch(0.0, -self.direction))
        }
    }

    /// The span within a convex shape, and a vector along the normal where it begins.
    #[inline(always)]
    fn through(&self, shape: &Shape) -> Option<(Span, DVec3)> {
        let Self { origin, direction } = *self;
        let slab =
            |axis: usize, half: f64| [1.0, -1.0].map(|side| (side * origin[axis] - half, side * direction[axis]));
        let facing = |axis: usize| DVec3::AXES[axis] * -sign(direction[axis]);
        let tube = |radius| Span::round(origin.with_y(0.0), direction.with_y(0.0), radius);
        Some(match *shape {
            Shape::Sphere { radius } => {
                let span = Span::round(origin, direction, radius)?;
                (span, self.at(span.enter))
            }
            Shape::Plane => (Span::ALL.under([(origin.y, direction.y)]).0, DVec3::Y),
            Shape::Cuboid { half_size: DVec3 { x, y, z } } => {
                let (span, face) = Span::ALL.under([slab(0, x), slab(1, y), slab(2, z)].as_flattened().iter().copied());
                (span, facing(face? / 2))
            }
            Shape::Cylinder { radius, half_length } => {
                let (span, cap) = tube(radius)?.under(slab(1, half_length));
                (span, if cap.is_some() { facing(1) } else { self.at(span.enter).with_y(0.0) })
            }
            Shape::Capsule { radius, half_length } => {
                // Where the line crosses the endless tube beyond an end, it crosses that end's ball instead.
                let ball = |distance: f64| {
                    let height = origin.y + direction.y * distance;
                    let centre = DVec3::Y * (half_length * sign(height));
                    (height.abs() > half_length).then(|| Span::round(origin - centre, direction, radius))
                };
                let side = tube(radius)?;
                let enter = ball(side.enter).unwrap_or(Some(side))?.enter;
                // Only a line that has entered already can have left.
                let exit = if enter > 0.0 { f64::INFINITY } else { ball(side.exit).unwrap_or(Some(side))?.exit };
                let point = self.at(enter);
                (Span { enter, exit }, point - DVec3::Y * clamp(point.y, -half_length, half_length))
            }
            Shape::Hull(ref hull) => {
                let planes =
                    hull.planes.iter().map(|(normal, offset)| (normal.dot(origin) - offset, normal.dot(direction)));
                let (span, face) = Span::ALL.under(planes);
                (span, hull.planes[face?].0)
            }
            Shape::Compound(_) | Shape::Mesh(_) | Shape::HeightField(_) => unreachable!("callers split these"),
        })
    }

    pub fn sight(self) -> Sight {
        Sight { across: self.direction.any_orthonormal_pair(), ray: self }
    }
}

/// The view along a ray. A vertex is at the same place in it for every triangle that has it, so no ray slips
/// between neighbours (after Woop, Benthin and Wald).
pub struct Sight {
    ray: Ray,
    across: (DVec3, DVec3),
}

impl Sight {
    #[inline]
    pub fn meet_triangle(&self, corners: &[DVec3; 3], limit: f64) -> Option<Touch> {
        let Self { ray, across: (right, up) } = self;
        let view = |corner: DVec3| DVec2::new(right.dot(corner - ray.origin), up.dot(corner - ray.origin));
        let [a, b, c] = [view(corners[0]), view(corners[1]), view(corners[2])];
        let weights = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        // Seen edge on, the weights are all rounding, and only the triangle's box says that it is off to one side.
        let is_beside = (a.min(b).min(c).cmpgt(DVec2::ZERO) | a.max(b).max(c).cmplt(DVec2::ZERO)).any();
        if is_beside | (weights.cmplt(DVec3::ZERO).any() & weights.cmpgt(DVec3::ZERO).any()) {
            return None;
        }
        let distance =
            weights.dot(corners.map(|corner| ray.direction.dot(corner - ray.origin)).into()) / weights.element_sum();
        (0.0..=limit).contains(&distance).then(|| {
            let normal = Triangle::new(*corners).normal;
            ray.touch(distance, normal * -sign(normal.dot(ray.direction)))
        })
    }
}
