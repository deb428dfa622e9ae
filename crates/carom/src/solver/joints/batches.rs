//! A group's batches of one size of joint, and the parallel loops over them.
#![allow(unsafe_code)]

use super::limbs::{Limb, Posture};
use super::rows::{Effect, JointRows};
use crate::joint::Tie;
use crate::lanes::{Lanes, V3};
use crate::solver::batches::{Common, each, lanes_of};
use crate::solver::response::Kick;
use crate::solver::rows::Screw;
use crate::solver::table::{MOST_LANES, Seats, Table};
use crate::solver::{Inertial, Link};
use crate::workers::{Workers, prefetch};

#[repr(C)]
pub(in crate::solver) struct JointBatch<L, const N: usize> {
    links: [u32; 2],
    /// The rows in the order of the joints' own ends, and the same with a dynamic one in place of a second that is not.
    reads: Seats,
    writes: Seats,
    postures: [[u32; MOST_LANES]; 2],
    /// One where the second end is not dynamic.
    swapped: L,
    rows: JointRows<L, N>,
}

/// Follows one batch's work on its bodies through the kicks of a step, as a [`Tally`](crate::solver::tally) does.
#[derive(Clone, Copy)]
struct JointTally<L> {
    work: [L; 2],
    uniform: [Screw<L>; 2],
    deviations: [Screw<L>; 2],
    effect: Effect<L>,
}

pub(in crate::solver) struct JointBatches<L, const N: usize> {
    count: usize,
    /// Never shrinks, so that it is not filled twice.
    batches: Vec<JointBatch<L, N>>,
    tallies: Vec<JointTally<L>>,
}

impl<L, const N: usize> Default for JointBatches<L, N> {
    fn default() -> Self {
        JointBatches { count: 0, batches: Vec::new(), tallies: Vec::new() }
    }
}

impl<L: Lanes, const N: usize> JointRows<L, N> {
    pub fn blank() -> Self {
        // SAFETY: the rows are numbers, flags and an `Option<Box>`, for all of which zero is valid.
        unsafe { std::mem::zeroed() }
    }
}

impl<L: Lanes, const N: usize> JointBatches<L, N> {
    pub fn used(&mut self) -> &mut [JointBatch<L, N>] {
        &mut self.batches[..self.count]
    }

    /// `ranges` are each batch's links, and the table has `rows`.
    pub(super) fn prepare(
        &mut self,
        ranges: &[[u32; 2]],
        links: &[Link],
        rows: u32,
        common: &Common,
        substep: f32,
        workers: Workers,
    ) {
        self.count = ranges.len();
        if self.batches.len() < self.count {
            // SAFETY: a batch is numbers, flags and an `Option<Box>`, for all of which zero is valid.
            self.batches.resize_with(self.count, || unsafe { std::mem::zeroed() });
        }
        each::<L, _>(
            self.used(),
            workers,
            #[inline(always)]
            |index, batch| {
                batch.links = ranges[index];
                for link in links[batch.links[1] as usize..].iter().take(L::WIDTH) {
                    common.joints.prefetch(link);
                }
                let lanes = lanes_of::<L>(batch.links, links);
                for (lane, link) in lanes.iter().enumerate().take(L::WIDTH) {
                    let [a, b] = link.ends().map(|body| common.row(body));
                    batch.reads.set(lane, [a, b]);
                    batch.writes.set(lane, [a, if b == 0 { a } else { b }]);
                    let fixed = rows + (batch.links[0] + lane as u32).min(batch.links[1] - 1);
                    [batch.postures[0][lane], batch.postures[1][lane]] =
                        [a, b].map(|row| if row == 0 { fixed } else { row });
                }
                batch.swapped = L::from_fn(|lane| f32::from(lanes[lane].swapped));
                // SAFETY: these joints are written only by this group, after all its batches are prepared.
                let lane =
                    |lane: usize| (unsafe { common.joints.ties.read(lanes[lane].index as usize) }, lanes[lane].ends());
                batch.rows.fill(lane, &common.joints, common.span, substep);
            },
        );
    }

    /// The `batches` are of one colour. Without a kick it is the warm start.
    #[inline]
    pub(super) fn sweep(
        batches: &mut [JointBatch<L, N>],
        table: &Table,
        postures: &[Posture],
        kick: Option<Kick>,
        workers: Workers,
    ) {
        each::<L, _>(
            batches,
            workers,
            #[inline(always)]
            |_, batch| {
                prefetch(
                    std::ptr::from_ref(batch).wrapping_add(1),
                    std::mem::offset_of!(JointBatch<L, N>, rows) + JointRows::<L, N>::HOT_BYTES,
                );
                let limbs = [
                    Limb::gather(|lane| &postures[batch.postures[0][lane] as usize]),
                    Limb::gather(|lane| &postures[batch.postures[1][lane] as usize]),
                ];
                let [first, second] = table.shifts::<L>(&batch.reads);
                let [a, b] =
                    batch.rows.sweep(&limbs, second.linear - first.linear, table.velocities(&batch.reads), kick);
                let swapped = batch.swapped.gt(L::zero());
                let b = Screw {
                    linear: V3::select(swapped, a.linear, b.linear),
                    angular: V3::select(swapped, a.angular, b.angular),
                };
                table.set_velocities(&batch.writes, [a, b]);
            },
        );
    }

    /// Starts to follow the work, once the warm start is done.
    pub(super) fn open_tallies(&mut self, links: &[Link], common: &Common) {
        self.tallies.clear();
        let fixed = Inertial::default();
        for batch in self.batches[..self.count].iter().filter(|_| common.works.is_some()) {
            let lanes = lanes_of::<L>(batch.links, links);
            let body = |side: usize| {
                Screw::of_body(|lane| common.inertials.get(lanes[lane].ends()[side] as usize).unwrap_or(&fixed))
            };
            let (uniform, deviations) = ([body(0), body(1)], [Screw::zero(); 2]);
            self.tallies.push(JointTally { work: [L::zero(); 2], uniform, deviations, effect: batch.rows.effect });
        }
    }

    /// Books a kick, once all its colours are done.
    pub(super) fn book(&mut self, table: &Table, kick: Kick) {
        for (tally, batch) in self.tallies.iter_mut().zip(&self.batches) {
            let after = table.velocities::<L>(&batch.reads);
            let mean = [0, 1].map(|side| tally.uniform[side] + (tally.deviations[side] + after[side]) * L::splat(0.5));
            let work = batch.rows.effect.plus(&tally.effect, L::splat(kick.share() - 1.0)).work(mean);
            tally.work = [0, 1].map(|side| tally.work[side] + work[side]);
            (tally.deviations, tally.effect) = (after, batch.rows.effect);
        }
    }

    pub(super) fn store(&mut self, links: &[Link], common: &Common, substep: f32, workers: Workers) {
        let (tallies, joints) = (&self.tallies, &common.joints);
        each::<L, _>(
            &mut self.batches[..self.count],
            workers,
            #[inline(always)]
            |index, batch| {
                let own = &links[batch.links[0] as usize..batch.links[1] as usize];
                links[batch.links[1] as usize..]
                    .iter()
                    .take(L::WIDTH)
                    .for_each(|link| joints.ties.prefetch(link.index as usize, size_of::<Tie>()));
                // SAFETY: a joint is in one batch, which writes its lanes one after another.
                let lane = |lane: usize| unsafe {
                    (joints.ties.claim(own[lane].index as usize), joints.pulls.claim(own[lane].index as usize))
                };
                batch.rows.store(own.len(), lane, joints, common.span, substep);
                if let Some(tally) = tallies.get(index) {
                    (0..own.len()).for_each(|at| lane(at).0.work.bodies = tally.work.map(|work| work.lane(at)));
                }
            },
        );
    }
}
