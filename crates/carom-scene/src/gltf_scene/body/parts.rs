//! Colliders and triggers, sorted into the rigid bodies that they belong to.

use std::collections::{BTreeMap, BTreeSet};

use super::motion::Motion;
use crate::gltf_scene::Outcome;
use crate::gltf_scene::filters::{Filter, Filters};
use crate::gltf_scene::geometry::{Geometries, Geometry};
use crate::gltf_scene::json::Field;
use crate::gltf_scene::materials::Materials;
use crate::gltf_scene::nodes::Nodes;

/// A collider, or a trigger with a geometry.
pub(super) struct Part<'a> {
    pub node: usize,
    pub geometry: Geometry<'a>,
    pub material: Option<usize>,
    pub filter: Filter,
    /// The node of the trigger that it is, or is a member of.
    pub trigger: Option<usize>,
}

/// What moves as one. Without a motion it is static.
#[derive(Default)]
pub(in crate::gltf_scene) struct Rigid<'a> {
    pub(super) motion: Option<Motion<'a>>,
    pub(super) parts: Vec<Part<'a>>,
}

/// All that parts can point at.
pub(in crate::gltf_scene) struct Parts<'a, 'b> {
    pub nodes: &'a Nodes<'a>,
    pub geometries: &'b Geometries<'a>,
    pub materials: &'b Materials<'a>,
    pub filters: &'b Filters,
}

impl<'a> Parts<'a, '_> {
    /// By the node of the motion, or else of the collider or trigger.
    pub fn read(&self) -> Outcome<BTreeMap<usize, Rigid<'a>>> {
        let (mut rigids, mut parts, mut members) = (BTreeMap::new(), Vec::new(), BTreeSet::new());
        for (index, node) in self.nodes.iter().enumerate() {
            let [motion, collider, trigger] = ["motion", "collider", "trigger"].map(|key| node.physics.get(key));
            if motion.exists() {
                let rigid = Rigid { motion: Some(Motion::read(motion)?), parts: Vec::new() };
                rigids.extend(node.is_live.then_some((index, rigid)));
            }
            if collider.exists() {
                collider.allow_only(&["geometry", "physicsMaterial", "collisionFilter"])?;
                let part = self.part(index, &collider, Filter::EVERYTHING)?;
                parts.push(Part { material: self.materials.index_of(&collider)?, ..part });
            }
            if trigger.exists() {
                parts.extend(self.trigger(index, &trigger, &mut members)?);
            }
        }
        let is_absorbed = |part: &Part| part.trigger == Some(part.node) && members.contains(&part.node);
        for part in parts.into_iter().filter(|part| self.nodes[part.node].is_live && !is_absorbed(part)) {
            let owner = self.nodes[part.node].mover.or(part.trigger).unwrap_or(part.node);
            rigids.entry(owner).or_default().parts.push(part);
        }
        Ok(rigids)
    }

    fn part(&self, node: usize, field: &Field<'a>, filter: Filter) -> Outcome<Part<'a>> {
        let (geometry, filter) = (self.geometries.of(field)?, self.filters.of(field)?.unwrap_or(filter));
        Ok(Part { node, geometry, material: None, filter, trigger: None })
    }

    /// The nodes of a compound trigger are added to `members`.
    fn trigger(&self, index: usize, field: &Field<'a>, members: &mut BTreeSet<usize>) -> Outcome<Vec<Part<'a>>> {
        field.allow_only(&["geometry", "nodes", "collisionFilter"])?;
        let filter = self.filters.of(field)?.unwrap_or(Filter::EVERYTHING);
        let part = |node, field: &Field<'a>| Ok(Part { trigger: Some(index), ..self.part(node, field, filter)? });
        if field.one_of(&["geometry", "nodes"])? == "geometry" {
            return Ok(vec![part(index, field)?]);
        }
        field.get("nodes").each(|item| {
            let member = item.given_index(self.nodes.len(), "nodes")?;
            let own = self.nodes[member].physics.get("trigger");
            let cause = match () {
                _ if own.get("nodes").exists() => "is a compound trigger, and cannot be part of another",
                _ if !own.exists() => "has no trigger",
                _ if !self.nodes[index].is_ancestor_of(&self.nodes[member]) => "is not a descendant of this one",
                _ if !members.insert(member) => "is already part of a compound trigger",
                _ => return part(member, &own),
            };
            Err(item.fault(format!("node {member} {cause}")))
        })
    }
}
