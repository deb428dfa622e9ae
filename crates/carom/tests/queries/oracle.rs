//! Every pair of shapes, against the gaps that collision detection finds.

use crate::kit::*;
use crate::samples::{self, KINDS, SOLIDS};
use carom::{Body, DVec3, Pose, Query, Shape, World};
use carom_geometry::Collider;

/// One body. Its parts are measured one by one, so that no tree and no welding has a say.
struct Target {
    world: World,
    pieces: Vec<(Pose, Shape)>,
}

fn pieces(shape: &Shape, pose: Pose) -> Vec<(Pose, Shape)> {
    if let Shape::Compound(compound) = shape {
        return compound.parts().iter().map(|(place, part)| (pose * *place, part.clone())).collect();
    }
    let Some(mesh) = shape.as_mesh() else { return vec![(pose, shape.clone())] };
    let alone = |corners: [u32; 3]| Shape::mesh(corners.map(|i| mesh.vertices()[i as usize]), [[0, 1, 2]]).unwrap();
    mesh.triangles().map(|corners| (pose, alone(corners))).collect()
}

impl Target {
    fn new(random: &mut Random, kind: usize, centre: DVec3) -> Target {
        let (shape, pose) = (samples::shape(random, kind), Pose::at(centre) * samples::pose(random, 0.5));
        let mut world = World::new();
        world.add(Body::fixed(shape.clone()).position(pose.position).rotation(pose.rotation)).unwrap();
        Target { world, pieces: pieces(&shape, pose) }
    }

    fn gap(&self, shape: &Shape, pose: Pose) -> f64 {
        let (own, mut collider) = (pieces(shape, pose), Collider::default());
        let pairs = self.pieces.iter().flat_map(|a| own.iter().map(move |b| (a, b)));
        pairs.map(|(a, b)| collider.collide(&a.1, &a.0, &b.1, &b.0, 100.0)).fold(f64::INFINITY, f64::min)
    }

    fn distance(&self, point: DVec3) -> f64 {
        self.gap(&Shape::sphere(0.01), Pose::at(point)) + 0.01
    }
}

/// How far something can go by steps as long as its `gap`, which never passes a hit and soon nears most.
fn march(gap: impl Fn(f64) -> f64) -> f64 {
    (0..25).fold(0.0, |distance, _| f64::min(distance + (gap(distance) - 1e-4).max(0.0), 8.0))
}

#[test]
fn rays_and_closest_points_match_the_distance_field() {
    let mut random = Random::new(1);
    for round in 0..KINDS * 20 {
        let centre = X * [0.0, 1e6][round % 2];
        let target = Target::new(&mut random, round % KINDS, centre);
        for _ in 0..20 {
            let origin = centre + random.in_cube(2.0);
            let direction = (centre + random.in_cube(1.0) - origin).normalize();
            let closest = target.world.first_hit(&Query::closest_point(origin)).unwrap().unwrap();
            near(closest.distance, target.distance(origin), 1e-7);
            close(closest.point + closest.normal * closest.distance, origin, 1e-7);

            let free = march(|distance| target.distance(origin + direction * distance));
            match target.world.first_hit(&Query::ray(origin, direction).within(8.0)).unwrap() {
                Some(hit) if closest.distance < 0.0 => assert_eq!(hit.distance, 0.0),
                Some(hit) => {
                    assert!(hit.distance >= free && hit.normal.dot(direction) < 0.0);
                    close(hit.point, origin + direction * hit.distance, 1e-9);
                    let piece = Target { pieces: vec![target.pieces[hit.part as usize].clone()], world: World::new() };
                    near(piece.distance(hit.point + hit.normal * 0.1), 0.1, 1e-6);
                }
                None => {
                    assert!(target.distance(origin + direction * free) > 2e-4 || grazes(&target, origin, direction))
                }
            }
        }
    }
}

/// Whether a ray that comes very near stays outside all the same.
fn grazes(target: &Target, origin: DVec3, direction: DVec3) -> bool {
    (0..8000).all(|step| target.distance(origin + direction * (f64::from(step) * 1e-3)) > 0.0)
}

#[test]
fn casts_and_overlaps_match_the_gaps() {
    let (mut random, mut hits) = (Random::new(2), 0);
    for round in 0..KINDS * SOLIDS * 20 {
        let target = Target::new(&mut random, round % KINDS, ZERO);
        let (shape, start) = (samples::shape(&mut random, round / KINDS % SOLIDS), samples::pose(&mut random, 3.0));
        let direction = (random.in_cube(1.5) - start.position).normalize();
        let gap = |distance: f64| target.gap(&shape, Pose::at(direction * distance) * start);
        // Collision detection may prefer a face to the best axis, by a ten-thousandth.
        let nearest = target.world.first_hit(&Query::overlap(&shape, start).within(50.0)).unwrap().unwrap();
        assert!(nearest.distance < 0.0 && gap(0.0) < 0.0 || (nearest.distance - gap(0.0)).abs() < 2e-4);
        assert_eq!(target.world.any_hit(&Query::overlap(&shape, start)).unwrap(), nearest.distance <= 0.0);

        match target.world.first_hit(&Query::shape_cast(&shape, start, direction).within(8.0)).unwrap() {
            Some(hit) if nearest.distance < 0.0 => assert_eq!(hit.distance, 0.0),
            Some(hit) => {
                assert!(hit.distance >= march(gap) && hit.normal.dot(direction) < 0.0);
                near(gap(hit.distance), 0.0, 2e-4);
                near(target.distance(hit.point), 0.0, 1e-5);
                let backed = Pose::at(direction * hit.distance + hit.normal * 1e-3) * start;
                let gaps = target.world.all_hits(&Query::overlap(&shape, backed).within(0.1).each_part()).unwrap();
                near(gaps.iter().find(|gap| gap.part == hit.part).unwrap().distance, 1e-3, 1e-5);
                hits += 1;
            }
            None => assert!((0..80).all(|step| gap(f64::from(step) * 0.1) > -2e-4)),
        }
    }
    assert!(hits > 300, "{hits}");
}
