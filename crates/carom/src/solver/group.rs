//! Running all the substeps of a group of islands, while it is in the cache.
#![allow(unsafe_code)]

use super::batch::{Batch, Kick};
use super::colour::{COLOURS, OVERFLOW};
use super::table::{MOST_LANES, Row, Table, Trend};
use super::{Inertial, Link};
use crate::flight::Deviation;
use crate::lanes::Lanes;
use crate::narrow::Contact;
use crate::workers::{Shared, Window, Workers, prefetch};
use std::ops::Range;

/// Contacts for each piece of a parallel sweep: a few microseconds' work.
const CONTACT_GRAIN: usize = 256;

/// What all the groups of a step share. Each contact and each dynamic body is in at most one group.
pub(super) struct Common<'a> {
    pub inertials: &'a [Inertial],
    /// Each body's row in its group, counted from one; zero if it is not dynamic.
    pub row_of: &'a [u32],
    pub contacts: Shared<'a, Contact>,
    pub deviations: Shared<'a, Deviation>,
    pub span: f32,
}

/// Whole islands, coloured so that no two links of a colour share a dynamic body.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub links: &'a [Link],
    /// In the order of their rows.
    pub bodies: &'a [u32],
    pub substeps: u32,
}

/// A [`Runner`] of any width.
pub(super) trait Run: Send + Sync {
    fn run(&mut self, group: Group, common: &Common, workers: Workers);
}

/// The batches of one size of contact.
struct Batches<L, const N: usize> {
    ranges: Vec<[u32; 2]>,
    /// Never shrinks, so that it is not filled twice.
    batches: Vec<Batch<L, N>>,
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
            points: Batches { ranges: Vec::new(), batches: Vec::new() },
            patches: Batches { ranges: Vec::new(), batches: Vec::new() },
            colours: Vec::new(),
            rows: Vec::new(),
            trends: Vec::new(),
        }
    }
}

impl<L: Lanes> Run for Runner<L> {
    fn run(&mut self, group: Group, common: &Common, workers: Workers) {
        let substep = common.span / group.substeps as f32;
        self.sort(group.links);
        self.points.prepare(&self.links, common, substep, workers);
        self.patches.prepare(&self.links, common, substep, workers);
        self.rows.clear();
        self.rows.resize(group.bodies.len() + 1, Row::default());
        self.trends.resize(group.bodies.len() + 1, Trend::default());

        self.sweep(None, workers);
        let share = 1.0 / group.substeps as f32;
        self.each_body(workers, |index, row, trend| {
            row.start(trend, common.inertials[group.bodies[index] as usize].kick, share)
        });
        for index in 0..=group.substeps {
            let last = index == group.substeps;
            self.sweep(Some(Kick { time: index as f32 * substep, substep, half: index == 0 || last, last }), workers);
            if !last {
                let share = if index + 1 == group.substeps { 0.5 } else { 1.0 };
                self.each_body(workers, |_, row, trend| row.advance(trend, substep, share));
            }
        }

        self.points.store(&self.links, common, substep, workers);
        self.patches.store(&self.links, common, substep, workers);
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

    /// One pass over the contacts, colour by colour: a kick, or else the warm start.
    fn sweep(&mut self, kick: Option<Kick>, workers: Workers) {
        // SAFETY: only the batches of one colour run side by side, and those share no dynamic body.
        let table = unsafe { Table::new(&mut self.rows, &mut self.trends) };
        for (points, patches, apart) in &self.colours {
            let workers = if *apart { workers } else { Workers::CALLER };
            self.points.sweep(points.clone(), &table, kick, workers);
            self.patches.sweep(patches.clone(), &table, kick, workers);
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

impl<L: Lanes, const N: usize> Batches<L, N> {
    fn prepare(&mut self, links: &[Link], common: &Common, substep: f32, workers: Workers) {
        let Some(&first) = self.ranges.first() else { return };
        let fill = |batches: &mut [Batch<L, N>], ranges: &[[u32; 2]]| {
            L::enter(
                #[inline(always)]
                || {
                    for (batch, &range) in batches.iter_mut().zip(ranges) {
                        links.iter().skip(range[1] as usize).take(L::WIDTH).for_each(|link| common.prefetch(link));

                        *batch = common.batch(range, links, substep);
                    }
                },
            );
        };
        if self.batches.len() < self.ranges.len() {
            self.batches.resize(self.ranges.len(), common.batch(first, links, substep));
        }
        let batches = Window::new(&mut self.batches[..self.ranges.len()]);
        workers.split(0..self.ranges.len(), batches, CONTACT_GRAIN / L::WIDTH, |range, batches| {
            fill(batches.into_slice(), &self.ranges[range]);
        });
    }

    #[inline]
    fn sweep(&mut self, range: Range<usize>, table: &Table, kick: Option<Kick>, workers: Workers) {
        if range.is_empty() {
            return;
        }
        workers.split(0..range.len(), Window::new(&mut self.batches[range]), CONTACT_GRAIN / L::WIDTH, |_, batches| {
            let batches = batches.into_slice();
            match kick {
                Some(kick) => Self::kick(batches, table, kick),
                None => L::enter(
                    #[inline(always)]
                    || {
                        for batch in batches {
                            batch.warm_start(table);
                        }
                    },
                ),
            }
        });
    }

    fn kick(batches: &mut [Batch<L, N>], table: &Table, kick: Kick) {
        L::enter(
            #[inline(always)]
            || {
                for batch in batches {
                    let mut watch = !kick.last;
                    while batch.sweep(table, kick, watch) {
                        Self::strike(batch, table, kick);
                        watch = false;
                    }
                }
            },
        );
    }

    #[cold]
    #[inline(never)]
    fn strike(batch: &mut Batch<L, N>, table: &Table, kick: Kick) {
        L::enter(
            #[inline(always)]
            || batch.strike(table, kick),
        );
    }

    fn store(&mut self, links: &[Link], common: &Common, substep: f32, workers: Workers) {
        let count = self.ranges.len();
        workers.split(0..count, Window::new(&mut self.batches[..count]), CONTACT_GRAIN / L::WIDTH, |_, batches| {
            L::enter(
                #[inline(always)]
                || {
                    for batch in batches.into_slice() {
                        let links = &links[batch.links[0] as usize..batch.links[1] as usize];
                        let mut lanes = [0; MOST_LANES];
                        for (lane, index) in lanes.iter_mut().enumerate().take(L::WIDTH) {
                            *index = links[lane.min(links.len() - 1)].contact as usize;
                        }
                        // SAFETY: a contact is in one batch, which writes its lanes one after another.
                        batch.store(substep, |lane| unsafe { common.contacts.claim(lanes[lane]) });
                    }
                },
            );
        });
    }
}

impl Common<'_> {
    #[inline(always)]
    fn prefetch(&self, link: &Link) {
        self.contacts.prefetch(link.contact as usize);
        link.bodies.iter().for_each(|&body| prefetch(&self.inertials[body as usize]));
    }

    #[inline(always)]
    fn batch<L: Lanes, const N: usize>(&self, range: [u32; 2], links: &[Link], substep: f32) -> Batch<L, N> {
        // SAFETY: these contacts are written only by this group, after all its batches are prepared.
        let contact = |index: u32| unsafe { self.contacts.read(index as usize) };
        Batch::new(range, links, contact, self.inertials, self.row_of, substep)
    }
}
