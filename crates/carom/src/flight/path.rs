//! Where a body is at any instant of the step.

use super::Field;
use crate::body::{Dynamics, Form, State};
use crate::lanes::{Quad, Quat, V3};
use crate::tolerance::SLOP;
use glam::{DQuat, DVec3, Vec3};
use serde::{Deserialize, Serialize};

/// A difference between two motions, at their end.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Deviation {
    pub shift: Vec3,
    pub turn: Vec3,
    pub velocity: Vec3,
    pub spin: Vec3,
}

impl Deviation {
    const NONE: Deviation = Deviation { shift: Vec3::ZERO, turn: Vec3::ZERO, velocity: Vec3::ZERO, spin: Vec3::ZERO };

    /// Adds a share of the pose and a share of the velocities.
    #[inline(always)]
    pub(super) fn add_to(&self, state: &mut State, of_pose: f64, of_velocity: f64, turning: bool) {
        state.position += self.shift.as_dvec3() * of_pose;
        state.velocity += self.velocity.as_dvec3() * of_velocity;
        state.spin += self.spin.as_dvec3() * of_velocity;
        if turning {
            state.rotation = turned(state.rotation, self.turn.as_dvec3() * of_pose);
        }
    }
}

#[inline(always)]
fn turned(rotation: DQuat, turn: DVec3) -> DQuat {
    let square = turn.length_squared();
    // Nearly every bend is so slight that the first terms of the series are exact.
    let by = if square < 1e-6 {
        DQuat::from_vec4((turn * (0.5 - square * (1.0 / 48.0))).extend(1.0 - square * (0.125 - square * (1.0 / 384.0))))
    } else {
        DQuat::from_array(Quat::<f64>::from_turn(V3::from_fn(|_| turn)).lane(0))
    };
    by * rotation
}

/// Whether a body turns enough in `span` for its uneven inertia to matter.
#[inline(always)]
fn tumbles(start: &State, end: &State, dynamics: &Dynamics, span: f64) -> bool {
    (start.spin.length_squared() + end.spin.length_squared()) * span * span > 1e-3
        && !dynamics.jointed
        && dynamics.inverse_inertia.max_element() > dynamics.inverse_inertia.min_element() * (1.0 + 1e-9)
}

fn limit_spin(state: &mut State, dynamics: &Dynamics, most: f64) {
    let (energy, most) = (dynamics.angular_energy(state), most.max(0.0));
    if energy > most {
        state.spin *= (most / energy).sqrt();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Course {
    /// Static.
    Still,
    /// Only a small island can be woken by an impact within the step.
    Asleep {
        crowd: bool,
    },
    Free,
    /// Bent by lasting contacts, whose forces change little within a step.
    Carried,
    /// Bent by a crowd, impacts and all, so that only its two ends are known.
    Crowded,
    /// Stopped short at a surface, with its velocity kept for the next step.
    Deferred,
}

/// A body's motion from its stored [`State`], which holds at `since`, to its `end` at `until`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Path {
    pub end: State,
    /// Seconds into the step.
    pub since: f64,
    /// The end of the step, unless an event is due that will set the body on another path.
    pub until: f64,
    /// From free flight.
    pub bend: Deviation,
    pub course: Course,
}

impl Path {
    pub const STILL: Path =
        Path { end: State::ORIGIN, since: 0.0, until: f64::INFINITY, bend: Deviation::NONE, course: Course::Still };

    pub fn free(end: State, since: f64, until: f64) -> Path {
        Path { end, since, until, bend: Deviation::NONE, course: Course::Free }
    }

    pub fn standing(end: State, since: f64, course: Course) -> Path {
        Path { end, since, course, ..Path::STILL }
    }

    #[inline]
    pub fn span(&self) -> f64 {
        self.until - self.since
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.course, Course::Free | Course::Carried | Course::Crowded)
    }

    /// Takes the solver's result: a `deviation` from uniform motion over the path, and for a jointed body its last
    /// `rotation`.
    #[inline(always)]
    pub fn deviate(
        &mut self,
        start: &State,
        dynamics: &Dynamics,
        deviation: &Deviation,
        rotation: Option<Quad>,
        course: Course,
    ) {
        let span = self.span();
        let (gain, spin_gain) = (self.end.velocity - start.velocity, self.end.spin - start.spin);
        let fall = self.end.position - start.position - start.velocity * span;
        // The turn is measured from the flight, which is exact at any spin.
        self.bend = Deviation {
            shift: deviation.shift - fall.as_vec3(),
            turn: deviation.turn - (spin_gain * (0.5 * span)).as_vec3(),
            velocity: deviation.velocity - gain.as_vec3(),
            spin: deviation.spin - spin_gain.as_vec3(),
        };
        self.bend.add_to(&mut self.end, 1.0, 1.0, rotation.is_none());
        self.course = course;
        if let Some(rotation) = rotation {
            let rotation = DQuat::from_array(rotation.map(f64::from)).normalize();
            let turn = rotation * std::mem::replace(&mut self.end.rotation, rotation).conjugate();
            // The series of the arcsine. Only the path between its ends depends on it.
            let square = turn.xyz().length_squared();
            self.bend.turn = (turn.xyz() * (2.0 + square * (1.0 / 3.0 + 0.15 * square)).copysign(turn.w)).as_vec3();
        } else if tumbles(start, &self.end, dynamics, span) {
            // The solver took the flight's change of spin for a steady torque, and the inertia for fixed. Neither
            // may add energy: only the contacts and the user's torque do work.
            let mean = 0.5 * (start.spin + self.end.spin);
            let work = dynamics.inertia_between(start.rotation, self.bend.spin.as_dvec3(), mean)
                + dynamics.torque.dot(mean) * span;
            limit_spin(&mut self.end, dynamics, dynamics.angular_energy(start) + work);
        }
    }

    /// Whether its forces changed so much on the way that [`Path::at`], which takes them for steady, is wrong.
    pub fn is_rough(&self, form: &Form) -> bool {
        let (Deviation { shift, turn, velocity, spin }, half) = (self.bend, 0.5 * self.span() as f32);
        f64::from(shift.distance(velocity * half)) + f64::from(turn.distance(spin * half)) * form.swing
            > SLOP * form.size
    }

    /// The state `time` seconds into the step. Without `turning` the rotation is not worked out.
    pub fn at(&self, start: &State, dynamics: &Dynamics, field: &Field, time: f64, turning: bool) -> State {
        if !self.is_moving() || time <= self.since {
            return *start;
        }
        if time >= self.until {
            return self.end;
        }
        let mut state = field.fly_one(start, dynamics, time - self.since, turning);
        let share = (time - self.since) / self.span();
        match self.course {
            Course::Carried => self.bend.add_to(&mut state, share * share, share, turning),
            Course::Crowded => self.bend.add_to(&mut state, share, share, turning),
            _ => return state,
        }
        if turning && tumbles(start, &self.end, dynamics, self.span()) {
            let (first, last) = (dynamics.angular_energy(start), dynamics.angular_energy(&self.end));
            limit_spin(&mut state, dynamics, first + (last - first) * share);
        }
        state
    }

    /// What the velocities of [`Path::at`] lack to be the rates at which its pose changes.
    #[inline]
    pub fn lag(&self, time: f64) -> (DVec3, DVec3) {
        let span = self.span();
        let (rate, share) = match self.course {
            Course::Carried => (2.0 * (time - self.since) / (span * span), (time - self.since) / span),
            Course::Crowded => (1.0 / span, (time - self.since) / span),
            _ => return (DVec3::ZERO, DVec3::ZERO),
        };
        let Deviation { shift, turn, velocity, spin } = self.bend;
        (shift.as_dvec3() * rate - velocity.as_dvec3() * share, turn.as_dvec3() * rate - spin.as_dvec3() * share)
    }

    /// The rate at which its position changes at `time`, when it is in `state`.
    pub fn velocity_of_pose(&self, state: &State, time: f64) -> DVec3 {
        if self.is_moving() { state.velocity + self.lag(time).0 } else { DVec3::ZERO }
    }

    /// The mean acceleration of its pose, and a bound on how far the true one strays from it.
    pub fn acceleration(&self, start: &State, dynamics: &Dynamics, field: &Field) -> (DVec3, f64) {
        let span = self.span();
        if !self.is_moving() || span <= 0.0 {
            return (DVec3::ZERO, 0.0);
        }
        let mut mean = field.steady(dynamics);
        let mut air = DVec3::ZERO;
        if field.air_density * (dynamics.drag + dynamics.lift.abs()) + dynamics.damping[0] > 0.0 {
            air = (self.end.velocity - self.bend.velocity.as_dvec3() - start.velocity) / span - mean;
        }
        if self.course == Course::Carried {
            mean += self.bend.shift.as_dvec3() * (2.0 / (span * span));
        }
        (mean + air, air.length())
    }
}
