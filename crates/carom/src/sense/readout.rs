//! Contacts as users read them.

use crate::body::{Bodies, BodyId};
use crate::narrow::{Contact, Pair};
use glam::DVec3;

/// One point of a [`ContactInfo`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ContactPoint {
    /// On the second body's surface, in the world.
    pub position: DVec3,
    /// The force along the normal, in N.
    pub force: f64,
}

/// A lasting contact and its forces as the last step ended, from [`World::contacts`](crate::World::contacts). Two
/// bodies have one for each normal along which they touch.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ContactInfo {
    /// If only one is dynamic, it is the second.
    pub bodies: [BodyId; 2],
    /// The triangle or compound part of each.
    pub parts: [u32; 2],
    /// From the first body to the second.
    pub normal: DVec3,
    /// The friction force on the second body, in N.
    pub friction: DVec3,
    points: [ContactPoint; 4],
    count: usize,
}

impl ContactInfo {
    /// One to four.
    pub fn points(&self) -> &[ContactPoint] {
        &self.points[..self.count]
    }

    /// The whole force on the second body, in N. The first feels the opposite.
    pub fn force(&self) -> DVec3 {
        self.normal * self.points().iter().map(|point| point.force).sum::<f64>() + self.friction
    }

    pub(crate) fn read(pair: &Pair, contact: &Contact, bodies: &Bodies) -> Option<ContactInfo> {
        let (slots, mut points, mut count) = (pair.ordered(), [ContactPoint::default(); 4], 0);
        for (read, point) in points.iter_mut().zip(contact.touching(pair.traits.crowded)) {
            let arm = (contact.arms[1] + contact.spread(point.offset)).as_dvec3();
            *read =
                ContactPoint { position: bodies.state(slots[1]).position + arm, force: f64::from(point.force) + 0.0 };
            count += 1;
        }
        let [normal, friction] = [contact.normal, contact.friction].map(|vector| vector.as_dvec3() + 0.0);
        (count > 0).then(|| ContactInfo {
            bodies: slots.map(|slot| bodies.id(slot)),
            parts: contact.parts,
            normal,
            friction,
            points,
            count,
        })
    }
}
