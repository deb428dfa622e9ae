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

/// How many neighbours a push passes through in one step, and in how many sweeps. A body that is wedged between
/// others is left inside one of them by fewer. The second is for heaps, which have the next step for the rest.
const EFFORTS: [(u8, usize); 2] = [(3, 20), (2, 10)];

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
        self.provide(bodies, level, workers);
        self.parted.clear();
        for (heaped, (rings, sweeps)) in [false, true].into_iter().zip(EFFORTS) {
            let is_own = |&&slot: &&u32| {
                flights.motions[slot as usize].dynamic && flights.motions[slot as usize].heaped == heaped
            };
            if overlapping.iter().any(|slot| is_own(&slot)) {
                self.enlist(overlapping.iter().filter(is_own), rings, &flights.motions, narrow);
                self.push_apart(sweeps, bodies, narrow, workers);
                self.roster
                    .bodies
                    .iter()
                    .for_each(|&slot| flights.displace(slot, &self.deviations[slot as usize], bodies));
                self.parted.extend(&self.roster.bodies);
            }
        }
        &self.parted
    }

    fn push_apart(&mut self, sweeps: usize, bodies: &Bodies, narrow: &mut NarrowPhase, workers: Workers) {
        if let Some(group) = self.roster.group(Pace::default()) {
            for slot in group.bodies.iter().map(|&slot| slot as usize) {
                self.inertials[slot] =
                    Inertial::new(&bodies.states[slot], &bodies.states[slot], &bodies.dynamics[slot]);
            }
            let common = Common {
                inertials: &self.inertials,
                motions: &[],
                row_of: &self.roster.row_of,
                deviations: Shared::new(&mut self.deviations),
                contacts: Shared::new(&mut narrow.contacts),
                reactions: Shared::new(&mut narrow.reactions),
                works: None,
                joints: Articulation::none(),
                span: 0.0,
            };
            self.desks[0].wide.part(group, sweeps, &common, workers);
        }
    }

    /// Lists the contacts within a few neighbours of the overlaps.
    fn enlist<'a>(
        &mut self,
        seeds: impl Iterator<Item = &'a u32> + Clone,
        most: u8,
        motions: &[Motion],
        narrow: &NarrowPhase,
    ) {
        self.roster.clear(motions.len());
        self.rings.resize(motions.len(), 0);
        let rings = &mut self.rings[..];
        seeds.clone().for_each(|&slot| rings[slot as usize] = most);
        let ends = |pair: &Pair| pair.slots.map(|slot| slot as usize);
        let known = |pair: &Pair| pair.is_near() && pair.traits.solved;
        for ring in (2..=most).rev() {
            for pair in &narrow.pairs {
                let [a, b] = ends(pair);
                // One is in the ring and the other in none.
                if (rings[a] + rings[b] == ring) & (rings[a] * rings[b] == 0) && known(pair) && pair.both_dynamic() {
                    rings[if rings[a] == 0 { a } else { b }] = ring - 1;
                }
            }
        }
        for pair in narrow.pairs.iter().filter(|pair| rings[ends(pair)[0]] | rings[ends(pair)[1]] > 0 && known(pair)) {
            let (slots, both_dynamic) = (pair.ordered(), pair.both_dynamic());
            if !pair.traits.chained {
                self.roster.add(Link::contact(pair.first_contact, slots, both_dynamic, pair.traits.wide, true));
                continue;
            }
            for (index, contact) in pair.contacts(&narrow.contacts) {
                self.roster.add(Link::contact(index, slots, both_dynamic, contact.count > 1, true));
            }
        }
        self.roster.bodies.iter().copied().chain(seeds.copied()).for_each(|slot| self.rings[slot as usize] = 0);
    }
}
