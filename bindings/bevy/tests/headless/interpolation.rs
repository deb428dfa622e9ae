//! What is drawn between steps.

use crate::game::*;

#[test]
fn fast_spin_is_drawn_the_right_way_round() {
    let mut game = Game::weightless();
    // Nearly five turns a step, about a centre of mass that is off the origin.
    let (rate, axis) = (2000.0, Vec3::new(0.6, 0.8, 0.0));
    let top = game.spawn((RigidBody::Dynamic, TransformInterpolation, AngularVelocity(axis * rate)));
    game.spawn((ChildOf(top), Collider::sphere(0.01), at(0.0, 0.0, 1.0)));
    game.steps(1);
    for eighths in 1..20 {
        game.frame(0.125);
        let (drawn, turned) = (game.get::<Transform>(top), rate * STEP * eighths as f32 / 8.0);
        assert_near(drawn.rotation * Vec3::Z, Quat::from_axis_angle(axis, turned) * Vec3::Z, 1e-3);
        assert_near(drawn.transform_point(Vec3::Z), Vec3::Z, 1e-5);
    }
}

#[test]
fn a_kinematic_body_is_drawn_turning_to_its_target() {
    for angle in [0.2, 3.0] {
        let mut game = Game::weightless();
        let target = KinematicTarget { translation: Vec3::X, rotation: Quat::from_rotation_y(angle) };
        let bat = game.spawn((RigidBody::Kinematic, target, TransformInterpolation));
        game.frame(1.25);
        assert_near(game.position(bat), Vec3::X * 0.25, 1e-6);
        assert_near(game.get::<Transform>(bat).rotation.to_scaled_axis(), Vec3::Y * angle * 0.25, 1e-4);
    }
}

#[test]
fn a_bounce_is_drawn_into_its_corner() {
    let mut game = Game::weightless();
    game.spawn(Collider::half_space());
    let ball = game.ball((at(0.0, 1.0, 0.0), moving(0.0, -64.0, 0.0), Restitution::new(1.0), TransformInterpolation));
    game.steps(1);
    for height in [0.75, 0.5, 0.75, 1.0, 1.25] {
        game.frame(0.25);
        assert_near(game.position(ball), [0.0, height, 0.0], 1e-3);
    }
}

#[test]
fn fixed_systems_see_true_poses_and_a_teleport_leaves_no_smear() {
    #[derive(Resource, Default)]
    struct Seen(Vec<f32>);

    let mut game = Game::weightless();
    let look = |ball: Single<&Transform, With<RigidBody>>, mut seen: ResMut<Seen>| seen.0.push(ball.translation.x);
    game.0.init_resource::<Seen>().add_systems(FixedUpdate, look);
    let parent = game.spawn(at(0.0, 2.0, 0.0));
    let ball = game.ball((ChildOf(parent), moving(64.0, 0.0, 0.0), TransformInterpolation));
    (0..6).for_each(|_| game.frame(0.5));
    assert_eq!(game.0.world().resource::<Seen>().0, [0.0, 1.0, 2.0]);
    game.edit(ball).insert(at(100.0, 0.0, 0.0));
    for x in [100.0, 100.0, 100.5, 101.0] {
        game.frame(0.5);
        assert_near(game.position(ball), [x, 0.0, 0.0], 1e-5);
    }
}
