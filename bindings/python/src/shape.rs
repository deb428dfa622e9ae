//! `carom.Shape`.

use carom::{DQuat, DVec3, Pose};
use carom_geometry::Decomposition;
use pyo3::prelude::*;

use crate::argument::{Any, Argument, argument, count, optional};
use crate::error::{Result, invalid};
use crate::output::{self, Array};
use crate::wait::aside;

/// The geometry of a body, in the body's own frame. It cannot be changed, and any number of bodies can share it.
#[pyclass(module = "carom", frozen)]
pub struct Shape(pub carom::Shape);

impl Argument<'_> {
    pub fn shape(&self) -> Result<carom::Shape> {
        Ok(self.cast::<Shape>("a carom.Shape")?.get().0.clone())
    }
}

fn checked(shape: carom::Shape) -> Result<Shape> {
    shape.validate()?;
    Ok(Shape(shape))
}

type Surface = (Vec<[f64; 3]>, Vec<[u32; 3]>);

fn surface(vertices: &Any, triangles: &Any) -> Result<Surface> {
    let (vertices, triangles) = (argument("vertices", vertices).rows()?, argument("triangles", triangles));
    match triangles.indices(vertices.len())? {
        (shape, corners) if matches!(shape[..], [_, 3]) => Ok((vertices, corners.as_chunks().0.to_vec())),
        (shape, _) => triangles.misshapen("(n, 3)", &shape),
    }
}

#[pymethods]
impl Shape {
    /// A ball about the origin.
    #[staticmethod]
    fn sphere(radius: f64) -> Result<Shape> {
        checked(carom::Shape::sphere(radius))
    }

    /// A box about the origin, by its full edge lengths.
    #[staticmethod]
    #[pyo3(name = "box")]
    fn cuboid(size: &Any) -> Result<Shape> {
        checked(carom::Shape::cuboid(argument("size", size).vector()?))
    }

    /// Everything below the body's own XZ plane, for a static body.
    #[staticmethod]
    fn plane() -> Shape {
        Shape(carom::Shape::plane())
    }

    /// Along Y. `length` leaves out the caps.
    #[staticmethod]
    fn capsule(radius: f64, length: f64) -> Result<Shape> {
        checked(carom::Shape::capsule(radius, length))
    }

    /// Along Y, and truly round.
    #[staticmethod]
    fn cylinder(radius: f64, length: f64) -> Result<Shape> {
        checked(carom::Shape::cylinder(radius, length))
    }

    /// The convex hull of an (n, 3) array of points.
    #[staticmethod]
    fn hull(points: &Any) -> Result<Shape> {
        let rows = argument("points", points).rows::<3>()?;
        aside(points.py(), move |_| Ok(Shape(carom::Shape::hull(rows)?)))
    }

    /// Solids that move as one. Each part is `(shape, position)` or `(shape, position, rotation)`.
    #[staticmethod]
    fn compound(parts: &Any) -> Result<Shape> {
        let part = |part: &Argument| match &part.each(|item| Ok(item.clone()))?[..] {
            [shape, position] => Ok((Pose::at(position.vector()?), shape.shape()?)),
            [shape, position, rotation] => Ok((Pose::new(position.vector()?, rotation.rotation()?), shape.shape()?)),
            _ => invalid("parts", "must each be (shape, position) or (shape, position, rotation)"),
        };
        Ok(Shape(carom::Shape::compound(argument("parts", parts).each(part)?)?))
    }

    /// Two-sided triangles, for a body that is not dynamic. Both arguments are (n, 3) arrays.
    #[staticmethod]
    fn mesh(vertices: &Any, triangles: &Any) -> Result<Shape> {
        let (points, corners) = surface(vertices, triangles)?;
        aside(vertices.py(), move |_| Ok(Shape(carom::Shape::mesh(points, corners)?)))
    }

    /// Convex pieces that follow a concave mesh, for a dynamic body. It can take seconds.
    ///
    /// There are up to `most_parts` (64), each within `tolerance` (0.003) of the mesh's extent from its surface.
    #[staticmethod]
    #[pyo3(signature = (vertices, triangles, *, most_parts = None, tolerance = None))]
    fn decomposed(vertices: &Any, triangles: &Any, most_parts: Option<i64>, tolerance: Option<f64>) -> Result<Shape> {
        let ((points, corners), usual) = (surface(vertices, triangles)?, Decomposition::default());
        let most_parts = most_parts.map_or(Ok(usual.most_parts), |most| count("most_parts", most))?;
        let settings = Decomposition { most_parts, tolerance: tolerance.unwrap_or(usual.tolerance) };
        aside(vertices.py(), move |_| Ok(Shape(carom::Shape::decomposed_with(points, corners, settings)?)))
    }

    /// Terrain centred on the origin. A row of `heights` runs along X, and `spacing` is along X and along Z.
    #[staticmethod]
    fn height_field(heights: &Any, spacing: &Any) -> Result<Shape> {
        let (heights, spacing) = (argument("heights", heights), argument("spacing", spacing).fixed()?);
        let (shape, numbers) = heights.numbers()?;
        let [_, columns] = shape[..] else { return heights.misshapen("(rows, columns)", &shape) };
        aside(heights.py(), move |_| Ok(Shape(carom::Shape::height_field(numbers, columns, spacing)?)))
    }

    /// The same shape, with each triangle's or part's place in the body's list of materials.
    fn with_material_slots(&self, slots: &Any) -> Result<Shape> {
        let (_, slots) = argument("slots", slots).indices(1 << u16::BITS)?;
        Ok(Shape(self.0.clone().with_material_slots(slots.into_iter().map(|slot| slot as u16))?))
    }

    /// As in a scene file: "sphere", "box", "mesh" and so on.
    #[getter]
    #[pyo3(name = "type")]
    fn kind(&self) -> &'static str {
        match self.0 {
            carom::Shape::Sphere { .. } => "sphere",
            carom::Shape::Cuboid { .. } => "box",
            carom::Shape::Plane => "plane",
            carom::Shape::Capsule { .. } => "capsule",
            carom::Shape::Cylinder { .. } => "cylinder",
            carom::Shape::Hull(_) => "hull",
            carom::Shape::Compound(_) => "compound",
            carom::Shape::HeightField(_) => "height_field",
            _ => "mesh",
        }
    }

    /// Of a sphere, capsule or cylinder.
    #[getter]
    fn radius(&self) -> Option<f64> {
        self.0.round_radius()
    }

    /// In m³, unless it cannot be dynamic.
    #[getter]
    fn volume(&self) -> Option<f64> {
        self.0.mass_properties().map(|solid| solid.volume)
    }

    /// In its own frame, unless it cannot be dynamic.
    #[getter]
    fn centre_of_mass(&self) -> Option<Array> {
        self.0.mass_properties().map(|solid| solid.centre.into())
    }

    /// The (3, 3) tensor about the centre of mass for a mass of 1 kg, unless it cannot be dynamic.
    #[getter]
    fn inertia(&self) -> Option<Array> {
        self.0.mass_properties().map(|solid| Array::rows(solid.inertia.to_cols_array_2d()))
    }

    /// In m².
    #[getter]
    fn surface_area(&self) -> f64 {
        self.0.surface_area()
    }

    /// How many triangles or compound parts it has; 1 if it is convex.
    #[getter]
    fn part_count(&self) -> usize {
        self.0.part_count()
    }

    /// The shape and pose of each part of a compound.
    #[getter]
    fn parts<'py>(&self, py: Python<'py>) -> Result<Vec<(Shape, Any<'py>)>> {
        let carom::Shape::Compound(compound) = &self.0 else { return Ok(Vec::new()) };
        compound.parts().iter().map(|(pose, shape)| Ok((Shape(shape.clone()), output::pose(py, *pose)?))).collect()
    }

    /// The least and the greatest corner of a box around it, as a (2, 3) array.
    #[pyo3(signature = (position = None, rotation = None))]
    fn bounds(&self, position: Option<Any>, rotation: Option<Any>) -> Result<Array> {
        let position = optional("position", position).map_or(Ok(DVec3::ZERO), |position| position.vector())?;
        let rotation = optional("rotation", rotation).map_or(Ok(DQuat::IDENTITY), |rotation| rotation.rotation())?;
        let bounds = self.0.bounds(&Pose::new(position, rotation.normalize()));
        Ok(Array::rows([bounds.min.to_array(), bounds.max.to_array()]))
    }

    /// The two ends of each line of a wireframe, as an (n, 2, 3) array.
    fn outline(&self) -> Array {
        let mut ends = Vec::new();
        self.0.outline(|from, to| ends.extend([from, to].iter().flat_map(DVec3::to_array)));
        Array::new(&[ends.len() / 6, 2, 3], ends)
    }

    fn __repr__(&self) -> String {
        match self.0 {
            carom::Shape::Sphere { radius } => format!("Shape.sphere({radius:?})"),
            carom::Shape::Cuboid { half_size } => format!("Shape.box({:?})", (2.0 * half_size).to_array()),
            carom::Shape::Plane => "Shape.plane()".into(),
            carom::Shape::Capsule { radius, half_length } | carom::Shape::Cylinder { radius, half_length } => {
                format!("Shape.{}({radius:?}, {:?})", self.kind(), 2.0 * half_length)
            }
            _ => format!("<Shape {}, parts: {}>", self.kind(), self.part_count()),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Any<'py>, (Vec<u8>,))> {
        Ok((py.import("carom._native")?.getattr("shape_from_bytes")?, (postcard::to_stdvec(&self.0)?,)))
    }
}

/// For pickle.
#[pyfunction]
pub fn shape_from_bytes(data: &[u8]) -> Result<Shape> {
    checked(postcard::from_bytes(data)?)
}
