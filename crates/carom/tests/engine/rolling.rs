//! The handover from bouncing to sliding to rolling.

use crate::kit::*;
use carom::{DQuat, World};

#[test]
fn a_sliding_ball_curves_until_it_rolls() {
    for mut random in seeds(10) {
        let (friction, spin) = (random.range(0.15, 0.3), random.heading() * random.range(0.0, 150.0));
        let ball = Ball::solid(Y * 0.03, random.heading() * random.range(1.0, 4.0), spin);
        let mut scene = Scene::on_floor(surface(0.0, friction));
        let (id, slip) = (scene.add(ball.body()), ball.velocity + Y.cross(spin) * ball.radius);
        let (pull, until) = (slip.normalize() * (-friction * G), slip.length() / (3.5 * friction * G));
        scene.watch(2.5, |scene| {
            let (time, sliding) = (scene.world.time(), scene.world.time().min(until));
            let spin = ball.struck(pull * (sliding * ball.mass), Y).spin;
            Ball { spin, ..ball.after(sliding, pull) }.after(time - sliding, ZERO).check(scene.get(id), 3e-4);
        });
    }
}

#[test]
fn bounces_die_away_on_time_and_leave_a_rolling_ball() {
    for mut random in seeds(10) {
        let (restitution, ball) = (random.range(0.5, 0.9), Ball::hollow(Y * 0.32, X, Z * 180.0));
        let mut scene = Scene::on_floor(surface(restitution, 0.3));
        let (id, mut last) = (scene.add(ball.body()), 0.0);
        let end = (0.6 / G).sqrt() * (1.0 + restitution) / (1.0 - restitution);
        scene.watch(end + 1.0, |scene| last = scene.world.impacts().last().map_or(last, |impact| impact.time));
        assert!((end - 0.07..end).contains(&last), "{last} {end}");
        near(scene.get(id).position().y, 0.02, 2e-4);
        close(scene.get(id).velocity(), X * (0.6 - 0.4 * 0.02 * 180.0), 1e-4);
    }
}

#[test]
fn a_hollow_ball_rolls_downhill_at_three_fifths_of_the_pull() {
    let (mut scene, tilt) = (Scene::new(World::builder(), surface(0.0, 0.8)), DQuat::from_rotation_z(-0.3));
    scene.plane(ZERO, tilt * Y);
    let ball = scene.add(Ball::hollow(tilt * Y * 0.02, ZERO, ZERO).body());
    scene.run(2.0);
    close(scene.get(ball).velocity(), tilt * X * (2.0 * 0.6 * G * 0.3_f64.sin()), 1e-4);
}

#[test]
fn a_ball_rolls_off_an_edge_and_gains_no_energy() {
    let mut scene = Scene::new(World::builder(), surface(0.0, 1.0));
    scene.add(carom::Body::fixed(carom::Shape::cuboid([1.0, 1.0, 1.0])).position([-0.5, -0.5, 0.0]));
    let ball = scene.add(Ball::solid(Y * 0.03 - X * 0.02, X * 0.1, Z * (-0.1 / 0.03)).body());
    let (start, scale) = (scene.energy(), 0.17 * G * 0.03);
    scene.watch(0.8, |scene| assert!((-0.1..0.005).contains(&((scene.energy() - start) / scale))));
    assert!(scene.get(ball).position().y < -0.5);
}
