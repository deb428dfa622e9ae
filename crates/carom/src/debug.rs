//! A world as lines, for any renderer to draw.

use crate::{BodyKind, BodyRef, World};
use glam::DVec3;

/// What a [`DebugLine`] shows. Pick its colour by this, or leave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LineKind {
    /// The outline of a dynamic body that is awake.
    Awake,
    /// Of one that sleeps.
    Asleep,
    /// Of a kinematic body.
    Kinematic,
    /// Of a static body.
    Static,
    /// Of a sensor.
    Sensor,
    /// From a body's centre along its angular velocity, as far as its furthest point moves in 0.1 s.
    Spin,
    /// From a joint's first body through its two anchors to its second.
    Joint,
    /// From a contact point along the normal, by half the width of the second body.
    Contact,
}

/// One line from [`World::debug_lines`], in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DebugLine {
    /// One end.
    pub from: DVec3,
    /// The other.
    pub to: DVec3,
    /// What it shows.
    pub kind: LineKind,
}

const SPIN_SECONDS: f64 = 0.1;

fn outline_kind(body: &BodyRef) -> LineKind {
    match body.kind() {
        _ if body.is_sensor() => LineKind::Sensor,
        BodyKind::Dynamic if body.is_asleep() => LineKind::Asleep,
        BodyKind::Dynamic => LineKind::Awake,
        BodyKind::Kinematic => LineKind::Kinematic,
        BodyKind::Static => LineKind::Static,
    }
}

impl World {
    /// Calls `draw` with the lines of every kind that is `wanted`. Leaving out [`LineKind::Static`] saves the work
    /// of a whole level's triangles.
    pub fn debug_lines(&self, wanted: impl Fn(LineKind) -> bool, mut draw: impl FnMut(DebugLine)) {
        let mut line = |from, to, kind| draw(DebugLine { from, to, kind });
        for body in self.body_ids().flat_map(|id| self.body(id)) {
            let (kind, pose, centre) = (outline_kind(&body), body.pose(), body.centre_of_mass());
            if wanted(kind) {
                body.shape().outline(|from, to| line(pose.transform_point(from), pose.transform_point(to), kind));
            }
            if wanted(LineKind::Spin) && body.spin() != DVec3::ZERO {
                line(
                    centre,
                    centre + body.spin() * (SPIN_SECONDS * self.bodies.forms[body.slot].radius),
                    LineKind::Spin,
                );
            }
        }
        for joint in self.joint_ids().take_while(|_| wanted(LineKind::Joint)).flat_map(|id| self.joint(id)) {
            let anchors = joint.frames().map(|frame| frame.position);
            for (id, anchor) in joint.bodies().into_iter().zip(anchors) {
                id.iter()
                    .flat_map(|&id| self.body(id))
                    .for_each(|body| line(body.centre_of_mass(), anchor, LineKind::Joint));
            }
            line(anchors[0], anchors[1], LineKind::Joint);
        }
        for contact in self.contacts().take_while(|_| wanted(LineKind::Contact)) {
            let along = contact.normal * self.bodies.forms[contact.bodies[1].slot() as usize].size;
            contact.points().iter().for_each(|point| line(point.position, point.position + along, LineKind::Contact));
        }
    }
}
