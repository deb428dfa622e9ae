//! What a step reports.

use crate::BodyId;
use glam::DVec3;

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
/// In a crowd (a large group of bodies that touch, or a dead body tumbling over a mesh) a pair has at most one impact a step, and `before` and `after`
/// are the velocities at the step's two ends.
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
