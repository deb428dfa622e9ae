//! The torques that oppose rolling and twisting.

use super::rows::{Rows, Screw, TINY, largest_eigenvalue};
use crate::lanes::{Lanes, V3};

/// One contact's a lane, in its frame: x and y roll, and z twists.
#[derive(Clone, Copy)]
pub(super) struct Resistance<L> {
    /// The torque for each unit of normal force, and the inertia that it meets.
    rolling: (L, L),
    twisting: (L, L),
    pub load: V3<L>,
}

impl<L: Lanes> Resistance<L> {
    #[inline(always)]
    pub fn new<const N: usize>(rows: &Rows<L, N>, rolling: L, twisting: L, load: V3<L>) -> Self {
        let (x, y, z) = (rows.answer_moment(0).angular, rows.answer_moment(1).angular, rows.answer_moment(2).angular);
        let one = L::splat(1.0);
        Self { rolling: (rolling, one / largest_eigenvalue(x.x, y.y, x.y)), twisting: (twisting, one / z.z), load }
    }

    /// One sweep under a `normal` impulse. `carried` is the part of the load that is not in this kick.
    #[inline(always)]
    pub fn relax<const N: usize>(
        &mut self,
        rows: &Rows<L, N>,
        spin: V3<L>,
        normal: L,
        carried: L,
        bodies: [Screw<L>; 2],
    ) -> [Screw<L>; 2] {
        let spin = spin + rows.in_frame(bodies[1].angular - bodies[0].angular);
        let kept = self.load * carried;
        let old = self.load - kept;
        let (x, y) = (old.x - spin.x * self.rolling.1, old.y - spin.y * self.rolling.1);
        let share = (self.rolling.0 * normal / (x * x + y * y + L::splat(TINY)).sqrt()).lesser(L::splat(1.0));
        let limit = self.twisting.0 * normal;
        let new = V3::new(x * share, y * share, (old.z - spin.z * self.twisting.1).lesser(limit).greater(-limit));
        self.load = new + kept;
        rows.apply_moment(new - old, bodies)
    }
}
