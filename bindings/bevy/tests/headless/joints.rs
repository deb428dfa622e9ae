//! Joints as components.

use crate::game::*;

#[test]
fn a_hinge_follows_its_motor_and_changes_to_it() {
    let mut game = Game::weightless();
    let (post, wheel) = (game.spawn(RigidBody::Static), game.ball(Mass(1.0)));
    let hinge = Joint::revolute(post, wheel, Dir3::Y).with_drive(Drive::motor(16.0, 1e4));
    let hinge = game.spawn((hinge, JointState::default()));
    game.steps(32);
    assert_near(game.get::<AngularVelocity>(wheel).0, [0.0, 16.0, 0.0], 1e-2);
    *game.edit(hinge).get_mut::<Joint>().unwrap().drive_mut(JointAxis::Twist) = Drive::motor(-2.0, 1e4);
    game.steps(32);
    // It has kept its count of whole turns.
    assert_close(game.get::<JointState>(hinge).position.into(), 7.0, 0.05);
}

#[test]
fn a_spring_sags_by_its_load_and_a_slider_stops_at_its_limit() {
    let mut game = Game::new();
    let (hung, slid) = (game.ball((Mass(2.0), at(0.0, -1.0, 0.0))), game.ball(at(5.0, 0.0, 0.0)));
    game.spawn(Joint::spring(None, hung, 1.0, 200.0, 40.0));
    game.spawn(
        Joint::prismatic(None, slid, Dir3::Y).with_local_anchors(Vec3::X * 5.0, Vec3::ZERO).with_limits(-0.5, 0.0),
    );
    game.steps(64);
    assert_near(game.position(hung), [0.0, -1.0 - 2.0 * G / 200.0, 0.0], 1e-3);
    assert_near(game.position(slid), [5.0, -0.5, 0.0], 1e-3);
}

#[test]
fn a_joint_outlasts_a_remade_body_and_ends_with_its_entity() {
    let mut game = Game::new();
    let ball = game.ball((Mass(2.0), at(0.0, -1.0, 0.0)));
    let rope = game.spawn((Joint::rope(None, ball, 1.0), JointState::default()));
    game.steps(8);
    assert_near(game.get::<JointState>(rope).force, [0.0, 2.0 * G, 0.0], 0.05);
    let id = game.physics().id(ball);
    game.edit(ball).remove::<Mass>();
    game.steps(8);
    assert_ne!(game.physics().id(ball), id);
    assert_near(game.position(ball), [0.0, -1.0, 0.0], 1e-3);
    game.edit(rope).despawn();
    game.steps(8);
    assert_near(game.velocity(ball), [0.0, -8.0 * STEP * G, 0.0], 1e-2);
}

#[test]
fn a_broken_joint_stays_broken_until_it_is_mended() {
    let mut game = Game::new();
    let ball = game.ball(Mass(2.0));
    let mut weld = Joint::fixed(None, ball);
    weld.break_force = G;
    let joint = game.spawn(weld);
    assert_eq!(game.listen::<JointBroken>(4), [JointBroken { joint }]);
    game.ball(at(9.0, 0.0, 0.0));
    game.steps(1);
    assert_eq!(game.physics().world().joint_ids().count(), 0);
    game.edit(joint).remove::<JointDisabled>().get_mut::<Joint>().unwrap().break_force = f32::INFINITY;
    game.steps(32);
    assert_near(game.position(ball), Vec3::ZERO, 1e-3);
}
