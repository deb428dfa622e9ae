//! Which bodies meet, and what they do to each other.

use super::World;
use crate::error::{self, Error};
use crate::narrow::Pair;
use crate::{BodyId, ContactInfo, Events, Impact, Kink, Sensed};

impl World {
    /// Whether two bodies collide or sense each other, as far as their layers and joints allow. The default is yes.
    pub fn set_pair_collides(&mut self, a: BodyId, b: BodyId, collides: bool) -> Result<(), Error> {
        let slots = [self.bodies.slot(a)? as u32, self.bodies.slot(b)? as u32];
        if a == b {
            return error::invalid("bodies", "must be two different bodies");
        }
        self.bodies.set_exempt(slots, !collides);
        Ok(())
    }

    /// The impacts of the last step, in the order in which they happened.
    pub fn impacts(&self) -> &[Impact] {
        &self.outcome.impacts
    }

    /// Switches [`World::kinks`] on or off. They are off in a new world and in a clone, and do not change the motion.
    pub fn set_kinks_kept(&mut self, kept: bool) {
        self.equipment.kinks = kept.then(|| self.equipment.kinks.take().unwrap_or_default());
    }

    /// Where paths changed within the last step, in order of time; nothing unless they are
    /// [kept](World::set_kinks_kept). Between its kinks and the ends of the step a body's path is smooth, so a renderer
    /// can draw it through a bounce. A body in a crowd has no such path: only its ends are known.
    pub fn kinks(&self) -> &[Kink] {
        self.equipment.kinks.as_deref().unwrap_or_default()
    }

    /// What else happened in the last step.
    pub fn events(&self) -> &Events {
        &self.events
    }

    /// The bodies that were inside sensors as the last step ended, by sensor and then by body.
    pub fn sensed(&self) -> &[Sensed] {
        &self.sensors.inside
    }

    /// Every lasting contact as the last step ended, those of sleeping bodies too. One that began within that step
    /// shows after the next.
    pub fn contacts(&self) -> impl Iterator<Item = ContactInfo> {
        self.contacts_where(|_| true)
    }

    /// Those of one body. It looks through all pairs, so for many bodies go through [`World::contacts`] once.
    pub fn contacts_of(&self, id: BodyId) -> Result<impl Iterator<Item = ContactInfo>, Error> {
        let slot = self.bodies.slot(id)? as u32;
        Ok(self.contacts_where(move |pair| pair.slots.contains(&slot)))
    }

    fn contacts_where(&self, wanted: impl Fn(&Pair) -> bool) -> impl Iterator<Item = ContactInfo> {
        let pairs = self.narrow.pairs.iter().chain(&self.narrow.restored).chain(self.dormitory.pairs());
        let current = move |pair: &&Pair| wanted(pair) && pair.slots.iter().all(|&slot| !self.bodies.is_rebuilt(slot));
        pairs.filter(current).flat_map(|pair| {
            pair.contacts(&self.narrow.contacts)
                .filter_map(|(_, contact)| ContactInfo::read(pair, contact, &self.bodies))
        })
    }
}
