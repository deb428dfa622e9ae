//! Triangle meshes from OBJ, STL and glTF files.

pub(crate) mod gltf;
mod obj;
mod stl;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

use carom::{DVec3, Shape, ShapeError};

use crate::error::InputError;
use crate::source::read_at_most;

/// The largest mesh file that [`TriangleMesh::load`] reads. A glTF file's buffers may together be as large again.
pub const MAX_MESH_BYTES: u64 = 256 << 20;

/// The most triangles in a mesh file, counting each use of a glTF mesh. It may have three times as many vertices.
pub const MAX_MESH_TRIANGLES: usize = 5_000_000;

/// The triangles of a mesh file, from which to make a [`Shape`].
///
/// ```no_run
/// use carom::Body;
/// use carom_scene::{TriangleMesh, UpAxis};
///
/// let level = Body::fixed(TriangleMesh::load("level.glb")?.surface()?);
/// let mug = Body::dynamic(TriangleMesh::load("mug.stl")?.scaled([0.001; 3]).upright(UpAxis::Z).solid()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TriangleMesh {
    /// The corners, which may be repeated.
    pub vertices: Vec<DVec3>,
    /// Places in `vertices`, counter-clockwise seen from outside.
    pub triangles: Vec<[u32; 3]>,
    /// What the file calls its triangles. The regions cover all of them, in order.
    pub regions: Vec<Region>,
    /// The file, and any others that were read for it.
    pub files: Vec<PathBuf>,
}

/// A run of triangles that a mesh file names alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    /// Places in [`TriangleMesh::triangles`].
    pub triangles: Range<usize>,
    /// The name of their material in an OBJ or glTF file.
    pub material: Option<String>,
    /// The name of their OBJ group or object, glTF node (or else mesh), or solid in a text STL file.
    pub group: Option<String>,
}

/// The axis that points up in a mesh file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum UpAxis {
    /// The file's (x, y, z) is Carom's (−y, x, z).
    X,
    /// As in Carom, and in every glTF file.
    #[default]
    Y,
    /// As in most CAD programs. The file's (x, y, z) is Carom's (x, z, −y).
    Z,
}

impl TriangleMesh {
    /// Reads a file whose name ends in `.obj`, `.stl`, `.gltf` or `.glb`.
    ///
    /// # Errors
    /// If the file cannot be read, holds a fault or no triangles, or is over [`MAX_MESH_BYTES`] or
    /// [`MAX_MESH_TRIANGLES`].
    pub fn load(path: impl AsRef<Path>) -> Result<Self, InputError> {
        let path = path.as_ref();
        Self::read(path).map_err(|cause| InputError::new(format!("cannot read {}: {cause}", path.display())))
    }

    fn read(path: &Path) -> Result<Self, String> {
        let mut mesh = Self { files: vec![path.to_owned()], ..Self::default() };
        let bytes = || read_file(path).map_err(|error| error.to_string());
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("obj") => obj::read(&bytes()?, &mut mesh)?,
            Some("stl") => stl::read(&bytes()?, &mut mesh)?,
            Some("gltf" | "glb") => gltf::read(&bytes()?, path.parent().unwrap_or(path), &mut mesh)?,
            _ => return Err("the name of a mesh file must end in .obj, .stl, .gltf or .glb".into()),
        }
        if mesh.triangles.is_empty() { Err("it holds no triangles".into()) } else { Ok(mesh) }
    }

    /// Adds a region, whose `triangles` count from its own first vertex.
    fn append(
        &mut self,
        vertices: Vec<DVec3>,
        triangles: Vec<[u32; 3]>,
        material: Option<&str>,
        group: Option<&str>,
    ) -> Result<(), String> {
        let (first_vertex, first) = (self.vertices.len(), self.triangles.len());
        if first + triangles.len() > MAX_MESH_TRIANGLES || first_vertex + vertices.len() > 3 * MAX_MESH_TRIANGLES {
            return Err(too_many_triangles());
        }
        if let Some(vertex) = vertices.iter().find(|vertex| !vertex.is_finite()) {
            return Err(format!("the vertex {vertex} is not finite"));
        }
        if let Some(index) = triangles.iter().flatten().find(|&&index| index as usize >= vertices.len()) {
            return Err(format!("a triangle uses vertex {index}, but there are only {}", vertices.len()));
        }
        if !triangles.is_empty() {
            self.vertices.extend(vertices);
            self.triangles.extend(triangles.iter().map(|corners| corners.map(|index| index + first_vertex as u32)));
            let [material, group] =
                [material, group].map(|name| name.filter(|name| !name.is_empty()).map(String::from));
            self.regions.push(Region { triangles: first..self.triangles.len(), material, group });
        }
        Ok(())
    }

    /// Multiplies each axis by its factor. A negative one mirrors the mesh, whose outside stays outside.
    #[must_use]
    pub fn scaled(mut self, factors: impl Into<DVec3>) -> Self {
        let factors = factors.into();
        self.vertices.iter_mut().for_each(|vertex| *vertex *= factors);
        if factors.element_product() < 0.0 {
            self.triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
        }
        self
    }

    /// Turns the mesh so that the axis `up` becomes Y.
    #[must_use]
    pub fn upright(mut self, up: UpAxis) -> Self {
        for vertex in &mut self.vertices {
            let DVec3 { x, y, z } = *vertex;
            *vertex = DVec3::from(match up {
                UpAxis::X => [-y, x, z],
                UpAxis::Y => [x, y, z],
                UpAxis::Z => [x, z, -y],
            });
        }
        self
    }

    /// The triangles as they are, for a static or kinematic body.
    ///
    /// # Errors
    /// As [`Shape::mesh`].
    pub fn surface(&self) -> Result<Shape, ShapeError> {
        Shape::mesh(self.vertices.iter().copied(), self.triangles.iter().copied())
    }

    /// Convex pieces that follow the mesh, for a dynamic body.
    ///
    /// # Errors
    /// As [`Shape::decomposed`].
    pub fn solid(&self) -> Result<Shape, ShapeError> {
        Shape::decomposed(self.vertices.iter().copied(), self.triangles.iter().copied())
    }

    /// The convex hull of the vertices.
    ///
    /// # Errors
    /// As [`Shape::hull`].
    pub fn hull(&self) -> Result<Shape, ShapeError> {
        Shape::hull(self.vertices.iter().copied())
    }
}

/// A path written in a file must not lead to a pipe or a device, which could keep the reader waiting for ever.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    read_at_most(path, MAX_MESH_BYTES)
}

/// Only ASCII matters in a mesh file, so a comment or a name in another encoding is no fault.
fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

fn too_many_triangles() -> String {
    format!("it is over the limit of {MAX_MESH_TRIANGLES} triangles, or of three times as many vertices")
}
