//! Packing islands into groups, and their links and bodies into cells that fit a cache.

use super::Link;
use super::blocks::{self, Blocks};
use super::draft::{Draft, Sources};
use super::group::{Extent, Group};
use super::pace::{Demand, PACES, Pace};
use crate::body::Bodies;
use crate::both::Both;
use crate::flight::Motion;
use crate::island::Islands;
use crate::joint::Joints;
use crate::narrow::{Features, NarrowPhase, Pair};
use crate::workers::Workers;
use std::ops::Range;
use std::sync::atomic::AtomicBool;

/// A group of small islands is closed at this many contacts, whose rows fill about 250 KiB.
pub(super) const GROUP_CONTACTS: usize = 640;

/// Links for each piece of a parallel loop.
const LINK_GRAIN: usize = 512;

struct Plan {
    cells: Range<usize>,
    links: u32,
    pace: Pace,
}

#[derive(Default)]
pub(super) struct Schedule {
    drafts: Vec<Draft>,
    /// In the order of their cells.
    pub links: Vec<Link>,
    pub bodies: Vec<u32>,
    plans: Vec<Plan>,
    /// By cell. Their ranges are within their group's links and rows.
    extents: Vec<Extent>,
    /// By cell: where its links end, and a count of its bodies that becomes where they end.
    link_ends: Vec<u32>,
    body_ends: Vec<u32>,
    /// By cell: where its group's bodies begin.
    origins: Vec<u32>,
    blocks: Blocks,
    /// By island. Once a pace is chosen, it replaces the previous one.
    demands: Vec<Demand>,
    first_cell: Vec<u32>,
    /// By slot.
    linked: Vec<AtomicBool>,
    cell_of: Vec<u32>,
    pub row_of: Vec<u32>,
}

impl Schedule {
    #[allow(clippy::too_many_arguments)]
    pub fn build(
        &mut self,
        bodies: &Bodies,
        motions: &[Motion],
        paces: &mut [Pace],
        narrow: &mut NarrowPhase,
        joints: &mut Joints,
        islands: &Islands,
        workers: Workers,
    ) {
        self.plans.clear();
        self.bodies.drain(..).for_each(|slot| self.row_of[slot as usize] = 0);
        if self.row_of.len() != motions.len() {
            for list in [&mut self.row_of, &mut self.cell_of, &mut self.first_cell] {
                list.resize(motions.len(), 0);
            }
            self.demands.resize(motions.len(), Demand::default());
            self.linked.resize_with(motions.len(), AtomicBool::default);
        }
        if joints.awake.is_empty() && !narrow.pairs.iter().any(Pair::is_near) {
            self.links.clear();
            return bodies.moving.iter().for_each(|&slot| paces[slot as usize] = Pace::default());
        }
        if self.open_demands(&bodies.moving, motions, paces, islands) {
            self.blocks.cut(bodies, islands, &mut self.cell_of, workers);
        }
        let drafts = self.draft(motions, narrow, joints, islands, workers);
        let changes_pace = self.pack(&bodies.moving, paces, islands);
        let (cell_of, first_cell) = (&self.cell_of, &self.first_cell);
        let cell = |link: &Link| {
            let [a, b] = [usize::from(!link.both_dynamic), 1].both(|side| cell_of[link.bodies[side] as usize]);
            std::hint::select_unpredictable(a == b, b, first_cell[islands.of(link.bodies[1]) as usize])
        };
        self.link_ends.resize(self.body_ends.len(), 0);
        workers.deal(&mut self.drafts[..drafts], cell, &mut self.links, &mut self.link_ends);
        if changes_pace {
            self.change_paces(paces, islands, narrow);
        }
        self.seat(&bodies.moving, paces, islands);
    }

    pub fn group_count(&self) -> usize {
        self.plans.len()
    }

    pub fn group(&self, index: usize) -> Group<'_> {
        let Plan { cells, pace, .. } = &self.plans[index];
        let (links, bodies) = (self.link_ends[cells.end - 1] as usize, self.body_ends[cells.end - 1] as usize);
        Group {
            links: &self.links[links - self.plans[index].links as usize..links],
            bodies: &self.bodies[self.origins[cells.start] as usize..bodies],
            cells: &self.extents[cells.clone()],
            pace: *pace,
        }
    }

    /// Says whether any island is to be cut.
    fn open_demands(&mut self, moving: &[u32], motions: &[Motion], paces: &[Pace], islands: &Islands) -> bool {
        let mut any_large = false;
        // An island is named by its lowest slot, which comes first.
        for &slot in moving {
            let (island, pace) = (islands.of(slot), paces[slot as usize]);
            let demand = &mut self.demands[island as usize];
            if island == slot {
                *demand = Demand { previous: pace, steady: true, tumbling: islands.tumbles(slot), ..Demand::default() };
                any_large |= blocks::count(islands.size(slot)) > 0;
            } else if pace > demand.previous {
                demand.previous = pace;
            }
            demand.steady &= motions[slot as usize].is_steady();
            self.cell_of[slot as usize] = 0;
        }
        any_large
    }

    /// Gives how many drafts there are. Joints come first.
    fn draft(
        &mut self,
        motions: &[Motion],
        narrow: &mut NarrowPhase,
        joints: &mut Joints,
        islands: &Islands,
        workers: Workers,
    ) -> usize {
        let (from, Joints { awake, ties, pulls, .. }) = (Sources { motions, islands, linked: &self.linked }, joints);
        let first = workers.chunks_after(0, awake, LINK_GRAIN, &mut self.drafts, |_, spans, draft| {
            draft.link_joints(spans, ties, pulls, &from)
        });
        let count = workers.chunks_after(first, &mut narrow.pairs, LINK_GRAIN, &mut self.drafts, |_, pairs, draft| {
            draft.link_contacts(pairs, &narrow.contacts, &narrow.reactions, &from)
        });
        for draft in &mut self.drafts[..count] {
            draft.demands.drain(..).for_each(|(island, demand)| self.demands[island as usize].join(&demand));
        }
        count
    }

    /// Gives each island its pace and each linked body its cell, and says whether any of them changes pace.
    fn pack(&mut self, moving: &[u32], paces: &[Pace], islands: &Islands) -> bool {
        self.body_ends.clear();
        let (mut open, mut changes_pace) = ([None; PACES], false);
        for &slot in moving {
            let island = islands.of(slot) as usize;
            let demand = &mut self.demands[island];
            if island == slot as usize && demand.contacts > 0 {
                let (bodies, links) = (islands.size(slot), demand.contacts);
                let (pace, blocks) = (demand.pace(bodies, islands.temper(slot)), blocks::count(bodies) as usize);
                demand.previous = pace;
                let fits = |&plan: &usize| blocks == 0 && (self.plans[plan].links + links) as usize <= GROUP_CONTACTS;
                let plan = open[pace.index()].filter(fits).unwrap_or_else(|| {
                    let cells = self.body_ends.len()..self.body_ends.len() + blocks + 1;
                    self.body_ends.resize(cells.end, 0);
                    self.plans.push(Plan { cells, links: 0, pace });
                    self.plans.len() - 1
                });
                open[pace.index()] = (blocks == 0).then_some(plan);
                self.plans[plan].links += links;
                self.first_cell[island] = self.plans[plan].cells.start as u32;
            }
            if *self.linked[slot as usize].get_mut() {
                self.cell_of[slot as usize] += self.first_cell[island];
                self.body_ends[self.cell_of[slot as usize] as usize] += 1;
                changes_pace |= demand.previous.index() != paces[slot as usize].index();
            }
        }
        changes_pace
    }

    /// A change of pace would make a stack jump or sink, unless its contacts allow for it.
    fn change_paces(&self, paces: &[Pace], islands: &Islands, narrow: &mut NarrowPhase) {
        for link in self.links.iter().filter(|link| !link.kind.is_joint()) {
            let (new, old) =
                (self.demands[islands.of(link.bodies[1]) as usize].previous, paces[link.bodies[1] as usize]);
            let contact = &mut narrow.contacts[link.index as usize];
            if new.index() != old.index() && !contact.features.has(Features::SPRING) {
                contact.stiffen(new.stiffer_than(old));
                if new.is_slack() {
                    contact.features.add(Features::SHORED);
                }
                if let (true, deep) = (contact.is_overlapping(), contact.is_deep()) {
                    narrow.note_overlap(link.bodies, deep);
                }
            }
        }
    }

    /// Gives each linked body its row, and every body its pace.
    fn seat(&mut self, moving: &[u32], paces: &mut [Pace], islands: &Islands) {
        self.extents.clear();
        self.origins.clear();
        let (mut links, mut bodies) = (0, 0);
        for plan in &self.plans {
            let (first_link, origin) = (links, bodies);
            for cell in plan.cells.clone() {
                let start = std::mem::replace(&mut links, self.link_ends[cell]);
                let count = std::mem::replace(&mut self.body_ends[cell], bodies);
                let row = (bodies - origin) as usize + 1;
                let links = (start - first_link) as usize..(links - first_link) as usize;
                self.extents.push(Extent { links, rows: row..row + count as usize });
                self.origins.push(origin);
                bodies += count;
            }
        }
        self.bodies.resize(bodies as usize, 0);
        for &slot in moving {
            paces[slot as usize] = Pace::default();
            if std::mem::take(self.linked[slot as usize].get_mut()) {
                let cell = self.cell_of[slot as usize] as usize;
                self.bodies[self.body_ends[cell] as usize] = slot;
                self.body_ends[cell] += 1;
                self.row_of[slot as usize] = self.body_ends[cell] - self.origins[cell];
                paces[slot as usize] = self.demands[islands.of(slot) as usize].previous;
            }
        }
    }
}
