//! Taking islands out of the step, and putting them back.

use super::Drowse;
use crate::body::{Bodies, BodyId, BodyKind};
use crate::broad::BroadPhase;
use crate::flight::Flights;
use crate::island::Islands;
use crate::narrow::{NarrowPhase, Pair};
use crate::reuse::reusing_clone;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A sleeping island. Its contacts stay where they are, with their forces.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Dormant {
    pub bodies: Vec<u32>,
    pub pairs: Vec<Pair>,
}

reusing_clone! {
    #[derive(Default, Serialize, Deserialize)]
    pub(crate) struct Dormitory {
        /// By the island's name.
        pub islands: BTreeMap<u32, Dormant>,
        /// Bodies to wake, with their islands. Those that do not sleep are passed over.
        pub roused: Vec<u32>,
        /// Those that have woken and have not been reported yet.
        pub woken: Vec<BodyId>,
    }
}

/// Everything that a sleeping body is taken out of.
pub(crate) struct Stages<'a> {
    pub bodies: &'a mut Bodies,
    pub flights: &'a mut Flights,
    pub broad: &'a mut BroadPhase,
    pub narrow: &'a mut NarrowPhase,
    pub drowse: &'a mut Drowse,
    pub islands: &'a mut Islands,
}

impl Dormitory {
    pub fn is_empty(&self) -> bool {
        self.islands.is_empty()
    }

    pub fn pairs(&self) -> impl Iterator<Item = &Pair> {
        self.islands.values().flat_map(|island| &island.pairs)
    }

    pub fn rouse_all(&mut self) {
        self.roused.extend(self.islands.keys());
    }

    /// Takes out the bodies that have been eased to a stop.
    pub fn admit(&mut self, Stages { bodies, flights, broad, narrow, drowse, islands }: Stages) {
        if drowse.stopped.is_empty() {
            return;
        }
        for &slot in &drowse.stopped {
            self.islands.entry(islands.of(slot)).or_default().bodies.push(slot);
            bodies.set_asleep(slot, true);
            flights.rest(slot, &bodies.states[slot as usize], islands.is_crowd(islands.of(slot)));
        }
        broad.rest(&drowse.stopped);
        drowse.stopped.clear();
        bodies.moving.retain(|&slot| !flights.motions[slot as usize].asleep);
        let asleep = |&slot: &u32| flights.motions[slot as usize].asleep;
        // Pairs that are apart and cannot move are found again on waking.
        let can_move = |slots: [u32; 2]| {
            slots.iter().any(|slot| !asleep(slot) && bodies.forms[*slot as usize].kind != BodyKind::Static)
        };
        narrow.distant.retain(|pair| can_move(pair.slots));
        narrow.pairs.retain(|pair| {
            let Some(sleeper) = pair.slots.into_iter().find(asleep) else { return true };
            if pair.is_near() {
                self.islands.entry(islands.of(sleeper)).or_default().pairs.push(*pair);
            }
            !pair.is_near() && can_move(pair.slots)
        });
    }

    /// Wakes the roused bodies' islands, and says whether there were any.
    pub fn wake(&mut self, Stages { bodies, flights, broad, narrow, drowse, islands }: Stages) -> bool {
        let awake = bodies.moving.len();
        for slot in self.roused.drain(..) {
            let asleep = flights.motions.get(slot as usize).is_some_and(|motion| motion.asleep);
            let Some(mut island) = asleep.then(|| self.islands.remove(&islands.of(slot))).flatten() else { continue };
            islands.fray(slot);
            for &slot in &island.bodies {
                if bodies.set_asleep(slot, false) {
                    self.woken.push(bodies.id(slot));
                }
                flights.motions[slot as usize].asleep = false;
                broad.wake(slot);
                drowse.rouse(slot);
            }
            bodies.moving.append(&mut island.bodies);
            narrow.restored.append(&mut island.pairs);
        }
        let woken = bodies.moving.len() > awake;
        if woken {
            bodies.moving.sort_unstable();
        }
        woken
    }
}
