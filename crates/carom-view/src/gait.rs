//! Whether a body flies, slides or rolls.

use carom::{BodyRef, ContactInfo, DVec3, World};

/// A slip under this share of the body's motion is the solver's error.
const GRIP: f64 = 0.01;
/// A surface that moves by under this share of the thinner body's half width in a second stands still.
const STILL: f64 = 0.02;

/// How a body moves over what it touches. Of several contacts, the one that comes latest in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gait {
    /// It has no lasting contact, and no joint.
    Flying,
    /// It has only joints.
    Jointed,
    /// It touches, and neither slips nor turns.
    Resting,
    /// It turns about the normal, on the spot.
    Spinning,
    /// It turns without slipping.
    Rolling,
    /// It slips.
    Sliding,
    /// It sleeps.
    Asleep,
    /// It is kinematic or static.
    Driven,
    /// It has been removed.
    Gone,
}

impl Gait {
    /// That of a contact's two bodies against each other.
    pub(crate) fn of_contact(world: &World, contact: &ContactInfo) -> Option<Gait> {
        let bodies = [world.body(contact.bodies[0]).ok()?, world.body(contact.bodies[1]).ok()?];
        let points = contact.points();
        let point = points.iter().map(|point| point.position).sum::<DVec3>() / points.len() as f64;
        let [first, second] =
            [0, 1].map(|side| bodies[side].velocity_at(point) + belt(world, bodies[side], contact.parts[side]));
        let slip = (second - first).reject_from_normalized(contact.normal).length();
        let turn = bodies[1].spin() - bodies[0].spin();
        let (roll, twist) = (turn.reject_from_normalized(contact.normal).length(), turn.dot(contact.normal).abs());
        let size = bodies[0].shape().half_width().min(bodies[1].shape().half_width());
        Some(match () {
            _ if slip > size * STILL.max(GRIP * roll) => Gait::Sliding,
            _ if roll > STILL => Gait::Rolling,
            _ if twist > STILL => Gait::Spinning,
            _ => Gait::Resting,
        })
    }
}

/// How a conveyor's surface moves over its body.
fn belt(world: &World, body: BodyRef, part: u32) -> DVec3 {
    let materials = body.materials();
    let id = materials.get(body.shape().material_slot(part)).unwrap_or(&materials[0]);
    world.material(*id).map_or(DVec3::ZERO, |material| body.rotation() * material.surface_velocity)
}
