//! Seams are not felt, and true edges are.

use crate::kit::*;
use carom::{Body, DQuat, DVec3, Shape, World};

/// Half-metre tiles whose tops cover x in 0..8 and z in −2..2, as one mesh each or as one box each.
fn lay_tiles(scene: &mut Scene, meshes: bool) {
    for tile in 0..128 {
        let centre = DVec3::new(f64::from(tile / 8) * 0.5 + 0.25, 0.0, f64::from(tile % 8) * 0.5 - 1.75);
        scene.add(match meshes {
            true => Body::fixed(terrain(1, 0.5, |_, _| 0.0)).position(centre),
            false => Body::fixed(Shape::cuboid([0.5, 0.2, 0.5])).position(centre - Y * 0.1),
        });
    }
}

#[test]
fn nothing_trips_on_the_seams_of_a_flat_floor() {
    let floors: [fn(&mut Scene); 3] = [
        |scene| _ = scene.add(Body::fixed(terrain(64, 0.25, |_, _| 0.0))),
        |scene| lay_tiles(scene, false),
        |scene| lay_tiles(scene, true),
    ];
    for (index, lay) in floors.into_iter().enumerate() {
        for mut random in seeds(12) {
            let mut scene = Scene::new(World::builder(), surface(0.5 * random.index(2) as f64, 0.0));
            lay(&mut scene);
            let velocity = DVec3::new(1.0, 0.0, random.range(-0.05, 0.05)) * [0.02, 1.0, 7.0][random.index(3)];
            let shapes = [Shape::cuboid([0.3, 0.2, 0.3]), Shape::sphere(0.1), Shape::cylinder(0.15, 0.2)];
            for (shape, z) in shapes.into_iter().zip([-0.9, 0.0, 0.9]) {
                let heading = DQuat::from_rotation_y(random.range(0.0, 1.5));
                scene.add(Body::dynamic(shape).position([0.34, 0.1, z]).rotation(heading).velocity(velocity));
            }
            scene.run(0.1);
            scene.watch(0.9, |scene| {
                for body in scene.bodies() {
                    let (error, spin) = (body.velocity().distance(velocity), body.spin().length());
                    assert!(
                        error < 5e-3 && spin < 0.02,
                        "floor {index}, {:?} at {velocity}: {error} {spin}",
                        body.shape()
                    );
                }
            });
        }
    }
}

#[test]
fn a_box_rebounds_from_four_tiles_as_from_one_floor() {
    let mut scene = Scene::new(weightless(), surface(0.7, 0.5));
    lay_tiles(&mut scene, false);
    let id = scene.add(slab().position([2.03, 0.4, 0.06]).velocity(Y * -3.0).rotation(DQuat::from_rotation_y(0.7)));
    scene.run(0.3);
    close(scene.get(id).velocity(), Y * 2.1, 1e-4);
    close(scene.get(id).spin(), ZERO, 1e-3);
}

#[test]
fn a_raised_tile_still_stops_a_box() {
    let mut scene = Scene::on_floor(surface(0.0, 0.0));
    scene.add(Body::fixed(Shape::cuboid([1.0, 0.004, 1.0])).position(X * 0.7));
    let id = scene.add(slab().velocity(X * 0.2));
    scene.watch(1.0, |scene| assert!(scene.get(id).position().x < 0.051));
    assert!(scene.get(id).velocity().x < 1e-3);
}

#[test]
fn a_ball_glances_off_a_ridge() {
    let (material, normal) = (surface(0.85, 0.25), DQuat::from_rotation_z(0.4) * Y);
    let mut scene = Scene::new(weightless(), material);
    scene.add(Body::fixed(terrain(2, 0.5, |x, _| -2.0 * x.abs())));
    let ball = Ball::solid(normal * 0.03 + Z * 0.1, Y * -3.0, X * 40.0);
    let id = scene.add(ball.after(-0.09, ZERO).body());
    scene.run(0.15);
    ball.struck(ball.impulse(None, normal, &material), normal).after(0.06, ZERO).check(scene.get(id), 1e-5);
}

#[test]
fn a_ball_starts_to_fall_the_moment_it_leaves_a_table() {
    for mut random in seeds(5) {
        let mut scene = Scene::new(World::builder(), surface(0.0, 0.5));
        scene.add(Body::fixed(Shape::cuboid(DVec3::ONE)).position([-0.5, -0.5, 0.0]));
        let run_up = random.range(0.3, 0.9);
        let id = scene.add(Ball::solid(Y * 0.03 - X * run_up, X * 5.0, Z * (-5.0 / 0.03)).body());
        scene.run(0.5);
        near(scene.get(id).velocity().y, -G * (0.5 - run_up / 5.0), 0.01);
    }
}
