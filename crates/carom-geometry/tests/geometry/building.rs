//! Making shapes: their measures, and the errors for bad input.

use std::f64::consts::{PI, TAU};

use carom_geometry::{MassProperties, Pose, Shape, ShapeError};
use glam::{DQuat, DVec3};

use crate::oracle::extent;
use crate::random::{Random, SOLIDS};

pub fn assert_same_mass(found: &Shape, expected: MassProperties, tolerance: f64) {
    let found = found.mass_properties().unwrap();
    assert!((found.volume / expected.volume - 1.0).abs() < tolerance, "{found:?}, not {expected:?}");
    assert!(found.centre.distance(expected.centre) < tolerance, "{found:?}, not {expected:?}");
    assert!(found.inertia.abs_diff_eq(expected.inertia, tolerance), "{found:?}, not {expected:?}");
}

fn ring(radius: f64, y: f64) -> impl Iterator<Item = DVec3> {
    (0..120).map(move |i| DQuat::from_rotation_y(f64::from(i) * TAU / 120.0) * DVec3::new(radius, y, 0.0))
}

#[test]
fn a_cloud_of_grid_points_becomes_a_box() {
    let (random, size) = (&mut Random(1), DVec3::new(1.0, 2.0, 3.0));
    for rounded in [false, true].repeat(10) {
        let pose = Pose::new(random.vector(-1.0, 1.0), random.rotation());
        let grid = (0..250).map(|i| (DVec3::from([1, 5, 25].map(|step| f64::from(i / step % 5))) / 4.0 - 0.5) * size);
        let points = grid.map(|p| pose.transform_point(p)).map(|p| if rounded { p.as_vec3().as_dvec3() } else { p });
        let shape = Shape::hull(points).unwrap();
        let Shape::Hull(hull) = &shape else { unreachable!() };
        assert_eq!((hull.vertices().len(), hull.faces().len()), (8, 6));
        assert_same_mass(
            &shape,
            Shape::compound([(pose, Shape::cuboid(size))]).unwrap().mass_properties().unwrap(),
            1e-6,
        );
        assert!((shape.half_width() - 0.5).abs() < 1e-6 && (shape.surface_area() - 22.0).abs() < 1e-5);
    }
}

#[test]
fn round_shapes_weigh_the_same_as_fine_hulls_of_them() {
    let rounded = |half_length: f64| {
        (0..=30).flat_map(move |i| {
            let (sine, cosine) = (f64::from(i) * PI / 60.0).sin_cos();
            [1.0, -1.0].into_iter().flat_map(move |side| ring(0.5 * cosine, side * (half_length + 0.5 * sine)))
        })
    };
    for (shape, hull) in [
        (Shape::sphere(0.5), Shape::hull(rounded(0.0))),
        (Shape::capsule(0.5, 1.4), Shape::hull(rounded(0.7))),
        (Shape::cylinder(0.5, 1.4), Shape::hull(ring(0.5, 0.7).chain(ring(0.5, -0.7)))),
    ] {
        let hull = hull.unwrap();
        assert_same_mass(&shape, hull.mass_properties().unwrap(), 2e-3);
        assert!((shape.surface_area() / hull.surface_area() - 1.0).abs() < 2e-3);
        assert!((shape.half_width() - hull.half_width()).abs() < 2e-3);
    }
}

#[test]
fn a_tetrahedron_is_thinnest_between_two_edges() {
    let shape = Shape::hull([[1.0, 1.0, 1.0], [1.0, -1.0, -1.0], [-1.0, 1.0, -1.0], [-1.0, -1.0, 1.0]]).unwrap();
    assert!((shape.half_width() - 1.0).abs() < 1e-9);
    let inertia = glam::DMat3::IDENTITY * 0.4;
    assert_same_mass(&shape, MassProperties { volume: 8.0 / 3.0, centre: DVec3::ZERO, inertia }, 1e-12);
}

#[test]
fn nested_compounds_are_flattened_and_add_up() {
    let cube = |x| (Pose::at([x, 0.0, 0.0]), Shape::cuboid([1.0; 3]));
    let pair = Shape::compound([cube(0.0), cube(1.0)]).unwrap().with_material_slots([1, 2]).unwrap();
    let bar = Shape::compound([cube(1.0), (Pose::new(DVec3::ZERO, DQuat::from_rotation_y(PI)), pair)]).unwrap();
    assert_eq!([0, 1, 2].map(|part| bar.material_slot(part)), [0, 1, 2]);
    assert!((bar.part_extent(&Pose::at([2.0, 0.0, 0.0]), 2, DVec3::X) - 1.5).abs() < 1e-12);
    assert_same_mass(&bar, Shape::cuboid([3.0, 1.0, 1.0]).mass_properties().unwrap(), 1e-12);
}

#[test]
fn bounds_and_extents_are_tight_and_reach_is_enough() {
    let random = &mut Random(2);
    for trial in 0..200 {
        let part = random.solid(trial % SOLIDS, 1.0);
        let inner = Pose::new(random.direction(), random.rotation());
        for shape in [Shape::compound([(inner, part.clone())]).unwrap(), part] {
            let (pose, direction) = (Pose::new(random.direction(), random.rotation()), random.direction());
            let extents = |side: f64| DVec3::from(DVec3::AXES.map(|axis| side * extent(&shape, &pose, axis * side)));
            let bounds = shape.bounds(&pose);
            assert!(bounds.min.distance(extents(-1.0)) + bounds.max.distance(extents(1.0)) < 1e-12);
            assert!((shape.part_extent(&pose, 0, direction) - extent(&shape, &pose, direction)).abs() < 1e-12);
            assert!(shape.reach(pose.position) >= extent(&shape, &Pose::at(-pose.position), direction) - 1e-12);
        }
    }
}

#[test]
fn a_plane_is_bounded_only_along_its_normal() {
    let pose = Pose::new(DVec3::X * 2.0, DQuat::from_rotation_z(PI / 2.0));
    let bounds = Shape::plane().bounds(&pose);
    assert_eq!((bounds.min, bounds.max), (DVec3::NEG_INFINITY.with_x(2.0), DVec3::INFINITY));
    assert_eq!(Shape::plane().part_extent(&pose, 0, DVec3::NEG_X), -2.0);
    assert_eq!(Shape::plane().part_extent(&pose, 0, DVec3::X), f64::INFINITY);
}

#[test]
fn triangles_without_area_are_harmless() {
    let vertices = [DVec3::ZERO, DVec3::X, DVec3::Z, DVec3::X * 0.5];
    let mesh = Shape::mesh(vertices, [[0, 0, 0], [0, 3, 1], [0, 1, 2], [1, 1, 2]]).unwrap();
    let mut collider = carom_geometry::Collider::default();
    assert_eq!(collider.collide(&mesh, &Pose::IDENTITY, &Shape::sphere(0.5), &Pose::at([0.5, 1.0, 0.0]), 1.0), 0.5);
    assert_eq!(collider.manifolds().iter().map(|manifold| manifold.parts).collect::<Vec<_>>(), [[2, 0]]);
}

#[test]
fn errors_name_the_fault() {
    let checked = |shape: Shape| shape.validate().map(|()| shape);
    let (triangle, ball) = ([DVec3::ZERO, DVec3::X, DVec3::Z], Shape::sphere(1.0));
    let one_part = |pose, shape| Shape::compound([(pose, shape)]);
    let cases: [(Result<Shape, ShapeError>, &str); 22] = [
        (checked(Shape::sphere(f64::NAN)), "sphere radius is NaN"),
        (checked(Shape::cuboid([1.0, 0.0, 1.0])), "box size along y is 0.0"),
        (checked(Shape::capsule(1.0, -2.0)), "capsule length is -2.0"),
        (checked(Shape::cylinder(1e30, 1.0)), "cylinder radius is 1e30"),
        (Shape::hull([DVec3::ZERO; 0]), "the 0 given span no volume"),
        (Shape::hull([DVec3::ONE; 9]), "the 9 given span no volume"),
        (Shape::hull(ring(1.0, 2.0)), "the 120 given span no volume"),
        (Shape::hull([DVec3::X, DVec3::NAN]), "hull point 1 is [NaN"),
        (Shape::hull([DVec3::X, DVec3::Y, DVec3::Z, DVec3::ZERO].map(|p| p * 1e-9)), "hull extent is 1e-9"),
        (Shape::mesh(triangle, [[0, 1, 3]]), "triangle 0 uses vertex 3"),
        (Shape::mesh(triangle, [[0, 1, 1]]), "at least one triangle"),
        (Shape::mesh([DVec3::INFINITY], []), "mesh vertex 0 is [inf"),
        (Shape::height_field([0.0; 5], 2, [1.0; 2]), "not 5 in rows of 2"),
        (Shape::height_field([0.0; 4], 0, [1.0; 2]), "not 4 in rows of 0"),
        (Shape::height_field([0.0; 4], 2, [1.0, 0.0]), "spacing along z is 0.0"),
        (Shape::height_field([0.0, 0.0, f64::NAN, 0.0], 2, [1.0; 2]), "height field sample 2"),
        (Shape::compound([]), "at least one part"),
        (one_part(Pose::IDENTITY, Shape::plane()), "part 0 is a plane"),
        (one_part(Pose::IDENTITY, Shape::sphere(-1.0)), "part 0: sphere radius is -1.0"),
        (one_part(Pose::new(DVec3::ZERO, DQuat::NAN), ball.clone()), "not a unit quaternion"),
        (
            one_part(Pose::IDENTITY, ball.clone()).unwrap().with_material_slots([0, 1]),
            "2 material slots were given for 1",
        ),
        (ball.with_material_slots([1]), "only a compound"),
    ];
    for (result, expected) in cases {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
