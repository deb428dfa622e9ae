//! Child colliders, scales and parents.

use crate::game::*;
use bevy_carom::narrow;
use std::f32::consts::FRAC_PI_2;

fn cube() -> Collider {
    Collider::cuboid(1.0, 1.0, 1.0)
}

#[test]
fn child_colliders_follow_their_transforms_and_scales() {
    let mut game = Game::weightless();
    let body = game.spawn((RigidBody::Dynamic, Density(1.0), at(0.0, 10.0, 0.0).with_scale(Vec3::new(2.0, 1.0, 1.0))));
    let arm = game.spawn((ChildOf(body), at(1.0, 0.0, 0.0).with_rotation(Quat::from_rotation_z(FRAC_PI_2))));
    let hand = game.spawn((ChildOf(arm), cube(), at(3.0, 0.0, 0.0).with_scale(Vec3::new(3.0, 1.0, 1.0))));
    game.steps(1);
    let bounds = game.body(body).shape().bounds(&game.body(body).pose());
    assert_near(narrow(bounds.min), [1.0, 11.5, -0.5], 1e-5);
    assert_near(narrow(bounds.max), [3.0, 14.5, 0.5], 1e-5);
    assert_close(game.body(body).mass(), 6.0, 1e-5);

    game.edit(arm).insert(at(0.0, 0.0, 5.0));
    game.steps(1);
    assert_near(narrow(game.body(body).centre_of_mass()), [6.0, 10.0, 5.0], 1e-5);
    assert_eq!((game.position(body), game.position(hand)), (Vec3::Y * 10.0, Vec3::X * 3.0));
}

#[test]
fn a_collider_goes_from_body_to_body_and_then_stands_alone() {
    let mut game = Game::weightless();
    let [first, second] = [0.0, 10.0].map(|x| game.spawn((RigidBody::Dynamic, cube(), Density(1.0), at(x, 0.0, 0.0))));
    let load = game.spawn((ChildOf(first), cube(), Friction::new(0.125), at(0.0, 3.0, 0.0)));
    let weigh = |game: &mut Game| {
        game.steps(1);
        ([first, second].map(|body| game.body(body).mass().round()), game.physics().world().body_count())
    };
    assert_eq!(weigh(&mut game), ([2.0, 1.0], 2));
    game.edit(load).insert(ChildOf(second));
    assert_eq!(weigh(&mut game), ([1.0, 2.0], 2));
    let materials = game.body(second).materials().iter().map(|&id| game.physics().world().material(id).unwrap());
    assert_eq!(materials.map(|material| material.friction).collect::<Vec<_>>(), [0.5, 0.125]);
    game.edit(load).remove::<ChildOf>();
    assert_eq!(weigh(&mut game), ([1.0, 1.0], 3));
    game.edit(load).insert(ChildOf(first));
    assert_eq!(weigh(&mut game), ([2.0, 1.0], 2));
    game.edit(load).despawn();
    assert_eq!(weigh(&mut game), ([1.0, 1.0], 2));
}

#[test]
fn a_static_body_takes_its_scaled_meshes_along() {
    let mut game = Game::new();
    let level = game.spawn(RigidBody::Static);
    let corners = [Vec3::new(-1.0, 0.0, -1.0), Vec3::new(0.0, 0.0, 1.0), Vec3::new(1.0, 0.0, -1.0)];
    game.spawn((ChildOf(level), Collider::trimesh(corners, [[0, 1, 2]]).unwrap(), at(0.0, 1.0, 0.0)));
    game.steps(1);
    game.edit(level).insert(at(0.0, -8.0, 0.0).with_scale(Vec3::splat(10.0)));
    let ball = game.ball(at(3.0, 2.6, 0.0));
    game.steps(30);
    assert_near(game.position(ball), [3.0, 2.5, 0.0], 2e-3);
}

#[test]
fn a_body_falls_in_the_world_whatever_its_parent() {
    let mut game = Game::new();
    let turned = at(1.0, 0.0, 0.0).with_rotation(Quat::from_rotation_z(FRAC_PI_2)).with_scale(Vec3::splat(2.0));
    let parent = game.spawn(turned);
    let ball = game.ball((ChildOf(parent), at(1.0, 0.0, 0.0)));
    game.steps(64);
    assert_near(turned.transform_point(game.position(ball)), [1.0, 2.0 - G / 2.0, 0.0], 1e-5);
    game.edit(parent).insert(turned.with_translation(Vec3::X * 5.0));
    game.steps(1);
    assert_close(game.body(ball).position().x, 5.0, 1e-5);
}

#[test]
fn a_body_below_another_moves_on_its_own() {
    let mut game = Game::weightless();
    let parent = game.ball(moving(64.0, 0.0, 0.0));
    let child = game.spawn((ChildOf(parent), RigidBody::Static, cube(), at(0.0, 5.0, 0.0)));
    game.steps(3);
    assert_near(game.position(child), [-3.0, 5.0, 0.0], 1e-6);
    assert_eq!(narrow(game.body(child).position()), Vec3::Y * 5.0);
}
