//! Signed distance from a point, which is all that a sphere needs. Each function returns the outward unit normal
//! nearest to the point, and the distance along it.

use glam::DVec3;

use super::gjk::{Start, core_distance};
use super::simplex::on_segment;
use super::{Convex, Core, radial};
use crate::math::{direction_and_length, sign};

impl Convex<'_> {
    #[inline(always)]
    pub fn nearest(&self, point: DVec3) -> (DVec3, f64) {
        let (normal, distance) = match &self.core {
            Core::Point(centre) => direction_and_length(point - centre, DVec3::Y),
            Core::Segment(ends) => nearest_on_segment(ends, point),
            Core::Triangle(triangle) => direction_and_length(triangle.offset_to(point), triangle.normal),
            Core::Cuboid { frame, half_size } => {
                let (normal, distance) = nearest_on_cuboid(*half_size, frame.local_point(point));
                (frame.axes * normal, distance)
            }
            Core::Cylinder { frame, radius, half_length } => {
                // In the plane through the axis and the point, a cylinder is a rectangle.
                let local = frame.local_point(point);
                let (outward, offset) = radial(local);
                let half_size = DVec3::new(*radius, *half_length, f64::INFINITY);
                let (normal, distance) = nearest_on_cuboid(half_size, DVec3::new(offset, local.y, 0.0));
                (frame.axes * (outward * normal.x).with_y(normal.y), distance)
            }
            Core::Hull { frame, hull } => {
                let probe = Convex::point(point);
                match core_distance(self, &probe, &Start::Centres, [0.0, f64::INFINITY], None) {
                    Ok(axis) => (axis.normal, axis.gap),
                    Err(_) => {
                        let (face, height) = hull.face_under(frame.local_point(point));
                        (frame.axes * hull.planes[face].0, height)
                    }
                }
            }
        };
        (normal, distance - self.radius)
    }

    #[inline(always)]
    pub fn is_within(&self, point: DVec3, distance: f64) -> bool {
        match self.core {
            Core::Triangle(triangle) if triangle.normal.dot(point - triangle.corners[0]).abs() > distance => false,
            _ => self.nearest(point).1 <= distance,
        }
    }
}

#[inline(always)]
fn nearest_on_segment(&[a, b]: &[DVec3; 2], point: DVec3) -> (DVec3, f64) {
    match direction_and_length(on_segment(point - a, point - b).0, DVec3::ZERO) {
        (_, 0.0) => (any_normal(b - a), 0.0),
        outside => outside,
    }
}

/// Inlined, its branch is hoisted above the test for a segment, where valgrind reports it as one on unset bytes.
#[cold]
#[inline(never)]
fn any_normal(edge: DVec3) -> DVec3 {
    edge.any_orthogonal_vector().normalize_or(DVec3::Y)
}

#[inline(always)]
fn nearest_on_cuboid(half_size: DVec3, local: DVec3) -> (DVec3, f64) {
    let outside = local - local.max(-half_size).min(half_size);
    if outside != DVec3::ZERO {
        return direction_and_length(outside, DVec3::Y);
    }
    let heights = local.abs() - half_size;
    let axis = heights.max_position();
    (DVec3::AXES[axis] * sign(local[axis]), heights[axis])
}
