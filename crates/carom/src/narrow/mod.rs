//! The narrow phase: the contacts of every pair that may touch within the step.
//!
//! Most pairs cost a few additions: one that was far apart cannot have come closer than its bodies moved,
//! and one that has hardly moved keeps its contacts (Erin Catto's contact recycling).

mod contact;
mod pair;
mod refresh;

pub(crate) use contact::{Contact, Side, Strike, rest_speed_along};
pub(crate) use pair::Pair;

use crate::body::Bodies;
use crate::broad::BroadPhase;
use crate::flight::{Field, Motion};
use crate::material::Materials;
use crate::workers::{Shared, Workers};
use refresh::Refresh;

/// Pairs for each piece of a parallel loop.
pub(crate) const PAIR_GRAIN: usize = 512;

/// What the narrow phase reads.
pub(crate) struct Scene<'a> {
    pub bodies: &'a Bodies,
    pub motions: &'a [Motion],
    pub broad: &'a BroadPhase,
    pub materials: &'a Materials,
    pub field: &'a Field,
    pub dt: f64,
}

#[derive(Default)]
pub(crate) struct NarrowScratch {
    merged: Vec<Pair>,
    refreshes: Vec<Refresh>,
}

#[derive(Clone, Default)]
pub(crate) struct NarrowPhase {
    pub pairs: Vec<Pair>,
    pub contacts: Vec<Contact>,
    vacant: Vec<u32>,
    any_parted: bool,
}

impl NarrowPhase {
    pub fn take_edits(&mut self, bodies: &Bodies) {
        self.pairs.retain(|pair| {
            let stale = pair.slots.iter().any(|&slot| bodies.is_edited(slot));
            if stale {
                self.vacant.extend(pair.contacts(&self.contacts).map(|(index, _)| index));
            }
            !stale
        });
    }

    /// How many contacts the solver had in the last step, and how many points.
    pub fn count_solved(&self) -> (usize, usize) {
        let contacts = self.pairs.iter().flat_map(|pair| {
            pair.contacts(&self.contacts).filter(|(_, contact)| pair.traits.crowded || contact.held != 0)
        });
        contacts.fold((0, 0), |(contacts, points), (_, contact)| (contacts + 1, points + contact.points().len()))
    }

    pub fn add_pairs(&mut self, found: &[[u32; 2]], scratch: &mut NarrowScratch) {
        if std::mem::take(&mut self.any_parted) || !found.is_empty() {
            pair::merge(&self.pairs, found, &mut scratch.merged);
            std::mem::swap(&mut self.pairs, &mut scratch.merged);
        }
    }

    pub fn update(&mut self, scene: &Scene, scratch: &mut NarrowScratch, workers: Workers) {
        let contacts = Shared::new(&mut self.contacts);
        let refreshes = workers.chunks(&mut self.pairs, PAIR_GRAIN, &mut scratch.refreshes, |first, pairs, refresh| {
            refresh.update(first, pairs, scene, &contacts);
        });
        for refresh in refreshes {
            self.any_parted |= std::mem::take(&mut refresh.any_parted);
            self.vacant.append(&mut refresh.released);
            for (index, contact) in refresh.added.drain(..) {
                let pair = &mut self.pairs[index];
                let contact = Contact { next: pair.first_contact, ..contact };
                pair.first_contact = self.vacant.pop().unwrap_or(self.contacts.len() as u32);
                match self.contacts.get_mut(pair.first_contact as usize) {
                    Some(vacant) => *vacant = contact,
                    None => self.contacts.push(contact),
                }
            }
        }
    }
}
