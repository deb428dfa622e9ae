//! Bodies that touch nothing.

use crate::kit::*;
use carom::{Air, Body, DQuat, DVec3, Shape, World};
use std::f64::consts::PI;

/// ½ρA/m of the hollow ball.
const AIR_FACTOR: f64 = 0.5 * 1.2 * PI * 0.02 * 0.02 / 0.0027;

#[test]
fn free_flight_is_a_parabola() {
    let (mut scene, ball) = (Scene::new(World::builder(), surface(0.0, 0.5)), Ball::solid(Y, X * 3.0 + Y * 8.0, Z));
    let id = scene.add(ball.body());
    scene.watch(3.0, |scene| ball.after(scene.world.time(), Y * -G).check(scene.get(id), 1e-11));
}

#[test]
fn a_falling_ball_reaches_terminal_speed_however_light_it_is() {
    for drag in [0.45, 500.0] {
        let mut scene = Scene::new(World::builder().air_density(1.2), surface(0.0, 0.5));
        let ball = scene.add(Ball::hollow(ZERO, ZERO, ZERO).body().air(Air { drag, lift: 0.0 }));
        let terminal = (G / (AIR_FACTOR * drag)).sqrt();
        scene.watch(4.0, |s| near(-s.get(ball).velocity().y / terminal, (G * s.world.time() / terminal).tanh(), 1e-5));
    }
}

#[test]
fn drag_stays_true_at_ten_kilometres_a_second() {
    let mut scene = Scene::new(weightless().air_density(1.2), surface(0.0, 0.5));
    let ball = scene.add(Ball::hollow(ZERO, X * 1e4, ZERO).body().air(Air { drag: 0.5, lift: 0.0 }));
    scene.run(1.0);
    near(scene.get(ball).position().x, (1.0 + 0.5 * AIR_FACTOR * 1e4).ln() / (0.5 * AIR_FACTOR), 1e-3);
}

#[test]
fn lift_bends_the_path_into_a_circle() {
    let mut scene = Scene::new(weightless().air_density(1.2), surface(0.0, 0.5));
    let ball = scene.add(Ball::hollow(ZERO, X * 10.0, Y * 500.0).body().air(Air { drag: 0.0, lift: 0.8 }));
    let rate = AIR_FACTOR * 0.8 * 0.02 * 500.0;
    let centre = Y.cross(X * 10.0) / rate;
    scene.watch(3.0, |s| {
        close(s.get(ball).position(), centre - DQuat::from_rotation_y(rate * s.world.time()) * centre, 1e-5)
    });
}

#[test]
fn orientation_follows_any_spin() {
    let (mut scene, spin) = (Scene::new(weightless(), surface(0.0, 0.5)), DVec3::new(300.0, -900.0, 200.0));
    let ball = scene.add(Ball::hollow(ZERO, ZERO, spin).body());
    scene.run(1.0);
    assert_eq!(scene.get(ball).spin(), spin);
    close(scene.get(ball).rotation() * X, DQuat::from_scaled_axis(spin) * X, 1e-10);
}

#[test]
fn a_tumbling_box_follows_eulers_equations() {
    let mut scene = Scene::new(weightless(), surface(0.0, 0.5));
    let mut spin = DVec3::new(0.4, 10.0, 0.3);
    let id = scene.add(Body::dynamic(Shape::cuboid([0.1, 0.3, 0.5])).mass(12.0).spin(spin));
    let (moments, momentum, energy) = (DVec3::new(0.34, 0.26, 0.1), scene.angular_momentum(), scene.energy());
    let rate = |spin: DVec3| (moments * spin).cross(spin) / moments;
    let mut flipped = false;
    scene.watch(3.0, |scene| {
        for _ in 0..500 {
            spin += rate(spin + rate(spin) * (DT / 1000.0)) * (DT / 500.0);
        }
        let body = scene.get(id);
        close(body.rotation().inverse() * body.spin(), spin, 0.1);
        close(scene.angular_momentum(), momentum, 1e-11);
        near(scene.energy() / energy, 1.0, 1e-5);
        flipped |= (body.rotation() * Y).y < -0.9;
    });
    assert!(flipped);
}

#[test]
fn a_thin_rod_keeps_its_energy_at_high_spin() {
    for mut random in seeds(10) {
        let mut scene = Scene::new(weightless(), surface(0.0, 0.5));
        scene.add(Body::dynamic(Shape::cuboid([0.02, 0.05, 1.0])).spin(random.direction() * 300.0));
        let energy = scene.energy();
        scene.watch(2.0, |scene| near(scene.energy() / energy, 1.0, 1e-4));
    }
}

#[test]
fn forces_last_one_step_and_impulses_act_at_once() {
    let mut scene = Scene::new(weightless(), surface(0.0, 0.5));
    let id = scene.add(Body::dynamic(Shape::cuboid([0.1, 0.3, 0.5])).mass(2.0).rotation(Random::new(1).rotation()));
    let mut body = scene.world.body_mut(id).unwrap();
    body.add_force(X * 120.0).unwrap();
    body.add_torque(Z * 0.6).unwrap();
    scene.step();
    close(scene.get(id).position(), X * (30.0 * DT * DT), 1e-14);
    scene.run(1.0);
    close(scene.momentum(), X * 2.0, 1e-12);
    close(scene.angular_momentum(), Z * 0.01, 1e-12);
    scene.world.body_mut(id).unwrap().add_impulse_at(Y, X * 3.0).unwrap();
    close(scene.momentum(), X * 2.0 + Y, 1e-12);
    close(scene.angular_momentum(), Z * 3.01, 1e-11);
}
