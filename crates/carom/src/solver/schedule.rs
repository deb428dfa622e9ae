//! Choosing the contacts to solve, and packing their islands into groups that fit a cache.

use super::Link;
use super::blocks::{Blocks, NO_BLOCK};
use super::colour::{self, Palette};
use super::group::Group;
use super::pace::{Demand, PACES, Pace};
use crate::body::Bodies;
use crate::flight::Motion;
use crate::island::Islands;
use crate::joint::Joints;
use crate::narrow::{Features, NarrowPhase};

/// A group of small islands is closed at this many contacts, whose rows fill about 250 KiB.
pub(super) const GROUP_CONTACTS: usize = 640;

/// Where a group's links and bodies are.
#[derive(Clone, Copy, Default)]
struct Extent {
    links: [u32; 2],
    bodies: [u32; 2],
    pace: Pace,
}

#[derive(Default)]
pub(super) struct Schedule {
    /// In the order of the pairs.
    unsorted: Vec<Link>,
    pub links: Vec<Link>,
    bodies: Vec<u32>,
    extents: Vec<Extent>,
    blocks: Blocks,
    /// For the contacts outside blocks, and for those inside.
    palettes: [Vec<Palette>; 2],
    /// By island. Once a pace is chosen, it replaces the previous one.
    demands: Vec<Demand>,
    group_of: Vec<u32>,
    pub row_of: Vec<u32>,
}

impl Schedule {
    pub fn build(
        &mut self,
        bodies: &Bodies,
        motions: &[Motion],
        paces: &mut [Pace],
        narrow: &mut NarrowPhase,
        joints: &Joints,
        islands: &Islands,
    ) {
        let moving = &bodies.moving[..];
        self.blocks.cut(moving, &bodies.states, islands);
        for &slot in &self.bodies {
            self.row_of[slot as usize] = 0;
        }
        self.row_of.resize(motions.len(), 0);
        self.palettes.iter_mut().for_each(|palettes| palettes.resize(motions.len(), Palette::default()));
        self.demands.resize(motions.len(), Demand::default());
        self.group_of.resize(motions.len(), 0);
        for &slot in moving {
            (self.palettes[0][slot as usize], self.palettes[1][slot as usize], self.demands[slot as usize]) =
                Default::default();
            let previous = &mut self.demands[islands.of(slot) as usize].previous;
            *previous = paces[slot as usize].max(*previous);
        }
        self.link_joints(motions, joints, islands);
        self.link(motions, narrow, islands);
        self.pack(moving, islands);
        self.change_paces(moving, paces, islands, narrow);
    }

    /// A change of pace would make a stack jump or sink, unless its contacts allow for it.
    fn change_paces(&self, moving: &[u32], paces: &mut [Pace], islands: &Islands, narrow: &mut NarrowPhase) {
        let pace_of = |slot: u32| match self.row_of[slot as usize] {
            0 => Pace::default(),
            _ => self.demands[islands.of(slot) as usize].previous,
        };
        if moving
            .iter()
            .any(|&slot| self.row_of[slot as usize] != 0 && pace_of(slot).index() != paces[slot as usize].index())
        {
            for link in self.links.iter().filter(|link| !link.kind.is_joint()) {
                let (new, old) = (pace_of(link.bodies[1]), paces[link.bodies[1] as usize]);
                let contact = &mut narrow.contacts[link.index as usize];
                if new.index() != old.index() && !contact.features.has(Features::SPRING) {
                    contact.stiffen(new.stiffer_than(old));
                    if let (true, deep) = (contact.is_overlapping(), contact.is_deep()) {
                        narrow.note_overlap(link.bodies, deep);
                    }
                }
            }
        }
        moving.iter().for_each(|&slot| paces[slot as usize] = pace_of(slot));
    }

    pub fn group_count(&self) -> usize {
        self.extents.len()
    }

    pub fn group(&self, index: usize) -> Group<'_> {
        let Extent { links, bodies, pace } = self.extents[index];
        Group {
            links: &self.links[links[0] as usize..links[1] as usize],
            bodies: &self.bodies[bodies[0] as usize..bodies[1] as usize],
            pace,
        }
    }

    fn link_joints(&mut self, motions: &[Motion], joints: &Joints, islands: &Islands) {
        self.unsorted.clear();
        for span in &joints.awake {
            let (link, both_dynamic, index) = (Link::joint(span), span.both_dynamic(), span.index as usize);
            let (block, island) = (self.blocks.around(link.bodies, both_dynamic), islands.of(link.bodies[1]));
            let colour = colour::take(&mut self.palettes[usize::from(block != NO_BLOCK)], link.bodies, both_dynamic);
            self.unsorted.push(Link { block, colour, ..link });
            self.demands[island as usize].add_joint(&joints.pulls[index], || {
                let ends = span.slots.iter().filter_map(|&slot| motions.get(slot as usize));
                let weight = if span.rigid { 0.0 } else { islands.weight(island) };
                weight * ends.map(|motion| motion.inverse_mass).sum::<f32>() / joints.ties[index].size
            });
        }
    }

    /// Links every lasting contact, and in a crowd every other one too.
    fn link(&mut self, motions: &[Motion], narrow: &mut NarrowPhase, islands: &Islands) {
        for index in 0..narrow.pairs.len() {
            if !narrow.pairs[index].is_near() {
                continue;
            }
            if narrow.pairs[index].traits.chained {
                narrow.prefetch_chains(index);
            }
            let pair = &mut narrow.pairs[index];
            let bodies = pair.ordered();
            let (island, both_dynamic) = (islands.of(bodies[1]), pair.both_dynamic());
            let (crowded, demand) = (islands.is_crowd(island), &mut self.demands[island as usize]);
            let block = self.blocks.around(bodies, both_dynamic);
            let mut add = |contact: u32, wide: bool| {
                let colour = colour::take(&mut self.palettes[usize::from(block != NO_BLOCK)], bodies, both_dynamic);
                self.unsorted.push(Link { block, colour, ..Link::contact(contact, bodies, wide, crowded) });
                demand.contacts += 1;
                demand.strain = demand.strain.max(narrow.reactions[contact as usize].strain);
            };
            let mut solved = crowded || pair.traits.lasting;
            if solved && !pair.traits.chained {
                add(pair.first_contact, pair.traits.wide);
            } else if solved {
                for (index, contact) in pair.contacts(&narrow.contacts) {
                    if crowded || contact.held != 0 { add(index, contact.count > 1) } else { solved = false }
                }
            }
            if pair.traits.soft {
                demand.spring_rate = demand.spring_rate.max(pair.rate);
            } else if crowded {
                demand.impact_rate = demand.impact_rate.max(pair.rate);
            }
            if pair.traits.cold {
                let [a, b] = bodies.map(|slot| &motions[slot as usize]);
                demand.cold = islands.is_delicate(island);
                let weight = if demand.cold { islands.weight(island) } else { b.weight };
                demand.expect(weight, a.inverse_mass + b.inverse_mass, pair.size);
            }
            (pair.traits.solved, pair.traits.crowded) = (solved, crowded);
        }
    }

    fn pack(&mut self, moving: &[u32], islands: &Islands) {
        self.extents.clear();
        // First each extent's ends count its contents.
        let mut open = [None; PACES];
        for &slot in moving {
            let demand = &mut self.demands[slot as usize];
            if demand.contacts > 0 {
                let pace = demand.pace(islands.size(slot), islands.is_delicate(slot));
                demand.previous = pace;
                let fits = |&group: &usize| (self.extents[group].links[1] + demand.contacts) as usize <= GROUP_CONTACTS;
                let group = open[pace.index()].filter(fits).unwrap_or_else(|| {
                    self.extents.push(Extent { pace, ..Extent::default() });
                    self.extents.len() - 1
                });
                open[pace.index()] = Some(group);
                self.extents[group].links[1] += demand.contacts;
                self.group_of[slot as usize] = group as u32;
            }
            // An island is named by its lowest slot, so it has its group by now.
            if self.palettes.iter().any(|palettes| palettes[slot as usize].is_used()) {
                self.group_of[slot as usize] = self.group_of[islands.of(slot) as usize];
                let extent = &mut self.extents[self.group_of[slot as usize] as usize];
                extent.bodies[1] += 1;
                self.row_of[slot as usize] = extent.bodies[1];
            }
        }
        let (mut links, mut bodies) = (0, 0);
        for extent in &mut self.extents {
            (extent.links, links) = ([links; 2], links + extent.links[1]);
            (extent.bodies, bodies) = ([bodies, bodies + extent.bodies[1]], bodies + extent.bodies[1]);
        }
        self.bodies.resize(bodies as usize, 0);
        for &slot in moving.iter().filter(|&&slot| self.row_of[slot as usize] != 0) {
            let first = self.extents[self.group_of[slot as usize] as usize].bodies[0];
            self.bodies[(first + self.row_of[slot as usize] - 1) as usize] = slot;
        }
        for extent in &self.extents {
            let bodies = &mut self.bodies[extent.bodies[0] as usize..extent.bodies[1] as usize];
            if self.blocks.sort(bodies) {
                (1..).zip(bodies).for_each(|(row, slot)| self.row_of[*slot as usize] = row);
            }
        }
        if let [only] = &mut self.extents[..] {
            only.links[1] = links;
            return std::mem::swap(&mut self.links, &mut self.unsorted);
        }
        self.links.resize(links as usize, Link::default());
        for link in &self.unsorted {
            let end = &mut self.extents[self.group_of[link.bodies[1] as usize] as usize].links[1];
            self.links[*end as usize] = *link;
            *end += 1;
        }
    }
}
