//! Sleep: an island that has come to rest leaves the step, and costs nothing until something wakes it.

mod calm;
mod dormant;

pub use calm::Wakefulness;
pub(crate) use dormant::{Dormitory, Stages};

use crate::Velocity;
use crate::body::{Bodies, Dynamics, State};
use crate::flight::{BODY_GRAIN, Flights};
use crate::island::Islands;
use crate::joint::Span;
use crate::narrow::{Features, NarrowPhase};
use crate::reuse::reusing_clone;
use crate::workers::{Window, Workers};
use calm::Calm;
use serde::{Deserialize, Serialize};

/// An island must be calm for this many seconds.
const PATIENCE: f32 = 0.35;
/// It is then slowed to a stop over this many.
const EASING: f32 = 0.15;

reusing_clone! {
    /// Decides which islands go to sleep.
    #[derive(Default, Serialize, Deserialize)]
    pub(crate) struct Drowse {
        calms: Vec<Calm>,
        /// By island: whether it is ready to sleep.
        ready: Vec<bool>,
        /// By slot: the points that carry a force.
        supports: Vec<u32>,
        /// The bodies whose islands have been eased to a stop in this step, ascending.
        pub stopped: Vec<u32>,
    }
}

impl Drowse {
    pub fn resize(&mut self, slots: usize) {
        self.calms.resize(slots, Calm::default());
        self.ready.resize(slots, false);
        self.supports.resize(slots, 0);
    }

    pub fn fits(&self, slots: usize) -> bool {
        [self.calms.len(), self.ready.len(), self.supports.len()] == [slots; 3] && self.stopped.is_empty()
    }

    pub fn rouse(&mut self, slot: u32) {
        self.calms[slot as usize] = Calm::default();
    }

    /// For an awake dynamic body.
    pub fn reason(&self, slot: u32, bodies: &Bodies, islands: &Islands) -> Wakefulness {
        let Some(calm) = self.calms.get(slot as usize).filter(|_| !bodies.is_edited(slot)) else {
            return Wakefulness::Settling;
        };
        let restless = |&&other: &&u32| {
            bodies.exists(other) && islands.of(other) == islands.of(slot) && self.calms[other as usize].time < PATIENCE
        };
        match bodies.moving.iter().find(restless) {
            _ if calm.time < PATIENCE => calm.reason,
            Some(&other) => Wakefulness::KeptAwakeBy(bodies.id(other)),
            None => Wakefulness::Easing,
        }
    }

    /// Judges the step that the bodies' paths hold, before they land.
    pub fn observe(
        &mut self,
        bodies: &Bodies,
        flights: &Flights,
        islands: &Islands,
        (narrow, joints): (&NarrowPhase, &[Span]),
        dt: f64,
        workers: Workers,
    ) {
        workers.split_slots(&bodies.moving, Window::new(&mut self.calms), 4 * BODY_GRAIN, |slots, mut calms| {
            for slot in slots.iter().map(|&slot| slot as usize).filter(|&slot| flights.motions[slot].dynamic) {
                calms[slot].observe(
                    &bodies.forms[slot],
                    &bodies.dynamics[slot],
                    &bodies.states[slot],
                    &flights.paths[slot].end,
                    flights.motions[slot].crowded,
                    dt,
                );
            }
        });
        if self.find_ready(&bodies.moving, islands) {
            self.check_supports(bodies, flights, islands, narrow, joints);
            self.find_ready(&bodies.moving, islands);
        }
    }

    /// Slows the bodies of the islands that are ready, and calls `slowed` with each one's old and new state.
    pub fn ease(
        &mut self,
        bodies: &mut Bodies,
        islands: &Islands,
        dt: f64,
        mut slowed: impl FnMut(u32, &Dynamics, &State, &State),
    ) {
        for &slot in &bodies.moving {
            let island = islands.of(slot) as usize;
            if !self.ready[island] {
                self.calms[slot as usize].eased = 0.0;
                continue;
            }
            // The island's first body, which comes first here, keeps the time for all.
            if island == slot as usize {
                self.calms[island].eased += dt as f32;
            }
            let (state, left) = (&mut bodies.states[slot as usize], (1.0 - self.calms[island].eased / EASING).max(0.0));
            let before = *state;
            (state.velocity, state.spin) = (state.velocity * f64::from(left) + 0.0, state.spin * f64::from(left) + 0.0);
            slowed(slot, &bodies.dynamics[slot as usize], &before, state);
            if left == 0.0 {
                self.stopped.push(slot);
            }
        }
    }

    fn find_ready(&mut self, moving: &[u32], islands: &Islands) -> bool {
        for &slot in moving {
            self.ready[slot as usize] = islands.of(slot) == slot;
            self.ready[islands.of(slot) as usize] &= self.calms[slot as usize].time >= PATIENCE;
        }
        moving.iter().any(|&slot| self.ready[slot as usize])
    }

    /// Sends back the bodies of ready islands that stand on too little, or on something that moves.
    fn check_supports(
        &mut self,
        bodies: &Bodies,
        flights: &Flights,
        islands: &Islands,
        narrow: &NarrowPhase,
        joints: &[Span],
    ) {
        bodies.moving.iter().for_each(|&slot| self.supports[slot as usize] = 0);
        let refuse = |calm: &mut Calm, reason| (calm.time, calm.reason) = (0.5 * PATIENCE, reason);
        let is_driven = |slot: u32| {
            bodies.state(slot).velocities() != Velocity::default() && !flights.motions[slot as usize].dynamic
        };
        for [first, second] in joints.iter().filter(|span| !span.rigid).map(Span::ordered) {
            if self.ready[islands.of(second) as usize] && is_driven(first) {
                refuse(&mut self.calms[second as usize], Wakefulness::MovingSupport);
            }
        }
        for pair in narrow.pairs.iter().filter(|pair| pair.is_near()) {
            let slots = pair.ordered();
            if !self.ready[islands.of(slots[1]) as usize] {
                continue;
            }
            let contacts = pair.contacts(&narrow.contacts).map(|(_, contact)| contact);
            if is_driven(slots[0])
                || contacts.clone().any(|contact| contact.held != 0 && contact.features.has(Features::CONVEYOR))
            {
                refuse(&mut self.calms[slots[1] as usize], Wakefulness::MovingSupport);
            }
            let loaded = contacts.flat_map(|contact| contact.points()).filter(|point| point.force > 0.0).count() as u32;
            slots
                .iter()
                .for_each(|&slot| self.supports[slot as usize] = self.supports[slot as usize].saturating_add(loaded));
        }
        for &slot in bodies.moving.iter().filter(|&&slot| self.ready[islands.of(slot) as usize]) {
            let (calm, shape) = (&mut self.calms[slot as usize], &bodies.forms[slot as usize].shape);
            let needed = match () {
                _ if flights.motions[slot as usize].weight == 0.0 || flights.motions[slot as usize].jointed => 0,
                _ if shape.is_sphere() || calm.is_still() => 1,
                _ if shape.round_radius().is_some() => 2,
                _ => 3,
            };
            if self.supports[slot as usize] < needed {
                refuse(calm, Wakefulness::Unsupported);
            }
        }
    }
}
