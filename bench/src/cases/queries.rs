//! Questions about the default `mixed_pile`, once it has settled.

use super::piles::mixed_pile;
use super::{Case, Work};
use crate::math::{v3, Rng};
use crate::scene::{Cast, Placed, Ray, Scene, Shape};

/// Queries stay this far from the middle of the bin, which keeps them clear of its walls.
const HALF_WIDTH: f32 = 6.0;

fn in_settled_pile(rng: &mut Rng, work: impl FnOnce(&mut Scene, &mut Rng) -> Work) -> Case {
    let mut scene = mixed_pile(4000, rng).scene;
    let work = work(&mut scene, rng);
    Case { scene, warmup: 180, steps: 10, work, checks: Vec::new() }
}

/// 30 m long, from above the pile and aimed at its floor.
fn downward_ray(rng: &mut Rng) -> Ray {
    let origin = v3(rng.range(-HALF_WIDTH, HALF_WIDTH), rng.range(9.0, 12.0), rng.range(-HALF_WIDTH, HALF_WIDTH));
    let target = v3(rng.range(-HALF_WIDTH, HALF_WIDTH), 0.0, rng.range(-HALF_WIDTH, HALF_WIDTH));
    Ray { origin, delta: (target - origin).unit() * 30.0 }
}

/// About as large as the bodies of the pile.
fn add_probes(scene: &mut Scene) -> [usize; 3] {
    let capsule = Shape::Capsule { half_height: 0.3, radius: 0.2 };
    [Shape::Sphere { radius: 0.3 }, Shape::Box { half: v3(0.3, 0.2, 0.25) }, capsule].map(|shape| scene.shape(shape))
}

pub fn rays(n: usize, rng: &mut Rng) -> Case {
    in_settled_pile(rng, |_, rng| Work::Rays((0..n).map(|_| downward_ray(rng)).collect()))
}

pub fn shape_casts(n: usize, rng: &mut Rng) -> Case {
    in_settled_pile(rng, |scene, rng| {
        let probes = add_probes(scene);
        let cast = |&shape| {
            let Ray { origin, delta } = downward_ray(rng);
            Cast { start: Placed { shape, pos: origin, rot: rng.rotation() }, delta }
        };
        Work::Casts(probes.iter().cycle().take(n).map(cast).collect())
    })
}

/// Most are inside the pile, and some above it.
pub fn overlaps(n: usize, rng: &mut Rng) -> Case {
    in_settled_pile(rng, |scene, rng| {
        let probes = add_probes(scene);
        let place = |&shape| {
            let pos = v3(rng.range(-HALF_WIDTH, HALF_WIDTH), rng.range(0.0, 4.0), rng.range(-HALF_WIDTH, HALF_WIDTH));
            Placed { shape, pos, rot: rng.rotation() }
        };
        Work::Overlaps(probes.iter().cycle().take(n).map(place).collect())
    })
}
