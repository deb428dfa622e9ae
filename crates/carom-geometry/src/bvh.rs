//! A fixed tree of boxes over the triangles of a mesh or the parts of a compound.

use glam::{DVec3, Vec3, Vec4};

use crate::Aabb;

/// Marks a child that is an item, not a node.
const ITEM: u32 = 1 << 31;

/// Four boxes side by side, so that one comparison tests them all.
#[derive(Clone, Debug)]
struct Node {
    min: [Vec4; 3],
    max: [Vec4; 3],
    children: [u32; 4],
}

#[derive(Clone, Debug)]
pub struct Bvh {
    nodes: Vec<Node>,
}

type Item = (u32, Aabb);

impl Bvh {
    pub fn new(mut items: Vec<Item>) -> Self {
        let mut tree = Self { nodes: Vec::with_capacity(items.len() / 3 + 1) };
        tree.add_node(&mut items);
        tree
    }

    fn add_node(&mut self, items: &mut [Item]) -> u32 {
        let index = self.nodes.len();
        // No comparison with NaN holds, so even an infinite query misses an unused lane.
        self.nodes.push(Node { min: [Vec4::NAN; 3], max: [Vec4::NAN; 3], children: [0; 4] });
        let quarters = halve(items).map(halve);
        for (lane, group) in quarters.into_iter().flatten().filter(|group| !group.is_empty()).enumerate() {
            let (min, max) = narrowed(&group.iter().fold(Aabb::EMPTY, |bounds, item| bounds.union(item.1)));
            let child = if let [(item, _)] = group { *item | ITEM } else { self.add_node(group) };
            let node = &mut self.nodes[index];
            node.children[lane] = child;
            for axis in 0..3 {
                (node.min[axis][lane], node.max[axis][lane]) = (min[axis], max[axis]);
            }
        }
        index as u32
    }

    /// Fills `found` with the items whose boxes meet `bounds`, in ascending order so that nothing depends on the
    /// layout of the tree.
    pub fn query(&self, bounds: &Aabb, found: &mut Vec<u32>) {
        found.clear();
        let (min, max) = narrowed(bounds);
        let (min, max) = (min.to_array().map(Vec4::splat), max.to_array().map(Vec4::splat));
        // The tree is balanced, and each of its at most 17 levels leaves three nodes waiting.
        let (mut stack, mut waiting) = ([0u32; 56], 1);
        while waiting > 0 {
            waiting -= 1;
            let node = &self.nodes[stack[waiting] as usize];
            let meets = |axis: usize| node.min[axis].cmple(max[axis]) & node.max[axis].cmpge(min[axis]);
            let mut lanes = (meets(0) & meets(1) & meets(2)).bitmask();
            while lanes != 0 {
                let child = node.children[lanes.trailing_zeros() as usize & 3];
                lanes &= lanes - 1;
                if child & ITEM == 0 {
                    stack[waiting] = child;
                    waiting += 1;
                } else {
                    found.push(child & !ITEM);
                }
            }
        }
        found.sort_unstable();
    }
}

/// Rounding keeps order, so boxes that meet in `f64` still meet in `f32`.
fn narrowed(bounds: &Aabb) -> (Vec3, Vec3) {
    (bounds.min.as_vec3(), bounds.max.as_vec3())
}

/// Splits across the longest spread of centres, near the middle but so that the lowest nodes come out full.
fn halve(items: &mut [Item]) -> [&mut [Item]; 2] {
    let middle = if items.len() > 8 { (items.len() / 2).next_multiple_of(4) } else { items.len() / 2 };
    if items.len() > 2 {
        let spread: DVec3 = Aabb::of_points(items.iter().map(|item| item.1.centre())).size();
        let axis = spread.max_position();
        items.select_nth_unstable_by(middle, |a, b| a.1.centre()[axis].total_cmp(&b.1.centre()[axis]));
    }
    items.split_at_mut(middle).into()
}
