//! Answers that can be worked out by hand, filters, and bad input.

use crate::kit::*;
use carom::{Body, BodyId, BodyKind, DQuat, DVec3, Error, Hit, Pose, Query, QueryFilter, Shape, World};

fn holding(shape: Shape) -> World {
    let mut world = World::new();
    world.add(Body::fixed(shape)).unwrap();
    world
}

fn first(world: &World, query: Query) -> Option<Hit> {
    world.first_hit(&query).unwrap()
}

/// Shapes whose tops are at y = 1 over the origin, and the part that is there.
fn unit_shapes() -> Vec<(Shape, u32)> {
    let corners = (0..8).map(|i| DVec3::from([1, 2, 4].map(|bit| if i & bit == 0 { -1.0 } else { 1.0 })));
    let parts = [(Pose::at(X * 5.0), Shape::sphere(1.0)), (Pose::at(Y * 0.5), Shape::sphere(0.5))];
    vec![
        (Shape::sphere(1.0), 0),
        (Shape::cuboid([3.0, 2.0, 4.0]), 0),
        (Shape::capsule(0.25, 1.5), 0),
        (Shape::cylinder(0.5, 2.0), 0),
        (Shape::hull(corners).unwrap(), 0),
        (Shape::compound(parts).unwrap(), 1),
        (Shape::mesh([Y - X - Z, Y + X - Z, Y + Z], [[0, 0, 1], [0, 1, 2]]).unwrap(), 1),
        (Shape::height_field([1.0; 4], 2, [1.0; 2]).unwrap(), 0),
    ]
}

#[test]
fn every_query_finds_the_top_of_every_shape() {
    let (ball, above) = (Shape::sphere(0.5), Pose::at(Y * 4.0));
    for (shape, part) in unit_shapes() {
        let world = holding(shape);
        for (query, distance) in [
            (Query::ray(above.position, Y * -7.0), 3.0),
            (Query::ray(Y * 1e7, -Y), 1e7 - 1.0),
            (Query::shape_cast(&ball, above, -Y), 2.5),
            (Query::closest_point(above.position), 3.0),
            (Query::overlap(&ball, above).within(9.0), 2.5),
            (Query::overlap(&ball, Pose::at(Y * 1.4)), -0.1),
        ] {
            let hit = first(&world, query).unwrap();
            near(hit.distance, distance, 1e-8);
            close(hit.point, Y, 1e-8);
            close(hit.normal, Y, 1e-8);
            assert_eq!(hit.part, part);
            assert!(distance < 0.0 || first(&world, query.within(distance - 1e-6)).is_none());
        }
        assert!(first(&world, Query::ray(above.position, Y)).is_none());
    }
}

#[test]
fn a_ray_that_starts_inside_hits_at_once_unless_it_is_escaping() {
    let solids = unit_shapes().into_iter().take(6).map(|(shape, _)| (shape, Y * 0.3));
    for (shape, inside) in solids.chain([(Shape::plane(), -Y)]) {
        let world = holding(shape);
        for direction in [Z, Y, -Y] {
            let hit = first(&world, Query::ray(inside, direction)).unwrap();
            assert_eq!((hit.distance, hit.point, hit.normal), (0.0, inside, -direction));
            assert!(first(&world, Query::ray(inside, direction).escaping()).is_none());
        }
        assert!(first(&world, Query::closest_point(inside).within(0.0)).unwrap().distance < 0.0);
    }
    let floor = holding(Shape::plane());
    assert!(first(&floor, Query::ray(ZERO, X + Y)).is_none());
    assert_eq!(first(&floor, Query::ray(ZERO, X - Y).escaping()).unwrap().normal, Y);
}

#[test]
fn a_cast_that_starts_in_touch_hits_only_by_moving_inwards() {
    let (world, cube) = (holding(Shape::cuboid([9.0, 2.0, 9.0])), Shape::cuboid(DVec3::ONE));
    let cast = |height: f64, direction: DVec3| Query::shape_cast(&cube, Pose::at(Y * height), direction);
    for (direction, is_inwards) in [(X, false), (Y, false), (X - Y, true)] {
        assert_eq!(first(&world, cast(1.5, direction)).is_some(), is_inwards);
        assert_eq!(first(&world, cast(1.4, direction).escaping()).is_some(), is_inwards);
        let sunk = first(&world, cast(1.4, direction)).unwrap();
        assert_eq!((sunk.distance, sunk.normal), (0.0, Y));
    }
}

#[test]
fn no_ray_slips_between_triangles() {
    let mut random = Random::new(1);
    let field = Shape::height_field((0..400).map(|_| random.range(0.0, 0.01)), 20, [0.1, 0.13]).unwrap();
    let (world, vertices) = (holding(field.clone()), field.as_mesh().unwrap().vertices());
    for _ in 0..20_000 {
        let vertex = 21 + 20 * random.index(18) + random.index(18);
        let share = random.range(-1.0, 1.0).max(0.0);
        let aim = vertices[vertex].lerp(vertices[vertex + [1, 19, 20][random.index(3)]], share);
        let direction = random.in_cube(1.0).with_y([-1.0, 1.0][random.index(2)]);
        let hit = first(&world, Query::ray(aim - direction * random.range(0.1, 100.0), direction)).unwrap();
        close(hit.point, aim, 1e-10);
        assert!(hit.normal.dot(direction) < 0.0);
    }
}

#[test]
fn the_smallest_and_largest_shapes_give_sound_answers() {
    let (mut random, sizes) = (Random::new(2), [1e-6, 1e-3, 1.0, 1e4, 1e8]);
    let make = |random: &mut Random, size: f64| match random.index(5) {
        0 => Shape::sphere(size),
        1 => Shape::cuboid(DVec3::splat(2.0 * size)),
        2 => Shape::capsule(size, size),
        3 => Shape::cylinder(size, 2.0 * size),
        _ => Shape::hull(DVec3::AXES.into_iter().flat_map(|axis| [axis * 2.0 * size, axis * -2.0 * size])).unwrap(),
    };
    for _ in 0..4000 {
        let least = random.index(3);
        let [size, own_size] = [0; 2].map(|_| sizes[least + random.index(3)]);
        let (world, shape) = (holding(make(&mut random, size)), make(&mut random, own_size));
        let away = (size + own_size) * [3.0, 1e3][random.index(2)];
        let start = Pose::new(random.direction() * away, random.rotation());
        for (query, radius) in [
            (Query::ray(start.position, -start.position), size),
            (Query::closest_point(start.position), size),
            (Query::shape_cast(&shape, start, -start.position), size + own_size),
        ] {
            let hit = first(&world, query).unwrap_or_else(|| panic!("{query:?} misses a size of {size}"));
            near(away - hit.distance, 1.5 * radius, 0.501 * radius + 1e-12 * away);
            assert!(hit.normal.is_normalized() && hit.point.is_finite(), "{hit:?}");
        }
    }
}

#[test]
fn filters_choose_the_bodies() {
    let (mut world, ball) = (World::new(), Shape::sphere(0.1));
    let bodies = [
        Body::fixed(ball.clone()).sensor(true),
        Body::fixed(ball.clone()).layers(2),
        Body::kinematic(ball.clone()).layers(6).mask(0),
        Body::dynamic(ball),
    ];
    let ids: Vec<BodyId> =
        (1..).zip(bodies).map(|(x, body)| world.add(body.position(X * f64::from(x))).unwrap()).collect();
    let all = QueryFilter::default();
    for (filter, expected) in [
        (all, &ids[1..]),
        (QueryFilter { sensors: true, ..all }, &ids[..]),
        (QueryFilter { layers: 5, ..all }, &ids[2..]),
        (QueryFilter { kinds: &[BodyKind::Static], ..all }, &ids[1..2]),
        (QueryFilter { excluded: &ids[1..3], ..all }, &ids[3..]),
        (QueryFilter { predicate: Some(&|id, body| id != ids[1] && body.mass() == 0.0), ..all }, &ids[2..3]),
        (QueryFilter { layers: 0, ..all }, &[]),
    ] {
        let hits = world.all_hits(&Query::ray(ZERO, X).filter(filter)).unwrap();
        assert_eq!(hits.iter().map(|hit| hit.body).collect::<Vec<_>>(), expected, "{filter:?}");
    }
}

#[test]
fn each_part_is_listed_if_asked_for() {
    let world = holding(Shape::compound([3.0, 1.0, 2.0].map(|x| (Pose::at(X * x), Shape::sphere(0.25)))).unwrap());
    let parts = |query| world.all_hits(&query).unwrap().iter().map(|hit| (hit.part, hit.distance)).collect::<Vec<_>>();
    assert_eq!(parts(Query::ray(ZERO, X)), [(1, 0.75)]);
    assert_eq!(parts(Query::ray(ZERO, X).each_part()), [(1, 0.75), (2, 1.75), (0, 2.75)]);
}

#[test]
fn bad_input_is_named() {
    let (world, ball) = (holding(Shape::plane()), Shape::sphere(1.0));
    for (query, name) in [
        (Query::ray(DVec3::NAN, X), "origin"),
        (Query::ray(ZERO, ZERO), "direction"),
        (Query::ray(ZERO, DVec3::INFINITY), "direction"),
        (Query::ray(ZERO, X).within(-1.0), "distance"),
        (Query::closest_point(ZERO).within(f64::NAN), "distance"),
        (Query::closest_point(X * 1e300), "position"),
        (Query::overlap(&ball, Pose::new(ZERO, DQuat::NAN)), "rotation"),
        (Query::shape_cast(&Shape::plane(), Pose::IDENTITY, X), "shape"),
    ] {
        assert!(matches!(world.first_hit(&query), Err(Error::Invalid { field, .. }) if field == name), "{name}");
        assert!(world.all_hits(&query).is_err() && world.any_hits(&[Query::ray(ZERO, X), query]).is_err());
    }
    assert!(matches!(world.any_hit(&Query::overlap(&Shape::sphere(-1.0), Pose::IDENTITY)), Err(Error::Shape(_))));
    assert_eq!(World::new().first_hit(&Query::closest_point(ZERO)), Ok(None));
}
