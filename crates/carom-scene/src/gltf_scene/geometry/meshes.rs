//! The triangles that colliders take from meshes.

use std::path::Path;

use carom::DMat3;
use carom::glam::{DAffine3, DMat4};

use super::Budget;
use crate::gltf_scene::Outcome;
use crate::gltf_scene::json::Field;
use crate::gltf_scene::nodes::{Node, Nodes};
use crate::gltf_scene::place::ROUNDING;
use crate::mesh::TriangleMesh;
use crate::mesh::gltf::Models;

pub(super) struct Meshes<'a> {
    fields: Vec<Field<'a>>,
    bytes: &'a [u8],
    folder: &'a Path,
    /// Read when first needed, so that a scene of implicit shapes loads whatever is wrong with its looks.
    models: Option<Models>,
}

impl<'a> Meshes<'a> {
    pub fn new(root: &Field<'a>, bytes: &'a [u8], folder: &'a Path) -> Outcome<Self> {
        Ok(Self { fields: root.get("meshes").items()?.collect(), bytes, folder, models: None })
    }

    pub fn count(&self) -> usize {
        self.fields.len()
    }

    pub fn of_mesh(&mut self, index: usize, stretch: DMat3, budget: &mut Budget) -> Outcome<TriangleMesh> {
        let mut mesh = TriangleMesh::default();
        self.append(index, DAffine3::from_mat3(stretch), &mut mesh, budget)?;
        Ok(mesh)
    }

    /// Those of a node and its descendants, in that node's own space.
    pub fn of_node(&mut self, nodes: &Nodes, top: usize, stretch: DMat3, budget: &mut Budget) -> Outcome<TriangleMesh> {
        let (mut mesh, mut waiting) = (TriangleMesh::default(), vec![(top, DAffine3::from_mat3(stretch))]);
        while let Some((index, transform)) = waiting.pop() {
            budget.spend(1)?;
            let Node { field, children, .. } = &nodes[index];
            waiting.extend(children.iter().map(|&child| (child, transform * nodes[child].local.transform)));
            if let Some(index) = field.get("mesh").index(self.count(), "meshes")? {
                note_deformation(field, budget)?;
                self.append(index, transform, &mut mesh, budget)?;
            }
        }
        Ok(mesh)
    }

    fn append(
        &mut self,
        index: usize,
        transform: DAffine3,
        mesh: &mut TriangleMesh,
        budget: &mut Budget,
    ) -> Outcome<()> {
        note_deformation(&self.fields[index], budget)?;
        let models = match &mut self.models {
            Some(models) => models,
            unread => unread.insert(Models::read(self.bytes, self.folder, &mut Vec::new())?),
        };
        let (triangles, vertices) = (mesh.triangles.len(), mesh.vertices.len());
        budget.spend(self.fields[index].get("primitives").items()?.len())?;
        models.append(index, DMat4::from(transform), None, mesh)?;
        budget.spend((mesh.triangles.len() - triangles).max((mesh.vertices.len() - vertices) / 3))
    }
}

/// `field` is a node or a mesh.
fn note_deformation(field: &Field, budget: &mut Budget) -> Outcome<()> {
    let mut weights = field.get("weights").items()?;
    budget.spend(weights.len())?;
    if field.get("skin").exists() || weights.any(|weight| weight.number() != Ok(Some(0.0))) {
        field.note("skins and morph targets are not applied, so the collider has the mesh as it is at rest");
    }
    Ok(())
}

/// The specification does not say whether the transform of a node that lends its mesh counts.
pub(super) fn note_own_transform(geometry: &Field, lender: &Node, user: &Node) {
    if !std::ptr::addr_eq(lender, user) && !lender.local.transform.abs_diff_eq(DAffine3::IDENTITY, ROUNDING) {
        geometry.note("the mesh is put in this node's space, without the transform of the node that it comes from");
    }
}
