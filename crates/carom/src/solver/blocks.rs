//! Cutting a large island into compact blocks. One thread sweeps all the links inside a block while its
//! bodies are in the cache, and only the *seam* between blocks needs the threads to keep in step.

use crate::body::Bodies;
use crate::flight::BODY_GRAIN;
use crate::island::Islands;
use crate::workers::{Window, Workers};
use glam::DVec3;
use std::hint::select_unpredictable;

/// The usual number of bodies in a block. It must not depend on the CPU, because the order of a sweep follows from it.
const BLOCK_BODIES: u32 = 640;

/// How many blocks an island of so many bodies has; none if it is left whole.
#[inline]
pub(super) fn count(bodies: u32) -> u32 {
    // An even number of blocks shares out evenly.
    if bodies > 2 * BLOCK_BODIES { bodies.div_ceil(BLOCK_BODIES).next_multiple_of(4) } else { 0 }
}

#[derive(Clone, Copy)]
struct Site {
    island: u32,
    slot: u32,
    place: DVec3,
}

#[derive(Clone, Copy, Default)]
struct Cut {
    axis: usize,
    at: f64,
}

#[derive(Default)]
pub(super) struct Blocks {
    /// The bodies that place the cuts.
    sample: Vec<Site>,
    /// For each large island a tree: a cut, those of its lower side, and those of its upper side.
    cuts: Vec<Cut>,
    /// The large islands, ascending, and their first cuts.
    trees: Vec<(u32, usize)>,
}

impl Blocks {
    /// Gives the bodies of large islands their blocks, counted from one.
    pub fn cut(&mut self, bodies: &Bodies, islands: &Islands, block_of: &mut [u32], workers: Workers) {
        self.sample.clear();
        for &slot in &bodies.moving {
            let island = islands.of(slot);
            // One in eight, by a stride that no lattice has.
            if (slot - island).wrapping_mul(0x9E37_79B9) >> 29 == 0 && count(islands.size(island)) > 0 {
                self.sample.push(Site { island, slot, place: bodies.states[slot as usize].position });
            }
        }
        self.sample.sort_unstable_by_key(|site| site.island);
        self.cuts.clear();
        self.trees.clear();
        for sites in self.sample.chunk_by_mut(|a, b| a.island == b.island) {
            self.trees.push((sites[0].island, self.cuts.len()));
            let blocks = count(islands.size(sites[0].island));
            halve(sites, blocks, bodies, &mut self.cuts);
        }
        workers.split_slots(&bodies.moving, Window::new(block_of), 4 * BODY_GRAIN, |slots, mut block_of| {
            for &slot in slots {
                let island = islands.of(slot);
                if let Ok(tree) = self.trees.binary_search_by_key(&island, |tree| tree.0) {
                    let (cuts, place) = (&self.cuts[self.trees[tree].1..], bodies.states[slot as usize].position);
                    block_of[slot as usize] = descend(cuts, count(islands.size(island)), place.to_array());
                }
            }
        });
    }
}

#[inline]
fn descend(cuts: &[Cut], mut count: u32, place: [f64; 3]) -> u32 {
    let (mut node, mut block) = (0, 1);
    while count > 1 {
        let (Cut { axis, at }, half) = (cuts[node as usize], count / 2);
        (node, block, count) =
            select_unpredictable(place[axis] < at, (node + 1, block, half), (node + half, block + half, count - half));
    }
    block
}

/// Adds the cuts for `count` blocks, each across the longest side.
fn halve(sites: &mut [Site], count: u32, bodies: &Bodies, cuts: &mut Vec<Cut>) {
    if count == 1 || sites.is_empty() {
        return cuts.extend((1..count).map(|_| Cut::default()));
    }
    let (low, high) = sites
        .iter()
        .fold((DVec3::INFINITY, DVec3::NEG_INFINITY), |(low, high), site| (low.min(site.place), high.max(site.place)));
    let (axis, half) = ((high - low).max_position(), count / 2);
    let middle = sites.len() * half as usize / count as usize;
    let key = |site: &Site| ((site.place[axis] - low[axis]).abs().to_bits(), site.slot);
    let site = *sites.select_nth_unstable_by_key(middle, key).1;
    // Beside the body, or those in a row with it would change sides with every tremor.
    cuts.push(Cut { axis, at: site.place[axis] - 0.3 * bodies.forms[site.slot as usize].size });
    let (lower, upper) = sites.split_at_mut(middle);
    halve(lower, half, bodies, cuts);
    halve(upper, count - half, bodies, cuts);
}
