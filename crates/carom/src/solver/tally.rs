//! The work that contact impulses do, for the energy ledger: each impulse times the mean of the velocities
//! before and after it, which adds up to the change of kinetic energy exactly.

use super::Inertial;
use super::batch::Batch;
use super::response::Kick;
use super::rows::{Load, Rows, Screw};
use super::table::Table;
use crate::lanes::{Lanes, Real, V3};
use crate::narrow::Features;

/// What one contact did, in joules. The four kinds add up to the work on the relative motion of the surfaces.
#[derive(Clone, Copy, Default)]
pub(crate) struct Work<T = f32> {
    /// Along the normal, but for a spring's elastic part.
    pub normal: T,
    pub elastic: T,
    pub friction: T,
    pub rolling: T,
    /// On each body.
    pub bodies: [T; 2],
}

impl<L: Real<Scalar = f32>> Work<L> {
    #[inline(always)]
    pub(super) fn zero() -> Self {
        Work { normal: L::zero(), elastic: L::zero(), friction: L::zero(), rolling: L::zero(), bodies: [L::zero(); 2] }
    }

    #[inline(always)]
    pub(super) fn lane(&self, index: usize) -> Work {
        let [normal, elastic, friction, rolling, a, b] =
            [&self.normal, &self.elastic, &self.friction, &self.rolling, &self.bodies[0], &self.bodies[1]]
                .map(|work| work.lane(index));
        Work { normal, elastic, friction, rolling, bodies: [a, b] }
    }
}

impl<L: Lanes> Work<L> {
    /// Adds the work of a `wrench` and a resisting `torque`, given the bodies' mean `velocities`.
    #[inline(always)]
    pub(super) fn add<const N: usize>(
        &mut self,
        rows: &Rows<L, N>,
        wrench: Screw<L>,
        torque: V3<L>,
        velocities: [Screw<L>; 2],
        conveyor: Screw<L>,
    ) {
        let (first, second) =
            (rows.relative([velocities[0], Screw::zero()]), rows.relative([Screw::zero(), velocities[1]]));
        let slip = first + second + conveyor;
        let normal =
            wrench.linear.z * slip.linear.z + wrench.angular.x * slip.angular.x + wrench.angular.y * slip.angular.y;
        self.normal = self.normal + normal;
        self.friction = self.friction
            + wrench.linear.x * slip.linear.x
            + wrench.linear.y * slip.linear.y
            + wrench.angular.z * slip.angular.z;
        self.rolling = self.rolling + torque.dot(slip.angular);
        for (work, motion) in self.bodies.iter_mut().zip([first, second]) {
            *work = *work + wrench.dot(motion) + torque.dot(motion.angular);
        }
    }
}

/// Follows one batch through the kicks of a step.
#[derive(Clone, Copy)]
pub(super) struct Tally<L, const N: usize> {
    pub work: Work<L>,
    uniform: [Screw<L>; 2],
    conveyor: Screw<L>,
    /// As they were after the last kick.
    deviations: [Screw<L>; 2],
    load: Load<L, N>,
    torque: V3<L>,
    /// The wrench of the impacts since.
    pub struck: Screw<L>,
}

impl<L: Lanes, const N: usize> Tally<L, N> {
    #[inline(always)]
    pub fn new<'a>(batch: &Batch<L, N>, body: impl Fn(usize, usize) -> &'a Inertial, conveyor: Screw<L>) -> Self {
        Tally {
            work: Work::zero(),
            uniform: [Screw::of_body(|lane| body(lane, 0)), Screw::of_body(|lane| body(lane, 1))],
            conveyor,
            deviations: [Screw::zero(); 2],
            load: batch.load,
            torque: batch.resisting(),
            struck: Screw::zero(),
        }
    }

    /// Books a kick, once all its colours are done.
    #[inline(always)]
    pub fn book(&mut self, batch: &Batch<L, N>, table: &Table, kick: Kick) {
        let (rows, after) = (&batch.rows, table.velocities::<L, true>(&batch.seats));
        let mut mean = self.uniform;
        for side in 0..2 {
            mean[side] = mean[side] + (self.deviations[side] + after[side]) * L::splat(0.5);
        }
        let carried = L::splat(if kick.half { -0.5 } else { 0.0 });
        let wrench = rows.wrench(&batch.load.plus(&self.load.times(carried))) + self.struck;
        self.work.add(rows, wrench, batch.resisting() + self.torque * carried, mean, self.conveyor);
        if batch.features.has(Features::SPRING) {
            let motion = rows.relative(mean);
            for (point, (_, impulse)) in
                batch.extras().springs.shares(rows, &batch.gaps::<true>(table, kick.time), kick).into_iter().enumerate()
            {
                let elastic = impulse * rows.along_normal(&motion, point);
                (self.work.elastic, self.work.normal) = (self.work.elastic + elastic, self.work.normal - elastic);
            }
        }
        (self.deviations, self.load, self.torque, self.struck) = (after, batch.load, batch.resisting(), Screw::zero());
    }
}
