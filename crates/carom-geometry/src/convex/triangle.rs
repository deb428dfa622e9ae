//! One triangle of a mesh.

use glam::DVec3;

use crate::math::sign;

#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    pub corners: [DVec3; 3],
    /// The unit normal about which the corners run anticlockwise.
    pub normal: DVec3,
}

impl Triangle {
    #[inline(always)]
    pub fn heights(&self, direction: DVec3) -> [f64; 3] {
        let [a, b, c] = self.corners;
        [a.dot(direction), b.dot(direction), c.dot(direction)]
    }

    /// The normal on the side of `point`.
    #[inline(always)]
    pub fn normal_facing(&self, point: DVec3) -> DVec3 {
        self.normal * sign(self.normal.dot(point - self.corners[0]))
    }

    /// Whether `point` is straight above or below the triangle, and at least `inset` within its outline.
    #[inline(always)]
    pub fn covers(&self, point: DVec3, inset: f64) -> bool {
        let [a, b, c] = self.corners;
        let inside = |from: DVec3, to: DVec3| {
            let area = (to - from).cross(point - from).dot(self.normal);
            area * area.abs() >= inset * inset * from.distance_squared(to)
        };
        inside(a, b) & inside(b, c) & inside(c, a)
    }
}
