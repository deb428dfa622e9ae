//! Islands: the sets of dynamic bodies that interact in this step, or soon may.
//!
//! They are solved apart from each other, and sleep and wake whole. A sleeping island stays as it is, at no
//! cost; the awake ones merge and split with their contacts in every step.

use crate::body::{Bodies, BodyId};
use crate::flight::Motion;
use crate::narrow::{Outline, Pair};
use crate::tolerance::{CROWD, CROWD_BULK, DEAD_CROWD, RATTLE};

/// Bodies that interact, or soon may, as of the last step. From [`World::islands`](crate::World::islands).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Island {
    /// Its dynamic bodies. Static and kinematic ones join no island, and connect none.
    pub bodies: Vec<BodyId>,
    /// Whether they sleep.
    pub asleep: bool,
}

/// What is known of an island, or of a part that has been joined so far.
#[derive(Clone, Copy, Default)]
struct Census {
    bodies: u32,
    /// Its touching bodies, counted in balls.
    bulk: u32,
    weight: f32,
    crowd: bool,
    /// Some body has met an uneven part of a mesh, and has not left the mesh since.
    rattling: bool,
    /// Some pair may bounce, or is too fast for the solver to follow.
    lively: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Islands {
    /// A union-find forest over slots. When it is finished every body points at its island's lowest slot.
    roots: Vec<u32>,
    /// By root.
    censuses: Vec<Census>,
}

impl Islands {
    /// `stuck` bodies made no headway in the last step, which makes their islands crowds.
    pub fn build(&mut self, moving: &[u32], motions: &[Motion], pairs: &[Pair], stuck: &[u32]) {
        self.roots.resize(motions.len(), 0);
        self.censuses.resize(motions.len(), Census::default());
        for &slot in moving {
            let motion = &motions[slot as usize];
            let bulk = if motion.ball { 1 } else { CROWD_BULK };
            let census = Census { bodies: 1, bulk, weight: motion.weight, ..Census::default() };
            (self.roots[slot as usize], self.censuses[slot as usize]) = (slot, census);
        }
        for &slot in stuck {
            self.censuses[slot as usize].crowd = true;
        }
        // Balls that only bounce off each other make no crowd, however many they are, but they do join one.
        let mut any_passing = false;
        let joins = |pair: &&Pair| pair.is_near() && pair.both_dynamic();
        let passing = |pair: &Pair| pair.traits.bouncy && !pair.traits.lasting;
        for pair in pairs.iter().filter(|pair| pair.is_near()) {
            if pair.traits.outline == Outline::Mesh || pair.traits.bouncy {
                self.note(pair, motions);
            }
            if joins(&pair) {
                if passing(pair) { any_passing = true } else { self.join(pair.slots, |a, b| a + b) }
            }
        }
        if any_passing {
            pairs.iter().filter(|pair| passing(pair)).filter(joins).for_each(|pair| self.join(pair.slots, u32::max));
        }
        for &slot in moving {
            self.roots[slot as usize] = self.roots[self.roots[slot as usize] as usize];
        }
    }

    /// The island of a body that has been stepped, named by its lowest slot.
    #[inline]
    pub fn of(&self, slot: u32) -> u32 {
        self.roots[slot as usize]
    }

    /// Whether the solver takes the island's impacts: there are too many bodies to take them one by one, or a
    /// dead body tumbles over a mesh, where it meets a new triangle in every step.
    #[inline]
    pub fn is_crowd(&self, island: u32) -> bool {
        let census = &self.censuses[island as usize];
        census.crowd || census.bulk > CROWD as u32 || ((census.rattling || census.bulk > DEAD_CROWD) && !census.lively)
    }

    /// Whether its contacts are worth solving with more care than speed.
    #[inline]
    pub fn is_delicate(&self, island: u32) -> bool {
        let census = &self.censuses[island as usize];
        census.bodies <= CROWD as u32 && !(census.rattling && self.is_crowd(island))
    }

    #[inline]
    pub fn size(&self, island: u32) -> u32 {
        self.censuses[island as usize].bodies
    }

    /// The sum of the forces that pull on its bodies.
    #[inline]
    pub fn weight(&self, island: u32) -> f32 {
        self.censuses[island as usize].weight
    }

    /// A body that is new or rebuilt since the last step is an island of its own.
    pub fn list(&self, bodies: &Bodies) -> Vec<Island> {
        let dynamic = bodies.slots().filter(|&slot| bodies.forms[slot as usize].is_dynamic());
        let name = |slot: u32| if bodies.is_edited(slot) { (slot, true) } else { (self.of(slot), false) };
        let mut named: Vec<_> = dynamic.map(|slot| (name(slot), slot)).collect();
        named.sort_unstable();
        let island = |members: &[((u32, bool), u32)]| Island {
            bodies: members.iter().map(|&(_, slot)| bodies.id(slot)).collect(),
            asleep: members.iter().all(|&(_, slot)| bodies.is_asleep(slot)),
        };
        named.chunk_by(|a, b| a.0 == b.0).map(island).collect()
    }

    fn note(&mut self, pair: &Pair, motions: &[Motion]) {
        let slots = pair.ordered();
        let ([a, b], root) = (slots.map(|slot| &motions[slot as usize]), self.find(slots[1]));
        let census = &mut self.censuses[root as usize];
        census.rattling |= pair.traits.outline == Outline::Mesh && b.grounded && (pair.traits.chained || b.crowded);
        census.lively |= pair.traits.bouncy || a.ahead.against(&b.ahead) > RATTLE as f32 * pair.size;
    }

    #[inline]
    fn find(&mut self, mut slot: u32) -> u32 {
        while self.roots[slot as usize] != slot {
            let above = self.roots[self.roots[slot as usize] as usize];
            self.roots[slot as usize] = above;
            slot = above;
        }
        slot
    }

    #[inline]
    fn join(&mut self, [a, b]: [u32; 2], bulk: impl Fn(u32, u32) -> u32) {
        if self.roots[a as usize] == self.roots[b as usize] {
            return;
        }
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            let (first, second) = (self.censuses[a as usize], self.censuses[b as usize]);
            let (bodies, weight) = (first.bodies + second.bodies, first.weight + second.weight);
            self.roots[a.max(b) as usize] = a.min(b);
            self.censuses[a.min(b) as usize] = Census {
                bodies,
                weight,
                crowd: first.crowd || second.crowd,
                bulk: bulk(first.bulk, second.bulk),
                rattling: first.rattling || second.rattling,
                lively: first.lively || second.lively,
            };
        }
    }
}
