//! Kinematic bodies that are told where to be, not how to move.

use super::State;
use crate::Velocity;
use carom_geometry::Pose;
use std::collections::BTreeMap;

/// By slot: where the next step must take the body, or `None` if it has arrived and must stop.
pub(crate) type Targets = BTreeMap<u32, Option<Pose>>;

/// The steady motion that takes `state` to `target` in `dt`, turning the shorter way.
pub(super) fn motion_to(state: &State, target: &Pose, dt: f64) -> Velocity {
    let turn = target.rotation * state.rotation.conjugate();
    let (half_sine, turn) = (turn.xyz().length(), if turn.w < 0.0 { -turn } else { turn });
    // A turn of a few roundings is none, and must not keep what stands on the body awake.
    let per_sine = if half_sine > 1e-14 { 2.0 * libm::atan2(half_sine, turn.w) / half_sine } else { 0.0 };
    let shift = target.position - state.position;
    let arrived = shift.length() <= 4.0 * f64::EPSILON * state.position.length();
    Velocity {
        linear: if arrived { Default::default() } else { shift / dt },
        angular: turn.xyz() * (per_sine / dt) + 0.0,
    }
}
