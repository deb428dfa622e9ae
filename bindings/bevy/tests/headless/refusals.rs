//! Bad values are logged under their entities, and the game goes on.

use crate::game::*;
use std::sync::Mutex;

struct Recorder;

static LOGGED: Mutex<Vec<String>> = Mutex::new(Vec::new());

impl log::Log for Recorder {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        LOGGED.lock().unwrap().push(record.args().to_string());
    }

    fn flush(&self) {}
}

/// The tests share the log, so each gives its entities names of its own.
fn errors_of(game: &mut Game, entity: Entity, name: &'static str) -> Vec<String> {
    log::set_logger(&Recorder).ok();
    log::set_max_level(log::LevelFilter::Error);
    game.edit(entity).insert(Name::new(name));
    game.steps(3);
    let start = format!("entity {entity} ({name}): ");
    LOGGED.lock().unwrap().extract_if(.., |line| line.starts_with(&start)).collect()
}

#[track_caller]
fn assert_refused(game: &mut Game, entity: Entity, words: &'static str) {
    let errors = errors_of(game, entity, words);
    assert!(matches!(&errors[..], [error] if error.matches(words).count() >= 2), "{words}: {errors:?}");
}

#[test]
fn a_bad_change_is_told_once_and_the_body_goes_on_as_it_was() {
    fn check(bad: impl Bundle, words: &'static str) {
        let mut game = Game::weightless();
        let ball = game.ball((Mass(2.0), moving(64.0, 0.0, 0.0)));
        game.steps(1);
        game.edit(ball).insert(bad);
        assert_refused(&mut game, ball, words);
        assert_eq!((game.body(ball).position().x, game.body(ball).mass()), (4.0, 2.0), "{words}");
        assert_eq!(game.position(ball), Vec3::X * 4.0, "{words}");
    }
    check(Mass(-1.0), "`mass` must be above zero");
    check(Collider::sphere(f32::NAN), "sphere radius");
    check(Collider::half_space(), "must be static for a plane");
    check(Restitution::new(2.0), "`restitution` must be between");
    check(PhysicsMaterial::Surface(Sport::Pool, "ice"), "must be one of cloth, cushion");
    check(moving(f32::NAN, 0.0, 0.0), "`velocity` must be finite");
    check(ConstantForce(Vec3::INFINITY), "`force` must be finite");
    check(KinematicTarget::default(), "must be kinematic");
    check(at(f32::NAN, 0.0, 0.0), "`position` must be finite");
    check(at(1.0, 0.0, 0.0).with_rotation(Quat::from_array([0.0; 4])), "`rotation` must be");
    check(at(1.0, 0.0, 0.0).with_scale(Vec3::ZERO), "finite and not zero");
    check(at(1.0, 0.0, 0.0).with_scale(Vec3::new(1.0, 2.0, 1.0)), "would not stay round");
}

#[test]
fn a_refused_body_appears_once_it_is_put_right() {
    let mut game = Game::weightless();
    let ball = game.ball((Density(0.0), moving(64.0, 0.0, 0.0)));
    assert_refused(&mut game, ball, "`density` must be above zero");
    assert_eq!(game.physics().id(ball), None);
    game.edit(ball).insert(Density(1.0));
    game.steps(1);
    assert_eq!(game.position(ball), Vec3::X);
}

#[test]
fn what_a_child_collider_cannot_be_is_told() {
    let mut game = Game::weightless();
    let body = game.spawn((RigidBody::Dynamic, Transform::from_scale(Vec3::new(1.0, 2.0, 1.0))));
    let askew = Transform::from_rotation(Quat::from_rotation_z(0.5));
    let child = game.spawn((ChildOf(body), Collider::cuboid(1.0, 1.0, 1.0), askew));
    assert_refused(&mut game, body, "would shear it");
    game.edit(child).insert((at(1.0, 0.0, 0.0), Collider::half_space()));
    assert_refused(&mut game, body, "only as its one collider");
    game.edit(child).insert((Collider::cuboid(1.0, 1.0, 1.0), Mass(1.0)));
    assert_refused(&mut game, child, "`Mass` acts on a whole body");
}

#[test]
fn a_joint_waits_for_its_body() {
    let mut game = Game::new();
    let late = game.spawn(());
    let joint = game.spawn(Joint::fixed(None, late));
    assert_refused(&mut game, joint, "which is not a body");
    game.edit(late).insert(Ball(Sport::Golf));
    game.steps(8);
    assert_near(game.position(late), Vec3::ZERO, 1e-4);
    game.edit(joint).insert(Joint::fixed(None, late).with_limits(1.0, -1.0));
    assert_refused(&mut game, joint, "`limits` must be");
}
