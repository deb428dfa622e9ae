//! The world as the impact stage sees it: bodies on paths.

use crate::body::{Bodies, State};
use crate::both::Both;
use crate::broad::{Bounds, BroadPhase};
use crate::event::{Impact, Kink, Velocity};
use crate::flight::{Course, Field, Flights, Path};
use crate::joint::Joints;
use crate::ledger::Ledger;
use crate::material::Materials;
use crate::narrow::{Contact, Meeting, Side};
use fearless_simd::Level;
use glam::DVec3;

/// A body's path from `start`, as far as it was followed.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    pub slot: u32,
    pub start: State,
    pub path: Path,
    pub until: f64,
}

pub(crate) struct Stage<'a> {
    pub bodies: &'a mut Bodies,
    pub flights: &'a mut Flights,
    pub broad: &'a mut BroadPhase,
    pub joints: &'a mut Joints,
    pub materials: &'a Materials,
    pub field: &'a Field,
    pub ledger: Option<&'a mut Ledger>,
    /// The paths that have been cut short, if a sensor may want them.
    pub legs: Option<&'a mut Vec<Leg>>,
    pub kinks: Option<&'a mut Vec<Kink>>,
    /// The world's time at the start of the step.
    pub clock: f64,
    pub dt: f64,
    pub level: Level,
}

impl Stage<'_> {
    fn course(&self, slot: u32) -> Course {
        self.flights.paths[slot as usize].course
    }

    pub(super) fn is_crowded(&self, slot: u32) -> bool {
        self.course(slot) == Course::Crowded
    }

    /// Whether the solver has given either body a path that cannot be trusted near a contact. An event at the
    /// start of the step then solves them again, in pieces.
    pub(super) fn is_rough(&self, slots: [u32; 2]) -> bool {
        slots.iter().any(|&slot| self.flights.motions[slot as usize].rough)
            && !slots.iter().any(|&slot| self.is_crowded(slot))
    }

    /// Whether an event can set the body on a new path.
    pub(super) fn is_free(&self, slot: u32) -> bool {
        self.is_dynamic(slot)
            && matches!(self.course(slot), Course::Free | Course::Carried | Course::Asleep { crowd: false })
    }

    pub(super) fn is_dynamic(&self, slot: u32) -> bool {
        self.flights.motions[slot as usize].dynamic
    }

    /// Whether the body is dynamic and still under way.
    pub(super) fn can_stop(&self, slot: u32) -> bool {
        self.is_dynamic(slot) && self.flights.paths[slot as usize].is_moving()
    }

    pub(super) fn state_at(&self, slot: u32, time: f64, turning: bool) -> State {
        let slot = slot as usize;
        self.flights.paths[slot].at(&self.bodies.states[slot], &self.bodies.dynamics[slot], self.field, time, turning)
    }

    /// How the body's surface moves at `time`. A ball's rotation does not show, and a deferred body stands.
    pub fn trace(&self, slot: u32, time: f64) -> State {
        let state = self.state_at(slot, time, self.bodies.forms[slot as usize].swing > 0.0);
        match self.course(slot) {
            Course::Deferred => State { velocity: DVec3::ZERO, spin: DVec3::ZERO, ..state },
            _ => {
                let (velocity, spin) = self.flights.paths[slot as usize].lag(time);
                State { velocity: state.velocity + velocity, spin: state.spin + spin, ..state }
            }
        }
    }

    pub fn meeting<'a>(&'a self, slots: [u32; 2], states: [&'a State; 2]) -> Meeting<'a> {
        let sides = [0, 1].both(|side| Side::new(self.bodies, slots[side], states[side]));
        Meeting { sides, materials: self.materials, field: self.field }
    }

    /// How far into the step both bodies' paths go.
    pub(super) fn horizon(&self, slots: [u32; 2]) -> f64 {
        slots.iter().fold(self.dt, |horizon, &slot| horizon.min(self.flights.paths[slot as usize].until))
    }

    pub(super) fn obstacle_first(&self, [a, b]: [u32; 2]) -> [u32; 2] {
        if self.is_dynamic(b) { [a, b] } else { [b, a] }
    }

    pub fn last_leg(&self, slot: u32) -> Leg {
        Leg { slot, start: self.bodies.states[slot as usize], path: self.flights.paths[slot as usize], until: self.dt }
    }

    /// Cuts a body's path short and sets it on another.
    pub(super) fn restart(&mut self, slot: u32, start: State, path: Path) {
        if let Some(ledger) = &mut self.ledger {
            ledger.book_path(slot, self.bodies, &self.flights.paths[slot as usize], self.field, path.since);
        }
        let leg = self.legs.is_some().then(|| Leg { until: path.since, ..self.last_leg(slot) });
        if let (Some(legs), Some(leg)) = (&mut self.legs, leg.filter(|leg| leg.path.is_moving())) {
            legs.push(leg);
        }
        let kink = self.kinks.is_some().then(|| self.kink(slot, &start, &path));
        if let (Some(kinks), Some(kink)) = (&mut self.kinks, kink) {
            kinks.push(kink);
        }
        (self.bodies.states[slot as usize], self.flights.paths[slot as usize]) = (start, path);
    }

    #[cold]
    fn kink(&self, slot: u32, start: &State, path: &Path) -> Kink {
        let along =
            |path: &Path, state: &State| if path.is_moving() { state.velocities() } else { Velocity::default() };
        Kink {
            time: self.clock + path.since,
            body: self.bodies.id(slot),
            pose: self.bodies.forms[slot as usize].shape_pose(start),
            before: along(&self.flights.paths[slot as usize], &self.state_at(slot, path.since, true)),
            after: along(path, start),
        }
    }

    /// Has a body wait where it is for the next step.
    pub(super) fn stop(&mut self, slot: u32, time: f64) {
        let state = self.state_at(slot, time, true);
        // Within a crowd, only the velocities at the end of the step add up to its momentum.
        let end = if self.is_crowded(slot) { self.flights.paths[slot as usize].end } else { state };
        let state = State { velocity: end.velocity, spin: end.spin, ..state };
        self.restart(slot, state, Path::standing(state, time, Course::Deferred));
    }

    pub(super) fn acceleration(&self, slot: u32) -> (DVec3, f64) {
        let slot = slot as usize;
        self.flights.paths[slot].acceleration(&self.bodies.states[slot], &self.bodies.dynamics[slot], self.field)
    }

    /// The faster of the visible spins at the two ends of the body's path.
    pub fn fastest_spin(&self, slot: u32) -> f64 {
        let (form, path) = (&self.bodies.forms[slot as usize], &self.flights.paths[slot as usize]);
        if form.swing == 0.0 || !path.is_moving() {
            return 0.0;
        }
        let bend = if path.course == Course::Free { 0.0 } else { f64::from(path.bend.turn.length()) / path.span() };
        form.fastest_spin(&self.bodies.states[slot as usize], &path.end).max(bend)
    }

    /// Around the rest of a moving body's path.
    pub(super) fn path_bounds(&self, slot: u32, margin: f64) -> Bounds {
        let (form, path) = (&self.bodies.forms[slot as usize], &self.flights.paths[slot as usize]);
        let (start, span) = (&self.bodies.states[slot as usize], path.until.min(self.dt) - path.since);
        Bounds::around(form, start, margin).along(
            start,
            &path.end,
            span,
            form.swing * (self.fastest_spin(slot) * span).min(2.0),
        )
    }

    /// Sums a pair's struck contacts, each with its second body's position, into one report.
    pub(super) fn describe<'c>(
        &self,
        slots: [u32; 2],
        time: f64,
        struck: impl Iterator<Item = (&'c Contact, DVec3)>,
        before: [&State; 2],
        after: [&State; 2],
    ) -> Option<Impact> {
        let (mut impulse, mut arm, mut normal, mut origin) = (0.0, DVec3::ZERO, DVec3::ZERO, DVec3::ZERO);
        for (contact, position) in struck {
            let weight = f64::from(contact.strike.impulse);
            arm += (contact.arms[1] + contact.spread(contact.strike.offset)).as_dvec3() * weight;
            normal += contact.normal.as_dvec3() * weight;
            (impulse, origin) = (impulse + weight, position);
        }
        (impulse > 0.0).then(|| Impact {
            time: self.clock + time,
            bodies: slots.both(|slot| self.bodies.id(slot)),
            point: origin + arm / impulse + 0.0,
            normal: normal.normalize_or_zero() + 0.0,
            impulse,
            before: before.map(|state| state.without_negative_zeros().velocities()),
            after: after.map(|state| state.without_negative_zeros().velocities()),
        })
    }
}
