//! Bodies that are not balls: impacts at corners and faces, and sliding.

use crate::kit::*;
use carom::{Body, DQuat, DVec3, Shape};

/// From the centre to the lowest corner.
fn lowest_corner(size: DVec3, rotation: DQuat) -> DVec3 {
    rotation * (-(rotation.inverse() * Y).signum() * size * 0.5)
}

#[test]
fn restitution_acts_at_the_corner_that_hits() {
    for mut random in seeds(20) {
        let (size, rotation, restitution) = (DVec3::new(0.3, 0.4, 0.5), random.rotation(), random.range(0.0, 0.9));
        let (mut scene, arm) = (Scene::new(weightless(), surface(restitution, 0.0)), lowest_corner(size, rotation));
        scene.plane(ZERO, Y);
        let id = scene.add(
            Body::dynamic(Shape::cuboid(size)).mass(2.0).rotation(rotation).position(Y * (0.01 - arm.y)).velocity(-Y),
        );
        let lever = arm.cross(Y);
        let impulse = (1.0 + restitution) / (0.5 + lever.dot(scene.get(id).inertia().inverse() * lever));
        scene.step();
        let impact = scene.world.impacts()[0];
        near(impact.time, 0.01, 1e-7);
        near(impact.impulse, impulse, 1e-5);
        close(impact.point, arm.with_y(0.0), 1e-6);
    }
}

#[test]
fn a_box_that_lands_flat_rebounds_flat() {
    let mut scene = Scene::on_floor(surface(0.7, 0.5));
    let id = scene
        .add(Body::dynamic(Shape::cuboid([0.3, 0.2, 0.4])).position(Y * 1.1).rotation(DQuat::from_rotation_y(1.0)));
    scene.run(0.8);
    near(scene.energy() / (scene.get(id).mass() * G), 0.1 + 0.49, 1e-5);
    close(scene.get(id).spin(), ZERO, 1e-3);
}

#[test]
fn a_ball_bounces_off_a_resting_box_as_off_the_floor() {
    let mut scene = Scene::on_floor(surface(0.8, 0.5));
    let slab = scene.add(Body::dynamic(Shape::cuboid([0.2, 0.1, 0.2])).mass(0.1).position(Y * 0.05));
    let ball = scene.add(Ball::solid(Y * 1.13, ZERO, ZERO).body());
    scene.run(0.7);
    near(scene.get(ball).position().y + scene.get(ball).velocity().y.powi(2) / (2.0 * G), 0.13 + 0.64, 1e-3);
    close(scene.get(slab).position(), Y * 0.05, 5e-4);
}

#[test]
fn a_lively_box_gains_no_energy_and_stays_above_the_floor() {
    for mut random in seeds(30) {
        let size = DVec3::new(0.1, 0.25, 0.6);
        let mut scene = Scene::on_floor(surface(random.range(0.0, 1.0), random.range(0.0, 1.5)));
        let toss = Body::dynamic(Shape::cuboid(size)).position(Y * 1.5).rotation(random.rotation());
        let id = scene.add(toss.velocity(X).spin(random.direction() * random.range(0.0, 40.0)));
        let (start, mut least) = (scene.energy(), f64::INFINITY);
        scene.watch(6.0, |scene| {
            least = scene.energy().min(least);
            assert!(scene.energy() - least < 1e-3 * start, "gained {}", (scene.energy() - least) / start);
            let body = scene.get(id);
            let height = (body.position() + lowest_corner(size, body.rotation())).y;
            assert!(height > -0.01 * size.x, "{height} at {}", scene.world.time());
        });
    }
}

#[test]
fn colliding_boxes_keep_their_momentum() {
    for mut random in seeds(40) {
        let mut scene = Scene::new(weightless(), surface(random.range(0.3, 1.0), random.range(0.0, 1.0)));
        let speed = random.range(1.0, 50.0);
        for side in [-1.0, 1.0] {
            let body = Body::dynamic(Shape::cuboid(random.in_cube(0.2) + 0.3)).rotation(random.rotation());
            scene.add(
                body.position(X * side + random.in_cube(0.03)).velocity(X * -side * speed).spin(random.in_cube(20.0)),
            );
        }
        let scale = speed * scene.bodies().map(|body| body.mass()).sum::<f64>();
        let (momentum, angular_momentum, energy, mut impacts) =
            (scene.momentum(), scene.angular_momentum(), scene.energy(), 0);
        scene.watch(1.5, |scene| impacts += scene.world.impacts().len());
        assert!(impacts > 0 && scene.energy() < energy * (1.0 + 1e-4));
        close(scene.momentum(), momentum, 1e-6 * scale);
        close(scene.angular_momentum(), angular_momentum, 1e-4 * scale);
    }
}

#[test]
fn a_box_slides_straight_for_the_distance_that_friction_allows() {
    for mut random in seeds(10) {
        let (friction, heading) = (random.range(0.3, 0.6), random.heading());
        let mut scene = Scene::on_floor(surface(0.0, friction));
        let id = scene.add(Body::dynamic(Shape::cuboid([0.3, 0.1, 0.3])).position(Y * 0.05).velocity(heading * 4.0));
        scene.run(2.0);
        close(scene.get(id).position(), Y * 0.05 + heading * (8.0 / (friction * G)), 1e-3);
        close(scene.get(id).rotation() * X, X, 1e-3);
    }
}

#[test]
fn a_box_rides_a_turntable() {
    let mut scene = Scene::new(carom::World::builder(), surface(0.0, 1.0));
    scene.add(Body::kinematic(Shape::cuboid([3.0, 0.2, 3.0])).position(Y * -0.1).spin(Y));
    let id = scene.add(Body::dynamic(Shape::cuboid([0.3, 0.1, 0.3])).position(X + Y * 0.05).velocity(-Z).spin(Y));
    scene.run(6.0);
    close(scene.get(id).position(), DQuat::from_rotation_y(6.0) * X + Y * 0.05, 0.01);
}
