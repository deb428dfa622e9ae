//! The signs that one body has come to rest.

use crate::BodyId;
use crate::body::{Dynamics, Form, State};
use glam::{DQuat, DVec3, Vec3};
use serde::{Deserialize, Serialize};

/// Speeds are in sizes a second, of the centre and of the furthest point together.
const SLOW: f32 = 0.1;
/// The limit for the moving average, in which jitter cancels.
const DRIFT: f32 = 0.02;
/// Below this a motion is rounding, however steady.
const STILL: f32 = 2e-4;
/// The same in a crowd, whose friction is not solved to the end.
const CREEP: f32 = 5e-3;
/// The moving average forgets in this many seconds.
const MEMORY: f32 = 0.1;
/// A motion that has not slowed for this long is no vibration, and will not die away.
const COASTING: f32 = 0.2;

/// Why a body is awake, from [`World::why_awake`](crate::World::why_awake).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Wakefulness {
    /// Sleep is switched off for the world.
    SleepOff,
    /// It is static or kinematic, and those never sleep.
    NotDynamic,
    /// A force or torque acts on it.
    Pushed,
    /// Its momentum or angular momentum, and so its kinetic energy, is above the threshold: 10% of half its
    /// width a second, at its furthest point.
    Moving,
    /// The moving average of its motion is above a fifth of that.
    Drifting,
    /// It is slow but not slowing down: it rolls on, or has begun to fall or slide.
    Unbalanced,
    /// It rests on too few points.
    Unsupported,
    /// It touches a conveyor or a moving kinematic body, or is jointed to one.
    MovingSupport,
    /// It shows every sign of rest, but not for long enough yet.
    #[default]
    Settling,
    /// Its island is being eased to a stop.
    Easing,
    /// It is ready to sleep, and this body of its island is not.
    KeptAwakeBy(BodyId),
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Calm {
    /// For how long it has shown every sign of rest.
    pub time: f32,
    /// For how long it has been eased.
    pub eased: f32,
    pub reason: Wakefulness,
    /// The moving averages of its shift and of its turn, once it is slow.
    mean: Option<[Vec3; 2]>,
    /// The shift and turn of the step before.
    last: [Vec3; 2],
    /// Where that step ended. Being moved out of an overlap since then is motion too, unless the body sinks back.
    pose: (DVec3, DQuat),
    coasting: f32,
}

fn speed_of([shift, turn]: [Vec3; 2]) -> f32 {
    (shift.length_squared() + turn.length_squared()).sqrt()
}

impl Calm {
    /// Whether it is so still that it must be in equilibrium, on however few points.
    pub fn is_still(&self) -> bool {
        speed_of(self.last) < 10.0 * STILL
    }

    #[inline]
    pub fn observe(&mut self, form: &Form, dynamics: &Dynamics, start: &State, end: &State, crowded: bool, dt: f64) {
        let (per_size, radius) = (1.0 / form.size, form.radius);
        let speed_squared =
            (end.velocity.length_squared() + end.spin.length_squared() * radius * radius) * per_size * per_size;
        if dynamics.force != DVec3::ZERO || dynamics.torque != DVec3::ZERO {
            *self = Calm { reason: Wakefulness::Pushed, ..Calm::default() };
        } else if speed_squared > f64::from(SLOW * SLOW) {
            // Most bodies were moving a step ago too, and have nothing to forget.
            if !matches!(self.reason, Wakefulness::Moving) {
                *self = Calm { reason: Wakefulness::Moving, ..Calm::default() };
            }
        } else {
            // What it has really moved: under load, a body that stands still can end each step with a velocity.
            let (position, rotation) = if self.mean.is_some() { self.pose } else { (start.position, start.rotation) };
            self.pose = (end.position, end.rotation);
            let turn = (end.rotation * rotation.conjugate()).xyz() * (2.0 * radius);
            self.follow(
                [end.position - position, turn].map(|moved| (moved * (per_size / dt)).as_vec3()),
                if crowded { CREEP } else { STILL },
                dt as f32,
            );
        }
    }

    fn follow(&mut self, motion: [Vec3; 2], still: f32, dt: f32) {
        let (speed, share) = (speed_of(motion), dt / (dt + MEMORY));
        // Two steps go in together, so that a flicker between two poses cancels whole.
        let paired = [0, 1].map(|part| 0.5 * (motion[part] + self.last[part]));
        let mean = self.mean.map_or(motion, |mean| [0, 1].map(|part| mean[part] + (paired[part] - mean[part]) * share));
        let reverses = motion[0].dot(self.last[0]) + motion[1].dot(self.last[1]) < 0.0;
        let steady = !reverses && speed > still && speed >= speed_of(self.last) * (1.0 - 0.1 * dt);
        (self.mean, self.last, self.coasting) = (Some(mean), motion, if steady { self.coasting + dt } else { 0.0 });
        self.time += dt;
        if speed_of(mean) > DRIFT {
            (self.time, self.reason) = (0.0, Wakefulness::Drifting);
        } else if self.coasting > COASTING {
            (self.time, self.reason) = (0.0, Wakefulness::Unbalanced);
        } else if !matches!(self.reason, Wakefulness::Unsupported | Wakefulness::MovingSupport) {
            self.reason = Wakefulness::Settling;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_second(speed: impl Fn(u32) -> f32) -> Calm {
        let mut calm = Calm::default();
        (0..60).for_each(|step| calm.follow([Vec3::Y * speed(step), Vec3::ZERO], STILL, 1.0 / 60.0));
        calm
    }

    #[test]
    fn a_flicker_between_two_poses_is_rest() {
        assert!(after_a_second(|step| if step % 2 == 0 { 0.4 } else { -0.4 }).time > 0.5);
    }

    #[test]
    fn a_steady_creep_is_not() {
        assert_eq!(after_a_second(|_| 0.01).reason, Wakefulness::Unbalanced);
    }
}
