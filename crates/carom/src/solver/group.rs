//! Running all the substeps of a group of islands, while it is in the cache.
#![allow(unsafe_code)]

use super::batches::{Batches, CONTACT_GRAIN, Common, Pass};
use super::joints::Linkage;
use super::layout::{Colour, Layout};
use super::pace::Pace;
use super::response::Kick;
use super::table::{Row, Table, Trend};
use super::{Kind, Link};
use crate::lanes::Lanes;
use crate::workers::{Shared, Window, Workers};

/// A body that is wedged between others is left inside one of them by fewer.
const PARTING_SWEEPS: usize = 20;

/// Whole islands, coloured so that no two links of a colour share a dynamic body.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub links: &'a [Link],
    /// In the order of their rows.
    pub bodies: &'a [u32],
    pub pace: Pace,
}

/// A [`Runner`] of any width.
pub(super) trait Run: Send + Sync {
    /// Solves the group through the step.
    fn run(&mut self, group: Group, common: &Common, workers: Workers);
    /// Moves its bodies apart as far as their contacts ask, and leaves their velocities alone.
    fn part(&mut self, group: Group, common: &Common, workers: Workers);
}

pub(super) struct Runner<L> {
    layout: Layout,
    points: Batches<L, 1>,
    patches: Batches<L, 4>,
    joints: Linkage<L>,
    rows: Vec<Row>,
    trends: Vec<Trend>,
}

impl<L> Default for Runner<L> {
    fn default() -> Self {
        Runner {
            layout: Layout::default(),
            points: Batches::default(),
            patches: Batches::default(),
            joints: Linkage::default(),

            rows: Vec::new(),
            trends: Vec::new(),
        }
    }
}

impl<L: Lanes> Run for Runner<L> {
    fn run(&mut self, group: Group, common: &Common, workers: Workers) {
        let substeps = group.pace.substeps(common.span.into());
        let substep = common.span / substeps as f32;
        self.prepare(group, common, substep, workers);
        let kick = |index: u32| {
            let last = index == substeps;
            Kick { time: index as f32 * substep, substep, half: index == 0 || last, last }
        };
        self.sweep(Pass::WarmStart, workers);
        self.turn_limbs(common, kick(0), workers);
        let share = 1.0 / substeps as f32;
        self.each_body(workers, |index, row, trend| {
            row.start(trend, common.inertials[group.bodies[index] as usize].kick, share)
        });
        for index in 0..=substeps {
            let (kick, next) = (kick(index), kick(index + 1));
            self.sweep(Pass::Kick(kick), workers);
            // SAFETY: these loops only read the table.
            let table = unsafe { Table::new(&mut self.rows, &mut self.trends) };
            self.points.book(&table, kick, workers);
            self.patches.book(&table, kick, workers);
            self.joints.finish(&self.layout, common, &table, kick, workers);
            if kick.last {
                self.points.store(&self.layout.links, common, &table, kick, workers);
                self.patches.store(&self.layout.links, common, &table, kick, workers);
            } else {
                self.each_body(workers, |_, row, trend| row.advance(trend, substep, next.share() as f32));
                self.turn_limbs(common, next, workers);
            }
        }
        self.report(group, common, workers);
    }

    fn part(&mut self, group: Group, common: &Common, workers: Workers) {
        self.prepare(group, common, 0.0, workers);
        self.points.aim(&self.layout.links, common, workers);
        self.patches.aim(&self.layout.links, common, workers);
        for _ in 0..PARTING_SWEEPS {
            self.sweep(Pass::Part, workers);
        }
        // SAFETY: these loops only read the table.
        let table = unsafe { Table::new(&mut self.rows, &mut self.trends) };
        self.points.store_parting(&self.layout.links, common, &table, workers);
        self.patches.store_parting(&self.layout.links, common, &table, workers);
        self.each_body(workers, |_, row, _| row.take_as_shift());
        self.report(group, common, workers);
    }
}

impl<L: Lanes> Runner<L> {
    fn prepare(&mut self, group: Group, common: &Common, substep: f32, workers: Workers) {
        self.layout.arrange(group.links, L::WIDTH);
        self.points.prepare(self.layout.batches(Kind::Point), &self.layout.links, common, substep, workers);
        self.patches.prepare(self.layout.batches(Kind::Patch), &self.layout.links, common, substep, workers);
        self.joints.prepare(&self.layout, group.bodies, common, substep, workers);
        self.rows.clear();
        self.rows.resize(group.bodies.len() + 1, Row::default());
        self.trends.resize(group.bodies.len() + 1, Trend::default());
    }

    fn turn_limbs(&mut self, common: &Common, kick: Kick, workers: Workers) {
        // SAFETY: a limb's row is one of this group's, and is in one batch.
        let table = unsafe { Table::new(&mut self.rows, &mut self.trends) };
        self.joints.advance(&self.layout, common, &table, kick, workers);
    }

    fn report(&mut self, group: Group, common: &Common, workers: Workers) {
        self.each_body(workers, |index, row, _| {
            // SAFETY: a body is in one group, once.
            *unsafe { common.deviations.claim(group.bodies[index] as usize) } = row.deviation();
        });
    }

    /// The contacts outside blocks go first, colour by colour, so that floors and walls keep the last word.
    fn sweep(&mut self, pass: Pass, workers: Workers) {
        let Layout { colours, blocks, .. } = &self.layout;
        // SAFETY: batches run side by side only if they are of one colour or of different blocks, and then they
        // share no dynamic body. Their rows are those of this group's bodies.
        let table = unsafe { Table::new(&mut self.rows, &mut self.trends) };
        let (points, patches) = (Shared::new(self.points.used()), Shared::new(self.patches.used()));
        let joints = self.joints.sweeper();
        let sweep = |colour: &Colour, workers: Workers| {
            let workers = if colour.apart { workers } else { Workers::CALLER };
            let [own_points, own_patches, pins, frames] = colour.batches.clone();
            if let Some(joints) = &joints {
                let kick = if let Pass::Kick(kick) = pass { Some(kick) } else { None };
                // SAFETY: a batch is of one colour, and each colour is swept once.
                unsafe { joints.sweep(pins, frames, &table, kick, workers) };
            }
            // SAFETY: as above.
            let (points, patches) = unsafe { (points.claim_range(own_points), patches.claim_range(own_patches)) };
            Batches::sweep(points, &table, pass, workers);
            Batches::sweep(patches, &table, pass, workers);
        };
        colours[blocks[0].clone()].iter().for_each(|colour| sweep(colour, workers));
        workers.split(blocks.len() - 1, (), 1, |range, ()| {
            for block in &blocks[1..][range] {
                colours[block.clone()].iter().for_each(|colour| sweep(colour, Workers::CALLER));
            }
        });
    }

    #[inline(always)]
    fn each_body(&mut self, workers: Workers, job: impl Fn(usize, &mut Row, &mut Trend) + Sync) {
        let count = self.rows.len() - 1;
        let data = (Window::new(&mut self.rows[1..]), Window::new(&mut self.trends[1..]));
        workers.split(count, data, 4 * CONTACT_GRAIN, |range, (rows, trends)| {
            L::enter(
                #[inline(always)]
                || {
                    let (rows, trends) = (rows.into_slice(), &mut trends.into_slice()[..range.len()]);
                    for at in 0..range.len() {
                        job(range.start + at, &mut rows[at], &mut trends[at]);
                    }
                },
            );
        });
    }
}
