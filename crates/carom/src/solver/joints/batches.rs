//! A cell's batches of one size of joint, and the parallel loops over them.
#![allow(unsafe_code)]

use super::limbs::{Limb, Posture};
use super::rows::{Effect, JointRows};
use crate::joint::Tie;
use crate::lanes::Lanes;
use crate::reuse::grow;
use crate::solver::batches::{Common, each, lanes_of};
use crate::solver::cell::Site;
use crate::solver::layout::Run;
use crate::solver::response::Kick;
use crate::solver::rows::Screw;
use crate::solver::table::{Seats, Table};
use crate::solver::{Inertial, Link};
use crate::workers::{Workers, prefetch};

#[repr(C)]
struct JointBatch<L, const N: usize> {
    links: [u32; 2],
    /// If the ledger is on.
    tally: Option<Box<JointTally<L>>>,
    /// The rows in the order of the joints' own ends, and the same with the other in place of an end that has none.
    reads: Seats<L>,
    writes: Seats<L>,
    postures: Seats<L, Posture>,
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
    batches: Vec<JointBatch<L, N>>,
}

impl<L, const N: usize> Default for JointBatches<L, N> {
    fn default() -> Self {
        JointBatches { count: 0, batches: Vec::new() }
    }
}

impl<L: Lanes, const N: usize> JointRows<L, N> {
    pub fn blank() -> Self {
        // SAFETY: the rows are numbers, flags and an `Option<Box>`, for all of which zero is valid.
        unsafe { std::mem::zeroed() }
    }
}

impl<L: Lanes, const N: usize> JointBatch<L, N> {
    /// Starts to follow the work, once the warm start is done.
    fn open_tally(&mut self, links: &[Link], common: &Common) {
        if common.works.is_none() {
            if self.tally.is_some() {
                self.tally = None;
            }
            return;
        }
        let (lanes, fixed) = (lanes_of::<L>(self.links, links), Inertial::default());
        let body = |side: usize| {
            Screw::of_body(|lane| common.inertials.get(lanes[lane].ends()[side] as usize).unwrap_or(&fixed))
        };
        let (uniform, deviations) = ([body(0), body(1)], [Screw::zero(); 2]);
        let tally = JointTally { work: [L::zero(); 2], uniform, deviations, effect: self.rows.effect };
        **self.tally.get_or_insert_with(|| Box::new(tally)) = tally;
    }
}

impl<L: Lanes, const N: usize> JointBatches<L, N> {
    pub fn resize(&mut self, count: usize) {
        self.count = count;
        // SAFETY: a batch is numbers, flags and `Option<Box>`es, for all of which zero is valid.
        grow(&mut self.batches, count, || unsafe { std::mem::zeroed() });
    }

    /// Fills the batches of a run and warm-starts them. An end without a row has its posture at `fixed` plus the
    /// index of its link.
    pub fn open(&mut self, run: &Run, links: &[Link], fixed: u32, site: &Site, workers: Workers) {
        let common = site.common;
        each::<L, _>(
            &mut self.batches[run.batches.clone()],
            workers,
            #[inline(always)]
            |index, batch| {
                batch.links = run.batch(index);
                for link in links[batch.links[1] as usize..].iter().take(L::WIDTH) {
                    common.joints.prefetch(link);
                }
                let (lanes, [start, end]) = (lanes_of::<L>(batch.links, links), batch.links);
                batch.reads = Seats::new(|lane| {
                    let [a, b] = lanes[lane].ends();
                    [common.row(a), common.row(b)]
                });
                let row = |side: usize, lane: usize| batch.reads.row(side, lane) as u32;
                let or = |row: u32, other: u32| if row == 0 { other } else { row };
                batch.writes = Seats::new(|lane| [or(row(0, lane), row(1, lane)), or(row(1, lane), row(0, lane))]);
                let fixed = |lane: usize| fixed + (start + lane as u32).min(end - 1);
                batch.postures = Seats::new(|lane| [or(row(0, lane), fixed(lane)), or(row(1, lane), fixed(lane))]);
                batch.swapped = L::from_fn(|lane| f32::from(lanes[lane].swapped));
                // SAFETY: these joints are written only by this group, after all its batches are open.
                let lane =
                    |lane: usize| (unsafe { common.joints.ties.read(lanes[lane].index as usize) }, lanes[lane].ends());
                batch.rows.fill(lane, &common.joints, common.span, site.substep);
            },
        );
        self.sweep(run, site, None, workers);
        for batch in &mut self.batches[run.batches.clone()] {
            batch.open_tally(links, common);
        }
    }

    /// Without a kick it is the warm start.
    #[inline]
    pub fn sweep(&mut self, run: &Run, site: &Site, kick: Option<Kick>, workers: Workers) {
        // By value, the compiler branches ahead on the unset fields of a `None`, which valgrind reports.
        let (table, kick) = (&site.table, kick.as_ref());
        each::<L, _>(
            &mut self.batches[run.batches.clone()],
            workers,
            #[inline(always)]
            |_, batch| {
                if site.streams {
                    prefetch(
                        std::ptr::from_ref(batch).wrapping_add(1),
                        std::mem::offset_of!(JointBatch<L, N>, rows) + JointRows::<L, N>::HOT_BYTES,
                    );
                }
                // SAFETY: a cell writes its postures only between its sweeps, and while no seam is swept.
                let posture =
                    |side: usize, lane: usize| unsafe { &*site.postures.at_byte(batch.postures.offset(side, lane)) };
                let limbs = [Limb::gather(|lane| posture(0, lane)), Limb::gather(|lane| posture(1, lane))];
                let [first, second] = table.shifts::<L, true>(&batch.reads);
                let bodies = table.velocities::<L, true>(&batch.reads);
                let [a, b] = batch.rows.sweep(&limbs, second.linear - first.linear, bodies, kick);
                // Where both ends have one row, the second is written last.
                table.set_velocities::<L, true>(&batch.writes, [a, Screw::select(batch.swapped.gt(L::zero()), a, b)]);
            },
        );
    }

    /// Books a kick, once all its colours are done.
    pub fn book(&mut self, table: &Table, kick: Kick) {
        for batch in &mut self.batches[..self.count] {
            let Some(tally) = &mut batch.tally else { continue };
            let after = table.velocities::<L, true>(&batch.reads);
            let mean = [0, 1].map(|side| tally.uniform[side] + (tally.deviations[side] + after[side]) * L::splat(0.5));
            let work = batch.rows.effect.plus(&tally.effect, L::splat(kick.share() - 1.0)).work(mean);
            tally.work = [0, 1].map(|side| tally.work[side] + work[side]);
            (tally.deviations, tally.effect) = (after, batch.rows.effect);
        }
    }

    pub fn store(&mut self, links: &[Link], common: &Common, substep: f32, workers: Workers) {
        let joints = &common.joints;
        each::<L, _>(
            &mut self.batches[..self.count],
            workers,
            #[inline(always)]
            |_, batch| {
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
                if let Some(tally) = &batch.tally {
                    (0..own.len()).for_each(|at| lane(at).0.work.bodies = tally.work.map(|work| work.lane(at)));
                }
            },
        );
    }
}
