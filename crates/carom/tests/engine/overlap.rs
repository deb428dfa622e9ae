//! Bodies stay out of each other, at any scale and any ratio of masses.

use crate::crowds::{closest_centres, lattice};
use crate::kit::*;
use carom::{Body, DVec3, Shape, World};

#[test]
fn stacks_stand_still_whatever_their_size_and_load() {
    let (tall, heavy) = ([1.0; 20], [1.0, 1000.0]);
    for (edge, masses) in
        [(0.005, &tall[..5]), (0.2, &tall[..]), (0.5, &heavy[..]), (0.1, &heavy[..]), (60.0, &tall[..6])]
    {
        let mut scene = Scene::new(World::builder().sleep(false), surface(0.0, 0.6));
        scene.plane(ZERO, Y);
        let top = *stack(&mut scene, ZERO, edge, masses).last().unwrap();
        let start = scene.get(top).position();
        scene.watch(8.0, |scene| {
            near(scene.get(top).position().y, start.y, 0.01 * edge);
            close(scene.get(top).position(), start, 0.02 * edge);
        });
    }
}

#[test]
fn a_heavy_box_dropped_on_a_light_one_stays_on_top() {
    let mut scene = Scene::on_floor(surface(0.0, 0.6));
    let light = stack(&mut scene, ZERO, 0.5, &[1.0])[0];
    let heavy = stack(&mut scene, Y, 0.5, &[300.0])[0];
    scene.watch(2.0, |scene| {
        assert!(gap(scene.get(light), scene.get(heavy)) > -5e-3 && scene.get(light).position().y > 0.245)
    });
    close(scene.get(heavy).position(), Y * 0.75, 0.01);
}

#[test]
fn poured_balls_never_overlap_by_a_hundredth_of_their_width() {
    for mut random in seeds(3) {
        let mut scene = Scene::on_floor(surface(0.2, 0.4));
        [X, Z, -X, -Z].into_iter().for_each(|normal| _ = scene.plane(normal * -0.62, normal));
        for site in lattice(5, 0.24) {
            scene.add(Body::dynamic(Shape::sphere(0.1)).position(site + Y + random.direction() * 0.015));
        }
        scene.watch(2.0, |scene| assert!(closest_centres(scene) > 0.198));
    }
}

#[test]
fn a_heap_too_large_for_its_load_comes_to_rest_within_a_hundredth() {
    let (mut scene, mut random) = (Scene::on_floor(surface(0.0, 0.4)), Random::new(5));
    [X, Z, -X, -Z].into_iter().for_each(|normal| _ = scene.plane(normal * -0.62, normal));
    for site in lattice(11, 0.106) {
        scene.add(Body::dynamic(Shape::sphere(0.05)).position(site + Y * 0.6 + random.direction() * 0.0025));
    }
    scene.run(3.0);
    assert!(closest_centres(&scene) > 0.099, "{}", closest_centres(&scene));
}

#[test]
fn a_ball_that_has_rolled_steadily_neither_floats_nor_sinks() {
    let mut scene = Scene::on_floor(surface(0.0, 0.5));
    let ball = scene.add(Body::dynamic(Shape::sphere(0.4)).position(Y * 0.4).velocity(X).spin(Z * -2.5));
    scene.watch(2.0, |scene| near(scene.get(ball).position().y, 0.4, 2e-4));
    close(scene.get(ball).position(), X * 2.0 + Y * 0.4, 2e-4);
    for hop in [0.05, 0.2, 1.0] {
        let velocity = scene.get(ball).velocity() + Y * hop;
        scene.world.body_mut(ball).unwrap().set_velocity(velocity).unwrap();
        scene.run(1.5);
        near(scene.get(ball).position().y, 0.4, 2e-4);
    }
}

#[test]
fn a_heap_of_every_shape_keeps_its_bodies_apart() {
    for mut random in seeds(3) {
        let (mut scene, shapes) = (Scene::on_floor(surface(0.0, 0.5)), solids(&mut random));
        [X, Z, -X, -Z].into_iter().for_each(|normal| _ = scene.plane(normal * -1.0, normal));
        for (site, shape) in lattice(3, 0.62).zip(shapes.iter().cycle()) {
            scene.add(Body::dynamic(shape.clone()).position(site + Y).rotation(random.rotation()));
        }
        let ids: Vec<_> = scene.world.body_ids().collect();
        scene.watch(3.0, |scene| {
            for (a, b) in (0..ids.len())
                .flat_map(|a| (0..a).map(move |b| (a, b)))
                .map(|(a, b)| (scene.get(ids[a]), scene.get(ids[b])))
            {
                let share = gap(a, b) / (2.0 * a.shape().half_width().min(b.shape().half_width()));
                assert!(
                    share.is_nan() || share > -0.01,
                    "{share} at {}: {:?}",
                    scene.world.time(),
                    scene.world.stats()
                );
            }
        });
    }
}

#[test]
fn bodies_created_overlapping_part_gently_and_gain_no_speed() {
    for mut random in seeds(4) {
        for shape in solids(&mut random) {
            let mut scene = Scene::new(weightless(), surface(0.9, 0.5));
            let a = scene.add(Body::dynamic(Shape::cuboid(DVec3::splat(0.4))));
            let b = scene.add(Body::dynamic(shape).position(random.direction() * 0.2).rotation(random.rotation()));
            let mut last = scene.get(b).position();
            scene.watch(4.0, |scene| {
                assert!(scene.get(b).position().distance(std::mem::replace(&mut last, scene.get(b).position())) < 0.03);
                assert!(scene.energy() < 1e-6, "{}", scene.energy());
            });
            assert!(gap(scene.get(a), scene.get(b)) > -1e-3);
        }
    }
}

#[test]
fn a_buried_ball_rises_and_does_not_jump() {
    let mut scene = Scene::on_floor(surface(0.9, 0.5));
    let ball = scene.add(Ball::solid(-Y, ZERO, ZERO).body());
    scene.watch(4.0, |scene| {
        assert!(scene.get(ball).position().y < 0.0301 && scene.get(ball).velocity().length() < 1e-2)
    });
    near(scene.get(ball).position().y, 0.03, 3e-4);
}

#[test]
fn many_balls_at_one_point_stay_finite_and_slow() {
    let mut scene = Scene::new(weightless(), surface(0.5, 0.5));
    (0..200).for_each(|_| _ = scene.add(Ball::solid(ZERO, ZERO, ZERO).body()));
    scene.run(0.2);
    for body in scene.bodies() {
        close(body.position(), ZERO, 1.0);
        close(body.velocity(), ZERO, 1e-3);
    }
}
