//! The engine's bodies for one rigid body of the file. It takes more than one where the parts differ in what they meet.

use std::collections::BTreeMap;

use carom::{BodyKind, DVec3, MaterialId, Pose, Shape, ShapeError};

use super::parts::Part;
use crate::gltf_scene::Outcome;
use crate::gltf_scene::filters::Filter;
use crate::gltf_scene::geometry::Geometries;
use crate::gltf_scene::nodes::Nodes;

/// What is left of a pose after it has been taken into the world and back.
const POSE_NOISE: f64 = 1e-9;

#[derive(Clone)]
pub(super) struct Piece {
    /// The node that it is named after.
    pub node: usize,
    pub shape: Shape,
    /// By slot.
    pub materials: Vec<MaterialId>,
    pub filter: Filter,
    pub is_sensor: bool,
}

impl Piece {
    /// A ball that meets nothing, for a body without parts.
    pub fn stand_in(node: usize, radius: f64) -> Self {
        let materials = vec![MaterialId::default()];
        Self { node, shape: Shape::sphere(radius), materials, filter: Filter::NOTHING, is_sensor: false }
    }
}

/// A shape at its pose in the body.
type Placed = (Pose, Shape, MaterialId);

/// All have their origin at `frame`, and sensors come last.
pub(super) fn of_parts(
    parts: &[(Part, MaterialId)],
    kind: BodyKind,
    frame: &Pose,
    nodes: &Nodes,
    geometries: &mut Geometries,
) -> Outcome<Vec<Piece>> {
    let mut groups = BTreeMap::new();
    for (part, material) in parts {
        let (node, field) = (&nodes[part.node], &part.geometry.field);
        let mut shape = geometries.shape(&part.geometry, node, kind == BodyKind::Dynamic || part.trigger.is_some())?;
        let mut pose = node.pose()?.relative_to(frame);
        let is_surface = shape.mass_properties().is_none();
        let is_endless = matches!(shape, Shape::Plane);
        if is_surface && (!is_identity(&pose) || is_endless && kind != BodyKind::Static) {
            shape = geometries.moved_surface(&shape, &pose).map_err(|cause| field.fault(cause))?;
            pose = Pose::IDENTITY;
        }
        let key = (part.trigger, is_surface.then_some(part.node), part.filter);
        groups.entry(key).or_insert((part, Vec::new())).1.push((pose, shape, *material));
    }
    let piece = |(first, placed): (&Part, Vec<Placed>)| {
        let (shape, materials) = joined(placed).map_err(|error| first.geometry.field.fault(error))?;
        let (node, is_sensor) = (first.trigger.unwrap_or(first.node), first.trigger.is_some());
        Ok(Piece { node, shape, materials, filter: first.filter, is_sensor })
    };
    groups.into_values().map(piece).collect()
}

fn is_identity(pose: &Pose) -> bool {
    pose.position.abs_diff_eq(DVec3::ZERO, POSE_NOISE) && pose.rotation.xyz().abs_diff_eq(DVec3::ZERO, POSE_NOISE)
}

/// One shape, and its materials by slot.
fn joined(placed: Vec<Placed>) -> Result<(Shape, Vec<MaterialId>), ShapeError> {
    if let [(pose, shape, material)] = &placed[..]
        && is_identity(pose)
    {
        return Ok((shape.clone(), vec![*material]));
    }
    let mut materials: Vec<_> = placed.iter().map(|part| part.2).collect();
    materials.sort_unstable();
    materials.dedup();
    let slot = |material| materials.partition_point(|&other| other < material) as u16;
    let slots = placed.iter().flat_map(|(_, shape, material)| vec![slot(*material); shape.part_count()]);
    let compound = Shape::compound(placed.iter().map(|(pose, shape, _)| (*pose, shape.clone())))?;
    Ok((compound.with_material_slots(slots)?, materials))
}
