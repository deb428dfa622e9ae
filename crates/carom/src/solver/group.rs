//! Running all the substeps of a group of islands, while it is in the cache.
#![allow(unsafe_code)]

use super::Link;
use super::batches::{Batches, CONTACT_GRAIN, Common, Pass};
use super::colour::{COLOURS, OVERFLOW};
use super::pace::Pace;
use super::response::Kick;
use super::table::{Row, Table, Trend};
use crate::lanes::Lanes;
use crate::workers::{Window, Workers};
use std::ops::Range;

/// Sweeps that undo overlap. A push passes along this many bodies in a step, or more.
const PARTING_SWEEPS: usize = 3;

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
    fn run(&mut self, group: Group, common: &Common, workers: Workers);
}

pub(super) struct Runner<L> {
    /// By colour, and within it one-point contacts first.
    links: Vec<Link>,
    points: Batches<L, 1>,
    patches: Batches<L, 4>,
    /// For each colour in use, its batches of points and of patches, and whether they may run side by side.
    colours: Vec<(Range<usize>, Range<usize>, bool)>,
    rows: Vec<Row>,
    trends: Vec<Trend>,
}

impl<L> Default for Runner<L> {
    fn default() -> Self {
        Runner {
            links: Vec::new(),
            points: Batches::default(),
            patches: Batches::default(),
            colours: Vec::new(),
            rows: Vec::new(),
            trends: Vec::new(),
        }
    }
}

impl<L: Lanes> Run for Runner<L> {
    fn run(&mut self, group: Group, common: &Common, workers: Workers) {
        let substeps = group.pace.substeps(common.span.into());
        let substep = common.span / substeps as f32;
        self.sort(group.links);
        self.points.prepare(&self.links, common, substep, workers);
        self.patches.prepare(&self.links, common, substep, workers);
        self.rows.clear();
        self.rows.resize(group.bodies.len() + 1, Row::default());
        self.trends.resize(group.bodies.len() + 1, Trend::default());

        self.sweep(Pass::WarmStart, workers);
        let share = 1.0 / substeps as f32;
        self.each_body(workers, |index, row, trend| {
            row.start(trend, common.inertials[group.bodies[index] as usize].kick, share)
        });
        for index in 0..=substeps {
            let last = index == substeps;
            let kick = Kick { time: index as f32 * substep, substep, half: index == 0 || last, last };
            self.sweep(Pass::Kick(kick), workers);
            // SAFETY: these loops only read the table.
            let table = unsafe { Table::new(&mut self.rows, &mut self.trends) };
            self.points.book(&table, kick, workers);
            self.patches.book(&table, kick, workers);
            if last {
                self.points.store(&self.links, common, &table, kick, workers);
                self.patches.store(&self.links, common, &table, kick, workers);
            } else {
                let share = if index + 1 == substeps { 0.5 } else { 1.0 };
                self.each_body(workers, |_, row, trend| row.advance(trend, substep, share));
            }
        }
        if self.points.any_overlap() || self.patches.any_overlap() {
            self.part(common, workers);
        }
        self.each_body(workers, |index, row, _| {
            // SAFETY: a body is in one group, once.
            *unsafe { common.deviations.claim(group.bodies[index] as usize) } = row.deviation();
        });
    }
}

impl<L: Lanes> Runner<L> {
    /// Sorts the links by colour and size, and cuts them into batches.
    fn sort(&mut self, links: &[Link]) {
        let bucket = |link: &Link| 2 * link.colour as usize + usize::from(link.wide);
        let (mut ends, mut used) = ([0; 2 * COLOURS], 0u64);
        for link in links {
            ends[bucket(link)] += 1;
            used |= 1 << link.colour;
        }
        self.points.ranges.clear();
        self.patches.ranges.clear();
        self.colours.clear();
        let mut start = 0;
        while used != 0 {
            let colour = used.trailing_zeros() as usize;
            used &= used - 1;
            let apart = colour != OVERFLOW as usize;
            let mut cut = |ranges: &mut Vec<[u32; 2]>, bucket: usize| {
                let (first, end, width) = (ranges.len(), start + ends[bucket], if apart { L::WIDTH } else { 1 });
                ranges.extend((start..end).step_by(width).map(|at| [at, end.min(at + width as u32)]));
                ends[bucket] = std::mem::replace(&mut start, end);
                first..ranges.len()
            };
            self.colours.push((
                cut(&mut self.points.ranges, 2 * colour),
                cut(&mut self.patches.ranges, 2 * colour + 1),
                apart,
            ));
        }
        self.links.resize(links.len(), Link::default());
        for link in links {
            let end = &mut ends[bucket(link)];
            self.links[*end as usize] = *link;
            *end += 1;
        }
    }

    /// Moves bodies that overlap apart, and leaves their velocities alone.
    fn part(&mut self, common: &Common, workers: Workers) {
        self.each_body(workers, |_, row, trend| row.set_aside(trend));
        for _ in 0..PARTING_SWEEPS {
            self.sweep(Pass::Part(common.span), workers);
        }
        // SAFETY: these loops only read the table.
        let table = unsafe { Table::new(&mut self.rows, &mut self.trends) };
        self.points.store_parting(&self.links, common, &table, workers);
        self.patches.store_parting(&self.links, common, &table, workers);
        self.each_body(workers, |_, row, trend| row.displace(trend));
    }

    fn sweep(&mut self, pass: Pass, workers: Workers) {
        // SAFETY: only the batches of one colour run side by side, and those share no dynamic body.
        let table = unsafe { Table::new(&mut self.rows, &mut self.trends) };
        for (points, patches, apart) in &self.colours {
            let workers = if *apart { workers } else { Workers::CALLER };
            self.points.sweep(points.clone(), &table, pass, workers);
            self.patches.sweep(patches.clone(), &table, pass, workers);
        }
    }

    #[inline(always)]
    fn each_body(&mut self, workers: Workers, job: impl Fn(usize, &mut Row, &mut Trend) + Sync) {
        let range = 0..self.rows.len() - 1;
        let data = (Window::new(&mut self.rows[1..]), Window::new(&mut self.trends[1..]));
        workers.split(range, data, 4 * CONTACT_GRAIN, |range, (rows, trends)| {
            L::enter(
                #[inline(always)]
                || {
                    range
                        .zip(rows.into_slice())
                        .zip(trends.into_slice())
                        .for_each(|((index, row), trend)| job(index, row, trend))
                },
            );
        });
    }
}
