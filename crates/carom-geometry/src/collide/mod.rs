//! The narrow phase.

mod cuboid;
mod sphere;

use glam::DVec3;

use crate::{ContactPoint, Manifold, Pose, Shape};

/// Finds where two shapes touch. It holds the results and scratch space, so keep one per thread and reuse it.
#[derive(Clone, Debug, Default)]
pub struct Collider {
    manifolds: Vec<Manifold>,
    points: Vec<ContactPoint>,
    polygons: [Vec<DVec3>; 2],
}

impl Collider {
    /// Finds the contact points whose separation is at most `margin`, and returns a lower bound on the signed
    /// distance between the shapes.
    #[inline]
    pub fn collide(&mut self, a: &Shape, pose_a: &Pose, b: &Shape, pose_b: &Pose, margin: f64) -> f64 {
        self.manifolds.clear();
        let rank = |shape: &Shape| match shape {
            Shape::Plane => 0,
            Shape::Cuboid { .. } => 1,
            Shape::Sphere { .. } => 2,
        };
        if rank(a) <= rank(b) {
            return self.ordered(a, pose_a, b, pose_b, margin);
        }
        let gap = self.ordered(b, pose_b, a, pose_a, margin);
        self.manifolds.iter_mut().for_each(Manifold::flip);
        gap
    }

    /// What the last call of [`collide`](Self::collide) found.
    #[inline]
    pub fn manifolds(&self) -> &[Manifold] {
        &self.manifolds
    }

    fn ordered(&mut self, a: &Shape, pose_a: &Pose, b: &Shape, pose_b: &Pose, margin: f64) -> f64 {
        let gap = match (a, b) {
            (_, &Shape::Sphere { radius }) => {
                let (normal, distance) = sphere::nearest(a, pose_a, pose_b.position);
                let point = ContactPoint { position: pose_b.position - normal * radius, separation: distance - radius };
                if point.separation <= margin {
                    self.manifolds.push(Manifold::single(normal, point));
                }
                return point.separation;
            }
            (Shape::Plane, &Shape::Cuboid { half_size }) => {
                self.plane_cuboid(half_size, &pose_b.relative_to(pose_a), margin)
            }
            (&Shape::Cuboid { half_size: half_a }, &Shape::Cuboid { half_size: half_b }) => {
                self.cuboids(half_a, half_b, &pose_b.relative_to(pose_a), margin)
            }
            _ => f64::INFINITY,
        };
        self.manifolds.iter_mut().for_each(|manifold| manifold.transform(pose_a));
        gap
    }
}
