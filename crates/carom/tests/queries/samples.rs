//! Random shapes and queries.

use crate::kit::*;
use carom::{Pose, Query, Shape};

/// The first kinds of [`shape`] have a volume.
pub const SOLIDS: usize = 6;
pub const KINDS: usize = 9;

/// A shape that reaches about a metre from its origin.
pub fn shape(random: &mut Random, kind: usize) -> Shape {
    let size = random.in_cube(0.3) + 0.6;
    match kind {
        0 => Shape::sphere(size.x),
        1 => Shape::cuboid(size * 1.5),
        2 => Shape::capsule(0.6 * size.x, size.y * random.index(3) as f64),
        3 => Shape::cylinder(size.x, 1.5 * size.y),
        4 => Shape::hull((0..[12, 90][random.index(2)]).map(|_| random.direction() * size)).unwrap(),
        5 => Shape::compound((0..[2, 10][random.index(2)]).map(|part| (pose(random, 0.8), shape(random, part % 5))))
            .unwrap(),
        6 => Shape::mesh((0..90).map(|_| random.in_cube(1.0)), (0..30).map(|i| [3 * i, 3 * i + 1, 3 * i + 2])).unwrap(),
        7 => Shape::height_field((0..72).map(|_| random.range(-0.2, 0.2)), 9, [0.3, 0.4]).unwrap(),
        _ => Shape::plane(),
    }
}

/// One in three is not turned, so that faces and edges are often parallel.
pub fn pose(random: &mut Random, half: f64) -> Pose {
    let position = random.in_cube(half);
    if random.index(3) == 0 { Pose::at(position) } else { Pose::new(position, random.rotation()) }
}

/// One of each kind, from within `half` of the origin.
pub fn queries<'a>(random: &mut Random, shape: &'a Shape, half: f64) -> [Query<'a>; 4] {
    let (pose, reach) = (pose(random, half), random.range(0.0, half));
    let direction = [random.direction(), X, -Y][random.index(3)];
    [
        Query::ray(pose.position, direction),
        Query::shape_cast(shape, pose, direction).within(reach),
        Query::overlap(shape, pose),
        Query::closest_point(pose.position).within(reach),
    ]
}
