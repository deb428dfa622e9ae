//! Collision messages.

use crate::game::*;

#[test]
fn an_impact_is_told_with_its_time_and_impulse_to_those_who_ask() {
    let mut game = Game::weightless();
    let level = game.spawn(RigidBody::Static);
    let floor = game.spawn((ChildOf(level), Collider::half_space()));
    let thrown = (Mass(2.0), moving(0.0, -10.0, 0.0), Restitution::new(0.5));
    let ball = game.ball((thrown, at(0.0, 1.5, 0.0), CollisionEventsEnabled));
    game.ball((thrown, at(5.0, 1.5, 0.0)));
    let [impact] = game.listen::<Impact>(10)[..] else { panic!("there must be one impact") };
    assert_eq!((impact.colliders, impact.bodies), ([floor, ball], [level, ball]));
    assert_close(impact.time, 0.1, 1e-4);
    assert_close(impact.impulse.into(), 30.0, 1e-3);
    assert_near(impact.normal, Vec3::Y, 1e-6);
}

#[test]
fn a_touch_ends_under_the_name_of_a_despawned_entity() {
    let mut game = Game::new();
    let floor = game.spawn((Collider::half_space(), CollisionEventsEnabled));
    let ball = game.ball(at(0.0, 0.5, 0.0));
    let pair = [floor, ball];
    assert_eq!(game.listen::<CollisionStart>(4), [CollisionStart { colliders: pair, bodies: pair }]);
    game.edit(ball).despawn();
    // It takes the place of the other in the engine's tables.
    game.ball(at(0.0, 9.0, 0.0));
    assert_eq!(game.listen::<CollisionEnd>(2), [CollisionEnd { colliders: pair, bodies: pair }]);
}

#[test]
fn a_child_sensor_goes_with_its_body_and_does_not_sense_it() {
    let mut game = Game::weightless();
    let ship = game.ball((Mass(1.0), moving(32.0, 0.0, 0.0)));
    let radar = game.spawn((ChildOf(ship), Collider::sphere(2.0), Sensor, at(0.0, 2.0, 0.0)));
    let rock = game.ball(at(6.0, 3.0, 0.0));
    let (colliders, bodies) = ([radar, rock], [ship, rock]);
    assert_eq!(game.listen::<CollisionStart>(12), [CollisionStart { colliders, bodies }]);
    assert_eq!(game.listen::<CollisionEnd>(12), [CollisionEnd { colliders, bodies }]);
    assert_eq!(game.velocity(rock), Vec3::ZERO);
}
