//! Worlds that change, against asking each body alone.

use crate::kit::*;
use crate::samples::{self, KINDS, SOLIDS};
use carom::{Body, BodyId, BodyKind, Hit, Query, Shape, World};
use carom_geometry::probe::{Limit, Probe};

fn add(world: &mut World, random: &mut Random) -> BodyId {
    let kind = random.index(KINDS - 1);
    let (shape, pose) = (samples::shape(random, kind), samples::pose(random, 15.0));
    let body = match random.index(3) {
        0 if kind < SOLIDS => Body::dynamic(shape).velocity(random.in_cube(9.0) * random.index(2) as f64),
        1 => Body::kinematic(shape).spin(random.in_cube(3.0)),
        _ => Body::fixed(shape),
    };
    world.add(body.position(pose.position).rotation(pose.rotation)).unwrap()
}

/// The distance of each body that a probe meets, without the world's trees.
fn brute_force(world: &World, probe: &Probe, within: f64) -> Vec<(f64, BodyId)> {
    let mut found = Vec::new();
    for id in world.body_ids() {
        let (body, mut least) = (world.body(id).unwrap(), f64::INFINITY);
        probe.meet(body.shape(), &body.pose(), &mut Limit(f64::INFINITY), &mut |touch, _| {
            least = least.min(touch.distance)
        });
        found.extend((least <= within).then_some((least, id)));
    }
    found.sort_by(|a, b| a.partial_cmp(b).unwrap());
    found
}

#[test]
fn queries_keep_up_with_every_change() {
    let (mut random, mut hits) = (Random::new(3), 0);
    let mut world = World::builder().gravity(ZERO).build().unwrap();
    world.add(Body::fixed(Shape::plane()).position(Y * -18.0)).unwrap();
    let mut ids: Vec<_> = (0..200).map(|_| add(&mut world, &mut random)).collect();
    for round in 0..150 {
        for _ in 0..random.index(4) {
            let index = random.index(ids.len());
            let mut body = world.body_mut(ids[index]).unwrap();
            match random.index(6) {
                0 => body.set_position(random.in_cube(15.0)).unwrap(),
                1 => body.set_shape(samples::shape(&mut random, round % SOLIDS)).unwrap(),
                2 => body.set_kind([BodyKind::Static, BodyKind::Kinematic][round % 2]).unwrap(),
                3 => world.remove(ids.swap_remove(index)).unwrap(),
                4 => ids.push(add(&mut world, &mut random)),
                _ => (0..[1, 1, 5][round % 3]).for_each(|_| world.step(DT).unwrap()),
            }
        }
        let (solid, pose) = (samples::shape(&mut random, round % SOLIDS), carom::Pose::at(random.in_cube(15.0)));
        for (query, shape, direction) in [
            (Query::ray(pose.position, -Y), None, Some(-Y)),
            (Query::shape_cast(&solid, pose, X), Some(&solid), Some(X)),
            (Query::overlap(&solid, pose), Some(&solid), None),
            (Query::closest_point(pose.position), None, None),
        ] {
            let within = if direction.is_some() { 40.0 } else { 5.0 };
            let all = world.all_hits(&query.within(within)).unwrap();
            let expected = brute_force(&world, &Probe { shape, pose, direction, escapes: false }, within);
            assert_eq!(all.iter().map(|hit| (hit.distance, hit.body)).collect::<Vec<_>>(), expected);
            hits += all.len();
        }
        // A clone builds its trees anew.
        let clone = world.clone();
        for query in samples::queries(&mut random, &solid, 15.0) {
            let all = clone.all_hits(&query).unwrap();
            assert_eq!(world.first_hit(&query).unwrap(), all.first().copied());
            assert_eq!(world.any_hit(&query).unwrap(), !all.is_empty());
            let (mut bodies, mut expected) = (vec![ids[0]], all.iter().map(|hit| hit.body).collect::<Vec<_>>());
            world.bodies_hit(&query, &mut bodies).unwrap();
            expected.sort();
            assert_eq!(bodies, expected);
        }
    }
    assert!(hits > 1000 && ids.iter().any(|&id| world.body(id).unwrap().is_asleep()));
}

#[test]
fn ties_go_to_the_same_body_whatever_the_trees_have_been_through() {
    let (mut world, ray) = (World::new(), Query::ray(Y * 9.0, -Y));
    let kinds = [BodyKind::Static, BodyKind::Kinematic].into_iter().cycle().take(40);
    let ids: Vec<_> = kinds.map(|kind| world.add(Body::new(kind, Shape::sphere(1.0))).unwrap()).collect();
    for &id in &ids {
        assert_eq!(world.first_hit(&ray).unwrap().unwrap().body, id);
        world.remove(id).unwrap();
    }
    assert_eq!(world.first_hit(&ray), Ok(None));
}

#[test]
fn threads_and_batches_give_the_same_hits() {
    let (mut random, mut world) = (Random::new(4), World::builder().threads(3).build().unwrap());
    (0..300).for_each(|_| _ = add(&mut world, &mut random));
    let shape = Shape::capsule(0.3, 1.0);
    let queries: Vec<_> = (0..500).flat_map(|_| samples::queries(&mut random, &shape, 15.0)).collect();
    let one_by_one = |world: &World| queries.iter().map(|query| world.first_hit(query).unwrap()).collect::<Vec<_>>();
    let expected: Vec<Option<Hit>> = one_by_one(&world.clone());
    // All three find the trees still to be built.
    std::thread::scope(|scope| {
        scope.spawn(|| assert_eq!(one_by_one(&world), expected));
        scope.spawn(|| assert_eq!(world.first_hits(&queries).unwrap(), expected));
        assert!(world.any_hits(&queries).unwrap().into_iter().eq(expected.iter().map(Option::is_some)));
    });
}
