//! The narrow phase: the contacts of every pair that may touch within the step.
//!
//! Most pairs cost a few additions: one that was far apart cannot have come closer than its bodies moved,
//! and one that has hardly moved keeps its contacts (Erin Catto's contact recycling).

mod contact;
mod distant;
mod meeting;
mod pair;
mod refresh;
mod review;
mod splice;
mod weld;

pub(crate) use contact::{Contact, Features, Strike};
pub(crate) use distant::{DISTANT_GRAIN, Distant};
pub(crate) use meeting::{Meeting, Outline, Side};
pub(crate) use pair::{Bond, Pair, prefetch_chains};
pub(crate) use review::{Doubt, FAR_NUDGE};
pub(crate) use weld::{Floor, Weld};

use crate::body::Bodies;
use crate::broad::BroadPhase;
use crate::flight::{Field, Flights, Gauge};
use crate::material::Materials;
use crate::reuse::reusing_clone;
use crate::workers::{Shared, Workers};
use contact::NO_CONTACT;
use distant::Traffic;
use pair::Traits;
use refresh::Refresh;
use serde::{Deserialize, Serialize};

/// Pairs for each piece of a parallel loop.
pub(crate) const PAIR_GRAIN: usize = 128;

const SLAB: usize = 16 * PAIR_GRAIN;

/// What the narrow phase reads.
pub(crate) struct Scene<'a> {
    pub bodies: &'a Bodies,
    pub flights: &'a Flights,
    pub broad: &'a BroadPhase,
    pub materials: &'a Materials,
    pub field: &'a Field,
    pub dt: f64,
}

/// What the solver found of a contact, kept apart from it for the loops over all pairs.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Reaction {
    /// The acceleration that its force alone would give it, in sizes a second squared.
    pub strain: f32,
    /// Whether it has a [`Strike`].
    pub struck: bool,
    /// Whether it has been [pressed too deep](Contact::shore_up).
    pub sunk: bool,
}

#[derive(Default)]
pub(crate) struct NarrowScratch {
    traffic: Traffic,
    refreshes: Vec<Refresh>,
    grounded: Vec<(u32, u32, bool)>,
    weld: Weld,
}

reusing_clone! {
    #[derive(Default, Serialize, Deserialize)]
    pub(crate) struct NarrowPhase {
        /// The pairs with an awake body: those that are close, and the others.
        pub pairs: Vec<Pair>,
        pub distant: Vec<Distant>,
        /// Those of sleeping pairs too.
        pub contacts: Vec<Contact>,
        /// By contact.
        pub reactions: Vec<Reaction>,
        /// The pairs of islands that have just woken.
        pub restored: Vec<Pair>,
        vacant: Vec<u32>,
        /// The keys of the close pairs that seem to have become distant, ascending.
        leaving: Vec<u64>,
    }
}

impl NarrowPhase {
    pub fn take_edits(&mut self, bodies: &Bodies) {
        self.distant.retain(|pair| !pair.slots.iter().any(|&slot| bodies.is_edited(slot)));
        for pairs in [&mut self.pairs, &mut self.restored] {
            pairs.retain(|pair| {
                let stale = pair.slots.iter().any(|&slot| bodies.is_edited(slot));
                if stale {
                    self.vacant.extend(pair.contacts(&self.contacts).map(|(index, _)| index));
                }
                !stale
            });
        }
    }

    /// Has every contact found again, because a material has changed.
    pub fn expire(&mut self) {
        self.pairs.iter_mut().chain(&mut self.restored).for_each(|pair| pair.traits.restless = true);
    }

    /// Has a pair looked at again when the step is over.
    pub fn note_overlap(&mut self, [a, b]: [u32; 2], deep: bool) {
        if let Ok(index) = self.pairs.binary_search_by_key(&[a.min(b), a.max(b)], |pair| pair.slots) {
            let traits = &mut self.pairs[index].traits;
            (traits.overlapping, traits.deep) = (true, traits.deep || deep);
        }
    }

    pub fn is_in_order(&self) -> bool {
        self.pairs.is_sorted_by_key(Pair::key)
            && self.distant.is_sorted_by_key(Distant::key)
            && self.leaving.is_sorted()
    }

    /// Whether each contact is vacant or in the chain of one of `pairs`, at most once.
    pub fn has_sound_chains<'a>(&self, mut pairs: impl Iterator<Item = &'a Pair>) -> bool {
        let mut unclaimed = vec![true; self.contacts.len()];
        let mut claim = |index: u32| unclaimed.get_mut(index as usize).is_some_and(std::mem::take);
        let vacant = self.vacant.iter().all(|&index| claim(index));
        let chain = |pair: &Pair| {
            let mut at = pair.first_contact;
            while at != NO_CONTACT && claim(at) {
                at = self.contacts[at as usize].next;
            }
            at == NO_CONTACT && (pair.is_near() || !(pair.traits.lasting || pair.traits.open))
        };
        vacant
            && pairs.all(chain)
            && self.reactions.len() == self.contacts.len()
            && self.contacts.iter().all(|contact| contact.count <= 4)
    }

    /// How many contacts the solver had in the last step, and how many points.
    pub fn count_solved(&self) -> (usize, usize) {
        let contacts = self.pairs.iter().flat_map(|pair| {
            pair.contacts(&self.contacts).filter(|(_, contact)| pair.traits.crowded || contact.held != 0)
        });
        contacts.fold((0, 0), |(contacts, points), (_, contact)| (contacts + 1, points + contact.points().len()))
    }

    /// Refreshes the contacts, and lists in `roused` the bodies of near pairs of which one sleeps.
    pub fn update(&mut self, scene: &Scene, roused: &mut Vec<u32>, scratch: &mut NarrowScratch, workers: Workers) {
        self.refresh(scene, scratch, workers, |refresh, first, pairs, contacts| {
            refresh.update(first, pairs, scene, contacts)
        });
        scratch.refreshes.iter_mut().for_each(|refresh| roused.append(&mut refresh.roused));
    }

    /// Once the bodies have landed, lists in `overlapping` those that must be moved apart.
    pub fn review(
        &mut self,
        scene: &Scene,
        doubt: Doubt,
        overlapping: &mut Vec<u32>,
        scratch: &mut NarrowScratch,
        workers: Workers,
    ) {
        let Flights { motions, gauges, .. } = scene.flights;
        self.fetch(motions, &mut scratch.traffic, 0, workers, |distant| {
            let gauge = Gauge::between(gauges, distant.slots);
            gauge.moved > distant.gap && doubt.is_about(&distant.pair(motions), &gauge, scene)
        });
        self.refresh(scene, scratch, workers, |refresh, first, pairs, contacts| {
            refresh.review(first, pairs, scene, doubt, contacts)
        });
        overlapping.clear();
        scratch.refreshes.iter_mut().for_each(|refresh| overlapping.append(&mut refresh.overlapping));
    }

    fn refresh(
        &mut self,
        scene: &Scene,
        scratch: &mut NarrowScratch,
        workers: Workers,
        job: impl Fn(&mut Refresh, usize, &mut [Pair], &Shared<Contact>) + Sync,
    ) {
        scratch.grounded.clear();
        // A new world finds all its contacts at once. In slabs, they need no room to wait in.
        let slab = if 4 * self.contacts.len() < self.pairs.len() { SLAB } else { usize::MAX };
        for start in (0..self.pairs.len()).step_by(slab) {
            let (contacts, length) = (Shared::new(&mut self.contacts), slab.min(self.pairs.len() - start));
            let pairs = &mut self.pairs[start..start + length];
            let refreshes = workers.chunks(pairs, PAIR_GRAIN, &mut scratch.refreshes, |first, pairs, refresh| {
                job(refresh, start + first, pairs, &contacts)
            });
            refreshes.iter_mut().for_each(|refresh| self.vacant.append(&mut refresh.released));
            for refresh in refreshes {
                scratch.grounded.append(&mut refresh.grounded);
                self.leaving.append(&mut refresh.leaving);
                refresh.added.drain(..).for_each(|(index, contact)| self.place(index, &contact));
            }
        }
        if scratch.grounded.iter().any(|&(.., fresh)| fresh) {
            scratch.grounded.sort_unstable();

            for pairs in scratch.grounded.chunk_by(|a, b| a.0 == b.0) {
                if pairs.len() > 1 && pairs.iter().any(|&(.., fresh)| fresh) {
                    self.weld(pairs.iter().map(|&(_, index, _)| index as usize), scene, &mut scratch.weld);
                }
            }
        }
    }

    /// Puts a contact at the head of a pair's chain.
    fn place(&mut self, pair: usize, contact: &Contact) {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.contacts.push(*contact);
            self.reactions.push(Reaction::default());
            self.contacts.len() as u32 - 1
        });
        let next = std::mem::replace(&mut self.pairs[pair].first_contact, index);
        (self.contacts[index as usize], self.reactions[index as usize]) =
            (Contact { next, ..*contact }, Reaction::default());
    }

    /// Empties the false contacts among one body's `pairs` with obstacles.
    fn weld(&mut self, pairs: impl Iterator<Item = usize> + Clone, scene: &Scene, weld: &mut Weld) {
        let side = |pair: &Pair, side: usize| {
            let slot = pair.ordered()[side];
            Side::new(scene.bodies, slot, &scene.bodies.states[slot as usize])
        };
        let all = pairs.clone().map(|index| &self.pairs[index]);
        weld.survey(
            all.flat_map(|pair| pair.contacts(&self.contacts).map(move |(_, contact)| (contact, side(pair, 0)))),
        );
        for index in pairs {
            let pair = &mut self.pairs[index];
            let (mut at, mut changed) = (pair.first_contact, false);
            while let Some(contact) = self.contacts.get_mut(at as usize) {
                if contact.count > 0 && weld.is_false(contact, &side(pair, 0)) {
                    (contact.count, contact.held, changed) = (0, 0, true);
                }
                at = contact.next;
            }
            if changed {
                let traits = pair.traits;
                pair.describe(pair.contacts(&self.contacts).map(|(_, contact)| contact), traits.outline, !traits.cold);
                pair.traits =
                    Traits { solved: traits.solved, crowded: traits.crowded, restless: traits.restless, ..pair.traits };
            }
        }
    }
}
