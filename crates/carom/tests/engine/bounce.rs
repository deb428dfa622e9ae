//! Balls against the impact law.

use crate::kit::*;
use carom::{Body, DQuat, DVec3, Material, Shape, World};

/// Flies the ball for `left` seconds among planes, each a point and a normal. Logs each bounce's time left,
/// point and normal impulse.
fn exact(
    mut ball: Ball,
    planes: &[(DVec3, DVec3)],
    gravity: DVec3,
    material: &Material,
    mut left: f64,
    log: &mut Vec<(f64, DVec3, f64)>,
) -> Ball {
    loop {
        let hit = |&(point, normal): &(DVec3, DVec3)| {
            let gap = (ball.position - point).dot(normal) - ball.radius;
            let (rate, pull) = (ball.velocity.dot(normal), gravity.dot(normal));
            let root = (rate * rate - 2.0 * pull * gap).sqrt();
            let time = if rate < 0.0 { 2.0 * gap / (root - rate) } else { (rate + root) / -pull };
            (time > 0.0 && time <= left).then_some((time, normal))
        };
        let Some((time, normal)) = planes.iter().filter_map(hit).min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return ball.after(left, gravity);
        };
        (ball, left) = (ball.after(time, gravity), left - time);
        let impulse = ball.impulse(None, normal, material);
        log.push((left, ball.position - normal * ball.radius, impulse.dot(normal)));
        ball = ball.struck(impulse, normal);
    }
}

/// Checks every step and every event against the textbook, and returns the number of bounces.
fn follow(mut scene: Scene, mut ball: Ball, planes: &[(DVec3, DVec3)], seconds: f64) -> usize {
    let (id, material, mut bounces) = (scene.add(ball.body()), *scene.world.material(scene.material).unwrap(), 0);
    scene.watch(seconds, |scene| {
        let mut log = Vec::new();
        ball = exact(ball, planes, scene.world.gravity(), &material, DT, &mut log);
        ball.check(scene.get(id), 5e-5);
        assert_eq!(scene.world.impacts().len(), log.len());
        for (impact, (left, point, impulse)) in scene.world.impacts().iter().zip(log) {
            near(impact.time, scene.world.time() - left, 1e-5);
            close(impact.point, point, 5e-5);
            near(impact.impulse / impulse, 1.0, 1e-4);
            bounces += 1;
        }
    });
    bounces
}

fn table(random: &mut Random) -> Material {
    surface(random.range(0.85, 0.92), random.range(0.2, 0.3))
}

#[test]
fn kinks_give_the_pose_at_each_bounce_and_change_nothing() {
    let mut scene = Scene::on_floor(surface(0.9, 0.3));
    let ball = Ball::hollow(Y * 0.3, X * 2.0, Z * 150.0);
    let id = scene.add(ball.body());
    let (mut plain, mut kinks, mut impacts) = (scene.world.clone(), Vec::new(), Vec::new());
    scene.world.set_kinks_kept(true);
    scene.watch(1.0, |scene| {
        kinks.extend_from_slice(scene.world.kinks());
        impacts.extend_from_slice(scene.world.impacts());
        plain.step(DT).unwrap();
    });
    assert!(plain.kinks().is_empty() && plain.body(id).unwrap().pose() == scene.get(id).pose());
    assert_eq!((kinks.len(), impacts.len()), (2, 2));
    for (kink, impact) in kinks.iter().zip(&impacts) {
        assert_eq!((kink.body, kink.time, kink.after), (id, impact.time, impact.after[1]));
        close(kink.before.linear, impact.before[1].linear, 1e-9);
    }
    let fall = (2.0 * (0.3 - ball.radius) / G).sqrt();
    close(kinks[0].pose.position, X * 2.0 * fall + Y * ball.radius, 1e-5);
    near(kinks[0].pose.rotation.angle_between(DQuat::from_rotation_z(150.0 * fall)), 0.0, 1e-3);
}

#[test]
fn any_spin_bounces_by_the_law() {
    for mut random in seeds(30) {
        let spin = random.direction() * random.range(0.0, 600.0);
        let ball = Ball::hollow(Y * random.range(0.3, 0.4), random.heading() * random.range(0.0, 4.0), spin);
        assert!(follow(Scene::on_floor(table(&mut random)), ball, &[(ZERO, Y)], 1.5) >= 3);
    }
}

#[test]
fn topspin_kicks_and_backspin_comes_back() {
    let speed_after = |spin: f64| {
        let mut scene = Scene::on_floor(surface(0.9, 0.25));
        let ball = scene.add(Ball::hollow(Y * 0.3, X * 0.5, Z * spin).body());
        scene.run(2.0);
        scene.get(ball).velocity().x
    };
    // Friction ends with the slip, which leaves the angular momentum about the contact: (3v − 2rω)/5.
    near(speed_after(-200.0), 1.9, 1e-5);
    near(speed_after(200.0), -1.3, 1e-5);
}

#[test]
fn a_superball_reverses_its_slip() {
    for mut random in seeds(10) {
        let material = Material { tangential_restitution: random.range(0.7, 0.9), ..surface(0.9, 1.2) };
        let ball = Ball::solid(Y * 0.8, X, Z * random.range(90.0, 110.0));
        assert!(follow(Scene::on_floor(material), ball, &[(ZERO, Y)], 2.5) >= 3);
    }
}

#[test]
fn the_law_holds_on_any_normal_and_far_from_the_origin() {
    for mut random in seeds(20) {
        let (point, normal) = (random.in_cube(1e5), (random.direction() + Y * 1.2).normalize());
        let mut scene = Scene::new(World::builder(), table(&mut random));
        scene.plane(point, normal);
        let ball = Ball::hollow(point + normal * 0.5, normal * -4.0 + random.direction(), random.direction() * 200.0);
        assert!(follow(scene, ball, &[(point, normal)], 1.0) >= 1);
    }
}

#[test]
fn many_bounces_fit_in_one_step() {
    for mut random in seeds(10) {
        let mut scene = Scene::new(weightless(), surface(0.99, 0.2));
        scene.room(0.05);
        let walls = [X, Y, Z, -X, -Y, -Z].map(|normal| (normal * -0.05, normal));
        let ball = Ball::hollow(random.in_cube(0.02), random.direction() * 30.0, random.direction() * 100.0);
        assert!(follow(scene, ball, &walls, DT) >= 5);
    }
}

#[test]
fn speed_does_not_matter() {
    for speed in [0.01, 0.2, 40.0, 1000.0] {
        let mut scene = Scene::new(weightless(), surface(0.9, 0.25));
        scene.add(Body::fixed(Shape::cuboid([3.0, 0.01, 3.0])).position(Y * -0.005));
        let ball = scene.add(Ball::hollow(Y * (0.02 + speed * 0.021), Y * -speed, ZERO).body());
        scene.run(0.05);
        near((scene.get(ball).position().y - 0.02) / speed, 0.9 * 0.029, 1e-6);
    }
}

#[test]
fn an_elastic_ball_neither_climbs_nor_sinks() {
    let mut scene = Scene::on_floor(surface(1.0, 0.0));
    scene.add(Ball::solid(Y, ZERO, ZERO).body());
    let start = scene.energy();
    scene.watch(60.0, |scene| near(scene.energy() / start, 1.0, 2e-5));
}

#[test]
fn a_dead_landing_is_an_impact_too() {
    let mut scene = Scene::on_floor(surface(0.0, 0.5));
    let (ball, mut impacts) = (Ball::solid(Y * 0.53, ZERO, ZERO), Vec::new());
    let id = scene.add(ball.body());
    scene.watch(1.0, |scene| impacts.extend_from_slice(scene.world.impacts()));
    assert_eq!(impacts.len(), 1);
    near(impacts[0].time, (1.0 / G).sqrt(), 1e-7);
    near(impacts[0].impulse, ball.mass * G.sqrt(), 1e-6);
    near(scene.get(id).position().y, 0.03, 2e-4);
}

#[test]
fn balls_meet_by_the_law_at_any_speed() {
    for mut random in seeds(20) {
        let (material, time, speed) = (table(&mut random), random.range(4.1, 4.9) * DT, random.range(1.0, 40.0));
        let normal = (random.direction() * 0.6 - X).normalize();
        let a = Ball::solid(normal * 0.07, X * speed, random.direction() * 80.0);
        let b = Ball { radius: 0.04, mass: 0.5, ..Ball::solid(ZERO, X * -speed, random.direction() * 30.0) };
        let mut scene = Scene::new(weightless(), material);
        let ids = [a, b].map(|ball| scene.add(ball.after(-time, ZERO).body()));
        scene.run(0.25);
        let impulse = a.impulse(Some(&b), normal, &material);
        a.struck(impulse, normal).after(0.25 - time, ZERO).check(scene.get(ids[0]), 2e-5);
        b.struck(-impulse, -normal).after(0.25 - time, ZERO).check(scene.get(ids[1]), 2e-5);
    }
}

#[test]
fn newtons_cradle_sends_one_ball_out_whether_or_not_the_balls_touch() {
    for gap in [0.0, 1e-4] {
        let mut scene = Scene::new(weightless(), surface(1.0, 0.0));
        scene.add(Ball::solid(X * -0.2, X * 2.0, ZERO).body());
        let row: Vec<_> =
            (1..5).map(|i| scene.add(Ball::solid(X * (0.06 + gap) * f64::from(i), ZERO, ZERO).body())).collect();
        scene.run(0.5);
        close(scene.get(row[3]).velocity(), X * 2.0, 1e-5);
        near(scene.energy(), 0.5 * 0.17 * 4.0, 1e-5);
    }
}

#[test]
fn a_rolling_ball_passes_its_speed_on_across_a_table() {
    let mut scene = Scene::on_floor(surface(1.0, 0.0));
    let cue = scene.add(Ball::solid(Y * 0.03, X * 2.0, ZERO).body());
    let object = scene.add(Ball::solid(Y * 0.03 + X * 0.5, ZERO, ZERO).body());
    scene.run(1.0);
    close(scene.get(cue).position(), Y * 0.03 + X * 0.44, 2e-4);
    close(scene.get(object).position(), Y * 0.03 + X * 2.06, 2e-4);
}

#[test]
fn a_racket_strikes_in_its_own_frame() {
    for mut random in seeds(10) {
        let (material, rotation) = (surface(0.8, 0.9), random.rotation());
        let (normal, swing) =
            (rotation * Y, rotation * DVec3::new(random.range(3.0, 6.0), random.range(6.0, 10.0), 0.0));
        let ball = Ball::hollow(rotation * DVec3::new(0.25, 0.6, 0.0), normal * -4.0, random.direction() * 150.0);
        let mut scene = Scene::new(weightless(), material);
        scene.add(
            Body::kinematic(Shape::cuboid([0.6, 0.01, 0.6]))
                .rotation(rotation)
                .position(normal * -0.005)
                .velocity(swing),
        );
        let id = scene.add(ball.body());
        scene.run(0.2);
        let seen = exact(
            Ball { velocity: ball.velocity - swing, ..ball },
            &[(ZERO, normal)],
            ZERO,
            &material,
            0.2,
            &mut Vec::new(),
        );
        Ball { position: seen.position + swing * 0.2, velocity: seen.velocity + swing, ..seen }
            .check(scene.get(id), 1e-5);
    }
}

#[test]
fn a_spinning_bat_hits_with_its_surface_speed() {
    for rate in [5.0, 40.0, 150.0] {
        let mut scene = Scene::new(weightless(), surface(0.5, 0.0));
        let start = DQuat::from_rotation_z(-1.3);
        scene.add(Body::kinematic(Shape::cuboid([2.0, 0.02, 0.1])).rotation(start).spin(Z * rate));
        scene.add(Ball::hollow(X * 0.9 + Y * 0.03, ZERO, ZERO).body());
        while scene.world.impacts().is_empty() && scene.world.time() < 1.0 {
            scene.step();
        }
        let impact = scene.world.impacts()[0];
        near(impact.time, 1.3 / rate, 1e-8);
        near(impact.impulse / (0.0027 * 1.5 * 0.9 * rate), 1.0, 1e-5);
    }
}

#[test]
fn a_fast_ball_that_misses_a_corner_by_a_millimetre_is_untouched() {
    for mut random in seeds(20) {
        let mut scene = Scene::new(weightless(), surface(random.range(0.0, 1.0).round() * 0.9, 0.5));
        scene.add(Body::fixed(Shape::cuboid(DVec3::ONE)).position(DVec3::splat(-0.5)));
        let outward = (random.direction().abs() + 0.1).normalize();
        let velocity = outward.cross(random.direction()).normalize() * random.range(5.0, 80.0);
        let ball =
            scene.add(Ball::hollow(outward * 0.021, velocity, ZERO).after(-random.range(0.02, 0.05), ZERO).body());
        scene.run(0.1);
        assert_eq!(scene.get(ball).velocity(), velocity);
    }
}
