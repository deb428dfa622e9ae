//! Motion against closed forms, and against the engine used directly.

use crate::game::*;
use bevy_carom::narrow;
use carom::{Body, Material, Shape};

#[test]
fn a_throw_follows_its_parabola() {
    let mut game = Game::new();
    let ball = game.ball((at(0.0, 1.0, 0.0), moving(2.0, 5.0, 0.0)));
    game.steps(64);
    assert_near(game.position(ball), [2.0, 6.0 - G / 2.0, 0.0], 1e-5);
    assert_near(game.velocity(ball), [2.0, 5.0 - G, 0.0], 1e-5);
}

#[test]
fn a_sliding_ball_rolls_on_at_five_sevenths_of_its_speed() {
    let mut game = Game::new();
    game.spawn(Collider::half_space());
    let ball = game.ball((at(0.0, 0.5, 0.0), moving(1.4, 0.0, 0.0)));
    game.steps(20);
    assert_near(game.velocity(ball), [1.0, 0.0, 0.0], 1e-3);
    assert_near(game.get::<AngularVelocity>(ball).0, [0.0, 0.0, -2.0], 2e-3);
}

#[test]
fn a_scene_has_the_bits_of_plain_rust_at_any_frame_rate() {
    let mut world = carom::World::new();
    let kit = Sport::TableTennis.install(&mut world).unwrap();
    world.add(Body::fixed(Shape::plane()).material(kit.surface("table").unwrap())).unwrap();
    let rubber = world.add_material(Material { restitution: 0.5, friction: 0.75, ..Material::default() }).unwrap();
    let crate_at =
        |height: f64| Body::dynamic(Shape::cuboid([0.5; 3])).material(rubber).position([height / 4.0, height, 2.0]);
    let shot = kit.ball().position([0.0, 0.25, 0.0]).velocity([4.0, 0.0, 0.0]).spin([0.0, 0.0, -300.0]);
    let ids = [shot, crate_at(0.5), crate_at(1.25)].map(|body| world.add(body).unwrap());
    (0..48).for_each(|_| world.step(STEP.into()).unwrap());

    for frames in [48, 12, 128] {
        let mut game = Game::new();
        game.spawn((Collider::half_space(), PhysicsMaterial::Surface(Sport::TableTennis, "table")));
        let spin = AngularVelocity(Vec3::Z * -300.0);
        let ball = game.spawn((Ball(Sport::TableTennis), at(0.0, 0.25, 0.0), moving(4.0, 0.0, 0.0), spin));
        let [lower, upper] = [0.5, 1.25].map(|height| {
            let (shape, rubber) = (Collider::cuboid(0.5, 0.5, 0.5), (Restitution::new(0.5), Friction::new(0.75)));
            game.spawn((RigidBody::Dynamic, shape, rubber, at(height / 4.0, height, 2.0), TransformInterpolation))
        });
        (0..frames).for_each(|_| game.frame(48.0 / frames as f32));
        for (entity, id) in [ball, lower, upper].into_iter().zip(ids) {
            let state = |body: carom::BodyRef| (body.pose(), body.velocity(), body.spin());
            assert_eq!(state(game.body(entity)), state(world.body(id).unwrap()), "in {frames} frames");
        }
        assert_eq!(game.position(ball), narrow(world.body(ids[0]).unwrap().position()));
    }
}

#[test]
fn constant_loads_last_and_passing_ones_act_once() {
    let mut game = Game::weightless();
    let pushed = game.ball((Mass(2.0), ConstantForce(Vec3::X * 4.0), ConstantTorque(Vec3::Y)));
    let struck = game.ball((Mass(2.0), at(0.0, 5.0, 0.0)));
    let mut forces = Forces::default();
    forces.apply_linear_impulse_at_point(Vec3::X * 2.0, Vec3::new(0.0, 5.5, 0.0));
    forces.apply_force(Vec3::Z * 128.0);
    game.edit(struck).insert(forces);
    game.steps(32);
    // Both have an inertia of 0.2 kg·m².
    assert_near(game.velocity(pushed), [1.0, 0.0, 0.0], 1e-5);
    assert_near(game.get::<AngularVelocity>(pushed).0, [0.0, 2.5, 0.0], 1e-5);
    assert_near(game.velocity(struck), [1.0, 0.0, 1.0], 1e-5);
    assert_near(game.get::<AngularVelocity>(struck).0, [0.0, 0.0, -5.0], 1e-5);
}

#[test]
fn a_kinematic_body_strikes_on_its_way_to_its_target_and_stops_there() {
    let mut game = Game::weightless();
    let ball = game.ball((at(1.125, 0.0, 0.0), Restitution::new(1.0)));
    let target = KinematicTarget { translation: Vec3::X * 0.25, ..KinematicTarget::default() };
    let bat = game.spawn((RigidBody::Kinematic, Collider::cuboid(1.0, 1.0, 1.0), target));
    game.steps(3);
    assert_near(game.position(bat), [0.25, 0.0, 0.0], 1e-6);
    assert_eq!(game.velocity(bat), Vec3::ZERO);
    assert_near(game.velocity(ball), [2.0 * 0.25 / STEP, 0.0, 0.0], 1e-2);
}

#[test]
fn a_body_that_rests_falls_asleep_and_is_left_alone() {
    let mut game = Game::new();
    game.spawn(Collider::half_space());
    let ball = game.ball((at(0.0, 0.6, 0.0), TransformInterpolation));
    game.steps(100);
    assert!(game.body(ball).is_asleep());
    assert_eq!(game.velocity(ball), Vec3::ZERO);
    let changed = |game: &mut Game| game.edit(ball).get_ref::<Transform>().unwrap().last_changed();
    let before = changed(&mut game);
    (0..5).for_each(|_| game.frame(0.7));
    assert_eq!(changed(&mut game), before);
}
