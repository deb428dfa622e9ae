//! What a character does to bodies, and what their motion does to it.

use super::mover::Mover;
use super::{Character, Ground};
use crate::{Body, BodyId, BodyKind, BodyRef, Error, Pose, World};
use glam::DVec3;

/// A dynamic body that is this many times lighter than a character is debris.
const DEBRIS: f64 = 10.0;

/// A body gives way if it moves faster than this many m/s: well over any trembling, and well under a walk.
const YIELDING: f64 = 0.1;

/// A stand-in is slimmer by this share of the radius, so that it bears on nothing that the character touches.
const CLEARANCE: f64 = 0.1;

/// A force, and the point where it acts.
pub(super) struct Load {
    body: BodyId,
    force: DVec3,
    point: DVec3,
}

fn is_lighter(body: BodyRef, mass: f64) -> bool {
    body.kind() == BodyKind::Dynamic && body.mass() < mass
}

/// How the ground's surface moves over its body.
pub(super) fn belt_velocity(world: &World, ground: &Ground) -> Result<DVec3, Error> {
    let material = world.bodies.forms[world.bodies.slot(ground.body)?].material(ground.part);
    Ok((ground.pose.rotation * world.material(material)?.surface_velocity).reject_from_normalized(ground.normal))
}

/// A body that is lighter than the character's `mass` spins under it, and does not throw it by that.
pub(super) fn ground_velocity(world: &World, ground: &Ground, mass: f64) -> Result<DVec3, Error> {
    let body = world.body(ground.body)?;
    Ok(if is_lighter(body, mass) { body.velocity() } else { body.velocity_at(ground.point) }
        + belt_velocity(world, ground)?)
}

/// The mass that a dynamic body seems to have when it is pushed at `point` along `direction`.
fn mass_at(body: BodyRef, point: DVec3, direction: DVec3) -> f64 {
    let (state, dynamics) = (&body.bodies.states[body.slot], &body.bodies.dynamics[body.slot]);
    let lever = state.rotation.conjugate() * (point - state.position).cross(direction);
    1.0 / (dynamics.inverse_mass + lever.dot(lever * dynamics.inverse_inertia))
}

impl Mover<'_> {
    /// Debris never shoves the character, and bears none of its weight.
    pub fn is_debris(&self, body: BodyRef) -> bool {
        is_lighter(body, self.character.mass / DEBRIS)
    }

    /// What is lighter than the character is pushed first, and stepped onto only if that has not moved it.
    pub fn gives_way(&self, id: BodyId, body: BodyRef) -> bool {
        let Character { mass, drift, ref hits, .. } = *self.character;
        is_lighter(body, mass) && (hits.iter().all(|hit| hit.body != id) || body.velocity().distance(drift) > YIELDING)
    }

    /// Its weight, and what brings each body in its way up to its own `velocity`, while its strength lasts.
    pub fn loads(&self, ground: Option<Ground>, velocity: DVec3, gravity: f64, dt: f64) -> Result<Vec<Load>, Error> {
        let (mut loads, mut strength) = (Vec::new(), self.character.strength);
        if let Some(Ground { body: id, point, .. }) = ground
            && let body = self.world.body(id)?
            && body.kind() == BodyKind::Dynamic
            && !self.is_debris(body)
        {
            // The character's inertia is not there to slow what sinks under it, so that gets a fall's worth at most.
            let is_sinking = body.velocity_at(point).dot(self.up) < -YIELDING;
            let mass = self.character.mass.min(if is_sinking { mass_at(body, point, self.up) } else { f64::INFINITY });
            loads.push(Load { body: id, force: self.up * (-mass * gravity), point });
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
