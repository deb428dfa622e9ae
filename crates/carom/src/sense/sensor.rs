//! Sensors: which bodies are inside them when a step ends, and which have crossed them on the way.

use super::differences;
use crate::body::{Bodies, BodyKind, State};
use crate::broad::Bounds;
use crate::event::{Events, Sensed};
use crate::impact::{Leg, Stage};
use crate::narrow::Outline;
use crate::reuse::reusing_clone;
use carom_geometry::Collider;

/// A body that grazes a sensor by less than this share of the thinner one's size can go unseen.
const GRAZE: f64 = 0.02;
const MOST_STRIDES: usize = 500;

reusing_clone! {
    #[derive(Default)]
    pub(crate) struct Sensors {
        /// Ascending.
        pub inside: Vec<Sensed>,
        /// The sensors' slots, ascending.
        pub slots: Vec<u32>,
        /// The bodies that the user has changed since the last step, ascending.
        changed: Vec<u32>,
        before: Vec<Sensed>,
        candidates: Vec<[u32; 2]>,
        neighbours: Vec<u32>,
    }
}

impl Sensors {
    pub fn take_edits(&mut self, bodies: &Bodies) {
        if bodies.is_filtered() {
            self.slots.retain(|&slot| !bodies.is_edited(slot));
            self.slots.extend(bodies.edited.iter().filter(|&&slot| bodies.forms[slot as usize].filter.sensor));
            self.slots.sort_unstable();
            self.changed.extend(&bodies.edited);
            self.changed.sort_unstable();
        }
    }

    /// Looks along the paths of the step, before the bodies land. `legs` are those that events have cut short.
    pub fn update(&mut self, stage: &mut Stage, legs: &mut [Leg], collider: &mut Collider, events: &mut Events) {
        if self.slots.is_empty() && self.inside.is_empty() {
            return self.changed.clear();
        }
        legs.sort_unstable_by_key(|leg| (leg.slot, leg.path.since.to_bits(), leg.until.to_bits()));
        self.find_candidates(stage, legs);
        std::mem::swap(&mut self.inside, &mut self.before);
        self.inside.clear();
        for &slots in &self.candidates {
            let [sensor, body] = slots.map(|slot| stage.bodies.id(slot));
            let (sensed, own) = (Sensed { sensor, body }, legs_of(legs, slots[1]));
            let was_inside = self.before.binary_search(&sensed).is_ok();
            let moves = |slot: &u32| {
                stage.flights.paths[*slot as usize].is_moving() || self.changed.binary_search(slot).is_ok()
            };
            let is_inside = if own.is_empty() && !slots.iter().any(moves) {
                was_inside
            } else {
                gap(stage, slots, &stage.trace(slots[1], stage.dt), stage.dt, 0.0, collider).is_some()
            };
            if is_inside {
                self.inside.push(sensed);
            } else if !was_inside
                && (own.iter().copied().chain([stage.last_leg(slots[1])]))
                    .any(|leg| crosses(stage, slots, &leg, collider))
            {
                events.sensor_entered.push(sensed);
                events.sensor_left.push(sensed);
            }
        }
        differences([&self.before, &self.inside], |side, sensed| {
            [&mut events.sensor_left, &mut events.sensor_entered][side].push(sensed)
        });
        self.changed.clear();
    }

    fn find_candidates(&mut self, stage: &mut Stage, legs: &[Leg]) {
        self.candidates.clear();
        for &sensor in &self.slots {
            let form = &stage.bodies.forms[sensor as usize];
            let bounds = stage.broad.bounds(sensor).union(&Bounds::around(form, &stage.trace(sensor, stage.dt), 0.0));
            stage.broad.neighbours(&bounds, stage.level, &mut self.neighbours);
            self.candidates.extend(self.neighbours.iter().map(|&body| [sensor, body]));
        }
        for leg in legs {
            let form = &stage.bodies.forms[leg.slot as usize];
            let bounds = Bounds::around(form, &leg.start, 0.0).along(
                &leg.start,
                &leg.path.end,
                leg.path.span(),
                2.0 * form.swing,
            );
            stage.broad.neighbours(&bounds, stage.level, &mut self.neighbours);
            self.candidates.extend(self.neighbours.iter().map(|&sensor| [sensor, leg.slot]));
        }
        self.candidates.retain(|&slots| {
            let [sensor, body] = slots.map(|slot| &stage.bodies.forms[slot as usize]);
            sensor.filter.sensor && !body.filter.sensor && body.kind != BodyKind::Static && stage.bodies.match_up(slots)
        });
        self.candidates.sort_unstable();
        self.candidates.dedup();
    }
}

fn legs_of(legs: &[Leg], slot: u32) -> &[Leg] {
    &legs[legs.partition_point(|leg| leg.slot < slot)..legs.partition_point(|leg| leg.slot <= slot)]
}

/// The distance from the sensor at `time` to the body in `state`, if it is within `margin`.
fn gap(stage: &Stage, slots: [u32; 2], state: &State, time: f64, margin: f64, collider: &mut Collider) -> Option<f64> {
    let sensor = stage.trace(slots[0], time);
    let gap = stage.meeting(slots, [&sensor, state]).collide(collider, margin);
    (!collider.manifolds().is_empty()).then_some(gap)
}

/// Whether the body touches the sensor anywhere along one leg, by conservative advancement (Mirtich 1996).
fn crosses(stage: &Stage, slots: [u32; 2], leg: &Leg, collider: &mut Collider) -> bool {
    let (forms, dynamics) =
        (slots.map(|slot| &stage.bodies.forms[slot as usize]), &stage.bodies.dynamics[slots[1] as usize]);
    let (size, convex, mut time) =
        (forms[0].size.min(forms[1].size), Outline::of(forms) == Outline::Convex, leg.path.since);
    let at = |time: f64| leg.path.at(&leg.start, dynamics, stage.field, time, forms[1].swing > 0.0);
    let pace = |time: f64| leg.path.velocity_of_pose(&at(time), time) - stage.trace(slots[0], time).velocity;
    let (velocities, spin) = ([pace(time), pace(leg.until)], forms[1].fastest_spin(&leg.start, &leg.path.end));
    let swing = spin * forms[1].swing + stage.fastest_spin(slots[0]) * forms[0].swing;
    let speed = velocities[0].length().max(velocities[1].length()) + swing;
    for _ in 0..MOST_STRIDES {
        let reach = speed * (leg.until - time);
        // The work on a mesh grows with the margin.
        let margin = if convex { reach } else { reach.min(4.0 * size) };
        let stride = match gap(stage, slots, &at(time), time, margin, collider) {
            Some(gap) if gap <= 0.0 => return true,
            Some(gap) if convex => {
                let closing = velocities.map(|velocity| -velocity.dot(collider.manifolds()[0].normal));
                gap / (closing[0].max(closing[1]) + swing).max(0.0)
            }
            gap => gap.unwrap_or(margin) / speed,
        };
        time += stride.max(0.0) + GRAZE * size / speed;
        if time >= leg.until {
            break;
        }
    }
    false
}
