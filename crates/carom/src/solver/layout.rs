//! The order of a group's links: by block, then by colour, then by kind, cut into batches.

use super::colour::{COLOURS, OVERFLOW};
use super::link::{KINDS, Kind, Link};
use std::ops::Range;

/// The batches of one colour of one block.
pub(super) struct Colour {
    /// By [`Kind`].
    pub batches: [Range<usize>; KINDS],
    /// Whether they may run side by side.
    pub apart: bool,
}

#[derive(Default)]
pub(super) struct Layout {
    pub links: Vec<Link>,
    /// By kind: the links of each batch.
    batches: [Vec<[u32; 2]>; KINDS],
    pub colours: Vec<Colour>,
    /// Each block's colours. The first block is that of the contacts in none.
    pub blocks: Vec<Range<usize>>,
    /// By block, colour and kind: a count, and then where the next link goes.
    buckets: Vec<[[u32; KINDS]; COLOURS]>,
    /// By block: a bit for each colour that it has.
    used: Vec<u64>,
}

impl Layout {
    pub fn batches(&self, kind: Kind) -> &[[u32; 2]] {
        &self.batches[kind as usize]
    }

    pub fn arrange(&mut self, links: &[Link], width: usize) {
        for link in links {
            let block = usize::from(link.block);
            if self.used.len() <= block {
                self.used.resize(block + 1, 0);
                self.buckets.resize(block + 1, [[0; KINDS]; COLOURS]);
            }
            self.buckets[block][usize::from(link.colour)][link.kind as usize] += 1;
            self.used[block] |= 1 << link.colour;
        }
        self.cut(width);
        self.links.resize(links.len(), Link::default());
        for link in links {
            let next = &mut self.buckets[usize::from(link.block)][usize::from(link.colour)][link.kind as usize];
            self.links[*next as usize] = *link;
            *next += 1;
        }
        self.used.clear();
        self.buckets.clear();
    }

    fn cut(&mut self, width: usize) {
        self.batches.iter_mut().for_each(Vec::clear);
        self.colours.clear();
        self.blocks.clear();
        let mut start = 0;
        for (buckets, &(mut used)) in self.buckets.iter_mut().zip(&self.used) {
            let first = self.colours.len();
            while used != 0 {
                let colour = used.trailing_zeros() as usize;
                used &= used - 1;
                let apart = colour != usize::from(OVERFLOW);
                let mut cut = |batches: &mut Vec<[u32; 2]>, bucket: &mut u32| {
                    let (first, end, width) = (batches.len(), start + *bucket, if apart { width } else { 1 });
                    batches.extend((start..end).step_by(width).map(|at| [at, end.min(at + width as u32)]));
                    *bucket = std::mem::replace(&mut start, end);
                    first..batches.len()
                };
                let batches = std::array::from_fn(|kind| cut(&mut self.batches[kind], &mut buckets[colour][kind]));
                self.colours.push(Colour { batches, apart });
            }
            self.blocks.push(first..self.colours.len());
        }
    }
}
