//! Choosing the contacts to solve, and packing their islands into groups that fit a cache.

use super::Link;
use super::colour::{self, Palette};
use super::group::Group;
use crate::flight::Motion;
use crate::island::Islands;
use crate::narrow::{Contact, Pair};

/// A group of small islands is closed at this many contacts, whose rows fill about 200 KiB.
pub(super) const GROUP_CONTACTS: usize = 640;

/// Where a group's links and bodies are.
#[derive(Clone, Copy, Default)]
struct Extent {
    links: [u32; 2],
    bodies: [u32; 2],
    substeps: u32,
}

#[derive(Default)]
pub(super) struct Schedule {
    /// In the order of the pairs.
    unsorted: Vec<Link>,
    links: Vec<Link>,
    bodies: Vec<u32>,
    extents: Vec<Extent>,
    palettes: Vec<Palette>,
    /// By island: its number of links, and then its group.
    tally: Vec<u32>,
    pub row_of: Vec<u32>,
}

impl Schedule {
    pub fn build(
        &mut self,
        moving: &[u32],
        motions: &[Motion],
        pairs: &mut [Pair],
        contacts: &[Contact],
        islands: &Islands,
        substeps: u32,
    ) {
        for &slot in &self.bodies {
            self.row_of[slot as usize] = 0;
        }
        self.row_of.resize(motions.len(), 0);
        self.palettes.resize(motions.len(), Palette::default());
        self.tally.resize(motions.len(), 0);
        for &slot in moving {
            (self.palettes[slot as usize], self.tally[slot as usize]) = (Palette::default(), 0);
        }
        self.link(motions, pairs, contacts, islands);
        self.pack(moving, islands, substeps);
    }

    pub fn link_count(&self) -> usize {
        self.links.len()
    }

    pub fn group_count(&self) -> usize {
        self.extents.len()
    }

    pub fn group(&self, index: usize) -> Group<'_> {
        let Extent { links, bodies, substeps } = self.extents[index];
        Group {
            links: &self.links[links[0] as usize..links[1] as usize],
            bodies: &self.bodies[bodies[0] as usize..bodies[1] as usize],
            substeps,
        }
    }

    /// Links every lasting contact, and in a crowd every other one too.
    fn link(&mut self, motions: &[Motion], pairs: &mut [Pair], contacts: &[Contact], islands: &Islands) {
        self.unsorted.clear();
        for pair in pairs.iter_mut().filter(|pair| pair.is_near()) {
            let bodies = pair.ordered(motions);
            let (island, both_dynamic) = (islands.of(bodies[1]), motions[bodies[0] as usize].dynamic);
            let crowded = islands.is_crowd(island);
            let mut add = |contact: u32, wide: bool| {
                let colour = colour::take(&mut self.palettes, bodies, both_dynamic);
                self.unsorted.push(Link { contact, bodies, colour, wide, crowded });
                self.tally[island as usize] += 1;
            };
            let mut solved = crowded || pair.traits.lasting;
            if solved && !pair.traits.chained {
                add(pair.first_contact, pair.traits.wide);
            } else if solved {
                for (index, contact) in pair.contacts(contacts) {
                    if crowded || contact.held != 0 { add(index, contact.count > 1) } else { solved = false }
                }
            }
            (pair.traits.solved, pair.traits.crowded) = (solved, crowded);
        }
    }

    fn pack(&mut self, moving: &[u32], islands: &Islands, substeps: u32) {
        self.extents.clear();
        // First each extent's ends count its contents.
        let mut open = None;
        for &slot in moving {
            let links = self.tally[slot as usize];
            if links > 0 {
                let fits =
                    open.filter(|&group: &usize| (self.extents[group].links[1] + links) as usize <= GROUP_CONTACTS);
                let group = fits.unwrap_or_else(|| {
                    self.extents.push(Extent { substeps, ..Extent::default() });
                    self.extents.len() - 1
                });
                open = Some(group);
                self.extents[group].links[1] += links;
                self.tally[slot as usize] = group as u32;
            }
            // An island is named by its lowest slot, so it has its group by now.
            if self.palettes[slot as usize].is_used() {
                let extent = &mut self.extents[self.tally[islands.of(slot) as usize] as usize];
                extent.bodies[1] += 1;
                self.row_of[slot as usize] = extent.bodies[1];
            }
        }
        let (mut links, mut bodies) = (0, 0);
        for extent in &mut self.extents {
            (extent.links, links) = ([links; 2], links + extent.links[1]);
            (extent.bodies, bodies) = ([bodies, bodies + extent.bodies[1]], bodies + extent.bodies[1]);
        }
        let group_of = |slot: u32| self.tally[islands.of(slot) as usize] as usize;
        self.bodies.resize(bodies as usize, 0);
        for &slot in moving.iter().filter(|&&slot| self.row_of[slot as usize] != 0) {
            self.bodies[(self.extents[group_of(slot)].bodies[0] + self.row_of[slot as usize] - 1) as usize] = slot;
        }
        if let [only] = &mut self.extents[..] {
            only.links[1] = links;
            return std::mem::swap(&mut self.links, &mut self.unsorted);
        }
        self.links.resize(links as usize, Link::default());
        for link in &self.unsorted {
            let end = &mut self.extents[group_of(link.bodies[1])].links[1];
            self.links[*end as usize] = *link;
            *end += 1;
        }
    }
}
