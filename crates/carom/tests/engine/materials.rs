//! Friction, resistances, conveyors, and which numbers two surfaces meet with.

use crate::kit::*;
use carom::{Body, DQuat, DVec3, Material, Pose, Shape, Spring, World};

/// How far a slab has gone down a slope after `seconds`, and how fast it is going.
fn on_slope(material: Material, slope: f64, heading: DVec3, speed: f64, seconds: f64) -> (f64, f64) {
    let gravity = (heading * slope - Y).normalize() * G;
    let mut scene = Scene::new(World::builder().gravity(gravity).sleep(false), material);
    scene.plane(ZERO, Y);
    let id = scene.add(slab().velocity(heading * speed));
    scene.run(seconds);
    (scene.get(id).position().with_y(0.0).length(), scene.get(id).velocity().dot(heading))
}

#[test]
fn a_box_holds_just_under_the_friction_limit_and_goes_just_over_it() {
    for mut random in seeds(5) {
        let (friction, heading) = (random.range(0.3, 0.7), random.heading());
        assert!(on_slope(surface(0.0, friction), 0.95 * friction, heading, 0.0, 20.0).0 < 1e-4);
        let expected = 4.0 * G * 0.05 * friction / (1.05 * friction).hypot(1.0);
        near(on_slope(surface(0.0, friction), 1.05 * friction, heading, 0.0, 4.0).1 / expected, 1.0, 0.01);
    }
}

#[test]
fn static_friction_holds_what_kinetic_friction_lets_run() {
    let material = Material { static_friction: Some(0.6), ..surface(0.0, 0.3) };
    let gain = |slope: f64| 2.0 * G * (slope - 0.3) / slope.hypot(1.0);
    assert!(on_slope(material, 0.55, X, 0.0, 5.0).0 < 1e-4);
    near(on_slope(material, 0.55, X, 0.3, 2.0).1, 0.3 + gain(0.55), 1e-3);
    near(on_slope(material, 0.65, X, 0.0, 2.0).1 / gain(0.65), 1.0, 0.01);
}

#[test]
fn rolling_resistance_stops_balls_and_cylinders_on_time() {
    let wheel = Body::dynamic(Shape::cylinder(0.1, 0.3)).rotation(DQuat::from_rotation_arc(Y, Z));
    for (body, factor) in [(Body::dynamic(Shape::sphere(0.1)), 0.4), (wheel, 0.5)] {
        let mut scene = Scene::on_floor(Material { rolling_resistance: 0.03, ..surface(0.0, 0.3) });
        let id = scene.add(body.position(Y * 0.1).velocity(X).spin(Z * -10.0));
        scene.run(7.0);
        close(scene.get(id).position(), X * ((1.0 + factor) / (0.06 * G)) + Y * 0.1, 2e-3);
        assert!(scene.get(id).is_asleep());
    }
}

#[test]
fn spin_friction_slows_a_ball_steadily() {
    let mut scene = Scene::on_floor(Material { spin_friction: 5e-4, ..surface(0.0, 0.3) });
    let id = scene.add(Ball::solid(Y * 0.03, ZERO, Y * 40.0).body());
    let rate = 5e-4 * G / (0.4 * 0.03 * 0.03);
    scene.watch(4.0, |scene| close(scene.get(id).spin(), Y * (40.0 - rate * scene.world.time()).max(0.0), 0.01));
}

#[test]
fn a_conveyor_brings_a_box_up_to_its_speed_along_its_own_axes() {
    let mut scene = Scene::new(World::builder(), surface(0.0, 0.5));
    let belt = scene.world.add_material(Material { surface_velocity: X * 2.0 + Y, ..surface(0.0, 0.5) }).unwrap();
    let turn = DQuat::from_rotation_arc(X, Z);
    scene.world.add(Body::fixed(Shape::plane()).rotation(turn).material(belt)).unwrap();
    let id = scene.add(slab());
    scene.watch(2.0, |scene| close(scene.get(id).velocity(), Z * (0.5 * G * scene.world.time()).min(2.0), 0.01));
}

#[test]
fn materials_mix_as_documented() {
    let spring = |stiffness, damping| Some(Spring { stiffness, damping });
    let a =
        Material { static_friction: Some(0.9), spring: spring(100.0, 4.0), spin_friction: 0.1, ..surface(0.2, 0.4) };
    let b = Material { rolling_resistance: 0.3, spring: spring(100.0, 4.0), ..surface(0.7, 0.1) };
    let mixed = a.mix(&b);
    assert_eq!(mixed, b.mix(&a));
    assert_eq!((mixed.restitution, mixed.rolling_resistance, mixed.spin_friction), (0.7, 0.3, 0.1));
    assert_eq!(mixed.spring, spring(50.0, 2.0));
    near(mixed.friction, 0.2, 1e-15);
    near(mixed.static_friction.unwrap(), 0.3, 1e-15);
}

/// The restitution that a ball meets when it comes down at `x`.
fn rebound(scene: &Scene, x: f64) -> f64 {
    let mut scene = scene.clone();
    let ball = scene.add(Ball::solid(X * x + Y * 0.1, -Y, ZERO).body());
    scene.run(0.2);
    scene.get(ball).velocity().y
}

#[test]
fn a_pair_overrides_the_mix_and_can_be_changed() {
    let mut scene = Scene::new(weightless(), surface(0.9, 0.5));
    let net = scene.world.add_material(surface(0.1, 0.5)).unwrap();
    scene.world.add(Body::fixed(Shape::plane()).material(net)).unwrap();
    near(rebound(&scene, 0.0), 0.9, 1e-6);
    scene.world.set_material(scene.material, surface(0.6, 0.5)).unwrap();
    near(rebound(&scene, 0.0), 0.6, 1e-6);
    scene.world.set_material_pair(net, scene.material, surface(0.25, 0.5)).unwrap();
    near(rebound(&scene, 0.0), 0.25, 1e-6);
}

#[test]
fn each_triangle_and_each_part_has_its_own_material() {
    let mesh = Shape::mesh([ZERO - Z, Z, X * -2.0, X * 2.0], [[0, 1, 2], [0, 1, 3]]).unwrap();
    let tile = |x: f64| (Pose::at([x, -0.5, 0.0]), Shape::cuboid(DVec3::ONE));
    for shape in [mesh, Shape::compound([tile(-0.5), tile(0.5)]).unwrap()] {
        let mut scene = Scene::new(weightless(), surface(0.0, 0.5));
        let materials = [0.3, 0.8].map(|restitution| scene.world.add_material(surface(restitution, 0.5)).unwrap());
        let floor = Body::fixed(shape.with_material_slots([0, 1]).unwrap());
        assert!(scene.world.add(floor.clone().materials([materials[0]])).is_err());
        scene.world.add(floor.materials(materials)).unwrap();
        near(rebound(&scene, -0.5), 0.3, 1e-6);
        near(rebound(&scene, 0.5), 0.8, 1e-6);
    }
}
