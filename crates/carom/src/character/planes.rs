//! What is left of a motion between several surfaces.

use glam::DVec3;

/// A corner takes three hits. Round things take more, and lose the little that is left after this many.
pub(super) const MOST_SLIDES: usize = 8;

/// The normals of the surfaces that one move has met.
#[derive(Clone, Copy, Default)]
pub(super) struct Planes {
    normals: [DVec3; MOST_SLIDES],
    count: usize,
}

impl Planes {
    pub fn add(&mut self, normal: DVec3) {
        self.normals[self.count] = normal;
        self.count += 1;
    }

    pub fn map(mut self, change: impl Fn(DVec3) -> DVec3) -> Planes {
        self.normals[..self.count].iter_mut().for_each(|normal| *normal = change(*normal));
        self
    }

    /// The nearest vector to `motion` that goes into none of them. It is `motion` itself, or runs along one plane,
    /// or along the crease of two.
    pub fn clip(&self, motion: DVec3) -> DVec3 {
        let (normals, rounding) = (&self.normals[..self.count], 1e-9 * motion.length());
        let slides = normals.iter().map(|&normal| motion - normal * normal.dot(motion));
        let creases = (normals.iter().enumerate())
            .flat_map(|(index, a)| normals[..index].iter().map(|&b| a.cross(b).normalize_or_zero()))
            .map(|crease| crease * crease.dot(motion));
        let is_free = |way: &DVec3| normals.iter().all(|normal| normal.dot(*way) >= -rounding);
        let ways = [motion].into_iter().chain(slides).chain(creases).filter(is_free);
        ways.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or_default()
    }
}
