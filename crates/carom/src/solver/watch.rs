//! Impacts within a crowd, each resolved in the substep in which it happens.

use super::blow::{Blow, safe_share};
use super::rows::{Load, Rows, Screw};
use crate::lanes::{Lanes, V3};

/// What one contact a lane needs for its impacts.
#[derive(Clone, Copy)]
pub(super) struct Watch<L> {
    /// A faster approach is an impact; infinite when none is looked for.
    pub speed: L,
    pub restitution: L,
    pub tangential_restitution: L,
    /// When the first impact was.
    pub time: L,
    /// The sum of the impacts' wrenches.
    pub wrench: Screw<L>,
}

/// The points that hit in the coming drift.
pub(super) struct Hit<L, const N: usize> {
    /// How soon the first does; infinite if none does.
    pub delay: L,
    /// Zero for the points that do not.
    mass: [L; N],
}

impl<L: Lanes, const N: usize> Hit<L, N> {
    #[inline(always)]
    pub fn happens(&self) -> L::Mask {
        self.delay.lt(L::splat(f64::INFINITY))
    }
}

impl<L: Lanes> Watch<L> {
    #[inline(always)]
    pub fn look<const N: usize>(
        &self,
        rows: &Rows<L, N>,
        load: &Load<L, N>,
        gaps: &[L; N],
        motion: &Screw<L>,
        substep: f32,
    ) -> Hit<L, N> {
        let (mut delay, mut mass) = (L::splat(f64::INFINITY), rows.mass);
        for (point, &gap) in gaps.iter().enumerate() {
            let approach = -rows.along_normal(motion, point);
            let unloaded = mass[point].gt(L::zero()) & !load.normal[point].gt(L::zero());
            let hits = unloaded & approach.gt(self.speed) & gap.lt(approach * L::splat(substep.into()));
            delay = L::select(hits, (gap / approach).lesser(delay), delay);
            mass[point] = mass[point].only(hits);
        }
        Hit { delay: delay.greater(L::zero()), mass }
    }

    /// Resolves a hit between its two bodies alone, and returns their changes of velocity. The rest of the
    /// crowd feels it through the sweeps that follow.
    #[inline(always)]
    pub fn strike<const N: usize>(
        &mut self,
        rows: &Rows<L, N>,
        hit: &Hit<L, N>,
        motion: Screw<L>,
        now: f32,
    ) -> [Screw<L>; 2] {
        let mut blow = Blow::new(motion, hit.mass, self.tangential_restitution);
        let mut changes = [Screw::zero(); 2];
        let sweeps = if N > 1 { 3 } else { 1 };
        for sweep in 0..2 * sweeps {
            if sweep == sweeps {
                blow.rebound(rows, self.restitution, &mut changes);
            }
            blow.sweep(rows, &mut changes);
        }
        let (linear, quadratic) = blow.work(rows, changes);
        let (share, happens) = (safe_share(linear, quadratic), hit.happens());
        let first = happens & !self.wrench.linear.z.gt(L::zero());
        self.time = L::select(first, hit.delay + L::splat(now.into()), self.time);
        self.wrench = self.wrench + rows.wrench(&blow.total()) * share.only(happens);
        // After a dead impact the contact lasts, and its impulses must be free to build up.
        self.speed = L::select(happens & !self.restitution.gt(L::zero()), L::splat(f64::INFINITY), self.speed);
        [changes[0] * share, changes[1] * share]
    }

    /// As [`Rows::pressure`], over all impacts.
    #[inline(always)]
    pub fn pressure(&self) -> V3<L> {
        V3::new(self.wrench.linear.z, self.wrench.angular.x, self.wrench.angular.y)
    }
}
