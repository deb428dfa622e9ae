//! Seeded random numbers, poses and shapes.

use carom_geometry::Shape;
use glam::{DQuat, DVec3};

/// Vigna's SplitMix64.
pub struct Random(pub u64);

/// How many kinds of convex solid [`Random::solid`] makes.
pub const SOLIDS: usize = 6;

impl Random {
    pub fn range(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * ((z ^ (z >> 31)) >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.range(0.0, count as f64) as usize
    }

    pub fn vector(&mut self, low: f64, high: f64) -> DVec3 {
        DVec3::new(self.range(low, high), self.range(low, high), self.range(low, high))
    }

    pub fn direction(&mut self) -> DVec3 {
        self.vector(-1.0, 1.0).normalize()
    }

    pub fn rotation(&mut self) -> DQuat {
        DQuat::from_vec4(self.vector(-1.0, 1.0).extend(self.range(-1.0, 1.0))).normalize()
    }

    /// Whole eighths of a turn about the axes, exact or barely disturbed: the poses that break algorithms.
    pub fn aligned_rotation(&mut self) -> DQuat {
        let mut turn = |axis| DQuat::from_axis_angle(axis, [0.0, 0.0, 0.5, 0.25][self.below(4)] * std::f64::consts::PI);
        let aligned = turn(DVec3::X) * turn(DVec3::Y) * turn(DVec3::Z);
        DQuat::from_axis_angle(self.direction(), [0.0, 0.0, 1e-12, 1e-8, 1e-5, 1e-3][self.below(6)]) * aligned
    }

    /// A solid that reaches about `scale` from its origin.
    pub fn solid(&mut self, kind: usize, scale: f64) -> Shape {
        let size = self.vector(0.3, 1.0) * scale;
        match kind {
            0 => Shape::sphere(size.x),
            1 => Shape::cuboid(size * 1.5),
            2 => Shape::capsule(0.6 * size.x, 1.5 * size.y),
            3 => Shape::cylinder(size.x, 1.5 * size.y),
            _ => Shape::hull((0..if kind == 4 { 12 } else { 60 }).map(|_| self.direction() * size)).unwrap(),
        }
    }
}
