//! Wireframes.

use carom_geometry::{Collider, Pose, Shape};
use glam::DVec3;

use crate::random::{Random, SOLIDS};

fn lines(shape: &Shape) -> Vec<[DVec3; 2]> {
    let mut lines = Vec::new();
    shape.outline(|from, to| lines.push([from, to]));
    lines
}

#[test]
fn an_outline_lies_on_the_surface_and_spans_it() {
    let (mut random, mut collider) = (Random(1), Collider::default());
    for kind in 0..SOLIDS {
        let (solid, pose) = (random.solid(kind, 1.0), Pose::at(random.direction()));
        let ends = lines(&Shape::compound([(pose, solid.clone())]).unwrap()).concat();
        for &end in &ends {
            let gap = collider.collide(&solid, &pose, &Shape::sphere(0.1), &Pose::at(end), 1.0);
            assert!((gap + 0.1).abs() < 1e-6, "{solid:?}");
        }
        let bounds = solid.bounds(&pose);
        assert!(ends.iter().copied().reduce(DVec3::min).unwrap().distance(bounds.min) < 1e-9);
        assert!(ends.iter().copied().reduce(DVec3::max).unwrap().distance(bounds.max) < 1e-9);
    }
}

#[test]
fn each_edge_is_drawn_once() {
    let cube = lines(&Shape::cuboid(DVec3::ONE));
    assert_eq!(cube.len(), 12);
    assert_eq!(lines(&Shape::hull(cube.concat()).unwrap()).len(), 12);
    assert_eq!(lines(&Shape::height_field([0.0; 9], 3, [1.0; 2]).unwrap()).len(), 16);
}
