//! A shape's `file`, `scale` and `up`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use carom::{DVec3, Shape};

use crate::error::InputError;
use crate::file::table::Table;
use crate::file::value::Scale;
use crate::mesh::{Region, TriangleMesh, UpAxis};

const UP_AXES: [(&str, UpAxis); 3] = [("x", UpAxis::X), ("y", UpAxis::Y), ("z", UpAxis::Z)];

/// What is made of a file's triangles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Use {
    Surface,
    Solid,
    Hull,
}

pub(super) struct Loaded {
    pub shape: Shape,
    pub regions: Vec<Region>,
}

/// Bodies that use a file alike share one shape, since a decomposition can take seconds.
pub(super) struct MeshFiles<'a> {
    folder: &'a Path,
    loaded: HashMap<(PathBuf, [u64; 3], UpAxis, Use), Rc<Loaded>>,
    paths: Vec<PathBuf>,
}

impl<'a> MeshFiles<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, loaded: HashMap::new(), paths: Vec::new() }
    }

    pub fn load(&mut self, table: &Table, purpose: Use) -> Result<Rc<Loaded>, InputError> {
        let path = self.folder.join(table.require::<&str>("file")?);
        let scale = table.get("scale")?.map_or(DVec3::ONE, |Scale(factors)| factors);
        let up = table.choice("up", "axis", &UP_AXES)?.unwrap_or_default();
        let key = (path.clone(), scale.to_array().map(f64::to_bits), up, purpose);
        if let Some(loaded) = self.loaded.get(&key) {
            return Ok(loaded.clone());
        }
        let mesh = TriangleMesh::load(&path).map_err(|error| table.error_at("file", error.cause()))?;
        let mesh = mesh.scaled(scale).upright(up);
        let shape = match purpose {
            Use::Surface => mesh.surface(),
            Use::Solid => mesh.solid(),
            Use::Hull => mesh.hull(),
        };
        let shape = shape.map_err(|error| table.error_at("file", format!("{}: {error}", path.display())))?;
        self.paths.extend(mesh.files);
        Ok(self.loaded.entry(key).or_insert(Rc::new(Loaded { shape, regions: mesh.regions })).clone())
    }

    pub fn into_paths(self) -> Vec<PathBuf> {
        self.paths
    }
}
