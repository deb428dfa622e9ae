//! The hierarchy of nodes: where each stands, and which body it moves with.

use std::ops::{Deref, Range};

use carom::Pose;

use super::json::Field;
use super::names::clipped;
use super::place::Place;
use super::{Outcome, RIGID_BODIES};

const MAX_NODES: usize = 200_000;
const KEYS: [&str; 4] = ["motion", "collider", "trigger", "joint"];

pub(super) struct Node<'a> {
    pub field: Field<'a>,
    /// Its `KHR_physics_rigid_bodies`.
    pub physics: Field<'a>,
    pub name: String,
    pub children: Vec<usize>,
    pub local: Place,
    pub place: Place,
    /// The nearest of itself and its ancestors that has a motion.
    pub mover: Option<usize>,
    /// The nearest that has a collider.
    pub collider: Option<usize>,
    /// It is in the scene, and not switched off.
    pub is_live: bool,
    /// It or a descendant has physics.
    pub bears_physics: bool,
    /// Its own place and those of its descendants, in an order that has each family together.
    family: Range<usize>,
}

impl<'a> Node<'a> {
    fn read(index: usize, field: Field<'a>, count: usize) -> Outcome<Self> {
        let physics = field.extension(RIGID_BODIES)?;
        physics.allow_only(&KEYS)?;
        let children = field.get("children").items()?.map(|child| child.given_index(count, "nodes"));
        let local = Place::read(&field)?;
        Ok(Self {
            name: field.name().map_or_else(|| format!("node{index}"), |name| clipped(name).into()),
            children: children.collect::<Outcome<_>>()?,
            local,
            place: local,
            mover: physics.get("motion").exists().then_some(index),
            collider: physics.get("collider").exists().then_some(index),
            is_live: false,
            bears_physics: KEYS.iter().any(|key| physics.get(key).exists()),
            family: 0..0,
            field,
            physics,
        })
    }

    /// In the world.
    pub fn pose(&self) -> Outcome<Pose> {
        self.place
            .pose()
            .ok_or_else(|| self.field.fault("its scale, with its ancestors', is zero or endless on an axis"))
    }

    pub fn is_ancestor_of(&self, other: &Node) -> bool {
        self.family.start < other.family.start && other.family.start < self.family.end
    }
}

pub(super) struct Nodes<'a>(Vec<Node<'a>>);

impl<'a> Deref for Nodes<'a> {
    type Target = [Node<'a>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'a> Nodes<'a> {
    pub fn read(root: &Field<'a>) -> Outcome<Self> {
        let fields = root.get("nodes").items()?;
        let count = fields.len();
        if count > MAX_NODES {
            return Err(format!("its {count} nodes are over the limit of {MAX_NODES}"));
        }
        let nodes = fields.enumerate().map(|(index, field)| Node::read(index, field, count));
        let mut nodes = Self(nodes.collect::<Outcome<_>>()?);
        let parents = nodes.parents()?;
        for index in scene_roots(root, &parents)? {
            nodes.0[index].is_live = true;
        }
        nodes.inherit(&parents)?;
        Ok(nodes)
    }

    fn parents(&self) -> Outcome<Vec<Option<usize>>> {
        let mut parents = vec![None; self.len()];
        for (index, node) in self.iter().enumerate() {
            if let Some(&child) = node.children.iter().find(|&&child| parents[child].replace(index).is_some()) {
                return Err(self[child].field.fault("it is listed as a child twice, but a node can have one parent"));
            }
        }
        Ok(parents)
    }

    /// Passes places and bodies down from the roots, then families up from the leaves.
    fn inherit(&mut self, parents: &[Option<usize>]) -> Outcome<()> {
        let mut waiting: Vec<_> = (0..self.len()).filter(|&index| parents[index].is_none()).collect();
        let mut order = Vec::new();
        while let Some(index) = waiting.pop() {
            if let Some(parent) = parents[index] {
                let Node { place, mover, collider, is_live, .. } = self[parent];
                let node = &mut self.0[index];
                (node.place, node.is_live) = (place * node.local, is_live);
                (node.mover, node.collider) = (node.mover.or(mover), node.collider.or(collider));
            }
            let node = &mut self.0[index];
            if node.bears_physics && !node.is_live {
                node.physics.note("it is left out, because the node is not in the default scene or its parent is off");
            } else if node.bears_physics && node.place.is_disabled() {
                node.physics.note("it is left out, because a scale of zero switches the node off");
            }
            node.is_live &= !node.place.is_disabled();
            node.family = order.len()..order.len() + 1;
            order.push(index);
            waiting.extend(&node.children);
        }
        if let Some(node) = self.iter().find(|node| node.family.is_empty()) {
            return Err(node.field.fault("its ancestors form a cycle"));
        }
        for (index, parent) in order.into_iter().rev().filter_map(|index| Some((index, parents[index]?))) {
            let (end, bears_physics) = (self[index].family.end, self[index].bears_physics);
            let parent = &mut self.0[parent];
            parent.family.end = parent.family.end.max(end);
            parent.bears_physics |= bears_physics;
        }
        Ok(())
    }
}

/// Those of the default scene, or else of the first. Without scenes, all nodes count.
fn scene_roots(root: &Field, parents: &[Option<usize>]) -> Outcome<Vec<usize>> {
    let mut scenes = root.get("scenes").items()?;
    let chosen = root.get("scene").index(scenes.len(), "scenes")?.unwrap_or(0);
    let Some(scene) = scenes.nth(chosen) else { return Ok((0..parents.len()).collect()) };
    let read = |field: Field| match field.given_index(parents.len(), "nodes")? {
        index if parents[index].is_some() => Err(field.fault(format!("node {index} has a parent, so is not a root"))),
        index => Ok(index),
    };
    scene.get("nodes").items()?.map(read).collect()
}
