//! Bodies that start at rest on a floor.

use super::{case, centred, side_of_square, Case, Check};
use crate::math::{v3, Rng, V3};
use crate::scene::{Scene, Shape, State};

/// A scene with a floor whose top is y = 0, and the index of a 1 m cube shape.
fn floor_and_cube(half: f32) -> (Scene, usize) {
    let mut scene = Scene::default();
    scene.add_static_box(v3(0.0, -1.0, 0.0), v3(half, 1.0, half));
    let cube = scene.shape(Shape::Box { half: v3(0.5, 0.5, 0.5) });
    (scene, cube)
}

/// A wall of touching cubes, one cube thick and narrowing by one per row. Returns the top cube.
fn add_pyramid(scene: &mut Scene, cube: usize, base: usize, at: V3) -> usize {
    for row in 0..base {
        for i in 0..base - row {
            scene.add(cube, true, State::at(at + v3(centred(i, base - row, 1.0), 0.5 + row as f32, 0.0)));
        }
    }
    scene.bodies.len() - 1
}

pub fn pyramid(n: usize, _: &mut Rng) -> Case {
    let base = (2.0 * n as f32).sqrt() as usize;
    let (mut scene, cube) = floor_and_cube(2.0 * base as f32);
    let top = add_pyramid(&mut scene, cube, base, V3::ZERO);
    case(scene, 300, vec![Check::Standing { top }])
}

/// Square layers: each cube rests on four others and does not touch its side neighbours.
pub fn pyramid3d(n: usize, _: &mut Rng) -> Case {
    let base = (3.0 * n as f32).cbrt() as usize;
    let (mut scene, cube) = floor_and_cube(2.0 * base as f32);
    for layer in 0..base {
        let k = base - layer;
        for i in 0..k * k {
            let pos = v3(centred(i % k, k, 1.2), 0.5 + layer as f32, centred(i / k, k, 1.2));
            scene.add(cube, true, State::at(pos));
        }
    }
    let top = scene.bodies.len() - 1;
    case(scene, 200, vec![Check::Standing { top }])
}

pub fn many_pyramids(n: usize, _: &mut Rng) -> Case {
    let count = n.div_ceil(55);
    let k = side_of_square(count);
    let (mut scene, cube) = floor_and_cube(7.0 * k as f32);
    let mut top = 0;
    for i in 0..count {
        top = add_pyramid(&mut scene, cube, 10, v3(centred(i % k, k, 12.0), 0.0, centred(i / k, k, 6.0)));
    }
    case(scene, 200, vec![Check::Standing { top }])
}

/// Stacks of five cubes that fall asleep during warm-up, and 100 balls rolling down the
/// lanes between them without touching any.
pub fn sleepers(n: usize, _: &mut Rng) -> Case {
    let stacks = n.div_ceil(5);
    let k = side_of_square(stacks);
    let (mut scene, cube) = floor_and_cube(1.5 * k as f32 + 150.0);
    scene.sleeping = true;
    for i in 0..stacks * 5 {
        let pos = v3(centred(i / 5 % k, k, 3.0), 0.5 + (i % 5) as f32, centred(i / 5 / k, k, 3.0));
        scene.add(cube, true, State::at(pos));
    }
    let top = scene.bodies.len() - 1;
    let ball = scene.shape(Shape::Sphere { radius: 0.4 });
    for i in 0..100 {
        let pos = v3(-20.0 - 2.0 * (i / k) as f32, 0.4, centred(i % k, k, 3.0) + 1.5);
        scene.add(ball, true, State { linvel: V3::X * 3.0, angvel: V3::Z * -7.5, ..State::at(pos) });
    }
    Case { warmup: 90, ..case(scene, 600, vec![Check::Standing { top }]) }
}

pub fn tiny(n: usize, _: &mut Rng) -> Case {
    let k = side_of_square(n);
    let (mut scene, _) = floor_and_cube(k as f32);
    let ball = scene.shape(Shape::Sphere { radius: 0.1 });
    for i in 0..n {
        scene.add(ball, true, State::at(v3(centred(i % k, k, 1.0), 0.1, centred(i / k, k, 1.0))));
    }
    case(scene, 100_000, vec![Check::Standing { top: n }])
}
