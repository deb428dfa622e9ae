//! The same bits, whatever runs the step.

use crate::crowds::{lattice, wall};
use crate::kit::*;
use crate::rollback::random_joint;
use crate::springs::sprung;
use carom::{Air, Body, DVec3, Joint, Material, Shape, Simd, World, WorldBuilder};

/// A bouncing pile large enough to be cut into blocks, heaps of every shape and material on a mesh, a wall
/// that sleeps and is woken, a paddle, balls in the air, and joints.
fn busy(settings: WorldBuilder) -> Scene {
    let (mut scene, mut random) = (Scene::new(settings.air_density(1.2), surface(0.5, 0.4)), Random::new(3));
    scene.plane(ZERO, Y);
    wall(&mut scene, 8);
    let pile = DVec3::new(0.0, 1.4, 10.0);
    for side in [X, Z, -X, -Z] {
        scene.add(
            Body::fixed(Shape::cuboid((DVec3::splat(3.2) - side.abs() * 3.1).with_y(8.0))).position(pile + side * 1.5),
        );
    }
    let heaps =
        (0..20).flat_map(|heap| lattice(2, 0.3).map(move |site| site + DVec3::new(f64::from(heap) * 2.0, 0.5, -6.0)));
    for site in lattice(11, 0.25).map(|site| site + pile).chain(heaps) {
        let shape = if random.index(3) == 0 { Shape::cuboid(random.in_cube(0.02) + 0.12) } else { Shape::sphere(0.11) };
        scene.add(Body::dynamic(shape).position(site).rotation(random.rotation()).velocity(random.in_cube(1.0)));
    }
    scene.add(Body::fixed(terrain(24, 0.5, |x, z| 0.3 + 0.2 * (x * z).rem_euclid(1.0))).position(X * 20.0 + Z * 10.0));
    let belt = Material { surface_velocity: X, static_friction: Some(0.7), ..Material::default() };
    let kinds = [
        surface(0.0, 0.5),
        Material { rolling_resistance: 0.1, spin_friction: 0.01, ..surface(0.3, 0.5) },
        sprung(1e5, 300.0),
        belt,
    ];
    let materials = kinds.map(|material| scene.world.add_material(material).unwrap());
    for (site, shape) in lattice(4, 0.5).zip(solids(&mut random).iter().cycle()) {
        let body =
            Body::dynamic(shape.clone()).position(site * DVec3::new(4.0, 1.0, 4.0) + DVec3::new(20.0, 1.4, 10.0));
        scene.world.add(body.material(materials[random.index(4)])).unwrap();
    }
    scene.add(Body::kinematic(Shape::cuboid([3.0, 0.4, 0.1])).position([3.0, 0.25, -7.7]).spin(Y * 3.0));
    for site in lattice(4, 0.5) {
        let ball = Ball::hollow(site + Y * 3.0 - Z * 3.0, random.in_cube(5.0) + Z * 10.0, random.in_cube(300.0));
        scene.add(ball.body().air(Air { drag: 0.5, lift: 0.3 }));
    }
    machinery(&mut scene, &mut random);
    scene
}

/// A net large enough to be cut into blocks, and short chains of every kind of joint that fall on the floor.
fn machinery(scene: &mut Scene, random: &mut Random) {
    let place = |index: usize| DVec3::new((index % 37) as f64 * 0.25 - 30.0, 12.0, (index / 37) as f64 * 0.25);
    let mut beads = Vec::new();
    for index in 0..37 * 37 {
        beads.push(scene.add(Body::dynamic(Shape::sphere(0.08)).position(place(index))));
        let above = index.checked_sub(37).map(|above| beads[above]);
        scene.world.add_joint(above, beads[index], Joint::ball(place(index) - Z * 0.125)).unwrap();
        if index % 37 > 0 {
            scene.world.add_joint(beads[index - 1], beads[index], Joint::ball(place(index) - X * 0.125)).unwrap();
        }
    }
    for site in lattice(3, 2.0) {
        let places = [0.0, 0.5, 1.0].map(|x| site + DVec3::new(x - 40.0, 2.5, -20.0));
        let ids = places.map(|place| scene.add(slab().position(place).spin(random.in_cube(3.0))));
        for link in 0..2 {
            scene
                .world
                .add_joint(ids[link], ids[link + 1], random_joint(random, places[link], places[link + 1]))
                .unwrap();
        }
    }
}

/// FNV-1a over every state and every impact of every step.
fn history(scene: &mut Scene, seconds: f64) -> u64 {
    let (mut hash, mut impacts) = (0xCBF2_9CE4_8422_2325_u64, 0);
    scene.watch(seconds, |scene| {
        let states = scene.bodies().flat_map(|b| [b.position(), b.rotation().xyz(), b.velocity(), b.spin()]);
        let hits = scene.world.impacts().iter().flat_map(|hit| [hit.point, DVec3::new(hit.time, hit.impulse, 0.0)]);
        for number in states.chain(hits).flat_map(|vector| vector.to_array()) {
            hash = (hash ^ number.to_bits()).wrapping_mul(0x100_0000_01B3).rotate_left(23);
        }
        impacts += scene.world.impacts().len();
    });
    assert!(impacts > 1000);
    hash
}

#[test]
fn every_instruction_set_and_thread_count_gives_the_same_bits() {
    let mut reference = busy(World::builder());
    let expected = history(&mut reference, 1.0);
    assert!(reference.world.islands().iter().any(|island| island.bodies.len() > 1280));
    for simd in Simd::available() {
        for threads in [1, 2, 4] {
            assert_eq!(
                history(&mut busy(World::builder().simd(simd).threads(threads)), 1.0),
                expected,
                "{simd}, {threads}"
            );
        }
    }
}

#[test]
fn a_clone_goes_on_as_its_original_does() {
    let mut original = busy(World::builder().threads(2));
    original.run(0.5);
    let mut clone = original.clone();
    assert_eq!(history(&mut clone, 0.3), history(&mut original, 0.3));
}

#[test]
fn an_island_is_unaffected_by_its_neighbours_in_the_lanes() {
    let toss = |company: usize| {
        let (mut scene, mut random) = (Scene::on_floor(surface(0.3, 0.5)), Random::new(5));
        let mut tosses = (0..=company).map(|i| {
            let body = Body::dynamic(Shape::cuboid([0.1, 0.2, 0.3])).position(X * (10 * i) as f64 + Y * 0.5);
            scene.add(body.rotation(random.rotation()).spin(random.in_cube(5.0)))
        });
        let first = tosses.next().unwrap();
        tosses.for_each(drop);
        scene.run(2.0);
        (scene.get(first).position(), scene.get(first).rotation())
    };
    assert_eq!(toss(0), toss(40));
}
