//! One contact's part in an impact, by Poisson's rule: compress until nothing approaches, then give back
//! the restitution's share of that impulse. Friction acts in both phases.

use super::rows::{Goal, Load, Rows, Screw};
use crate::lanes::{Lanes, Real, V3};

#[derive(Clone, Copy)]
pub(super) struct Blow<L, const N: usize> {
    /// The relative motion before the impact.
    pub before: Screw<L>,
    /// The same, with the slip enlarged so that ending it leaves the tangential restitution's share reversed.
    aim: Screw<L>,
    goal: Goal<L, N>,
    compression: Load<L, N>,
    load: Load<L, N>,
}

impl<L: Lanes, const N: usize> Blow<L, N> {
    /// `mass` is zero for the points that take no part.
    #[inline(always)]
    pub fn new(before: Screw<L>, mass: [L; N], tangential_restitution: L) -> Self {
        let (grow, one) = (L::splat(1.0) + tangential_restitution, L::splat(1.0));
        let aim = Screw {
            linear: before.linear.scale(V3::new(grow, grow, one)),
            angular: before.angular.scale(V3::new(one, one, grow)),
        };
        let goal = Goal { mass, push: [L::zero(); N], floor: [L::zero(); N] };
        Blow { before, aim, goal, compression: Load::zero(), load: Load::zero() }
    }

    /// One sweep, on the changes of the two bodies' velocities. Returns the impulse that it added.
    #[inline(always)]
    pub fn sweep(&mut self, rows: &Rows<L, N>, changes: &mut [Screw<L>; 2]) -> Screw<L> {
        let added = rows.relax(&mut self.load, &(self.aim + rows.relative(*changes)), &self.goal);
        *changes = rows.apply(&added, *changes);
        added
    }

    /// Ends the compression, and applies the least that the rebound must give.
    #[inline(always)]
    pub fn rebound(&mut self, rows: &Rows<L, N>, restitution: L, changes: &mut [Screw<L>; 2]) {
        self.compression = self.load;
        self.load = Load { friction: V3::zero(), ..self.compression.times(restitution) };
        self.goal.floor = self.load.normal;
        *changes = rows.apply(&rows.wrench(&self.load), *changes);
    }

    /// The impulse so far.
    #[inline(always)]
    pub fn total(&self) -> Load<L, N> {
        self.load.plus(&self.compression)
    }

    /// If every impulse is scaled by s, the bodies gain `s·linear + s²·quadratic/2` of energy here.
    #[inline(always)]
    pub fn work(&self, rows: &Rows<L, N>, changes: [Screw<L>; 2]) -> (L, L) {
        let wrench = rows.wrench(&self.total());
        (wrench.dot(self.before), wrench.dot(rows.relative(changes)))
    }
}

/// The share of an impact that gains no energy. It is below one only where several points and high friction
/// defeat Poisson's rule.
#[inline(always)]
pub(super) fn safe_share<L: Real>(linear: L, quadratic: L) -> L {
    let limit = -(linear + linear);
    L::select(quadratic.gt(limit.greater(L::zero())), (limit / quadratic).greater(L::zero()), L::splat(1.0))
}

/// Where [`Rows::pressure`] acts, along the two tangents, and then its impulse.
#[inline(always)]
pub(super) fn place_and_impulse<L: Real>(pressure: V3<L>) -> V3<L> {
    let per_impulse = (L::splat(1.0) / pressure.x).only(pressure.x.gt(L::zero()));
    V3::new(-pressure.z * per_impulse, pressure.y * per_impulse, pressure.x)
}
