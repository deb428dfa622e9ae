//! Slow answers that share no code with the crate.

use carom_geometry::{Pose, Shape};
use glam::DVec3;

use crate::random::Random;

/// How far a shape reaches along a unit vector.
pub fn extent(shape: &Shape, pose: &Pose, direction: DVec3) -> f64 {
    let d = pose.rotation.inverse() * direction;
    let of_points = |points: &[DVec3]| points.iter().map(|point| point.dot(d)).fold(f64::MIN, f64::max);
    pose.position.dot(direction)
        + match shape {
            Shape::Sphere { radius } => *radius,
            Shape::Cuboid { half_size } => half_size.dot(d.abs()),
            Shape::Capsule { radius, half_length } => half_length * d.y.abs() + radius,
            Shape::Cylinder { radius, half_length } => half_length * d.y.abs() + radius * d.x.hypot(d.z),
            Shape::Hull(hull) => of_points(hull.vertices()),
            Shape::Mesh(mesh) => of_points(mesh.vertices()),
            Shape::Compound(compound) => {
                compound.parts().iter().map(|(pose, part)| extent(part, pose, d)).fold(f64::MIN, f64::max)
            }
            _ => panic!("{shape:?} has no extent"),
        }
}

/// The greatest value that a random search over unit vectors finds: never above the true greatest.
pub fn search(random: &mut Random, value: impl Fn(DVec3) -> f64) -> f64 {
    let mut best = (f64::MIN, DVec3::Y);
    for trial in 0..400 {
        let step = if trial < 100 { 100.0 } else { 0.96f64.powi(trial - 100) };
        let direction = (best.1 + random.direction() * step).normalize();
        if value(direction) > best.0 {
            best = (value(direction), direction);
        }
    }
    best.0
}

/// How far `point` is outside a convex shape, at least; not positive if it is inside.
pub fn outside(random: &mut Random, shape: &Shape, pose: &Pose, point: DVec3) -> f64 {
    search(random, |direction| point.dot(direction) - extent(shape, pose, direction))
}
