//! Shapes.

use std::mem::MaybeUninit;

use carom::Shape;

use crate::foreign::CaromArrayOf;
use crate::status::{CaromStatus, Outcome, answer, destroy, given};
use crate::value::{CaromPose, CaromVec3};

/// The geometry of a body. Any bodies of any worlds may share one, and they keep it after it is destroyed.
pub struct CaromShape(pub(crate) Shape);

/// Three indices of vertices.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct CaromTriangle {
    pub a: u32,
    pub b: u32,
    pub c: u32,
}

/// One solid of a compound.
#[repr(C)]
pub struct CaromPart<'a> {
    /// Not a plane, mesh or height field.
    pub shape: Option<&'a CaromShape>,
    /// Within the compound.
    pub pose: CaromPose,
}

fn create(out: Option<&mut MaybeUninit<Box<CaromShape>>>, build: impl FnOnce() -> Outcome<Shape>) -> CaromStatus {
    answer(out, || {
        let shape = build()?;
        shape.validate()?;
        Ok(Box::new(CaromShape(shape)))
    })
}

/// A ball about the origin.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_sphere(radius: f64, out: Option<&mut MaybeUninit<Box<CaromShape>>>) -> CaromStatus {
    create(out, || Ok(Shape::sphere(radius)))
}

/// A box about the origin, by its full edge lengths.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_box(size: CaromVec3, out: Option<&mut MaybeUninit<Box<CaromShape>>>) -> CaromStatus {
    create(out, || Ok(Shape::cuboid(size)))
}

/// Everything below the XZ plane.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_plane(out: Option<&mut MaybeUninit<Box<CaromShape>>>) -> CaromStatus {
    create(out, || Ok(Shape::plane()))
}

/// A capsule along Y. `length` leaves out the caps.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_capsule(
    radius: f64,
    length: f64,
    out: Option<&mut MaybeUninit<Box<CaromShape>>>,
) -> CaromStatus {
    create(out, || Ok(Shape::capsule(radius, length)))
}

/// A truly round cylinder along Y.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_cylinder(
    radius: f64,
    length: f64,
    out: Option<&mut MaybeUninit<Box<CaromShape>>>,
) -> CaromStatus {
    create(out, || Ok(Shape::cylinder(radius, length)))
}

/// The convex hull of points.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_hull(
    points: CaromArrayOf<CaromVec3>,
    out: Option<&mut MaybeUninit<Box<CaromShape>>>,
) -> CaromStatus {
    create(out, || Ok(Shape::hull(points.get("points")?.iter().copied())?))
}

/// Two-sided triangles, for a body that is not dynamic.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_mesh(
    vertices: CaromArrayOf<CaromVec3>,
    triangles: CaromArrayOf<CaromTriangle>,
    out: Option<&mut MaybeUninit<Box<CaromShape>>>,
) -> CaromStatus {
    create(out, || {
        let triangles = triangles.get("triangles")?.iter().map(|&CaromTriangle { a, b, c }| [a, b, c]);
        Ok(Shape::mesh(vertices.get("vertices")?.iter().copied(), triangles)?)
    })
}

/// Terrain centred on the origin. `heights` come in rows of `columns` along X, which follow each other along Z.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_height_field(
    heights: CaromArrayOf<f64>,
    columns: usize,
    spacing_x: f64,
    spacing_z: f64,
    out: Option<&mut MaybeUninit<Box<CaromShape>>>,
) -> CaromStatus {
    create(out, || Ok(Shape::height_field(heights.get("heights")?.iter().copied(), columns, [spacing_x, spacing_z])?))
}

/// Solids that move as one.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_compound(
    parts: CaromArrayOf<CaromPart>,
    out: Option<&mut MaybeUninit<Box<CaromShape>>>,
) -> CaromStatus {
    create(out, || {
        let parts = parts.get("parts")?.iter().enumerate().map(|(place, part)| {
            let shape = given("shape", part.shape).map_err(|failure| failure.at("parts", place))?;
            Ok((part.pose.into(), shape.0.clone()))
        });
        Ok(Shape::compound(parts.collect::<Outcome<Vec<_>>>()?)?)
    })
}

/// A copy of a mesh, height field or compound, with each triangle's or part's index into its body's `materials`.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_with_material_slots(
    shape: Option<&CaromShape>,
    slots: CaromArrayOf<u16>,
    out: Option<&mut MaybeUninit<Box<CaromShape>>>,
) -> CaromStatus {
    create(out, || Ok(given("shape", shape)?.0.clone().with_material_slots(slots.get("slots")?.iter().copied())?))
}

/// Frees the handle of a shape.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_destroy(shape: Option<Box<CaromShape>>) {
    destroy(shape);
}
