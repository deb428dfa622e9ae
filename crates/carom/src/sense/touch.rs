//! Touches that begin and end.

use super::differences;
use crate::body::{Bodies, BodyId};
use crate::event::{Events, Impact};
use crate::flight::Motion;
use crate::narrow::NarrowPhase;
use crate::reuse::reusing_clone;

reusing_clone! {
    #[derive(Default)]
    pub(crate) struct Touches {
        /// The pairs that touch and of which one body reports it, ascending, the lower id first.
        pub touching: Vec<[BodyId; 2]>,
        before: Vec<[BodyId; 2]>,
    }
}

impl Touches {
    /// Two bodies touch in a step if they have a lasting contact or an impact in it.
    pub fn update(
        &mut self,
        bodies: &Bodies,
        motions: &[Motion],
        narrow: &NarrowPhase,
        impacts: &[Impact],
        events: &mut Events,
    ) {
        if !bodies.is_filtered() {
            return;
        }
        std::mem::swap(&mut self.touching, &mut self.before);
        self.touching.clear();
        let reported = |slots: [u32; 2]| slots.iter().any(|&slot| bodies.forms[slot as usize].filter.reports_touches);
        for pair in narrow.pairs.iter().chain(&narrow.restored).filter(|pair| pair.is_near() && reported(pair.slots)) {
            if pair
                .contacts(&narrow.contacts)
                .any(|(_, contact)| contact.touching(pair.traits.crowded).next().is_some())
            {
                self.touching.push(pair.slots.map(|slot| bodies.id(slot)));
            }
        }
        let struck = impacts.iter().map(|impact| impact.bodies).filter(|ids| reported(ids.map(BodyId::slot)));
        self.touching.extend(struck.map(|[a, b]| [a.min(b), a.max(b)]));
        // Sleepers have no pairs, and go on touching.
        let asleep = |ids: &&[BodyId; 2]| {
            ids.iter().all(|&id| bodies.slot(id).is_ok()) && ids.iter().any(|id| motions[id.slot() as usize].asleep)
        };
        self.touching.extend(self.before.iter().filter(asleep));
        self.touching.sort_unstable();
        self.touching.dedup();
        differences([&self.before, &self.touching], |side, ids| {
            [&mut events.touch_ended, &mut events.touch_began][side].push(ids)
        });
    }
}
