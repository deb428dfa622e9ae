//! What a character does to bodies, and what their motion does to it.

use super::mover::Mover;
use super::{Character, Ground};
use crate::{Body, BodyId, BodyKind, BodyRef, Error, Pose, World};
use glam::DVec3;

/// A dynamic body that is this many times lighter than a character is debris. It also bears no more than this many
/// times its own weight, for the character's inertia is not there to slow it when it gives way.
const DEBRIS: f64 = 10.0;

/// A stand-in is slimmer by this share of the radius, so that it bears on nothing that the character touches.
const CLEARANCE: f64 = 0.1;

/// A force, and the point where it acts.
pub(super) struct Load {
    body: BodyId,
    force: DVec3,
    point: DVec3,
}

/// How the ground's surface moves over its body.
pub(super) fn belt_velocity(world: &World, ground: &Ground) -> Result<DVec3, Error> {
    let material = world.bodies.forms[world.bodies.slot(ground.body)?].material(ground.part);
    Ok((ground.pose.rotation * world.material(material)?.surface_velocity).reject_from_normalized(ground.normal))
}

pub(super) fn ground_velocity(world: &World, ground: &Ground) -> Result<DVec3, Error> {
    Ok(world.body(ground.body)?.velocity_at(ground.point) + belt_velocity(world, ground)?)
}

/// The mass that a dynamic body seems to have when it is pushed at `point` along `direction`.
fn mass_at(body: BodyRef, point: DVec3, direction: DVec3) -> f64 {
    let (state, dynamics) = (&body.bodies.states[body.slot], &body.bodies.dynamics[body.slot]);
    let lever = state.rotation.conjugate() * (point - state.position).cross(direction);
    1.0 / (dynamics.inverse_mass + lever.dot(lever * dynamics.inverse_inertia))
}

impl Mover<'_> {
    /// Debris is pushed along. It is never stepped onto, and never shoves the character.
    pub fn is_debris(&self, body: BodyRef) -> bool {
        body.kind() == BodyKind::Dynamic && DEBRIS * body.mass() < self.character.mass && self.character.strength > 0.0
    }

    /// Its weight, and what brings each body in its way up to its own `velocity`, while its strength lasts.
    pub fn loads(&self, ground: Option<Ground>, velocity: DVec3, gravity: f64, dt: f64) -> Result<Vec<Load>, Error> {
        let (mut loads, mut strength) = (Vec::new(), self.character.strength);
        if let Some(Ground { body, point, .. }) = ground {
            let mass = self.character.mass.min(DEBRIS * self.world.body(body)?.mass());
            loads.extend((mass > 0.0).then_some(Load { body, force: self.up * (-mass * gravity), point }));
        }
        for hit in self.hits.iter().filter(|hit| !self.is_walkable(hit.normal) && !self.is_walkable(-hit.normal)) {
            let body = self.world.body(hit.body)?;
            let direction = -hit.normal.reject_from_normalized(self.up).normalize_or_zero();
            let lag = (velocity - body.velocity_at(hit.point)).dot(direction);
            if body.kind() == BodyKind::Dynamic && lag > 0.0 && loads.iter().all(|load| load.body != hit.body) {
                let force = strength.min(mass_at(body, hit.point, direction) * lag / dt);
                loads.push(Load { body: hit.body, force: direction * force, point: hit.point });
                strength -= force;
            }
        }
        Ok(loads)
    }
}

impl Character {
    /// A kinematic body, a tenth slimmer than the character, through which the world sees it: bodies bounce off it,
    /// and queries and other characters meet it. Add it to the world, and put its id in [`Character::body`].
    pub fn stand_in(&self) -> Body {
        let pose = self.pose();
        Body::kinematic(self.slimmed(CLEARANCE)).position(pose.position).rotation(pose.rotation)
    }

    pub(super) fn act_on(&self, world: &mut World, loads: &[Load]) -> Result<(), Error> {
        for load in loads {
            world.body_mut(load.body)?.add_force_at(load.force, load.point)?;
        }
        let Some(id) = self.body else { return Ok(()) };
        // Any change wakes what sleeps nearby, so none is made without need.
        let (mut body, shape, pose) = (world.body_mut(id)?, self.slimmed(CLEARANCE), self.pose());
        if body.get().shape().bounds(&Pose::IDENTITY) != shape.bounds(&Pose::IDENTITY) {
            body.set_shape(shape)?;
        }
        if body.get().position() != pose.position || !body.get().rotation().abs_diff_eq(pose.rotation, 1e-12) {
            body.set_position(pose.position)?;
            body.set_rotation(pose.rotation)?;
        }
        // It keeps pace with a platform through the world's step. In a fall it would strike with infinite mass.
        body.set_velocity(if self.is_grounded() { self.drift } else { DVec3::ZERO })
    }
}
