//! The energy ledger: each line against its closed form, and the whole against the solver's error.

use crate::crowds::lattice;
use crate::kit::*;
use crate::springs::sprung;
use carom::{Air, Body, DVec3, Energy, Material, Shape, World};

fn booked(mut scene: Scene) -> Scene {
    scene.world.set_energy_ledger(true);
    scene
}

fn ledger(scene: &Scene) -> Energy {
    scene.world.energy().unwrap()
}

#[test]
fn a_bounce_loses_its_share_along_the_normal_and_its_slip_to_friction() {
    let mut scene = booked(Scene::on_floor(surface(0.8, 1.0)));
    scene.add(Ball::solid(Y * 1.03, X, ZERO).body());
    scene.run(0.6);
    let energy = ledger(&scene);
    near(energy.lost_impact, 0.36 * 0.17 * G, 1e-6);
    near(energy.lost_friction, 0.5 * 0.17 * 2.0 / 7.0, 1e-6);
    near(energy.linear + energy.angular + energy.potential, scene.energy(), 1e-12);
    near(energy.error, 0.0, 1e-6);
}

#[test]
fn sliding_rolling_and_easing_each_have_their_line() {
    let mut scene = booked(Scene::on_floor(Material { rolling_resistance: 0.05, ..surface(0.0, 0.5) }));
    let block = scene.add(slab().mass(2.0).velocity(X * 3.0));
    let ball = scene.add(Ball::solid(Y * 0.03 + Z, X, Z / -0.03).body());
    scene.run(5.0);
    let [block, ball] = [block, ball].map(|id| scene.world.body_energy(id).unwrap().unwrap());
    near(block.lost_friction, 9.0, 5e-3);
    near(ball.lost_rolling, 0.7 * 0.17, 1e-4);
    near(ledger(&scene).error, 0.0, 1e-3);

    let mut scene = booked(Scene::new(weightless(), surface(0.0, 0.5)));
    scene.add(Ball::solid(ZERO, X * 1e-6, ZERO).body());
    scene.run(1.0);
    near(ledger(&scene).lost_sleep / (0.5 * 0.17 * 1e-12), 1.0, 1e-9);
}

#[test]
fn drag_takes_what_a_falling_ball_does_not_gain_and_lift_takes_nothing() {
    let mut scene = booked(Scene::new(World::builder().air_density(1.2), surface(0.0, 0.5)));
    scene.add(Ball::hollow(ZERO, X * 20.0, Z * 300.0).body().air(Air { drag: 0.5, lift: 0.3 }));
    let start = scene.energy();
    scene.run(2.0);
    near(ledger(&scene).lost_air / (start - scene.energy()), 1.0, 1e-6);
}

#[test]
fn a_spring_stores_and_its_damper_loses() {
    let mut scene = booked(Scene::on_floor(sprung(500.0, 20.0)));
    scene.add(Body::dynamic(Shape::sphere(0.2)).mass(2.0).position(Y * 0.2));
    scene.run(3.0);
    // Lowered suddenly, half of the fall goes into the spring and half into the damper.
    let (energy, half) = (ledger(&scene), 0.5 * (2.0 * G).powi(2) / 500.0);
    near(energy.elastic / half, 1.0, 0.01);
    near(energy.lost_damping / half, 1.0, 0.01);
    near(energy.error / half, 0.0, 1e-3);
}

#[test]
fn forces_bats_and_conveyors_put_work_in() {
    let mut scene = booked(Scene::new(weightless(), surface(1.0, 0.0)));
    let ball = scene.add(Ball::solid(ZERO, ZERO, ZERO).body());
    scene.add(Body::kinematic(Shape::cuboid(DVec3::ONE)).position(-X).velocity(X * 3.0));
    scene.run(0.5);
    near(ledger(&scene).work, 0.5 * 0.17 * 36.0, 1e-5);
    scene.world.body_mut(ball).unwrap().add_force(Y * 17.0).unwrap();
    scene.step();
    scene.world.body_mut(ball).unwrap().set_spin(Y * 100.0).unwrap();
    near(ledger(&scene).work, scene.energy(), 1e-5);
    scene.world.remove(ball).unwrap();
    near(ledger(&scene).placed, -ledger(&scene).work, 1e-5);

    let mut scene = booked(Scene::new(World::builder(), surface(0.0, 0.5)));
    let belt = scene.world.add_material(Material { surface_velocity: X * 2.0, ..Material::default() }).unwrap();
    scene.world.add(Body::fixed(Shape::plane()).material(belt)).unwrap();
    scene.add(slab().mass(1.0));
    scene.run(1.0);
    near(ledger(&scene).work, 4.0, 5e-3);
    near(ledger(&scene).lost_friction, 2.0, 5e-3);
}

#[test]
fn energy_that_passes_between_bodies_is_exchanged() {
    let mut scene = booked(Scene::new(weightless(), surface(1.0, 0.0)));
    let ids = [(-X, X * 2.0), (ZERO, ZERO)]
        .map(|(position, velocity)| scene.add(Ball::solid(position, velocity, ZERO).body()));
    scene.run(1.0);
    for (id, sign) in ids.into_iter().zip([-1.0, 1.0]) {
        let energy = scene.world.body_energy(id).unwrap().unwrap();
        near(energy.exchanged, sign * 0.34, 1e-6);
        near(energy.error, 0.0, 1e-6);
    }
}

#[test]
fn a_heap_is_accounted_for_and_moves_the_same_without_the_ledger() {
    for (side, restitution) in [(2, 0.6), (4, 0.0), (4, 0.6)] {
        let (mut plain, mut random) =
            (Scene::on_floor(Material { rolling_resistance: 0.02, ..surface(restitution, 0.5) }), Random::new(4));
        [X, Z, -X, -Z].into_iter().for_each(|normal| _ = plain.plane(normal * -1.3, normal));
        for (site, shape) in lattice(side, 0.62).zip(solids(&mut random).iter().cycle()) {
            plain.add(Body::dynamic(shape.clone()).position(site + Y * 2.0).velocity(random.in_cube(2.0)));
        }
        let mut scene = booked(plain.clone());
        plain.run(3.0);
        scene.run(3.0);
        assert!(plain.bodies().zip(scene.bodies()).all(|(a, b)| a.pose() == b.pose()));
        assert_eq!(plain.world.energy(), None);
        let energy = ledger(&scene);
        assert!(energy.error.abs() < 0.005 * energy.lost() && energy.work.abs() < 1e-5 * energy.lost(), "{energy:?}");
    }
}
