//! Changes to components reach the engine.

use crate::game::*;
use bevy_ecs::entity_disabling::Disabled;
use std::f64::consts::PI;

#[test]
fn properties_change_in_place_and_go_back_when_removed() {
    let mut game = Game::new();
    let ball = game.ball(());
    game.steps(1);
    let id = game.physics().id(ball);
    let properties = (GravityScale(0.5), LinearDamping(2.0), LockedAxes(Locks::UPRIGHT), Friction::new(0.25), Sensor);
    game.edit(ball).insert((properties, Mass(3.0), CollisionLayers::new(2, 4), Collider::sphere(2.0)));
    game.steps(1);
    let read = |game: &Game| {
        let body = game.body(ball);
        let friction = game.physics().world().material(body.materials()[0]).unwrap().friction;
        (body.gravity_scale(), body.damping()[0], body.locks(), friction, body.is_sensor(), body.layers())
    };
    assert_eq!(read(&game), (0.5, 2.0, Locks::UPRIGHT, 0.25, true, 2));
    assert_eq!((game.physics().id(ball), game.body(ball).mass()), (id, 3.0));

    let fall = game.velocity(ball);
    game.edit(ball).remove::<(GravityScale, LinearDamping, LockedAxes, Friction, Sensor, Mass, CollisionLayers)>();
    // Frames without a step must not lose the news.
    (0..4).for_each(|_| game.frame(0.25));
    assert_eq!(read(&game), (1.0, 0.0, Locks::NONE, 0.5, false, 1));
    assert_close(game.body(ball).mass(), 1000.0 * 4.0 / 3.0 * PI * 8.0, 1e-6);
    assert_near(game.velocity(ball), fall - Vec3::Y * G * STEP, 1e-6);
}

#[test]
fn writing_a_transform_teleports_and_writing_a_velocity_throws() {
    let mut game = Game::weightless();
    let ball = game.ball(moving(64.0, 0.0, 0.0));
    game.steps(2);
    game.edit(ball).insert(at(0.0, 7.0, 0.0));
    game.steps(1);
    assert_near(game.position(ball), [1.0, 7.0, 0.0], 1e-6);
    game.edit(ball).insert(moving(0.0, 0.0, 64.0));
    game.steps(1);
    assert_near(game.position(ball), [1.0, 7.0, 1.0], 1e-6);
}

#[test]
fn a_body_changes_its_kind() {
    let mut game = Game::new();
    let ball = game.ball(());
    game.steps(4);
    let stopped = game.position(ball);
    game.edit(ball).insert(RigidBody::Static);
    game.steps(4);
    assert_eq!((game.position(ball), game.velocity(ball)), (stopped, Vec3::ZERO));
    game.edit(ball).insert(RigidBody::Dynamic);
    game.steps(4);
    assert_near(game.position(ball), 2.0 * stopped, 1e-6);
}

#[test]
fn despawned_and_disabled_entities_leave_the_world() {
    let mut game = Game::weightless();
    let (gone, paused) = (game.ball(at(0.0, 3.0, 0.0)), game.ball(moving(64.0, 0.0, 0.0)));
    game.spawn((ChildOf(paused), Collider::sphere(0.1), Sensor));
    game.spawn((ChildOf(paused), Collider::sphere(0.1)));
    game.steps(1);
    game.edit(gone).despawn();
    game.edit(paused).insert(Disabled);
    game.steps(3);
    assert_eq!(game.physics().world().body_count(), 0);
    game.edit(paused).remove::<Disabled>();
    game.steps(1);
    assert_near(game.position(paused), [2.0, 0.0, 0.0], 1e-6);
    assert_eq!((game.physics().world().body_count(), game.body(paused).shape().part_count()), (2, 2));
}

#[test]
fn what_is_set_in_the_engine_reaches_the_components() {
    let mut game = Game::weightless();
    let ball = game.ball(());
    game.steps(1);
    let id = game.physics().id(ball).unwrap();
    let mut physics = game.0.world_mut().resource_mut::<Physics>();
    physics.world_mut().body_mut(id).unwrap().set_velocity([64.0, 0.0, 0.0]).unwrap();
    game.steps(1);
    assert_eq!((game.position(ball), game.velocity(ball)), (Vec3::X, Vec3::X * 64.0));
}
