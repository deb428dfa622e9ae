//! The impact stage: hits along the bodies' paths, each at its true instant, the earliest first.
//!
//! It runs after the solver and so has the last word. A world in which nothing hits pays one comparison a pair.

mod linkage;
mod patch;
mod stage;
mod survey;
mod sweep;

pub(crate) use stage::{Leg, Stage};
pub(crate) use sweep::first_root;

use crate::both::Both;
use crate::event::Impact;
use crate::flight::BODY_GRAIN;
use crate::narrow::{Contact, DISTANT_GRAIN, NarrowPhase, Outline, PAIR_GRAIN};
use crate::reuse::reusing_clone;
use crate::tolerance::{CROWD, EVENTS_A_STEP, TOUCH};
use crate::workers::Workers;
use carom_geometry::Collider;
use patch::Patch;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use survey::{Survey, earliest};
use sweep::Known;

/// A hit that is foreseen, or the end of one body's path, ordered by time and then by pair.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Event {
    /// The bits of a number that is not negative sort as it does.
    time: u64,
    slots: [u32; 2],
    /// How many paths each body had left behind. If either has taken another since, the hit is off.
    turns: [u32; 2],
}

impl Event {
    fn new(time: f64, slots: [u32; 2], turns: [u32; 2]) -> Event {
        Event { time: (time + 0.0).to_bits(), slots, turns }
    }
}

reusing_clone! {
    /// What the stage leaves behind.
    #[derive(Default)]
    pub(crate) struct Outcome {
        pub impacts: Vec<Impact>,
        pub events: usize,
        /// How many bodies left an impact to the next step.
        pub deferred: usize,
        /// Those of them that spent all their events on a small part of this one.
        pub stuck: Vec<u32>,
    }
}

/// Holds nothing from one step to the next but its memory.
#[derive(Default)]
pub(crate) struct Scheduler {
    surveys: Vec<Survey>,
    queue: BinaryHeap<Reverse<Event>>,
    /// By slot.
    turns: Vec<u32>,
    turned: Vec<u32>,
    patch: Patch,
    collider: Collider,
    neighbours: Vec<u32>,
    stopping: Vec<u32>,
    order: Vec<(u64, usize)>,
}

impl Scheduler {
    /// Lists in `roused` the bodies that events have moved, of which some may sleep.
    pub fn run(
        &mut self,
        stage: &mut Stage,
        narrow: &mut NarrowPhase,
        outcome: &mut Outcome,
        roused: &mut Vec<u32>,
        workers: Workers,
    ) {
        outcome.impacts.clear();
        outcome.stuck.clear();
        (outcome.events, outcome.deferred) = (0, 0);
        self.turns.resize(stage.bodies.states.len(), 0);
        let close = workers.chunks_after(0, &mut narrow.pairs, PAIR_GRAIN, &mut self.surveys, |_, pairs, survey| {
            survey.run(stage, pairs, &narrow.contacts, &narrow.reactions);
        });
        let all =
            workers.chunks_after(close, &mut narrow.distant, DISTANT_GRAIN, &mut self.surveys, |_, pairs, survey| {
                survey.run_distant(stage, pairs)
            });
        for survey in &mut self.surveys[..all] {
            self.queue.extend(survey.events.drain(..).map(Reverse));
            outcome.impacts.append(&mut survey.impacts);
        }
        let in_crowds = outcome.impacts.len();
        self.follow_strays(stage, workers);

        while let Some(Reverse(event)) = self.queue.pop() {
            if event.turns == event.slots.both(|slot| self.turns[slot as usize]) {
                self.resolve(stage, event.slots, f64::from_bits(event.time), outcome);
                outcome.events += 1;
            }
        }
        for slot in self.turned.drain(..) {
            self.turns[slot as usize] = 0;
            stage.flights.disturb(slot);
            stage.flights.motions[slot as usize].grounded = true;
            roused.push(slot);
        }
        if in_crowds > 0 {
            self.sort(&mut outcome.impacts);
        }
    }

    /// By time. An impact is large, so each is moved only once, round the cycles of the order.
    fn sort(&mut self, impacts: &mut [Impact]) {
        self.order.clear();
        self.order.extend(impacts.iter().map(|impact| impact.time.to_bits()).zip(0..));
        self.order.sort_unstable();
        for start in 0..impacts.len() {
            if self.order[start].1 != start {
                let (first, mut hole) = (impacts[start], start);
                loop {
                    let next = std::mem::replace(&mut self.order[hole].1, hole);
                    if next == start {
                        break;
                    }
                    (impacts[hole], hole) = (impacts[next], next);
                }
                impacts[hole] = first;
            }
        }
    }

    /// Looks ahead of the bodies that the solver has sent beyond what their pairs cover.
    fn follow_strays(&mut self, stage: &mut Stage, workers: Workers) {
        let mut moving = std::mem::take(&mut stage.bodies.moving);
        let shares = workers.chunks_after(0, &mut moving, 2 * BODY_GRAIN, &mut self.surveys, |_, slots, survey| {
            survey.find_strays(stage, slots)
        });
        stage.bodies.moving = moving;
        for share in 0..shares {
            let mut strays = std::mem::take(&mut self.surveys[share].strays);
            strays.drain(..).for_each(|slot| self.look_ahead(stage, slot, 0.0, true));
            self.surveys[share].strays = strays;
        }
    }

    fn resolve(&mut self, stage: &mut Stage, slots: [u32; 2], time: f64, outcome: &mut Outcome) {
        let exact =
            |slot: u32| !stage.is_dynamic(slot) || (stage.is_free(slot) && self.turns[slot as usize] < EVENTS_A_STEP);
        if !slots.into_iter().all(exact) {
            return self.defer(stage, slots, time, outcome);
        }
        self.patch.gather(stage, slots, time, &mut self.collider);
        self.patch.collide(stage, time, &mut outcome.impacts);
        self.patch.carry(stage, time);
        self.patch.return_joints(stage);
        for index in 0..self.patch.members.len() {
            if self.patch.members[index].free {
                self.turn(self.patch.members[index].slot);
            }
        }
        for index in 0..self.patch.members.len() {
            if self.patch.members[index].free {
                let slot = self.patch.members[index].slot;
                self.look_ahead(stage, slot, time, false);
                let until = stage.horizon([slot; 2]);
                if until < stage.dt {
                    self.queue.push(Reverse(Event::new(until, [slot; 2], [self.turns[slot as usize]; 2])));
                }
            }
        }
    }

    /// Stops the faster body where it is. Nothing tunnels and no momentum is lost; only time is.
    fn defer(&mut self, stage: &mut Stage, slots: [u32; 2], time: f64, outcome: &mut Outcome) {
        let states =
            slots.into_iter().filter(|&slot| stage.can_stop(slot)).map(|slot| (slot, stage.state_at(slot, time, true)));
        let Some((slot, _)) = states.max_by_key(|(_, state)| state.velocity.length_squared().to_bits()) else {
            return;
        };
        if time < 0.25 * stage.dt && self.turns[slot as usize] >= EVENTS_A_STEP {
            outcome.stuck.push(slot);
        }
        // In a crowd, what is jointed to it stops with it, or would tear the joints open.
        self.stopping.clear();
        self.stopping.push(slot);
        let mut count = 0;
        while let Some(&slot) = self.stopping.get(count).filter(|_| count < CROWD) {
            for other in stage.joints.partners(slot) {
                if stage.is_crowded(other) && !self.stopping.contains(&other) {
                    self.stopping.push(other);
                }
            }
            stage.stop(slot, time);
            self.turn(slot);
            count += 1;
        }
        outcome.deferred += count;
        self.patch.clear();
        (0..count).for_each(|index| self.look_ahead(stage, self.stopping[index], time, false));
    }

    fn turn(&mut self, slot: u32) {
        if self.turns[slot as usize] == 0 {
            self.turned.push(slot);
        }
        self.turns[slot as usize] += 1;
    }

    /// Foresees the hits along a body's new path. A `stray` one has been surveyed against its pairs already.
    fn look_ahead(&mut self, stage: &mut Stage, slot: u32, time: f64, stray: bool) {
        let bounds = stage.path_bounds(slot, TOUCH * stage.bodies.forms[slot as usize].size);
        stage.broad.redirect(slot, &bounds);
        stage.broad.neighbours(&bounds, stage.level, &mut self.neighbours);
        for &other in self.neighbours.iter().filter(|&&other| other != slot) {
            let slots = [slot.min(other), slot.max(other)];
            if (stray && stage.broad.overlap(slots))
                || !slots.iter().any(|&slot| stage.can_stop(slot))
                || !stage.bodies.meet(slots)
            {
                continue;
            }
            let (lasting, mut hit) = (if stray { None } else { self.patch.lasting(slots) }, None);
            if !lasting.is_some_and(|contact| holds_apart(stage, contact, slots, time)) {
                let floors = if stray || stage.is_dynamic(other) { &[] } else { self.patch.floors(stage, slot) };
                hit = stage.time_of_impact(slots, time, Known { floors, sprung: false }, &mut self.collider);
            }
            if lasting.is_some() {
                hit = earliest(hit, stage.time_of_parting(slots, time, &mut self.collider));
            }
            if stray && stage.is_rough(slots) {
                hit = hit.map(|_| 0.0);
            }
            let turns = slots.both(|slot| self.turns[slot as usize]);
            self.queue.extend(hit.map(|time| Reverse(Event::new(time, slots, turns))));
        }
    }
}

/// Whether a lasting contact from `time` on leaves its bodies no other way to meet.
fn holds_apart(stage: &Stage, contact: &Contact, slots: [u32; 2], time: f64) -> bool {
    let forms = slots.both(|slot| &stage.bodies.forms[slot as usize]);
    let swing_speed: f64 = slots.iter().zip(forms).map(|(&slot, form)| stage.fastest_spin(slot) * form.swing).sum();
    let convex = Outline::of(forms) == Outline::Convex;
    convex
        && contact.held == contact.all_points()
        && swing_speed * (stage.horizon(slots) - time) <= contact.touching_distance().into()
}
