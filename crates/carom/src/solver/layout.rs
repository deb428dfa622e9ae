//! The order of a cell's links: by colour, then by kind, cut into batches.
//!
//! The links of one colour share no dynamic body, and so can be solved at once.

use super::link::{Kind, Link};
use std::ops::Range;

const COLOURS: usize = 64;
const KINDS: usize = Kind::ALL.len();

/// For the links of a body that has used up every colour. They are solved one at a time, first.
const OVERFLOW: u32 = 0;

/// The links of one colour and one kind.
#[derive(Clone)]
pub(super) struct Run {
    pub kind: Kind,
    /// Among those of its kernel.
    pub batches: Range<usize>,
    links: [u32; 2],
    /// Links a batch.
    width: u32,
    /// Whether its batches may run side by side.
    pub apart: bool,
}

impl Run {
    /// The links of its batch number `index`.
    #[inline(always)]
    pub fn batch(&self, index: usize) -> [u32; 2] {
        let start = self.links[0] + index as u32 * self.width;
        [start, self.links[1].min(start + self.width)]
    }
}

#[derive(Default)]
pub(super) struct Layout {
    pub links: Vec<Link>,
    pub runs: Vec<Run>,
    /// How many batches there are of pins, frames, points and patches.
    pub batches: [usize; 4],
    /// By row: the colours that the body's links have taken.
    palettes: Vec<u64>,
    /// By link.
    places: Vec<u16>,
    /// By colour and kind: a count, and then where the next link goes. Zero between uses.
    buckets: Vec<u32>,
}

impl Layout {
    /// The dynamic bodies of `links` are in `rows`.
    pub fn arrange(&mut self, links: &[Link], row_of: &[u32], rows: Range<usize>, width: usize) {
        let used = self.colour(links, row_of, rows);
        self.cut(used, width as u32);
        self.links.resize(links.len(), Link::default());
        for (link, &place) in links.iter().zip(&self.places) {
            let next = &mut self.buckets[usize::from(place)];
            self.links[*next as usize] = *link;
            *next += 1;
        }
        bits(used).for_each(|colour| self.buckets[colour * KINDS..][..KINDS].fill(0));
    }

    /// Fills the buckets, and gives a bit for each colour that is used.
    fn colour(&mut self, links: &[Link], row_of: &[u32], rows: Range<usize>) -> u64 {
        self.palettes.clear();
        self.palettes.resize(rows.len(), 0);
        self.buckets.resize(COLOURS * KINDS, 0);
        self.places.clear();
        let (palettes, buckets, mut used) = (&mut self.palettes[..], &mut self.buckets[..], 0);
        self.places.extend(links.iter().map(|link| {
            let row = |side: usize| row_of[link.bodies[side] as usize] as usize - rows.start;
            let (a, b) = (row(usize::from(!link.both_dynamic)), row(1));
            // Walls and floors come last in a sweep, so that they have the last word.
            let colour = match !(1 << OVERFLOW | palettes[a] | palettes[b]) {
                0 => OVERFLOW,
                free => std::hint::select_unpredictable(link.both_dynamic, free.trailing_zeros(), free.ilog2()),
            };
            palettes[a] |= 1 << colour;
            palettes[b] |= 1 << colour;
            used |= 1 << colour;
            let place = colour as usize * KINDS + link.kind as usize;
            buckets[place] += 1;
            place as u16
        }));
        used
    }

    fn cut(&mut self, used: u64, width: u32) {
        self.runs.clear();
        self.batches = [0; 4];
        let mut start = 0;
        for colour in bits(used) {
            let apart = colour != OVERFLOW as usize;
            let width = if apart { width } else { 1 };
            for (bucket, (kind, kernel)) in
                self.buckets[colour * KINDS..].iter_mut().zip(Kind::ALL.into_iter().zip([0, 1, 2, 3, 2, 3]))
            {
                let count = std::mem::replace(bucket, start);
                if count > 0 {
                    let first = self.batches[kernel];
                    self.batches[kernel] += count.div_ceil(width) as usize;
                    let batches = first..self.batches[kernel];
                    self.runs.push(Run { kind, batches, links: [start, start + count], width, apart });
                    start += count;
                }
            }
        }
    }
}

fn bits(set: u64) -> impl Iterator<Item = usize> {
    let nonzero = |set: u64| (set != 0).then_some(set);
    std::iter::successors(nonzero(set), move |set| nonzero(set & (set - 1))).map(|set| set.trailing_zeros() as usize)
}
