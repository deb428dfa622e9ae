//! Joins a body's colliders into one shape.

use crate::placement::Placement;
use crate::refusal::Refusal;
use bevy_ecs::prelude::*;
use carom::{MaterialId, Pose, Shape};

/// The radius of the ball that stands in for a body without colliders. It meets nothing.
const STAND_IN_RADIUS: f64 = 0.05;

/// One collider of a body.
#[derive(Clone)]
pub(crate) struct Part {
    pub entity: Entity,
    /// Before its scale.
    pub shape: Shape,
    /// In the body's axes, in metres.
    pub placement: Placement,
    pub material: MaterialId,
}

impl PartialEq for Part {
    fn eq(&self, other: &Part) -> bool {
        let same_shape = match (self.shape.address(), other.shape.address()) {
            // Such a shape is a few numbers.
            (None, None) => format!("{:?}", self.shape) == format!("{:?}", other.shape),
            (own, others) => own == others,
        };
        same_shape && (self.entity, self.placement, self.material) == (other.entity, other.placement, other.material)
    }
}

/// A body's colliders, and what the engine is given for them.
#[derive(Clone)]
pub(crate) struct Assembly {
    pub parts: Vec<Part>,
    pub shape: Shape,
    /// By slot.
    pub materials: Vec<MaterialId>,
    /// For each piece of a compound, its collider.
    pieces: Vec<Entity>,
}

impl Assembly {
    pub fn new(host: Entity, parts: Vec<Part>) -> Result<Assembly, Refusal> {
        let blame = |part: &Part, refusal| {
            if part.entity == host { refusal } else { Refusal::InCollider(part.entity, Box::new(refusal)) }
        };
        let resize = |part: &Part| {
            part.shape.validate()?;
            part.placement.resize(&part.shape)
        };
        let (mut materials, mut pieces) = (Vec::new(), Vec::new());
        let shape = match &parts[..] {
            [] => {
                materials.push(MaterialId::default());
                Shape::sphere(STAND_IN_RADIUS)
            }
            [part] if part.placement.pose == Pose::IDENTITY => {
                materials.push(part.material);
                resize(part).map_err(|refusal| blame(part, refusal))?
            }
            _ => {
                let (mut solids, mut slots) = (Vec::new(), Vec::new());
                for part in &parts {
                    let solid = resize(part).map_err(|refusal| blame(part, refusal))?;
                    if solid.half_width().is_infinite() {
                        return Err(blame(part, Refusal::NoVolume));
                    }
                    let slot = materials.iter().position(|&id| id == part.material).unwrap_or_else(|| {
                        materials.push(part.material);
                        materials.len() - 1
                    });
                    pieces.resize(pieces.len() + solid.part_count(), part.entity);
                    slots.resize(pieces.len(), u16::try_from(slot).map_err(|_| Refusal::TooManyMaterials)?);
                    solids.push((part.placement.pose, solid));
                }
                Shape::compound(solids)?.with_material_slots(slots)?
            }
        };
        Ok(Assembly { parts, shape, materials, pieces })
    }

    /// The collider that the engine's triangle or compound part belongs to.
    pub fn collider(&self, piece: u32) -> Option<Entity> {
        self.pieces.get(piece as usize).copied().or(self.parts.first().map(|part| part.entity))
    }
}
