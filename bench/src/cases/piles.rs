//! Loose bodies poured into a bin.

use super::bin::Lattice;
use super::solids::{add_assortment, add_compounds, add_large_hulls, ASSORTMENT_PITCH};
use super::{case, side_of_square, Case, Work};
use crate::math::{Rng, V3};
use crate::scene::{Scene, Shape, State};

/// Drops `n` bodies, each of any of `shapes` and turned any way.
fn pour(mut scene: Scene, shapes: &[usize], n: usize, lattice: Lattice, rng: &mut Rng) -> Case {
    let checks = lattice.fill(&mut scene, n, rng, |scene, site, rng| {
        let start = State { rot: rng.rotation(), ..State::at(site + rng.in_cube(0.025)) };
        scene.add(shapes[rng.below(shapes.len())], true, start);
    });
    case(scene, 300, checks)
}

fn pour_assortment(mut scene: Scene, n: usize, side: usize, rng: &mut Rng) -> Case {
    let shapes = add_assortment(&mut scene, rng);
    pour(scene, &shapes, n, Lattice::cubic(side, ASSORTMENT_PITCH), rng)
}

/// The side of a lattice of `n` sites that is `stoutness` times as wide as a cubic one.
fn side(n: usize, stoutness: f32) -> usize {
    (stoutness * (n as f32).cbrt()).round() as usize
}

pub fn ball_pit(n: usize, rng: &mut Rng) -> Case {
    let mut scene = Scene::default();
    let ball = scene.shape(Shape::Sphere { radius: 0.25 });
    pour(scene, &[ball], n, Lattice::cubic(side(n, 1.07), 0.56), rng)
}

pub fn mixed_pile(n: usize, rng: &mut Rng) -> Case {
    pour_assortment(Scene::default(), n, side(n, 0.9), rng)
}

pub fn bouncy_pile(n: usize, rng: &mut Rng) -> Case {
    let mut scene = Scene::default();
    scene.material.restitution = 0.5;
    pour_assortment(scene, n, side(n, 0.9), rng)
}

pub fn compounds(n: usize, rng: &mut Rng) -> Case {
    let mut scene = Scene::default();
    let shapes = [add_compounds(&mut scene), add_large_hulls(&mut scene, rng)].concat();
    pour(scene, &shapes, n, Lattice::cubic(side(n, 0.8), 1.45), rng)
}

/// Debris with a lifetime: once a pile has formed, the oldest bodies go and as many new ones fall on it.
pub fn churn(n: usize, rng: &mut Rng) -> Case {
    const LIFETIME: usize = 250;
    /// In so many steps a body that is thrown down at `INLET_SPEED` has made room for the next.
    const CLEARING: usize = 20;
    const INLET_SPEED: f32 = 2.0;
    let per_step = n.div_ceil(LIFETIME);
    let lattice = Lattice::cubic(side_of_square(CLEARING * per_step), ASSORTMENT_PITCH);
    let pile = pour_assortment(Scene::default(), n, lattice.side, rng);
    // A layer settles to under 0.2 m.
    let lift = V3::Y * (1.0 + 0.2 * lattice.layers(n) as f32);
    let inlet = |i| State { rot: rng.rotation(), linvel: V3::Y * -INLET_SPEED, ..State::at(lattice.site(i) + lift) };
    let inlets = (0..lattice.side * lattice.side).map(inlet).collect();
    Case { warmup: 120, work: Work::Churn { per_step, inlets }, ..pile }
}

/// A handful of bodies that drop, tumble and settle, over and over.
pub fn small(n: usize, rng: &mut Rng) -> Case {
    const ROUND: usize = 240;
    let mut pile = pour_assortment(Scene::default(), n, side(n, 1.0), rng);
    for body in pile.scene.bodies.iter_mut().filter(|body| body.dynamic) {
        (body.start.linvel, body.start.angvel) = (rng.in_cube(1.0), rng.in_cube(3.0));
    }
    // With a prime number of rounds, the evenly spaced samples fall on every phase of a round.
    Case { steps: 41 * ROUND, work: Work::Rounds { steps: ROUND }, ..pile }
}
