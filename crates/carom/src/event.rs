//! What a step reports.

use crate::reuse::reusing_clone;
use crate::{BodyId, JointId, Pose};
use glam::DVec3;
use serde::{Deserialize, Serialize};

/// How fast a body moves and turns, in the world frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Velocity {
    /// Of the centre of mass, in m/s.
    pub linear: DVec3,
    /// In rad/s.
    pub angular: DVec3,
}

/// One pair's part in an impact.
///
/// In a crowd (a large group of bodies that touch, or a dead body tumbling over a mesh) a pair has at most one impact a
/// step, and `before` and `after` are the velocities at the step's two ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The true instant, on the clock of [`World::time`](crate::World::time).
    pub time: f64,
    /// The two bodies.
    pub bodies: [BodyId; 2],
    /// The mean of the contact points, weighted by their impulses.
    pub point: DVec3,
    /// From the first body to the second.
    pub normal: DVec3,
    /// The whole impulse along the normal, rebound included, in N·s.
    pub impulse: f64,
    /// Each body's velocity just before.
    pub before: [Velocity; 2],
    /// Each body's velocity just after.
    pub after: [Velocity; 2],
}

/// An instant within a step at which a body was set on a new path, from [`World::kinks`](crate::World::kinks).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Kink {
    /// On the clock of [`World::time`](crate::World::time).
    pub time: f64,
    /// The body.
    pub body: BodyId,
    /// Its shape's origin and axes.
    pub pose: Pose,
    /// How it came.
    pub before: Velocity,
    /// How it went on. A body that was [deferred](Stats::deferred) stands.
    pub after: Velocity,
}

/// A body in a sensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Sensed {
    /// The [sensor](crate::Body::sensor).
    pub sensor: BodyId,
    /// The dynamic or kinematic body.
    pub body: BodyId,
}

/// A joint that has broken, and has been removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BrokenJoint {
    /// Its id, which is stale now.
    pub joint: JointId,
    /// Its two bodies. `None` is the world.
    pub bodies: [Option<BodyId>; 2],
    /// The number from [`Joint::user_data`](crate::Joint::user_data).
    pub user_data: u64,
}

reusing_clone! {
    /// What happened in the last step, from [`World::events`](crate::World::events). Impacts are in
    /// [`World::impacts`](crate::World::impacts).
    ///
    /// Each list has the same order on every machine. When a body is removed, its touches end and it leaves its
    /// sensors in the next step, under its stale id.
    #[derive(Debug, Default, PartialEq, Eq)]
    #[non_exhaustive]
    pub struct Events {
        /// Pairs that had an impact or a lasting contact in this step and not in the one before, the lower id first.
        /// One of the two must [ask for it](crate::Body::report_touches).
        pub touch_began: Vec<[BodyId; 2]>,
        /// Such pairs that had one in the step before, and not in this one. Falling asleep ends no touch.
        pub touch_ended: Vec<[BodyId; 2]>,
        /// A body that crosses a sensor within the step is here and in `sensor_left`, so read this list first.
        pub sensor_entered: Vec<Sensed>,
        /// Bodies that are no longer in a sensor.
        pub sensor_left: Vec<Sensed>,
        /// Bodies that woke, in this step or by a change before it, ascending.
        pub woke: Vec<BodyId>,
        /// Bodies that fell asleep as it ended.
        pub fell_asleep: Vec<BodyId>,
        /// Joints that were overloaded.
        pub broken: Vec<BrokenJoint>,
        /// The bodies whose poses may have changed since the step before, ascending: those that are awake, kinematic
        /// ones under way, and any that were added or changed by hand.
        pub moved: Vec<BodyId>,
    }
}

impl Events {
    pub(crate) fn clear(&mut self) {
        macro_rules! clear {
            ($($list:ident)*) => {
                let Events { $($list),* } = self;
                $($list.clear();)*
            };
        }
        clear!(touch_began touch_ended sensor_entered sensor_left woke fell_asleep broken moved);
    }
}

/// How much work the last step was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Pairs of bodies whose bounds overlap.
    pub pairs: usize,
    /// Contacts that the solver worked on.
    pub contacts: usize,
    /// Points in those contacts.
    pub points: usize,
    /// Instants that were resolved one by one.
    pub events: usize,
    /// Bodies that stopped short at a surface and left the impact to the next step's solver: they had met
    /// 64 events already, or were deflected into a crowd. They lose part of a step and keep their velocity.
    pub deferred: usize,
}
