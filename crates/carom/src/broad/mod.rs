//! The broad phase: which bodies are near enough to be looked at.
//!
//! Every body has a *proxy*, a box somewhat larger than its path through the step. Two bodies are a pair
//! for at least as long as their proxies overlap, so only a body that leaves its proxy looks for new pairs.

mod bounds;
mod morton;
mod tree;

pub(crate) use bounds::Bounds;
pub(crate) use tree::Tree;

use crate::body::{Bodies, BodyKind, Form};
use crate::flight::{BODY_GRAIN, Flights};
use crate::reuse::reusing_clone;
use crate::tolerance::SKIN;
use crate::workers::{Window, Workers};
use fearless_simd::{Level, Simd, dispatch};
use glam::Vec3;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Proxy {
    bounds: Bounds,
    /// The bounds for which pairs have been found.
    paired: Bounds,
    /// How far the body can still move within them, in any direction.
    room: f32,
    changed: bool,
    dynamic: bool,
}

const NO_PROXY: Proxy =
    Proxy { bounds: Bounds::EMPTY, paired: Bounds::EMPTY, room: 0.0, changed: false, dynamic: false };

#[derive(Default)]
struct Search {
    stack: Vec<u32>,
    found: Vec<[u32; 2]>,
}

/// Holds nothing from one step to the next but its memory.
#[derive(Default)]
pub(crate) struct Searches {
    shares: Vec<Search>,
    found: Vec<[u32; 2]>,
}

reusing_clone! {
    #[derive(Default)]
    pub(crate) struct BroadPhase {
        pub proxies: Vec<Proxy>,
        /// Static and sleeping bodies, whose tree seldom changes.
        still: Tree,
        moving: Tree,
        changed: Vec<u32>,
        stack: Vec<u32>,
    }
}

/// A body's half of the room that its contacts need.
fn skin(form: &Form) -> f64 {
    if form.size.is_finite() { 0.5 * SKIN * form.size } else { 0.0 }
}

impl BroadPhase {
    pub fn take_edits(&mut self, bodies: &Bodies) {
        self.proxies.resize(bodies.states.len(), NO_PROXY);
        for &slot in &bodies.edited {
            self.still.remove(slot);
            self.moving.remove(slot);
            let (form, proxy) = (&bodies.forms[slot as usize], &mut self.proxies[slot as usize]);
            *proxy = Proxy { dynamic: form.is_dynamic(), ..NO_PROXY };
            if bodies.exists(slot) && form.kind == BodyKind::Static {
                (proxy.bounds, proxy.changed) = (Bounds::around(form, &bodies.states[slot as usize], 0.0), true);
                self.still.insert(slot, proxy.bounds);
                self.changed.push(slot);
            }
        }
    }

    /// Builds the trees around stored proxies. No result depends on a tree's shape.
    pub fn load(&mut self, proxies: Vec<Proxy>, moving: &[u32]) {
        for (slot, proxy) in (0..).zip(&proxies).filter(|(_, proxy)| proxy.bounds != Bounds::EMPTY) {
            if moving.binary_search(&slot).is_ok() { &mut self.moving } else { &mut self.still }
                .insert(slot, proxy.bounds);
        }
        self.moving.settle();
        self.still.settle();
        self.proxies = proxies;
    }

    /// Moves bodies that have fallen asleep to the still tree.
    pub fn rest(&mut self, slots: &[u32]) {
        for &slot in slots {
            self.moving.remove(slot);
            self.still.insert(slot, self.proxies[slot as usize].bounds);
            self.proxies[slot as usize].changed = false;
        }
        self.still.settle();
    }

    /// The body joins the moving tree, and finds all its pairs anew, when pairs are next looked for.
    pub fn wake(&mut self, slot: u32) {
        self.still.remove(slot);
        self.proxies[slot as usize] = Proxy { dynamic: true, ..NO_PROXY };
    }

    /// Adds the static and sleeping bodies around where a static or kinematic one was in the last step.
    pub fn sleepers_near_obstacle(&mut self, slot: u32, level: Level, found: &mut Vec<u32>) {
        if let Some(proxy) =
            self.proxies.get(slot as usize).filter(|proxy| !proxy.dynamic && proxy.bounds != Bounds::EMPTY)
        {
            dispatch!(level, simd => self.still.query(simd, &proxy.bounds, &mut self.stack, |slot| found.push(slot)));
        }
    }

    /// Whether two bodies must remain a pair.
    #[inline]
    pub fn overlap(&self, [a, b]: [u32; 2]) -> bool {
        self.proxies[a as usize].bounds.overlaps(&self.proxies[b as usize].bounds)
    }

    pub fn bounds(&self, slot: u32) -> Bounds {
        self.proxies[slot as usize].bounds
    }

    /// Whether the body's pairs cover everything within `bounds`.
    pub fn covers(&self, slot: u32, bounds: &Bounds) -> bool {
        self.proxies[slot as usize].bounds.contains(bounds)
    }

    /// Fits proxies around the flights and returns the new pairs in no order, the lower slot first.
    pub fn find_pairs<'a>(
        &mut self,
        bodies: &Bodies,
        flights: &Flights,
        Searches { shares, found }: &'a mut Searches,
        dt: f64,
        level: Level,
        workers: Workers,
    ) -> &'a mut [[u32; 2]] {
        workers.split_slots(&bodies.moving, Window::new(&mut self.proxies), BODY_GRAIN, |slots, mut proxies| {
            for slot in slots.iter().map(|&slot| slot as usize) {
                let (proxy, motion, gauge) = (&mut proxies[slot], &flights.motions[slot], &flights.gauges[slot]);
                proxy.room -= gauge.moved;
                if proxy.room <= gauge.coming + gauge.fall {
                    let (form, start) = (&bodies.forms[slot], &bodies.states[slot]);
                    let here = Bounds::around(form, start, skin(form));
                    let needed = here.along(start, &flights.paths[slot].end, dt, motion.ahead.swing.into());
                    proxy.fit(needed, motion.ahead.shift, skin(form) as f32);
                    proxy.room = proxy.bounds.room_around(&here);
                }
            }
        });
        self.update_trees(&bodies.moving);
        found.clear();
        if self.changed.is_empty() {
            return found;
        }
        let (proxies, trees) = (&self.proxies, [&self.moving, &self.still]);
        let searches = workers.chunks(&mut self.changed, 64, shares, |_, slots, search| {
            dispatch!(level, simd => search.run(simd, slots, proxies, trees));
            search.found.retain(|&slots| bodies.meet(slots));
        });
        for search in searches {
            found.append(&mut search.found);
        }

        for slot in self.changed.drain(..) {
            let proxy = &mut self.proxies[slot as usize];
            (proxy.paired, proxy.changed) = (proxy.bounds, false);
        }
        found
    }

    fn update_trees(&mut self, moving: &[u32]) {
        let first = self.changed.len();
        self.changed.extend(moving.iter().filter(|&&slot| self.proxies[slot as usize].changed));
        let entry = |&slot: &u32| (slot, self.proxies[slot as usize].bounds);
        if self.moving.len() < moving.len() {
            for (slot, bounds) in self.changed[first..].iter().map(entry) {
                if !self.moving.contains(slot) {
                    self.moving.insert(slot, bounds);
                }
            }
        }
        self.still.settle();
        self.moving.settle();
        if self.changed.len() > first {
            self.moving.update_all(self.changed[first..].iter().map(entry));
        }
    }

    /// Lists the bodies that may be within `bounds` at some time in this step, in order.
    pub fn neighbours(&mut self, bounds: &Bounds, level: Level, found: &mut Vec<u32>) {
        found.clear();
        dispatch!(level, simd => for tree in [&self.moving, &self.still] {
            tree.query(simd, bounds, &mut self.stack, |slot| found.push(slot));
        });
        found.sort_unstable();
    }

    /// Lets [`BroadPhase::neighbours`] find a body whose path has changed within the step.
    pub fn redirect(&mut self, slot: u32, bounds: &Bounds) {
        let proxy = &mut self.proxies[slot as usize];
        if proxy.changed || !proxy.bounds.contains(bounds) {
            if self.moving.contains(slot) { &mut self.moving } else { &mut self.still }.update(slot, bounds);
            // The next step puts the proxy back into the tree.
            proxy.changed = true;
        }
    }
}

impl Proxy {
    #[inline]
    fn fit(&mut self, needed: Bounds, shift: Vec3, skin: f32) {
        // A step's lead saves searches, unless the body is so fast that it would sweep up many pairs.
        let lead = if shift.length_squared() < (20.0 * skin) * (20.0 * skin) { shift } else { Vec3::ZERO };
        let roomy =
            Bounds { min: needed.min + lead.min(Vec3::ZERO) - skin, max: needed.max + lead.max(Vec3::ZERO) + skin };
        if !self.bounds.contains(&needed) || self.bounds.girth() > 1.25 * roomy.girth() {
            (self.bounds, self.changed) = (roomy, true);
        }
    }
}

impl Search {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, slots: &[u32], proxies: &[Proxy], trees: [&Tree; 2]) {
        for &slot in slots {
            let own = &proxies[slot as usize];
            for tree in trees {
                tree.query(simd, &own.bounds, &mut self.stack, |other_slot| {
                    let other = &proxies[other_slot as usize];
                    // If both search, the lower one reports.
                    let reports = slot < other_slot || !other.changed;
                    if reports && (own.dynamic || other.dynamic) && !own.paired.overlaps(&other.paired) {
                        self.found.push([slot.min(other_slot), slot.max(other_slot)]);
                    }
                });
            }
        }
    }
}
