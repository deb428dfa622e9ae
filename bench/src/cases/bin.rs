//! A bin, and a lattice of places from which to drop things into it.

use super::{centred, Check};
use crate::math::{v3, Rng, V3};
use crate::scene::Scene;

/// A floor and four walls around the inside `±half` by `0..height`.
pub fn add_bin(scene: &mut Scene, half: f32, height: f32, thickness: f32) -> Check {
    let (t, h) = (0.5 * thickness, 0.5 * height);
    let outer = half + thickness;
    scene.add_static_box(v3(0.0, -t, 0.0), v3(outer, t, outer));
    for sign in [-1.0, 1.0] {
        scene.add_static_box(v3(sign * (half + t), h, 0.0), v3(t, h, outer));
        scene.add_static_box(v3(0.0, h, sign * (half + t)), v3(outer, h, t));
    }
    Check::Inside { min: v3(-half, 0.0, -half), max: v3(half, height, half) }
}

/// Square layers of `side` by `side` sites. Sites are `pitch` apart, and layers `rise`.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub side: usize,
    pub pitch: f32,
    pub rise: f32,
}

impl Lattice {
    pub fn cubic(side: usize, pitch: f32) -> Lattice {
        Lattice { side, pitch, rise: pitch }
    }

    pub fn layers(self, sites: usize) -> usize {
        sites.div_ceil(self.side * self.side)
    }

    /// The first layer is one `rise` above the floor.
    pub fn site(self, i: usize) -> V3 {
        let Lattice { side, pitch, rise } = self;
        v3(centred(i % side, side, pitch), (i / (side * side) + 1) as f32 * rise, centred(i / side % side, side, pitch))
    }

    /// Adds a bin that just holds `n` sites, and has `place` put something at each. Layers are shifted at random, so
    /// that nothing lands in columns. Returns the checks for a pile in that bin.
    pub fn fill(self, scene: &mut Scene, n: usize, rng: &mut Rng, place: impl Fn(&mut Scene, V3, &mut Rng)) -> Vec<Check> {
        let height = (self.layers(n) + 2) as f32 * self.rise;
        let half = 0.5 * (self.side + 1) as f32 * self.pitch;
        add_bin(scene, half, height, 1.0);
        let mut shift = V3::ZERO;
        for i in 0..n {
            if i % (self.side * self.side) == 0 {
                shift = v3(rng.range(-0.4, 0.4), 0.0, rng.range(-0.4, 0.4)) * self.pitch;
            }
            place(scene, self.site(i) + shift, rng);
        }
        // The bin is open, so a body above it has not escaped.
        vec![Check::Overlap, Check::Settling, Check::Inside { min: v3(-half, 0.0, -half), max: v3(half, f32::INFINITY, half) }]
    }
}
