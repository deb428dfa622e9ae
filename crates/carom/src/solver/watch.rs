//! Impacts within a crowd, each resolved in the substep in which it happens.

use super::blow::{Blow, safe_share};
use super::rows::{Load, Rows, Screw};
use crate::lanes::{Lanes, Mask};

/// The points that hit in the coming drift.
pub(super) struct Hit<L, const N: usize> {
    /// How soon the first does; infinite if none does.
    pub delay: L,
    /// Zero for the points that do not.
    mass: [L; N],
}

/// What came of a [`Hit`].
pub(super) struct Outcome<L> {
    /// Of the bodies' velocities.
    pub changes: [Screw<L>; 2],
    pub wrench: Screw<L>,
}

impl<L: Lanes, const N: usize> Hit<L, N> {
    #[inline(always)]
    pub fn happens(&self) -> L::Mask {
        self.delay.lt(L::splat(f64::INFINITY))
    }

    /// An approach at over `speed` is an impact.
    #[inline(always)]
    pub fn look(
        speed: L,
        rows: &Rows<L, N>,
        load: &Load<L, N>,
        gaps: &[L; N],
        motion: &Screw<L>,
        substep: f32,
    ) -> Self {
        let (mut delay, mut mass) = (L::splat(f64::INFINITY), rows.mass);
        for (point, &gap) in gaps.iter().enumerate() {
            let approach = -rows.along_normal(motion, point);
            let unloaded = mass[point].gt(L::zero()) & !load.normal[point].gt(L::zero());
            let hits = unloaded & approach.gt(speed) & gap.lt(approach * L::splat(substep.into()));
            delay = L::select(hits, (gap / approach).lesser(delay), delay);
            mass[point] = mass[point].only(hits);
        }
        Hit { delay: delay.greater(L::zero()), mass }
    }

    /// Resolves it between its two bodies alone. The rest of the crowd feels it through the sweeps that follow.
    #[inline(always)]
    pub fn strike(&self, rows: &Rows<L, N>, motion: Screw<L>, restitution: L, tangential_restitution: L) -> Outcome<L> {
        let mut blow = Blow::new(motion, self.mass, tangential_restitution);
        let (mut changes, mut outcome) =
            ([Screw::zero(); 2], Outcome { changes: [Screw::zero(); 2], wrench: Screw::zero() });
        let mut going = self.happens();
        // The compression, and then the rebound of the lanes that have one.
        for _ in 0..2 {
            for _ in 0..if N > 1 { 3 } else { 1 } {
                blow.sweep(rows, &mut changes);
            }
            let (linear, quadratic) = blow.work(rows, changes);
            let share = safe_share(linear, quadratic);
            outcome.wrench = Screw::select(going, rows.wrench(&blow.total()) * share, outcome.wrench);
            for (kept, &change) in outcome.changes.iter_mut().zip(&changes) {
                *kept = Screw::select(going, change * share, *kept);
            }
            going = going & restitution.gt(L::zero());
            if !going.any() {
                break;
            }
            blow.rebound(rows, restitution, &mut changes);
        }
        outcome
    }
}
