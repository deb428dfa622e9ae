//! Bodies that are nearly always in the air.

use super::bin::add_bin;
use super::{case, centred, Case, Check};
use crate::math::{v3, Rng};
use crate::scene::{Scene, Shape, State};

/// A closed 6 m room (at the default size) with walls 0.1 m thick. No friction.
pub fn bouncers(n: usize, rng: &mut Rng) -> Case {
    let mut scene = Scene::default();
    scene.material.friction = 0.0;
    scene.material.restitution = 0.9;
    let (k, radius) = ((n as f32).cbrt().ceil() as usize, 0.02);
    let half = 3.0 * k as f32 / 13.0;
    let inside = add_bin(&mut scene, half, 2.0 * half, 0.1);
    scene.add_static_box(v3(0.0, 2.0 * half + 0.05, 0.0), v3(half + 0.1, 0.05, half + 0.1));
    let ball = scene.shape(Shape::Sphere { radius });
    for i in 0..n {
        let site = v3(centred(i % k, k, 0.4), half + centred(i / (k * k), k, 0.4), centred(i / k % k, k, 0.4));
        let linvel = rng.direction() * rng.range(10.0, 20.0);
        let b = scene.add(ball, true, State { linvel, ..State::at(site + rng.in_cube(0.15)) });
        scene.bodies[b].fast = true;
    }
    case(scene, 180, vec![Check::Flight { radius }, inside])
}
