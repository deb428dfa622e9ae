//! The errors of a joint. Its force explains a part, the *sag*. The rest is left out of the solve, so that it gives
//! the bodies no speed: a little is wound in slowly, and much is [mended](super::mend).

use crate::joint::Axis;
use crate::lanes::Real;
use crate::tolerance::{ANGULAR_GIVE, CLOSING_SPEED, TORN};

/// The share of a small spare error that is wound in every second.
const WINDING: f32 = 6.0;

/// A joint that is jammed and let go flings its bodies at no more than about this many sizes a second.
const RECOIL: f64 = 500.0;

/// What a row's errors are measured by.
#[derive(Clone, Copy)]
pub(super) struct Scale<L> {
    pub size: L,
    /// See [`Tie::give`](crate::joint::Tie::give).
    pub give: L,
    pub fastest: L,
}

impl<L: Real> Scale<L> {
    #[inline(always)]
    pub fn new(size: L, give: L) -> Self {
        Scale { size, give, fastest: size * L::splat(CLOSING_SPEED) }
    }

    #[inline(always)]
    pub fn of(self, axis: Axis) -> Self {
        if axis.is_angular() {
            Scale { size: L::splat(1.0), give: L::splat(ANGULAR_GIVE), fastest: L::splat(0.1 * CLOSING_SPEED) }
        } else {
            self
        }
    }

    /// The most error that a row answers to. Stiff rows could store any energy when something jams them.
    #[inline(always)]
    pub fn reach(self, substep: f32) -> L {
        self.give.lesser(self.size * L::splat(RECOIL * f64::from(substep)))
    }

    /// A `spare` error as a share of what tears the joint.
    #[inline(always)]
    pub fn tear(self, spare: L) -> L {
        spare.greater(-spare) / (self.give * L::splat(TORN))
    }
}

/// How a solve takes over from the last.
#[derive(Clone, Copy)]
pub(super) struct Start<L> {
    /// Stiffness follows the substep, so the same force now takes this many times the sag.
    pub softening: L,
    pub winding: L,
}

/// The numbers of a [`Start`] of `span` seconds. A substep of zero is none.
pub(super) fn seed(last_substep: f32, substep: f32, span: f32) -> [f32; 2] {
    let ratio = if last_substep > 0.0 { substep / last_substep } else { 1.0 };
    [ratio * ratio, (WINDING * span).min(1.0)]
}

impl<L: Real> Start<L> {
    /// The part of an `error` to leave out, given the `sag` that the last solve left.
    #[inline(always)]
    pub fn spare(self, error: L, sag: L, scale: Scale<L>) -> L {
        // Becoming softer takes up error that is there, and adds none.
        let most = sag.greater(-sag).greater(error.greater(-error)).lesser(scale.give);
        let (spare, small) = (error - (sag * self.softening).lesser(most).greater(-most), scale.give * L::splat(TORN));
        spare - spare.lesser(small).greater(-small) * self.winding
    }
}
