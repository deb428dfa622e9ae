//! The errors of a joint. Its force explains a part, the *sag*. The rest is left out of the solve, so that it gives
//! the bodies no speed: a little is wound in slowly, and much is [mended](super::mend).

use crate::joint::Axis;
use crate::lanes::Real;
use crate::tolerance::{ANGULAR_GIVE, CLOSING_SPEED, TORN};

/// The share of a small spare error that is wound in every second.
const WINDING: f32 = 6.0;

/// A loaded joint keeps an error of up to this many times its sag, which is what it had at a slower pace. Winding
/// that in against the load, for it to sag again later, would pump a bridge up.
const KEPT: f64 = 5.0;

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
    /// The part of an `error` to leave out, given the `sag` that the last solve left; and how far that is on the way to
    /// tearing the joint.
    #[inline(always)]
    pub fn spare(self, error: L, sag: L, scale: Scale<L>) -> (L, L) {
        // Becoming softer takes up error that is there, and adds none.
        let most = sag.greater(-sag).greater(error.greater(-error)).lesser(scale.give);
        let (elastic, small) = ((sag * self.softening).lesser(most).greater(-most), scale.give * L::splat(TORN));
        let loose = unexplained(error, elastic);
        (error - elastic - loose.lesser(small).greater(-small) * self.winding, loose.greater(-loose) / small)
    }
}

/// The part of an `error` that is to be undone, given the `sag` that its force explains.
#[inline(always)]
pub(super) fn unexplained<L: Real>(error: L, sag: L) -> L {
    let kept = sag * L::splat(KEPT);
    error - error.lesser(sag.greater(kept)).greater(sag.lesser(kept))
}
