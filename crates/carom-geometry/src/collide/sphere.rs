//! Signed distance from a point, which is all that a sphere needs.

use glam::DVec3;

use crate::math::sign;
use crate::{Pose, Shape};

/// The outward normal of `shape` nearest to `point`, and the point's signed distance.
#[inline]
pub fn nearest(shape: &Shape, pose: &Pose, point: DVec3) -> (DVec3, f64) {
    let offset = point - pose.position;
    match *shape {
        Shape::Sphere { radius } => {
            let distance = offset.length();
            (if distance > 0.0 { offset / distance } else { DVec3::Y }, distance - radius)
        }
        Shape::Plane => {
            let normal = pose.rotation * DVec3::Y;
            (normal, normal.dot(offset))
        }
        Shape::Cuboid { half_size } => {
            let local = pose.rotation.conjugate() * offset;
            let outside = local - local.clamp(-half_size, half_size);
            let distance = outside.length();
            if distance > 0.0 {
                return (pose.rotation * (outside / distance), distance);
            }
            let heights = local.abs() - half_size;
            let axis = heights.max_position();
            (pose.rotation * (DVec3::AXES[axis] * sign(local[axis])), heights[axis])
        }
    }
}
