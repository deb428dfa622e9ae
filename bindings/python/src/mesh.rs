//! `carom.Mesh`: the triangles of a file.

use std::path::PathBuf;
use std::sync::Arc;

use carom::{DVec3, ShapeError};
use carom_scene::{TriangleMesh, UpAxis};
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::argument::{Any, choice, optional};
use crate::error::{Result, invalid};
use crate::output::Array;
use crate::shape::Shape;
use crate::table::{Columns, Table};
use crate::wait::aside;

/// The triangles of an OBJ, STL or glTF file, from which to make a `Shape`.
///
/// `scale` is the metres in one of the file's units, or a factor for each of its axes. `up` is its axis that points up.
#[pyclass(module = "carom", frozen)]
pub struct Mesh(Arc<TriangleMesh>);

impl Mesh {
    fn shape(&self, py: Python, make: fn(&TriangleMesh) -> Result<carom::Shape, ShapeError>) -> Result<Shape> {
        let mesh = Arc::clone(&self.0);
        aside(py, move |_| Ok(Shape(make(&mesh)?)))
    }
}

#[pymethods]
impl Mesh {
    #[new]
    #[pyo3(signature = (path, *, scale = None, up = "y"))]
    fn new(py: Python, path: PathBuf, scale: Option<Any>, up: &str) -> Result<Mesh> {
        let up = choice("up", up, &[("x", UpAxis::X), ("y", UpAxis::Y), ("z", UpAxis::Z)])?;
        let scale = optional("scale", scale).map(|scale| scale.spread(&[3], None)).transpose()?;
        let scale = scale.map_or(DVec3::ONE, |factors| DVec3::from_slice(&factors));
        if !scale.is_finite() || scale.cmpeq(DVec3::ZERO).any() {
            return invalid("scale", format!("must be finite and not zero, but is {scale}"));
        }
        aside(py, move |_| Ok(Mesh(Arc::new(TriangleMesh::load(path)?.scaled(scale).upright(up)))))
    }

    /// An (n, 3) array.
    #[getter]
    fn vertices(&self) -> Array {
        Array::rows(self.0.vertices.iter().map(DVec3::to_array))
    }

    /// An (n, 3) array of places in `vertices`, counter-clockwise seen from outside.
    #[getter]
    fn triangles<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u32>>> {
        PyArray1::from_slice(py, self.0.triangles.as_flattened()).reshape([self.0.triangles.len(), 3])
    }

    /// A table of the runs of triangles that the file names alike: `start`, `stop`, `material` and `group`.
    #[getter]
    fn regions<'py>(&self, py: Python<'py>) -> Result<Table<'py>> {
        Columns::of(py, &self.0.regions)
            .column("start", |region| region.triangles.start as i64)?
            .column("stop", |region| region.triangles.end as i64)?
            .text("material", |region| region.material.as_deref().unwrap_or_default())?
            .text("group", |region| region.group.as_deref().unwrap_or_default())?
            .finish()
    }

    /// The triangles as they are, for a static or kinematic body.
    fn surface(&self, py: Python) -> Result<Shape> {
        self.shape(py, TriangleMesh::surface)
    }

    /// Convex pieces that follow the mesh, for a dynamic body. It can take seconds.
    fn solid(&self, py: Python) -> Result<Shape> {
        self.shape(py, TriangleMesh::solid)
    }

    /// The convex hull of the vertices.
    fn hull(&self, py: Python) -> Result<Shape> {
        self.shape(py, TriangleMesh::hull)
    }
}
