//! The `geometry` of a collider or trigger, as a shape.

mod implicit;
mod meshes;
mod round;

use std::collections::HashMap;
use std::path::Path;

use carom::{DMat3, Pose, Shape};

use super::json::Field;
use super::nodes::{Node, Nodes};
use super::{IMPLICIT_SHAPES, Outcome};
use crate::mesh::{MAX_MESH_TRIANGLES, TriangleMesh};
use implicit::Implicit;
use meshes::Meshes;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    Implicit(usize),
    /// The meshes of a node and its descendants.
    Node(usize),
    Mesh(usize),
}

#[derive(Clone)]
pub(super) struct Geometry<'a> {
    pub field: Field<'a>,
    source: Source,
    is_hull: bool,
}

/// Bounds the work that a small file can ask for, by using one mesh at many scales.
#[derive(Default)]
struct Budget(usize);

impl Budget {
    fn spend(&mut self, triangles: usize) -> Outcome<()> {
        self.0 += triangles;
        if self.0 > MAX_MESH_TRIANGLES {
            return Err(format!("the scene's colliders are over the limit of {MAX_MESH_TRIANGLES} triangles"));
        }
        Ok(())
    }
}

pub(super) struct Geometries<'a> {
    nodes: &'a Nodes<'a>,
    implicit: Vec<Implicit<'a>>,
    meshes: Meshes<'a>,
    budget: Budget,
    /// By source, stretch, and whether it is a hull and needs a volume. A decomposition can take seconds.
    built: HashMap<(Source, [u64; 9], [bool; 2]), Shape>,
}

impl<'a> Geometries<'a> {
    pub fn read(root: &Field<'a>, nodes: &'a Nodes<'a>, bytes: &'a [u8], folder: &'a Path) -> Outcome<Self> {
        let definitions = root.extension(IMPLICIT_SHAPES)?;
        definitions.allow_only(&["shapes"])?;
        let implicit = definitions.get("shapes").each(Implicit::read)?;
        let meshes = Meshes::new(root, bytes, folder)?;
        Ok(Self { nodes, implicit, meshes, budget: Budget::default(), built: HashMap::new() })
    }

    /// That of a collider or trigger.
    pub fn of(&self, user: &Field<'a>) -> Outcome<Geometry<'a>> {
        user.require(&["geometry"])?;
        let field = user.get("geometry");
        field.allow_only(&["shape", "node", "mesh", "convexHull"])?;
        let key = field.one_of(&["shape", "node", "mesh"])?;
        let source = match key {
            "shape" => Source::Implicit(field.get(key).given_index(self.implicit.len(), "shapes")?),
            "node" => Source::Node(field.get(key).given_index(self.nodes.len(), "nodes")?),
            _ => Source::Mesh(field.get(key).given_index(self.meshes.count(), "meshes")?),
        };
        Ok(Geometry { source, is_hull: field.get("convexHull").flag()?, field })
    }

    /// The shape in the pose of the `node` that has it. Triangles stay a surface unless it `needs_volume`.
    pub fn shape(&mut self, geometry: &Geometry, node: &Node, needs_volume: bool) -> Outcome<Shape> {
        let Geometry { ref field, source, is_hull } = *geometry;
        let mut stretch = node.place.stretch(&node.pose()?);
        if !(stretch.is_finite() && stretch.determinant().is_finite()) {
            return Err(field.fault("the scale of its node is too large"));
        }
        match source {
            Source::Implicit(_) => stretch *= DMat3::from_diagonal(node.place.signs),
            Source::Node(index) => meshes::note_own_transform(field, &self.nodes[index], node),
            Source::Mesh(_) => {}
        }
        let key = (source, stretch.to_cols_array().map(f64::to_bits), [is_hull, needs_volume]);
        if let Some(shape) = self.built.get(&key) {
            return Ok(shape.clone());
        }
        let of_triangles = |mesh: TriangleMesh| match () {
            _ if mesh.triangles.is_empty() => Err("it has no triangles".to_owned()),
            _ if is_hull => mesh.hull().map_err(|error| error.to_string()),
            _ => if needs_volume { mesh.solid() } else { mesh.surface() }.map_err(|error| error.to_string()),
        };
        let shape = match source {
            Source::Implicit(index) => self.implicit[index].shape(stretch, needs_volume, field, &mut self.budget),
            Source::Node(index) => {
                self.meshes.of_node(self.nodes, index, stretch, &mut self.budget).and_then(of_triangles)
            }
            Source::Mesh(index) => self.meshes.of_mesh(index, stretch, &mut self.budget).and_then(of_triangles),
        };
        let shape = shape.map_err(|cause| field.fault(cause))?;
        shape.validate().map_err(|error| field.fault(error))?;
        Ok(self.built.entry(key).or_insert(shape).clone())
    }

    /// A surface with its vertices moved by `pose`, since a compound cannot hold one.
    pub fn moved_surface(&mut self, surface: &Shape, pose: &Pose) -> Outcome<Shape> {
        let mesh = surface.as_mesh().ok_or("an endless plane cannot move; give it `sizeX` and `sizeZ`")?;
        self.budget.spend(surface.part_count())?;
        let vertices = mesh.vertices().iter().map(|&vertex| pose.transform_point(vertex));
        Shape::mesh(vertices, mesh.triangles()).map_err(|error| error.to_string())
    }
}
