//! Adding, changing and removing bodies, and refusing bad input.

use crate::kit::*;
use carom::{Body, BodyKind, DQuat, DVec3, Error, Material, Shape, World};

fn cube() -> Body {
    Body::dynamic(Shape::cuboid(DVec3::ONE)).position(Y * 0.5)
}

#[track_caller]
fn refused<T: std::fmt::Debug>(result: Result<T, Error>, expected: &str) {
    assert!(matches!(result, Err(Error::Invalid { field, .. }) if field == expected), "{result:?}");
}

#[test]
fn a_stale_id_never_names_another_body() {
    let mut world = World::new();
    let old = world.add(cube()).unwrap();
    world.remove(old).unwrap();
    let new = world.add(cube()).unwrap();
    assert_eq!(world.body(old).err(), Some(Error::StaleBody));
    assert_eq!(world.remove(old), Err(Error::StaleBody));
    assert_eq!(world.body_ids().collect::<Vec<_>>(), [new]);
}

#[test]
fn bad_values_are_named_and_change_nothing() {
    let mut world = World::new();
    refused(world.add(cube().mass(0.0)), "mass");
    refused(world.add(cube().density(f64::NAN)), "density");
    refused(world.add(cube().inertia([1.0, -1.0, 1.0])), "inertia");
    refused(world.add(cube().inertia_factor(0.4)), "inertia_factor");
    refused(world.add(cube().position([0.0, f64::INFINITY, 0.0])), "position");
    refused(world.add(cube().rotation(DQuat::from_xyzw(0.0, 0.0, 0.0, 0.0))), "rotation");
    refused(world.add(Body::dynamic(Shape::plane())), "kind");
    refused(world.add(Body::fixed(Shape::plane()).velocity(X)), "velocity");
    refused(world.add_material(Material { restitution: 1.1, ..Material::default() }), "restitution");
    refused(world.step(-1.0), "dt");
    refused(World::builder().threads(0).build(), "threads");
    assert!(matches!(world.add(Body::dynamic(Shape::sphere(-1.0))), Err(Error::Shape(_))));
    assert_eq!((world.body_count(), world.time()), (0, 0.0));

    let id = world.add(cube()).unwrap();
    refused(world.body_mut(id).unwrap().set_velocity(DVec3::NAN), "velocity");
    refused(world.body_mut(id).unwrap().set_shape(Shape::plane()), "kind");
    assert_eq!((world.body(id).unwrap().velocity(), world.body(id).unwrap().mass()), (ZERO, 1000.0));
}

#[test]
fn the_clock_does_not_drift() {
    let mut scene = Scene::on_floor(Material::default());
    scene.run(1000.0);
    assert_eq!(scene.world.time(), 1000.0);
}

#[test]
fn a_body_falls_when_its_support_is_removed_or_moved() {
    for remove in [true, false] {
        let mut scene = Scene::new(World::builder(), Material::default());
        let pedestal = scene.add(Body::fixed(Shape::cuboid(DVec3::ONE)).position(Y * -0.5));
        let id = scene.add(cube());
        scene.run(2.0);
        match remove {
            true => scene.world.remove(pedestal).unwrap(),
            false => scene.world.body_mut(pedestal).unwrap().set_position(X * 5.0).unwrap(),
        }
        scene.run(1.0);
        near(scene.get(id).position().y, 0.5 - G / 2.0, 1e-3);
    }
}

#[test]
fn changes_take_effect_in_the_next_step() {
    let mut scene = Scene::on_floor(Material::default());
    let (lower, upper) = (scene.add(cube().position([5.0, 3.0, 0.0])), scene.add(cube()));
    scene.world.body_mut(lower).unwrap().set_kind(BodyKind::Static).unwrap();
    scene.run(2.0);
    scene.world.body_mut(upper).unwrap().set_position([5.0, 4.5, 0.0]).unwrap();
    scene.run(2.0);
    close(scene.get(upper).position(), X * 5.0 + Y * 4.0, 1e-3);

    scene.world.body_mut(lower).unwrap().set_kind(BodyKind::Dynamic).unwrap();
    scene.world.body_mut(upper).unwrap().set_shape(Shape::cuboid(DVec3::splat(0.5))).unwrap();
    scene.run(2.0);
    close(scene.get(upper).position(), X * 5.0 + Y * 1.25, 2e-3);
    assert_eq!(scene.get(upper).mass(), 125.0);
}

#[test]
fn a_resting_ball_that_is_thrown_down_bounces() {
    let mut scene = Scene::on_floor(surface(0.5, 0.5));
    let ball = scene.add(Ball::solid(Y * 0.03, ZERO, ZERO).body());
    scene.run(2.0);
    scene.world.body_mut(ball).unwrap().set_velocity(Y * -4.0).unwrap();
    scene.step();
    near(scene.get(ball).velocity().y, 2.0 - G * DT, 1e-5);
}

#[test]
fn bodies_can_come_and_go_in_every_step() {
    let (mut scene, mut random) = (Scene::on_floor(surface(0.3, 0.5)), Random::new(2));
    let mut ids = Vec::new();
    for step in 0..400 {
        let site = DVec3::new(f64::from(step % 5) * 0.3, 2.0, f64::from(step / 5 % 5) * 0.3) + random.in_cube(0.03);
        ids.push(scene.add(Body::dynamic(Shape::sphere(0.1)).position(site)));
        if ids.len() > 100 {
            scene.world.remove(ids.swap_remove(random.index(100))).unwrap();
        }
        scene.step();
        assert!(crate::crowds::closest_centres(&scene) > 0.19);
        assert!(scene.bodies().all(|body| body.position().y > 0.095));
    }
    assert_eq!(scene.world.body_count(), 101);
}
