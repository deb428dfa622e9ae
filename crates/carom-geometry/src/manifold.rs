//! What the narrow phase reports.

use glam::DVec3;

/// One place where two shapes touch, or nearly do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ContactPoint {
    /// The point on B's surface, in the world. A's point is `position - normal * separation`.
    pub position: DVec3,
    /// The gap along the normal, negative where the shapes overlap.
    pub separation: f64,
}

/// One to four contact points that share a normal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manifold {
    /// The unit normal in the world, from A to B.
    pub normal: DVec3,
    /// The compound part or triangle of A and of B; 0 for a simple shape.
    pub parts: [u32; 2],
    points: [ContactPoint; 4],
    count: u8,
}

impl Manifold {
    /// The points. The deepest is always among them.
    #[inline]
    pub fn points(&self) -> &[ContactPoint] {
        &self.points[..self.count as usize]
    }

    #[inline]
    pub(crate) fn single(normal: DVec3, point: ContactPoint) -> Self {
        let unused = ContactPoint::default();
        Self { normal, parts: [0; 2], points: [point, unused, unused, unused], count: 1 }
    }

    /// Keeps the deepest of `points`, and up to three more that span a large area with it and lie more than
    /// `spacing` apart.
    pub(crate) fn reduced(normal: DVec3, points: &[ContactPoint], spacing: f64) -> Self {
        let best = |score: &dyn Fn(&ContactPoint) -> f64| {
            points.iter().fold((points[0], f64::NEG_INFINITY), |best, p| {
                let score = score(p);
                if score > best.1 { (*p, score) } else { best }
            })
        };
        let (a, _) = best(&|p| -p.separation);
        let mut manifold = Self::single(normal, a);
        let (b, length_squared) = best(&|p| (p.position - a.position).cross(normal).length_squared());
        if length_squared > spacing * spacing {
            manifold.push(b);
            let least_area = spacing * length_squared.sqrt();
            let area = |from: &ContactPoint, to: &ContactPoint, p: &ContactPoint| {
                normal.cross(to.position - from.position).dot(p.position - from.position)
            };
            let (c, gain) = best(&|p| area(&a, &b, p).abs());
            if gain > least_area {
                manifold.push(c);
                let (a, b) = if area(&a, &b, &c) > 0.0 { (a, b) } else { (b, a) };
                let (d, gain) = best(&|p| -area(&a, &b, p).min(area(&b, &c, p)).min(area(&c, &a, p)));
                if gain > least_area {
                    manifold.push(d);
                }
            }
        }
        manifold
    }

    fn push(&mut self, point: ContactPoint) {
        self.points[self.count as usize] = point;
        self.count += 1;
    }

    /// Exchanges the roles of A and B.
    #[inline]
    pub(crate) fn flip(&mut self) {
        for point in &mut self.points[..self.count as usize] {
            point.position -= self.normal * point.separation;
        }
        self.normal = -self.normal;
        self.parts.swap(0, 1);
    }

    /// Takes the manifold from `frame` to the world.
    #[inline]
    pub(crate) fn transform(&mut self, frame: &crate::Pose) {
        for point in &mut self.points[..self.count as usize] {
            point.position = frame.transform_point(point.position);
        }
        self.normal = frame.rotation * self.normal;
    }
}
