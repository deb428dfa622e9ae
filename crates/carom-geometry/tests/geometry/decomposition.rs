//! Concave meshes become compounds that keep their hollows and their walls.

use std::f64::consts::TAU;

use carom_geometry::{Collider, Decomposition, MassProperties, Pose, Shape};
use glam::{DQuat, DVec3};

use crate::building::assert_same_mass;
use crate::random::Random;

/// The surface between successive rings of points.
fn skin(rings: &[Vec<DVec3>]) -> (Vec<DVec3>, Vec<[u32; 3]>) {
    let around = rings[0].len() as u32;
    let cell = |i: u32| {
        let next = i - i % around + (i + 1) % around;
        [[i, next, next + around], [i, next + around, i + around]]
    };
    (rings.concat(), (0..around * (rings.len() as u32 - 1)).flat_map(cell).collect())
}

/// An outline of radii and heights, turned about Y.
fn turned(outline: &[(f64, f64)]) -> (Vec<DVec3>, Vec<[u32; 3]>) {
    let ring = |&(radius, y): &(f64, f64)| {
        (0..40).map(|i| (DQuat::from_rotation_y(f64::from(i) * TAU / 40.0) * DVec3::X * radius).with_y(y)).collect()
    };
    skin(&outline.iter().map(ring).collect::<Vec<_>>())
}

fn gap(shape: &Shape, point: DVec3) -> f64 {
    Collider::default().collide(shape, &Pose::IDENTITY, &Shape::sphere(0.01), &Pose::at(point), 1.0) + 0.01
}

#[test]
fn a_cup_keeps_its_hollow_and_its_wall() {
    let closed = [(0.0, 0.0), (0.5, 0.0), (0.5, 1.0), (0.45, 1.0), (0.45, 0.05), (0.0, 0.05)];
    let reversed: Vec<_> = closed.into_iter().rev().collect();
    for outline in [&closed[..], &reversed] {
        let (vertices, triangles) = turned(outline);
        let cup = Shape::decomposed(vertices, triangles).unwrap();
        let random = &mut Random(1);
        for _ in 0..300 {
            let (outward, y) = (random.direction().with_y(0.0).normalize(), random.range(0.1, 1.0));
            assert!(gap(&cup, (outward * random.range(0.0, 0.41)).with_y(y)) > 0.0, "the hollow is filled");
            assert!(gap(&cup, (outward * 0.475).with_y(y)) < 2e-3, "the wall has a hole");
            assert!(gap(&cup, (outward * random.range(0.0, 0.45)).with_y(0.025)) < 2e-3, "the bottom has a hole");
        }
        let volume = 20.0 * (TAU / 40.0).sin() * (0.25 - 0.45 * 0.45 * 0.95);
        assert!((cup.mass_properties().unwrap().volume - volume).abs() < 1e-12);
    }
}

#[test]
fn an_angle_iron_comes_apart_at_its_corner() {
    let outline = [(0.0, 0.0), (0.0, 1.0), (0.3, 1.0), (0.3, 0.3), (1.0, 0.3), (1.0, 0.0)];
    let ring = |y, scale| outline.map(|(x, z)| DVec3::new(x * scale, y, z * scale)).to_vec();
    let (vertices, triangles) = skin(&[ring(0.0, 0.0), ring(0.0, 1.0), ring(1.0, 1.0), ring(1.0, 0.0)]);
    let iron = Shape::decomposed(vertices, triangles).unwrap();
    let Shape::Compound(compound) = &iron else { panic!("{iron:?}") };
    assert_eq!(compound.parts().len(), 2);
    let of_parts: MassProperties = Shape::compound(compound.parts().to_vec()).unwrap().mass_properties().unwrap();
    assert_same_mass(&iron, of_parts, 1e-9);
    assert!((of_parts.volume - 0.51).abs() < 1e-9);
}

#[test]
fn convex_open_and_flat_meshes_are_taken_too() {
    let parts = |outline: &[(f64, f64)]| {
        let (vertices, triangles) = turned(outline);
        let shape = Shape::decomposed(vertices, triangles).unwrap();
        assert!(shape.mass_properties().unwrap().volume > 0.0 && shape.half_width() > 1e-3);
        shape.part_count()
    };
    assert_eq!(parts(&[(0.0, 0.0), (0.5, 0.0), (0.5, 1.0), (0.0, 1.0)]), 1);
    assert_eq!(parts(&[(0.0, 0.0), (0.5, 0.0)]), 1);

    let (vertices, triangles) = turned(&[(0.0, 0.0), (0.5, 0.0), (0.5, 1.0)]);
    let open_cup = Shape::decomposed(vertices, triangles).unwrap();
    assert!(gap(&open_cup, DVec3::Y * 0.5) > 0.4 && gap(&open_cup, DVec3::new(0.5, 0.5, 0.0)) < 2e-3);
}

#[test]
fn settings_are_obeyed_and_checked() {
    let (vertices, triangles) = turned(&[(0.4, 0.0), (0.5, 0.0), (0.5, 0.1), (0.4, 0.1), (0.4, 0.0)]);
    let with = |most_parts, tolerance| {
        Shape::decomposed_with(vertices.clone(), triangles.clone(), Decomposition { most_parts, tolerance })
    };
    assert_eq!(with(5, 1e-9).unwrap().part_count(), 5);
    assert_eq!(with(5, 1.0).unwrap().part_count(), 1);
    assert!(with(0, 0.1).is_err() && with(5, f64::NAN).unwrap_err().to_string().contains("NaN"));
}
