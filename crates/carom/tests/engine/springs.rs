//! Penalty contacts.

use crate::kit::*;
use carom::{Body, Material, Shape, Spring, World};

pub fn sprung(stiffness: f64, damping: f64) -> Material {
    Material { spring: Some(Spring { stiffness, damping }), ..surface(0.0, 0.5) }
}

/// The deepest depth and the rebound of 1 kg that arrives at 1 m/s.
fn integrate(stiffness: f64, damping: f64) -> (f64, f64) {
    let (mut depth, mut rate, mut deepest, step) = (0.0_f64, 1.0, 0.0_f64, 1e-4 / stiffness.sqrt());
    while stiffness * depth + damping * rate >= 0.0 {
        rate -= (stiffness * depth + damping * rate) * step;
        depth += rate * step;
        deepest = deepest.max(depth);
    }
    (deepest, -rate)
}

#[test]
fn every_shape_sinks_by_its_weight_over_the_stiffness() {
    for shape in [Shape::sphere(0.2), Shape::cuboid([0.6, 0.4, 0.6]), Shape::cylinder(0.3, 0.4)] {
        for floor in [Shape::plane(), terrain(8, 0.25, |_, _| 0.0)] {
            let mut scene = Scene::new(World::builder(), sprung(2000.0, 60.0));
            scene.add(Body::fixed(floor));
            let id = scene.add(Body::dynamic(shape.clone()).mass(2.0).position(Y * 0.2));
            scene.run(3.0);
            near(0.2 - scene.get(id).position().y, 2.0 * G / 2000.0, 5e-5);
        }
    }
}

#[test]
fn the_rebound_follows_the_equation_at_any_stiffness() {
    for stiffness in [300.0_f64, 1e4, 1e6, 2e6, 1e9, 1e12] {
        for ratio in [0.0, 0.1, 0.5] {
            let damping = 2.0 * ratio * stiffness.sqrt();
            let mut scene = Scene::new(weightless(), sprung(stiffness, damping));
            scene.plane(ZERO, Y);
            let (id, mut deepest) =
                (scene.add(Body::dynamic(Shape::sphere(0.5)).mass(1.0).position(Y * 0.57).velocity(-Y)), 0.0_f64);
            scene.watch(0.5, |scene| deepest = deepest.max(0.5 - scene.get(id).position().y));
            let (depth, rebound) = integrate(stiffness, damping);
            assert!(
                (scene.get(id).velocity().y - rebound).abs() < 0.02,
                "{stiffness} {ratio}: {}",
                scene.get(id).velocity()
            );
            assert!(deepest < 1.01 * depth);
        }
    }
}

#[test]
fn a_fast_ball_bottoms_out_and_neither_tunnels_nor_gains_speed() {
    for speed in [5.0, 50.0, 2000.0] {
        for floor in [Shape::cuboid([2.0, 0.002, 2.0]), terrain(2, 1.0, |_, _| 0.0)] {
            let mut scene = Scene::new(weightless(), sprung(500.0, 1.0));
            scene.add(Body::fixed(floor));
            let id = scene.add(Ball::solid(Y * 0.5 + X * 0.3, Y * -speed, ZERO).body());
            scene.watch(1.0, |scene| assert!(scene.get(id).position().y > 0.0, "{speed}"));
            assert!((0.0..speed).contains(&scene.get(id).velocity().y));
        }
    }
}

#[test]
fn a_stack_of_springs_settles_at_any_stiffness() {
    for stiffness in [1e4_f64, 1e6, 1e8, 1e12] {
        let mut scene = Scene::on_floor(sprung(stiffness, stiffness.sqrt()));
        let top = stack(&mut scene, ZERO, 0.5, &[1.0; 4])[3];
        scene.run(4.0);
        close(scene.get(top).position(), Y * (1.75 - 10.0 * G / stiffness), 1e-3);
        assert!(scene.get(top).is_asleep(), "{stiffness}");
    }
}

#[test]
fn an_undamped_spring_does_not_pump_up_a_tumbling_body() {
    for (mut random, stiffness) in seeds(3).zip([1e5, 1e6, 1e7]) {
        for shape in solids(&mut random) {
            let mut scene = Scene::on_floor(Material { friction: 0.0, ..sprung(stiffness, 0.0) });
            scene.add(Body::dynamic(shape).position(Y).rotation(random.rotation()).spin(random.in_cube(30.0)));
            let start = scene.energy();
            scene.watch(10.0, |scene| {
                assert!(
                    scene.energy() < 1.1 * start,
                    "{stiffness}: {} at {}",
                    scene.energy() / start,
                    scene.world.time()
                )
            });
        }
    }
}
