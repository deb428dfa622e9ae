//! What the user has changed since the last step, and what a step has changed for the user.

use super::World;
use super::equipment::Scratch;
use crate::Velocity;
use crate::solver::Pace;

impl World {
    /// Tells every stage what the user has changed, and wakes what that concerns.
    pub(super) fn take_edits(&mut self, scratch: &mut Scratch) {
        if let Some(ledger) = &mut self.ledger {
            ledger.open_step(&self.bodies, self.field.gravity);
        }
        if self.bodies.edited.is_empty() && self.bodies.pushed.is_empty() {
            return;
        }
        self.joints.take_edits(&mut self.bodies);
        if !self.dormitory.is_empty() {
            for &slot in self.bodies.edited.iter().chain(&self.bodies.pushed) {
                self.dormitory.roused.push(slot);
                self.dormitory.roused.extend(self.joints.partners(slot));
                // What sleeps on an obstacle has no pair with it to notice the change.
                self.broad.sleepers_near_obstacle(slot, self.level, &mut self.dormitory.roused);
            }
            self.wake();
        }
        let slots = self.bodies.states.len();
        self.drowse.resize(slots);
        self.paces.resize(slots, Pace::default());
        self.bodies.edited.iter().chain(&self.bodies.pushed).for_each(|&slot| self.drowse.rouse(slot));
        self.flights.take_edits(&self.bodies);
        let changed = self.bodies.edited.iter().chain(&self.bodies.pushed).filter(|&&slot| self.bodies.exists(slot));
        self.events.moved.extend(changed.map(|&slot| self.bodies.id(slot)));
        if !self.bodies.edited.is_empty() {
            self.broad.take_edits(&self.bodies);
            self.narrow.take_edits(&self.bodies);
            self.islands.take_edits(&self.bodies, &self.joints);
            self.sensors.take_edits(&self.bodies);
            scratch.solver.take_edits(&self.bodies);
        }
        self.joints.doubt(&self.bodies);
        self.bodies.finish_edits();
        // What is jointed to a teleported body starts after it at once.
        self.mend_joints(scratch);
    }

    /// Tells the user and the queries what has moved, woken and touched.
    pub(super) fn report(&mut self) {
        let World { bodies, flights, events, .. } = self;
        self.index.mark_stale(&bodies.moving);
        let (by_hand, moves) = (!events.moved.is_empty(), |&&slot: &&u32| {
            flights.motions[slot as usize].dynamic || bodies.state(slot).velocities() != Velocity::default()
        });
        events.moved.extend(bodies.moving.iter().filter(moves).map(|&slot| bodies.id(slot)));
        if by_hand {
            events.moved.sort_unstable();
            events.moved.dedup();
        }
        if !self.dormitory.woken.is_empty() {
            events.woke.extend(self.dormitory.woken.drain(..).filter(|&id| bodies.slot(id).is_ok()));
            events.woke.sort_unstable();
        }
        self.touches.update(bodies, &flights.motions, &self.narrow, &self.outcome.impacts, events);
    }
}
