//! A group's batches of one size of contact, and the parallel loops over them.
#![allow(unsafe_code)]

use super::batch::Batch;
use super::joints::Articulation;
use super::response::Kick;
use super::table::{MOST_LANES, Table};
use super::tally::{Tally, Work};
use super::{Inertial, Link};
use crate::flight::Deviation;
use crate::lanes::Lanes;
use crate::narrow::{Contact, Reaction};
use crate::workers::{Shared, Window, Workers, prefetch};

/// Contacts for each piece of a parallel sweep: a few microseconds' work.
pub(super) const CONTACT_GRAIN: usize = 128;

/// What all the groups of a step share. Each contact and each dynamic body is in at most one group, and the
/// links' indices are within these slices.
pub(super) struct Common<'a> {
    pub inertials: &'a [Inertial],
    /// Each body's row in its group, counted from one; zero if it is not dynamic.
    pub row_of: &'a [u32],
    pub deviations: Shared<'a, Deviation>,
    pub contacts: Shared<'a, Contact>,
    /// By contact.
    pub reactions: Shared<'a, Reaction>,
    /// By contact, if the ledger is on.
    pub works: Option<Shared<'a, Work>>,
    pub joints: Articulation<'a>,
    pub span: f32,
}

impl Common<'_> {
    /// Zero also for the world.
    #[inline(always)]
    pub fn row(&self, body: u32) -> u32 {
        self.row_of.get(body as usize).copied().unwrap_or(0)
    }
}

/// A pass over the contacts that moves bodies, and so goes colour by colour.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    WarmStart,
    Kick(Kick),
    Part,
}

pub(super) struct Batches<L, const N: usize> {
    count: usize,
    /// Never shrinks, so that it is not filled twice.
    batches: Vec<Batch<L, N>>,
    tallies: Vec<Tally<L, N>>,
}

impl<L, const N: usize> Default for Batches<L, N> {
    fn default() -> Self {
        Batches { count: 0, batches: Vec::new(), tallies: Vec::new() }
    }
}

/// Runs `job` on each of `items` with its index, in `L`'s instruction set.
#[inline(always)]
pub(super) fn each<L: Lanes, T: Send>(items: &mut [T], workers: Workers, job: impl Fn(usize, &mut T) + Sync) {
    if items.is_empty() {
        return;
    }
    workers.split(items.len(), Window::new(items), CONTACT_GRAIN / L::WIDTH, |range, items| {
        L::enter(
            #[inline(always)]
            || {
                for (index, item) in range.zip(items.into_slice()) {
                    job(index, item);
                }
            },
        );
    });
}

/// Each lane's link.
#[inline(always)]
pub(super) fn lanes_of<L: Lanes>([start, end]: [u32; 2], links: &[Link]) -> [&Link; MOST_LANES] {
    let links = &links[start as usize..end as usize];
    let mut lanes = [&links[0]; MOST_LANES];
    for (lane, link) in lanes.iter_mut().enumerate().take(L::WIDTH) {
        *link = &links[lane.min(links.len() - 1)];
    }
    lanes
}

impl<L: Lanes, const N: usize> Batches<L, N> {
    pub fn used(&mut self) -> &mut [Batch<L, N>] {
        &mut self.batches[..self.count]
    }

    /// `ranges` are each batch's links.
    pub fn prepare(&mut self, ranges: &[[u32; 2]], links: &[Link], common: &Common, substep: f32, workers: Workers) {
        self.count = ranges.len();
        if self.batches.len() < self.count {
            // SAFETY: a batch is numbers and flags, for all of which zero is valid.
            self.batches.resize(self.count, unsafe { std::mem::zeroed() });
        }
        // SAFETY: these contacts are written only by this group, after all its batches are prepared.
        let contact = |index: u32| unsafe { common.contacts.read(index as usize) };

        each::<L, _>(
            &mut self.batches[..ranges.len()],
            workers,
            #[inline(always)]
            |index, batch| {
                let [start, end] = ranges.get(index + 1).copied().unwrap_or_default();
                for link in &links[start as usize..end as usize] {
                    common.contacts.prefetch(link.index as usize, Contact::HOT_BYTES);
                    link.bodies.iter().for_each(|&body| prefetch(&common.inertials[body as usize], 64));
                }
                batch.fill(ranges[index], links, contact, common.inertials, common.row_of, substep);
            },
        );
        self.tallies.clear();
        if common.works.is_some() {
            L::enter(
                #[inline(always)]
                || {
                    for batch in &self.batches[..ranges.len()] {
                        let lanes = lanes_of::<L>(batch.links, links);
                        let conveyor = batch.rows.conveyor(&|lane| contact(lanes[lane].index));
                        self.tallies.push(Tally::new(
                            batch,
                            |lane, side| &common.inertials[lanes[lane].bodies[side] as usize],
                            conveyor,
                        ));
                    }
                },
            );
        }
    }

    /// The `batches` are of one colour.
    #[inline]
    pub fn sweep(batches: &mut [Batch<L, N>], table: &Table, pass: Pass, workers: Workers) {
        match pass {
            Pass::WarmStart => each::<L, _>(
                batches,
                workers,
                #[inline(always)]
                |_, batch| batch.warm_start(table),
            ),
            Pass::Part => each::<L, _>(
                batches,
                workers,
                #[inline(always)]
                |_, batch| batch.part(table),
            ),
            Pass::Kick(kick) => each::<L, _>(
                batches,
                workers,
                #[inline(always)]
                |_, batch| {
                    let mut watch = !kick.last;
                    while batch.sweep(table, kick, watch) {
                        Self::strike(batch, table, kick);
                        watch = false;
                    }
                },
            ),
        }
    }

    #[cold]
    #[inline(never)]
    fn strike(batch: &mut Batch<L, N>, table: &Table, kick: Kick) {
        L::enter(
            #[inline(always)]
            || batch.strike(table, kick),
        );
    }

    pub fn book(&mut self, table: &Table, kick: Kick, workers: Workers) {
        let batches = &self.batches;
        each::<L, _>(
            &mut self.tallies,
            workers,
            #[inline(always)]
            |index, tally| tally.book(&batches[index], table, kick),
        );
    }

    pub fn store(&mut self, links: &[Link], common: &Common, table: &Table, kick: Kick, workers: Workers) {
        let tallies = &self.tallies;
        each::<L, _>(
            &mut self.batches[..self.count],
            workers,
            #[inline(always)]
            |index, batch| {
                let mut lanes = [0; MOST_LANES];
                for (contact, link) in lanes.iter_mut().zip(lanes_of::<L>(batch.links, links)).take(L::WIDTH) {
                    *contact = link.index as usize;
                }
                for link in links[batch.links[1] as usize..].iter().take(L::WIDTH) {
                    common.contacts.prefetch(link.index as usize, Contact::HOT_BYTES);
                }
                // SAFETY: a contact is in one batch, which writes its lanes one after another.
                let strains = batch.store(table, kick, |lane| unsafe { common.contacts.claim(lanes[lane]) });
                for (lane, &contact) in lanes.iter().enumerate().take(batch.lanes()) {
                    // SAFETY: as above.
                    *unsafe { common.reactions.claim(contact) } = Reaction {
                        strain: strains.lane(lane),
                        struck: batch.watching && batch.watch.wrench.linear.z.lane(lane) > 0.0,
                    };
                    if let Some(works) = &common.works {
                        // SAFETY: as above.
                        *unsafe { works.claim(contact) } = tallies[index].work.lane(lane);
                    }
                }
            },
        );
    }

    pub fn aim(&mut self, links: &[Link], common: &Common, workers: Workers) {
        each::<L, _>(
            self.used(),
            workers,
            #[inline(always)]
            |_, batch| {
                let lanes = lanes_of::<L>(batch.links, links);
                // SAFETY: nothing writes to the contacts until the sweeps are over.
                batch.aim(L::from_fn(|lane| unsafe { common.contacts.read(lanes[lane].index as usize) }.parting));
            },
        );
    }

    pub fn store_parting(&mut self, links: &[Link], common: &Common, table: &Table, workers: Workers) {
        each::<L, _>(
            self.used(),
            workers,
            #[inline(always)]
            |_, batch| {
                let lanes = lanes_of::<L>(batch.links, links);
                // SAFETY: a contact is in one batch, which writes its lanes one after another.
                batch.store_parting(table, |lane| unsafe { common.contacts.claim(lanes[lane].index as usize) });
            },
        );
    }
}
