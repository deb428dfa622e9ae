//! Shapes through `serde`.

use carom_geometry::{Pose, Shape};
use glam::DVec3;

use crate::random::{Random, SOLIDS};

fn shapes(random: &mut Random) -> Vec<Shape> {
    let mut shapes: Vec<_> = (0..SOLIDS).map(|kind| random.solid(kind, 1.0)).collect();
    // Faces that are flat but for noise, of which a second build would drop other points than the first.
    let noisy = |_| random.vector(-2.5, 2.5).round() + random.vector(-1e-6, 1e-6);
    shapes.push(Shape::hull((0..200).map(noisy)).unwrap());
    for _nesting in 0..2 {
        let parts =
            shapes.iter().map(|shape| (Pose::new(random.direction(), random.rotation() * 1.001), shape.clone()));
        let compound = Shape::compound(parts).unwrap();
        shapes.push(compound.clone().with_material_slots(0..compound.part_count() as u16).unwrap());
    }
    let vertices = [DVec3::ZERO, DVec3::X, DVec3::Y, DVec3::Z].map(|corner| corner + random.vector(0.0, 0.1));
    let triangles = [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3], [1, 1, 2]];
    #[cfg(feature = "decompose")]
    shapes.push(Shape::decomposed(vertices, triangles).unwrap());
    shapes.push(Shape::mesh(vertices, triangles).unwrap().with_material_slots([0, 1, 0, 2, 0]).unwrap());
    shapes.push(Shape::height_field((0..12).map(|_| random.range(-1.0, 1.0)), 4, [0.3, 0.7]).unwrap());
    shapes.push(Shape::plane());
    shapes
}

#[test]
fn a_loaded_shape_has_every_bit_of_the_original() {
    for shape in (0..20).flat_map(|seed| shapes(&mut Random(seed))) {
        let loaded: Shape = serde_json::from_str(&serde_json::to_string(&shape).unwrap()).unwrap();
        // `Debug` prints all that was derived too, with every digit.
        assert_eq!(format!("{loaded:?}"), format!("{shape:?}"));
        assert_eq!(shape.clone().address(), shape.address());
        assert!(shape.address().is_none() || loaded.address() != shape.address());
    }
}

#[test]
fn damaged_data_is_an_error() {
    let ball = Shape::compound([(Pose::IDENTITY, Shape::sphere(0.5))]).unwrap();
    let hull = Shape::hull([DVec3::ZERO, DVec3::X, DVec3::Y, DVec3::Z * 7.0]).unwrap();
    let mesh = Shape::mesh([DVec3::ZERO, DVec3::X, DVec3::Y], [[0, 1, 2]]).unwrap();
    for (shape, good, bad, complaint) in [
        (&ball, "\"radius\":", "\"radius\":-", "sphere radius"),
        (&ball, "\"volume\":", "\"volume\":-", "volume"),
        (&ball, "0.0,1.0]", "0.0,2.0]", "unit quaternion"),
        (&ball, "[0]]", "[0,0]]", "2 material slots"),
        (&hull, "7.0", "0.0", "span no volume"),
        (&mesh, "[0,1,2]", "[0,1,3]", "vertex 3"),
    ] {
        let text = serde_json::to_string(shape).unwrap().replace(good, bad);
        let error = serde_json::from_str::<Shape>(&text).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}
