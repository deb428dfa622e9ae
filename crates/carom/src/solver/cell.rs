//! The links that one thread sweeps in one go, with the bodies that it moves on afterwards.
#![allow(unsafe_code)]

use super::Kind;
use super::batches::{Batches, CONTACT_GRAIN, Common, Pass};
use super::group::{Extent, Group};
use super::joints::{JointBatches, Limbs, Posture};
use super::layout::Layout;
use super::response::Kick;
use super::table::{Row, Table, Trend};
use crate::lanes::Lanes;
use crate::workers::{Shared, Workers};
use std::ops::Range;

/// What the cells of a group share.
pub(super) struct Site<'a> {
    pub group: Group<'a>,
    pub common: &'a Common<'a>,
    pub table: Table<'a>,
    /// By row, and then by link for the ends of joints that have no row.
    pub postures: Shared<'a, Posture>,
    /// Whether the group has joints. They come first among a cell's links.
    pub jointed: bool,
    /// Whether its batches are too many to stay in a core's own cache.
    pub streams: bool,
    /// Zero for parting.
    pub substep: f32,
}

pub(super) struct Cell<L> {
    extent: Extent,
    layout: Layout,
    pins: JointBatches<L, 3>,
    frames: JointBatches<L, 6>,
    points: Batches<L, 1>,
    patches: Batches<L, 4>,
    limbs: Limbs<L>,
}

impl<L> Default for Cell<L> {
    fn default() -> Self {
        let (extent, layout, pins, frames, points, patches, limbs) = Default::default();
        Cell { extent, layout, pins, frames, points, patches, limbs }
    }
}

impl<L: Lanes> Cell<L> {
    /// `reach` are the rows that its links move.
    pub fn arrange(&mut self, site: &Site, extent: &Extent, reach: Range<usize>) {
        self.extent = extent.clone();
        self.layout.arrange(&site.group.links[extent.links.clone()], site.common.row_of, reach, L::WIDTH);
        let [pins, frames, points, patches] = self.layout.batches;
        self.pins.resize(pins);
        self.frames.resize(frames);
        self.points.resize(points);
        self.patches.resize(patches);
    }

    /// Fills the batches, and applies their impulses as the last step left them.
    pub fn open(&mut self, site: &Site, workers: Workers) {
        self.each_body(site, workers, |_, row, _| *row = Row::default());
        let (links, fixed) = (&self.layout.links, (site.group.bodies.len() + 1 + self.extent.links.start) as u32);
        if site.jointed {
            self.limbs.prepare(links, fixed, self.extent.rows.clone(), site, workers);
        }
        for run in &self.layout.runs {
            let workers = if run.apart { workers } else { Workers::CALLER };
            match run.kind {
                Kind::Pin => self.pins.open(run, links, fixed, site, workers),
                Kind::Frame => self.frames.open(run, links, fixed, site, workers),
                Kind::Point | Kind::GroundPoint => self.points.open(run, links, site, workers),
                Kind::Patch | Kind::GroundPatch => self.patches.open(run, links, site, workers),
            }
        }
    }

    /// Once all cells are open, readies the bodies for the `first` kick. A substep is this `share` of the step.
    pub fn start(&mut self, site: &Site, first: Kick, share: f32, workers: Workers) {
        if site.jointed {
            self.limbs.advance(site, first, workers);
        }
        self.each_body(site, workers, |body, row, trend| row.start(trend, site.common.inertials[body].kick, share));
    }

    #[inline]
    pub fn sweep(&mut self, site: &Site, pass: Pass, workers: Workers) {
        let links = &self.layout.links;
        for run in &self.layout.runs {
            let workers = if run.apart { workers } else { Workers::CALLER };
            match (run.kind, pass) {
                (Kind::Pin, Pass::Kick(kick)) => self.pins.sweep(run, site, Some(kick), workers),
                (Kind::Frame, Pass::Kick(kick)) => self.frames.sweep(run, site, Some(kick), workers),
                (Kind::Pin | Kind::Frame, Pass::Part) => {}
                (Kind::Point, _) => self.points.sweep::<true>(run, links, site, pass, workers),
                (Kind::Patch, _) => self.patches.sweep::<true>(run, links, site, pass, workers),
                (Kind::GroundPoint, _) => self.points.sweep::<false>(run, links, site, pass, workers),
                (Kind::GroundPatch, _) => self.patches.sweep::<false>(run, links, site, pass, workers),
            }
        }
    }

    pub fn book(&mut self, site: &Site, kick: Kick, workers: Workers) {
        self.pins.book(&site.table, kick);
        self.frames.book(&site.table, kick);
        self.points.book(&site.table, kick, workers);
        self.patches.book(&site.table, kick, workers);
    }

    /// Drifts on to the `next` kick, or after the last hands over the results.
    #[inline]
    pub fn finish(&mut self, site: &Site, kick: Kick, next: Kick, workers: Workers) {
        if kick.last {
            return self.store(site, kick, workers);
        }
        self.each_body(site, workers, |_, row, trend| row.advance(trend, kick.substep, next.share() as f32));
        if site.jointed {
            self.limbs.advance(site, next, workers);
        }
    }

    fn store(&mut self, site: &Site, kick: Kick, workers: Workers) {
        let links = &self.layout.links;
        self.points.store(links, site, kick, workers);
        self.patches.store(links, site, kick, workers);
        if site.jointed {
            self.pins.store(links, site.common, kick.substep, workers);
            self.frames.store(links, site.common, kick.substep, workers);
            self.limbs.report(site, workers);
        }
        self.report(site, workers);
    }

    pub fn finish_parting(&mut self, site: &Site, workers: Workers) {
        self.points.store_parting(&self.layout.links, site, workers);
        self.patches.store_parting(&self.layout.links, site, workers);
        self.each_body(site, workers, |_, row, _| row.take_as_shift());
        self.report(site, workers);
    }

    fn report(&self, site: &Site, workers: Workers) {
        // SAFETY: a body is in one group, once.
        self.each_body(site, workers, |body, row, _| *unsafe { site.common.deviations.claim(body) } = row.deviation());
    }

    #[inline(always)]
    fn each_body(&self, site: &Site, workers: Workers, job: impl Fn(usize, &mut Row, &mut Trend) + Sync) {
        let first = self.extent.rows.start;
        workers.split(self.extent.rows.len(), (), 4 * CONTACT_GRAIN, |range, ()| {
            let bodies = &site.group.bodies[first - 1..][range.clone()];
            // SAFETY: the rows are this cell's, and each piece has its own.
            let (rows, trends) = unsafe { site.table.claim(first + range.start..first + range.end) };
            L::enter(
                #[inline(always)]
                || {
                    let (rows, trends) = (&mut rows[..bodies.len()], &mut trends[..bodies.len()]);
                    for at in 0..bodies.len() {
                        job(bodies[at] as usize, &mut rows[at], &mut trends[at]);
                    }
                },
            );
        });
    }
}
