//! The launch that reaches a target.

use std::mem::MaybeUninit;

use carom_balls::{Effort, Goal, Spin, SpinParts};

use crate::predict::{CaromLaunch, DEFAULT_STEP};
use crate::query::filter::{CaromFilter, carom_filter_default};
use crate::status::{CaromStatus, Failure, Outcome, answer, given};
use crate::value::{CaromBodyId, CaromVec3, converted, twins};
use crate::world::{CaromWorld, read};

/// One of `CAROM_EFFORT_*`: what is given of a launch.
pub type CaromEffort = u32;
/// The speed. Of the arcs that land, the lowest that is clear.
pub const CAROM_EFFORT_SPEED: CaromEffort = 0;
/// The speed, and the highest arc.
pub const CAROM_EFFORT_LOB: CaromEffort = 1;
/// The angle above the horizontal, in radians.
pub const CAROM_EFFORT_ELEVATION: CaromEffort = 2;
/// How high the ball's centre gets above the world's origin.
pub const CAROM_EFFORT_APEX: CaromEffort = 3;

/// Spin about axes that go with a ball's velocity, in rad/s. It needs no conversion from a host's axes.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CaromSpinParts {
    /// Makes it dip. Backspin is negative.
    pub top: f64,
    /// Curves it to the right, as seen from behind.
    pub side: f64,
    /// Clockwise as seen from behind.
    pub corkscrew: f64,
}

twins!(CaromSpinParts, SpinParts: top side corkscrew);

/// What to aim at.
#[repr(C)]
pub struct CaromGoal<'a> {
    /// Where the ball's centre starts.
    pub from: CaromVec3,
    /// A point on a surface for the ball to touch first, or one in the air for its centre to pass through.
    pub target: CaromVec3,
    /// What `amount` is.
    pub effort: CaromEffort,
    /// A speed, an angle or a height.
    pub amount: f64,
    /// At the launch, in the world frame.
    pub spin: CaromVec3,
    /// Unless zero, these take the place of `spin`, which must then be zero.
    pub spin_parts: CaromSpinParts,
    /// The length of the world's steps.
    pub step: f64,
    /// The bodies that count.
    pub filter: CaromFilter<'a>,
}

/// A launch that reaches its target.
#[repr(C)]
pub struct CaromAimed {
    /// For `carom_body_launch`, or for a forecast.
    pub launch: CaromLaunch,
    /// Seconds to the target.
    pub time: f64,
}

impl CaromGoal<'_> {
    fn effort(&self) -> Outcome<Effort> {
        Ok(match self.effort {
            CAROM_EFFORT_SPEED => Effort::Speed(self.amount),
            CAROM_EFFORT_LOB => Effort::Lob(self.amount),
            CAROM_EFFORT_ELEVATION => Effort::Elevation(self.amount),
            CAROM_EFFORT_APEX => Effort::Apex(self.amount),
            other => return Err(Failure::unknown("effort", other)),
        })
    }

    fn spin(&self) -> Outcome<Spin> {
        if self.spin_parts == CaromSpinParts::default() {
            Ok(Spin::Vector(self.spin.into()))
        } else if self.spin == CaromVec3::default() {
            Ok(Spin::Parts(self.spin_parts.into()))
        } else {
            Err(Failure::invalid("spin", "cannot be given with `spin_parts`"))
        }
    }
}

/// By speed and without spin, among all bodies, at 60 steps a second. It lacks its two points and its `amount`.
#[unsafe(no_mangle)]
pub extern "C" fn carom_goal_default() -> CaromGoal<'static> {
    let (from, target, amount, spin, spin_parts) = Default::default();
    let (effort, step, filter) = (CAROM_EFFORT_SPEED, DEFAULT_STEP, carom_filter_default());
    CaromGoal { from, target, effort, amount, spin, spin_parts, step, filter }
}

/// Finds the launch with which a ball flies to a target and touches nothing on the way. The world is left as it is. If
/// there is none, the status is `CAROM_OUT_OF_REACH` or `CAROM_BLOCKED`.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_aim(
    world: Option<&CaromWorld>,
    ball: CaromBodyId,
    goal: Option<&CaromGoal>,
    out: Option<&mut MaybeUninit<CaromAimed>>,
) -> CaromStatus {
    answer(out, || {
        let goal = given("goal", goal)?;
        let (effort, spin, sieve) = (goal.effort()?, goal.spin()?, goal.filter.sieve()?);
        let goal = converted!(Goal, goal => from target step { effort, spin, filter: sieve.filter() });
        let aimed = carom_balls::aim(read(world)?, ball.into(), &goal)?;
        Ok(converted!(CaromAimed, aimed => launch time))
    })
}
