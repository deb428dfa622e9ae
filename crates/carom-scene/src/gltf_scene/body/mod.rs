//! Adding the file's rigid bodies to the world.

mod motion;
mod parts;
mod pieces;

use std::collections::BTreeMap;

use carom::{Body, BodyId, BodyKind, Joint, Pose, World};

use super::Outcome;
use super::geometry::Geometries;
use super::materials::Materials;
use super::names::Names;
use super::nodes::Nodes;
use crate::scene::{NamedBody, NamedJoint};
pub(super) use parts::Parts;
use parts::Rigid;
use pieces::Piece;

/// Of the ball that stands for a motion without parts, in metres.
const BARE_RADIUS: f64 = 0.1;
/// Of the ball that stands for a fixed point.
const POINT_RADIUS: f64 = 1e-3;
/// The pairs of pieces grow with the square of their number.
const MAX_EXEMPTIONS: usize = 1_000_000;

/// A rigid body of the file, in the world.
#[derive(Clone)]
pub(super) struct Added {
    /// Joints hold the first.
    pub pieces: Vec<BodyId>,
    /// How many of them come before the triggers.
    pub solids: usize,
    pub kind: BodyKind,
    pub frame: Pose,
}

pub(super) struct Bodies<'a, 'w> {
    pub world: &'w mut World,
    nodes: &'a Nodes<'a>,
    report_touches: bool,
    by_node: BTreeMap<usize, Added>,
    bodies: Vec<NamedBody>,
    joints: Vec<NamedJoint>,
    body_names: Names,
    joint_names: Names,
    exemptions: usize,
}

impl<'a, 'w> Bodies<'a, 'w> {
    pub fn new(nodes: &'a Nodes<'a>, world: &'w mut World, report_touches: bool) -> Self {
        let (by_node, bodies, joints, body_names, joint_names) = Default::default();
        Self { world, nodes, report_touches, by_node, bodies, joints, body_names, joint_names, exemptions: 0 }
    }

    pub fn add_all(
        &mut self,
        rigids: BTreeMap<usize, Rigid>,
        geometries: &mut Geometries,
        materials: &mut Materials,
    ) -> Outcome<()> {
        for (index, Rigid { motion, parts }) in rigids {
            let node = &self.nodes[index];
            let kind = motion.as_ref().map_or(BodyKind::Static, |motion| motion.kind);
            let frame = motion.as_ref().map_or_else(|| node.pose(), |motion| motion.frame(node))?;
            let coated = parts.into_iter().map(|part| materials.id(part.material, self.world).map(|id| (part, id)));
            let mut pieces =
                pieces::of_parts(&coated.collect::<Outcome<Vec<_>>>()?, kind, &frame, self.nodes, geometries)?;
            if pieces.is_empty() {
                node.physics
                    .note(format!("it has no collider, so it is a ball of radius {BARE_RADIUS} m that meets nothing"));
                pieces.push(Piece::stand_in(index, BARE_RADIUS));
            }
            pieces[0].node = index;
            let bodies = match &motion {
                Some(motion) => motion.bodies(&pieces, node, &frame)?,
                None => pieces.iter().map(|piece| Body::fixed(piece.shape.clone())).collect(),
            };
            let added = self.add(pieces, bodies, kind, frame).map_err(|cause| node.physics.fault(cause))?;
            self.by_node.insert(index, added);
        }
        Ok(())
    }

    /// A static body that meets nothing, for a joint whose second end is the world.
    pub fn add_point(&mut self, node: usize) -> Outcome<Added> {
        let piece = Piece::stand_in(node, POINT_RADIUS);
        let body = Body::fixed(piece.shape.clone());
        self.add(vec![piece], vec![body], BodyKind::Static, self.nodes[node].pose()?)
    }

    fn add(&mut self, pieces: Vec<Piece>, bodies: Vec<Body>, kind: BodyKind, frame: Pose) -> Outcome<Added> {
        let solids = pieces.iter().filter(|piece| !piece.is_sensor).count();
        let mut ids: Vec<BodyId> = Vec::new();
        for (Piece { node, materials, filter, is_sensor, .. }, body) in pieces.into_iter().zip(bodies) {
            let body = if let [material] = materials[..] { body.material(material) } else { body.materials(materials) };
            let body = body.layers(filter.layers).mask(filter.mask).sensor(is_sensor);
            let body = body.position(frame.position).rotation(frame.rotation).report_touches(self.report_touches);
            let id = self.world.add(body).map_err(|error| error.to_string())?;
            let name = self.body_names.unique(&self.nodes[node].name);
            if kind == BodyKind::Dynamic || is_sensor {
                self.exempt(&ids, &[id])?;
            }
            if let (Some(&first), BodyKind::Dynamic) = (ids.first(), kind) {
                let centre = self.world.body(first).map_err(|error| error.to_string())?.centre_of_mass();
                self.add_joint(&format!("{name} weld"), Some(first), id, Joint::fixed(centre))?;
            }
            self.bodies.push(NamedBody { name, id, kind });
            ids.push(id);
        }
        Ok(Added { pieces: ids, solids, kind, frame })
    }

    /// The body that a node moves with, or else the static collider that it lies in.
    pub fn holding(&self, node: usize) -> Option<&Added> {
        self.by_node.get(&self.nodes[node].mover.or(self.nodes[node].collider)?)
    }

    /// Lets each of `these` pass through each of `those`.
    pub fn exempt(&mut self, these: &[BodyId], those: &[BodyId]) -> Outcome<()> {
        self.exemptions += these.len() * those.len();
        if self.exemptions > MAX_EXEMPTIONS {
            return Err(format!("the scene is over the limit of {MAX_EXEMPTIONS} pairs of parts that must not meet"));
        }
        let mut pairs = these.iter().flat_map(|&a| those.iter().map(move |&b| (a, b)));
        pairs.try_for_each(|(a, b)| self.world.set_pair_collides(a, b, false)).map_err(|error| error.to_string())
    }

    pub fn add_joint(&mut self, name: &str, first: Option<BodyId>, second: BodyId, joint: Joint) -> Outcome<()> {
        let id = self.world.add_joint(first, second, joint).map_err(|error| error.to_string())?;
        self.joints.push(NamedJoint { name: self.joint_names.unique(name), id });
        Ok(())
    }

    pub fn into_lists(self) -> (Vec<NamedBody>, Vec<NamedJoint>) {
        (self.bodies, self.joints)
    }
}
