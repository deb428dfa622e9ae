//! Cutting a large island into compact blocks. One thread sweeps all the contacts inside a block while its
//! bodies are in the cache, and only the contacts between blocks need the threads to keep in step.

use crate::body::State;
use crate::island::Islands;
use glam::{DVec3, Vec3};

/// The most bodies in a block. It must not depend on the CPU, because the order of a sweep follows from it.
const BLOCK_BODIES: usize = 640;

/// Smaller islands are left whole.
const LARGE_ISLAND: u32 = 2 * BLOCK_BODIES as u32;

/// For contacts that are in no block, or between two.
pub(super) const NO_BLOCK: u16 = 0;

#[derive(Clone, Copy)]
struct Site {
    island: u32,
    slot: u32,
    place: Vec3,
}

#[derive(Default)]
pub(super) struct Blocks {
    /// By slot; counted from one in each island.
    of: Vec<u16>,
    sites: Vec<Site>,
    starts: Vec<u32>,
    unsorted: Vec<u32>,
}

impl Blocks {
    pub fn cut(&mut self, moving: &[u32], states: &[State], islands: &Islands) {
        self.sites.drain(..).for_each(|site| self.of[site.slot as usize] = NO_BLOCK);
        self.of.resize(states.len(), NO_BLOCK);
        for &slot in moving.iter().filter(|&&slot| islands.size(islands.of(slot)) > LARGE_ISLAND) {
            let island = islands.of(slot);
            let place: DVec3 = states[slot as usize].position - states[island as usize].position;
            self.sites.push(Site { island, slot, place: place.as_vec3() });
        }
        self.sites.sort_unstable_by_key(|site| site.island);
        for island in self.sites.chunk_by_mut(|a, b| a.island == b.island) {
            // An even number of blocks shares out evenly.
            let count = island.len().div_ceil(BLOCK_BODIES).next_multiple_of(4).min(u16::MAX as usize - 1);
            halve(island, 1, count, &mut self.of);
        }
    }

    /// Puts `slots` in the order of their blocks, so that a thread meets the same bodies in every loop. Says whether
    /// any is in a block.
    pub fn sort(&mut self, slots: &mut [u32]) -> bool {
        if self.sites.is_empty() || slots.iter().all(|&slot| self.of[slot as usize] == NO_BLOCK) {
            return false;
        }
        self.starts.clear();
        self.starts.resize(self.sites.len() / BLOCK_BODIES + 7, 0);
        slots.iter().for_each(|&slot| self.starts[usize::from(self.of[slot as usize]) + 1] += 1);
        (1..self.starts.len()).for_each(|block| self.starts[block] += self.starts[block - 1]);
        self.unsorted.clear();
        self.unsorted.extend_from_slice(slots);
        for &slot in &self.unsorted {
            let next = &mut self.starts[usize::from(self.of[slot as usize])];
            slots[*next as usize] = slot;
            *next += 1;
        }
        true
    }

    /// The block of a contact whose second body is dynamic.
    #[inline]
    pub fn around(&self, [a, b]: [u32; 2], both_dynamic: bool) -> u16 {
        let block = self.of[b as usize];
        if both_dynamic && self.of[a as usize] != block { NO_BLOCK } else { block }
    }
}

/// Numbers `count` blocks from `first`, cutting across the longest side each time.
fn halve(sites: &mut [Site], first: usize, count: usize, blocks: &mut [u16]) {
    if count == 1 {
        return sites.iter().for_each(|site| blocks[site.slot as usize] = first as u16);
    }
    let (low, high) = sites
        .iter()
        .fold((Vec3::INFINITY, Vec3::NEG_INFINITY), |(low, high), site| (low.min(site.place), high.max(site.place)));
    let (axis, half) = ((high - low).max_position(), count / 2);
    let middle = sites.len() * half / count;
    sites.select_nth_unstable_by_key(middle, |site| {
        u64::from((site.place[axis] - low[axis]).abs().to_bits()) << 32 | u64::from(site.slot)
    });
    let (lower, upper) = sites.split_at_mut(middle);
    halve(lower, first, half, blocks);
    halve(upper, first + half, count - half, blocks);
}
