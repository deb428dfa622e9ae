//! A fixed tree of boxes over the triangles of a mesh or the parts of a compound.
//!
//! All items are at the same depth, and a query goes down a whole level at a time. It so takes no branch that
//! depends on a box, and the nodes of a level are fetched from memory together.

use glam::{Vec3, Vec4};

use crate::Aabb;

/// Four boxes side by side, so that one comparison tests them all.
#[derive(Clone, Debug)]
#[repr(align(64))]
struct Node {
    min: [Vec4; 3],
    max: [Vec4; 3],
    /// Items on the last level, and nodes above it.
    children: [u32; 4],
}

#[derive(Clone, Debug)]
pub struct Bvh {
    nodes: Vec<Node>,
    levels: u32,
}

/// The result of a query, and the space to run one in.
#[derive(Clone, Debug, Default)]
pub struct Found {
    level: Vec<u32>,
    next: Vec<u32>,
}

type Item = (u32, Aabb);

impl Bvh {
    /// There must be at least one item.
    pub fn new(mut items: Vec<Item>) -> Self {
        let levels = (items.len().max(2) - 1).ilog(4) + 1;
        let mut tree = Self { nodes: Vec::with_capacity(items.len() / 3 + levels as usize), levels };
        tree.add_node(&mut items, 4usize.pow(levels - 1));
        tree
    }

    fn add_node(&mut self, items: &mut [Item], per_child: usize) -> u32 {
        let index = self.nodes.len();
        // No comparison with NaN holds, so even an infinite query misses an unused lane.
        self.nodes.push(Node { min: [Vec4::NAN; 3], max: [Vec4::NAN; 3], children: [0; 4] });
        gather(items, per_child);
        for (lane, group) in items.chunks_mut(per_child).enumerate() {
            let (min, max) = narrowed(&group.iter().fold(Aabb::EMPTY, |bounds, item| bounds.union(item.1)));
            let child = if per_child == 1 { group[0].0 } else { self.add_node(group, per_child / 4) };
            let node = &mut self.nodes[index];
            node.children[lane] = child;
            for axis in 0..3 {
                (node.min[axis][lane], node.max[axis][lane]) = (min[axis], max[axis]);
            }
        }
        index as u32
    }

    /// The items whose boxes meet `bounds`.
    pub fn query<'a>(&self, bounds: &Aabb, found: &'a mut Found) -> &'a [u32] {
        let (min, max) = narrowed(bounds);
        let (min, max) = (min.to_array().map(Vec4::splat), max.to_array().map(Vec4::splat));
        let Found { level, next } = found;
        let (mut level, mut next, mut count) = (level, next, 1);
        grow(level, 1);
        level[0] = 0;
        for _ in 0..self.levels {
            grow(next, 4 * count);
            let (slots, mut kept) = (&mut next[..], 0);
            for &node in &level[..count] {
                let node = &self.nodes[node as usize];
                let meets = |axis: usize| node.min[axis].cmple(max[axis]) & node.max[axis].cmpge(min[axis]);
                let lanes = (meets(0) & meets(1) & meets(2)).bitmask() as usize;
                for lane in 0..4 {
                    slots[kept] = node.children[lane];
                    kept += (lanes >> lane) & 1;
                }
            }
            (level, next, count) = (next, level, kept);
        }
        &level[..count]
    }
}

#[inline(always)]
fn grow(list: &mut Vec<u32>, length: usize) {
    if list.len() < length {
        list.resize(length, 0);
    }
}

/// Rounding keeps order, so boxes that meet in `f64` still meet in `f32`.
fn narrowed(bounds: &Aabb) -> (Vec3, Vec3) {
    (bounds.min.as_vec3(), bounds.max.as_vec3())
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
