//! A fixed tree of boxes over the triangles of a mesh or the parts of a compound.
//!
//! All items are at the same depth, and a query goes down a whole level at a time. It so takes no branch that
//! depends on a box, and the nodes of a level are fetched from memory together. Every node but the last of its level
//! is full, so node `i` has children `8i` to `8i + 7` and needs no links.

use std::borrow::Borrow;

use glam::{Vec3A, Vec4};

use crate::Aabb;
use crate::math::{fetch, room};
use crate::probe::{BoxTree, Boxes, Child};

const WIDTH: usize = 8;
const ONE_IN_EACH_BYTE: u64 = u64::MAX / 0xff;
const TOP_BITS: u64 = ONE_IN_EACH_BYTE << 7;

/// Coordinates have seven bits. The greatest is kept for unused lanes, so that even an infinite query misses them.
const LAST_CELL: f32 = 126.0;

/// Eight boxes in one cache line. Each has one byte of each word, so that a subtraction compares them all.
#[derive(Clone, Debug)]
#[repr(align(64))]
struct Node {
    /// The origin of the grid that the boxes are on, and its cells a metre.
    grid: Vec4,
    min: [u64; 3],
    max: [u64; 3],
}

impl Node {
    fn new(boxes: &[Aabb], whole: &Aabb) -> Self {
        // A spare cell on each side tells a query outside the node from one at its border.
        let cell = whole.size().max_element() / f64::from(LAST_CELL - 2.0);
        let grid = (whole.min - cell).extend(1.0 / cell).as_vec4().min(Vec4::MAX);
        let mut node = Self { grid, min: [!TOP_BITS; 3], max: [0; 3] };
        for bounds in boxes.iter().rev() {
            let [min, max] = narrowed(bounds).map(|corner| node.cell_of(corner));
            node.min = [0, 1, 2].map(|axis| node.min[axis] << 8 | min[axis]);
            node.max = [0, 1, 2].map(|axis| node.max[axis] << 8 | max[axis]);
        }
        node
    }

    /// Every step here keeps order, so boxes that meet still do on the grid.
    #[inline(always)]
    fn cell_of(&self, point: Vec3A) -> [u64; 3] {
        let cell = ((point - Vec3A::from_vec4(self.grid)) * self.grid.w).max(Vec3A::ZERO).min(Vec3A::splat(LAST_CELL));
        // From 2^23 on, the last bits of an `f32` count whole numbers.
        let cell = cell + 8_388_608.0;
        let bits = |cell: f32| u64::from(cell.to_bits() & 0x7f);
        [bits(cell.x), bits(cell.y), bits(cell.z)]
    }

    /// The boxes in metres, grown by all that putting them on the grid may have rounded away.
    #[inline(always)]
    fn boxes(&self) -> Boxes {
        let (mut boxes, cell) = (Boxes::EMPTY, self.grid.w.recip());
        for axis in 0..3 {
            let (origin, min, max) = (self.grid[axis], self.min[axis].to_le_bytes(), self.max[axis].to_le_bytes());
            let slack = 0.51 * cell + 4.0 * f32::EPSILON * origin.abs();
            for lane in 0..WIDTH {
                let (min, max) = (f32::from(min[lane]), f32::from(max[lane]));
                boxes.min[axis][lane] = if min > max { f32::INFINITY } else { origin - slack + min * cell };
                boxes.max[axis][lane] = if min > max { f32::NEG_INFINITY } else { origin + slack + max * cell };
            }
        }
        boxes
    }

    /// Sets the top bit in the byte of each box that meets the one given.
    #[inline(always)]
    fn meets(&self, [min, max]: [Vec3A; 2]) -> u64 {
        let (min, max) = (self.cell_of(min), self.cell_of(max));
        let in_order = |low: u64, high: u64| (high | TOP_BITS) - low;
        (0..3).fold(TOP_BITS, |lanes, axis| {
            lanes
                & in_order(self.min[axis], max[axis] * ONE_IN_EACH_BYTE)
                & in_order(min[axis] * ONE_IN_EACH_BYTE, self.max[axis])
        })
    }
}

#[derive(Clone, Debug)]
pub struct Bvh {
    /// From the leaves to the root.
    levels: Vec<Vec<Node>>,
}

/// The result of a query, and the space to run one in.
#[derive(Clone, Debug, Default)]
pub struct Found {
    level: Vec<u32>,
    next: Vec<u32>,
}

type Item = (u32, Aabb);

impl Bvh {
    /// Returns the tree and the item at each of its places. There must be at least one item.
    pub fn new(mut items: Vec<Item>) -> (Self, Vec<u32>) {
        let depth = (items.len().max(2) - 1).ilog(WIDTH) + 1;
        for run in (1..depth).rev().map(|level| WIDTH.pow(level)) {
            items.chunks_mut(run * WIDTH).for_each(|group| gather(group, run));
        }
        items.chunks_mut(WIDTH).for_each(|leaf| leaf.sort_unstable_by_key(|item| item.0));
        let (order, mut boxes): (Vec<u32>, Vec<Aabb>) = items.into_iter().unzip();
        let add_level = |_| {
            let nodes;
            let parent = |group: &[Aabb]| {
                let whole = group.iter().copied().fold(Aabb::EMPTY, Aabb::union);
                (Node::new(group, &whole), whole)
            };
            (nodes, boxes) = boxes.chunks(WIDTH).map(parent).unzip();
            nodes
        };
        (Self { levels: (0..depth).map(add_level).collect() }, order)
    }

    /// The places of the items whose boxes meet `bounds`, and of some that nearly do.
    ///
    /// `ahead` is given places near those, or past the end, before they are known. Reading a word stored there has
    /// its page of memory looked up in the meantime.
    #[inline(always)]
    pub fn query<'a>(&self, bounds: &Aabb, found: &'a mut Found, ahead: impl Fn(usize) -> u64) -> &'a mut [u32] {
        let bounds = narrowed(bounds);
        let Found { level, next } = found;
        let (mut level, mut next, mut count) = (level, next, 1);
        room(level, 1)[0] = 0;
        for (height, nodes) in self.levels.iter().enumerate().rev() {
            if height == 1 {
                fetch(level[..count].iter().map(|&node| self.read_under(node as usize, &ahead)));
            }
            let (slots, mut kept) = (room(next, WIDTH * count), 0);
            for &node in &level[..count] {
                let lanes = nodes[node as usize].meets(bounds) >> 7;
                // Each byte of the product counts the lanes that were met up to its own.
                let met = lanes.wrapping_mul(ONE_IN_EACH_BYTE);
                let slots = &mut slots[kept..kept + WIDTH];
                for (lane, before) in (0..).zip((met << 8).to_le_bytes()) {
                    slots[usize::from(before) % WIDTH] = node * WIDTH as u32 + lane;
                }
                kept += (met >> 56) as usize;
            }
            (level, next, count) = (next, level, kept);
        }
        &mut level[..count]
    }

    /// The last two levels are seldom in the cache. Reading all that is under a node along with it waits only once.
    #[inline(always)]
    fn read_under(&self, node: usize, ahead: impl Fn(usize) -> u64) -> u64 {
        let (leaves, first) = (&self.levels[0], node * WIDTH);
        let own = self.levels[1][node].min[0] ^ ahead((first + 2) * WIDTH) ^ ahead((first + 6) * WIDTH);
        leaves.get(first..first + WIDTH).into_iter().flatten().fold(own, |bits, leaf| bits ^ leaf.min[0])
    }
}

impl BoxTree for Bvh {
    /// Its level, and its index there.
    type Node = (usize, usize);

    fn root(&self) -> Option<Self::Node> {
        Some((self.levels.len() - 1, 0))
    }

    #[inline(always)]
    fn boxes(&self, (level, index): Self::Node) -> impl Borrow<Boxes> {
        self.levels[level][index].boxes()
    }

    #[inline(always)]
    fn child(&self, (level, index): Self::Node, lane: usize) -> Child<Self::Node> {
        let below = index * WIDTH + lane;
        if level == 0 { Child::Item(below as u32) } else { Child::Node((level - 1, below)) }
    }
}

#[inline(always)]
fn narrowed(bounds: &Aabb) -> [Vec3A; 2] {
    [bounds.min.as_vec3a(), bounds.max.as_vec3a()]
}

/// Orders `items` so that each run of `run` is compact, by halving across the longest spread of centres. Ties go by
/// index, so the tree does not depend on how the standard library selects.
fn gather(items: &mut [Item], run: usize) {
    if items.len() > run {
        let middle = items.len().div_ceil(run) / 2 * run;
        let axis = Aabb::of_points(items.iter().map(|item| item.1.centre())).size().max_position();
        items.select_nth_unstable_by(middle, |a, b| {
            a.1.centre()[axis].total_cmp(&b.1.centre()[axis]).then(a.0.cmp(&b.0))
        });
        let (low, high) = items.split_at_mut(middle);
        gather(low, run);
        gather(high, run);
    }
}
