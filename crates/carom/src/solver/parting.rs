//! The end of a step: bodies that are inside each other are moved apart, and keep their velocities.
//!
//! That is depth which no force explains: they were put there, or a crowd turned them into each other faster than
//! its contacts foresaw.

use super::batches::Common;
use super::joints::Articulation;
use super::{Inertial, Link, Pace, Solver};
use crate::body::Bodies;
use crate::flight::{Flights, Motion};
use crate::narrow::{NarrowPhase, Pair};
use crate::workers::{Shared, Workers};
use fearless_simd::Level;

/// A push passes through this many neighbours in one step.
const RINGS: u8 = 3;

impl Solver {
    /// `overlapping` are the bodies of the contacts that ask to be parted. Gives the bodies that it moved.
    pub fn part(
        &mut self,
        overlapping: &[u32],
        bodies: &mut Bodies,
        flights: &mut Flights,
        narrow: &mut NarrowPhase,
        level: Level,
        workers: Workers,
    ) -> &[u32] {
        self.enlist(overlapping, &flights.motions, narrow);
        self.provide(bodies, level, workers);
        if let Some(group) = self.roster.group(Pace::default()) {
            for slot in group.bodies.iter().map(|&slot| slot as usize) {
                self.inertials[slot] =
                    Inertial::new(&bodies.states[slot], &bodies.states[slot], &bodies.dynamics[slot]);
            }
            let common = Common {
                inertials: &self.inertials,
                row_of: &self.roster.row_of,
                deviations: Shared::new(&mut self.deviations),
                contacts: Shared::new(&mut narrow.contacts),
                reactions: Shared::new(&mut narrow.reactions),
                works: None,
                joints: Articulation::none(),
                span: 0.0,
            };
            self.desks[0].wide.part(group, &common, workers);
        }
        self.roster.bodies.iter().for_each(|&slot| flights.displace(slot, &self.deviations[slot as usize], bodies));
        &self.roster.bodies
    }

    /// Lists the contacts within a few neighbours of the overlaps.
    fn enlist(&mut self, overlapping: &[u32], motions: &[Motion], narrow: &NarrowPhase) {
        self.roster.clear(motions.len());
        self.rings.resize(motions.len(), 0);
        overlapping
            .iter()
            .filter(|&&slot| motions[slot as usize].dynamic)
            .for_each(|&slot| self.rings[slot as usize] = RINGS);
        let known = |pair: &&Pair| pair.is_near() && pair.traits.solved;
        for ring in (2..=RINGS).rev() {
            for pair in narrow.pairs.iter().filter(known) {
                for [from, to] in
                    [pair.slots, [pair.slots[1], pair.slots[0]]].map(|slots| slots.map(|slot| slot as usize))
                {
                    if self.rings[from] == ring && self.rings[to] == 0 && motions[to].dynamic {
                        self.rings[to] = ring - 1;
                    }
                }
            }
        }
        for pair in narrow
            .pairs
            .iter()
            .filter(known)
            .filter(|pair| pair.slots.iter().any(|&slot| self.rings[slot as usize] > 0))
        {
            let (slots, both_dynamic) = (pair.ordered(), pair.both_dynamic());
            if !pair.traits.chained {
                self.roster.add(Link::contact(pair.first_contact, slots, both_dynamic, pair.traits.wide, true));
                continue;
            }
            for (index, contact) in pair.contacts(&narrow.contacts) {
                self.roster.add(Link::contact(index, slots, both_dynamic, contact.count > 1, true));
            }
        }
        self.roster.bodies.iter().chain(overlapping).for_each(|&slot| self.rings[slot as usize] = 0);
    }
}
