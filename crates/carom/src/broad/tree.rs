//! A bounding-volume tree with eight children a node, all tested at once.

use super::Bounds;
use super::morton::{self, Key};
use crate::reuse::reusing_clone;
use carom_geometry::probe::{BoxTree, Boxes, Child};
use fearless_simd::{Simd, SimdBase, SimdFrom, SimdMask, f32x8};
use glam::Vec3;
use std::borrow::Borrow;

const FAN: usize = 8;
const LEAF: u32 = 1 << 31;
const NOWHERE: u32 = u32::MAX;
/// An insertion this deep shows that the tree has lost its balance.
const DEEPEST: usize = 20;

#[derive(Clone)]
#[repr(C, align(32))]
struct Node {
    boxes: Boxes,
    /// A node, `LEAF` and an item, or `NOWHERE`.
    children: [u32; FAN],
}

impl Node {
    const EMPTY: Node = Node { boxes: Boxes::EMPTY, children: [NOWHERE; FAN] };

    #[inline]
    fn get(&self, lane: usize) -> Bounds {
        Bounds { min: self.boxes.min.map(|axis| axis[lane]).into(), max: self.boxes.max.map(|axis| axis[lane]).into() }
    }

    #[inline]
    fn set(&mut self, lane: usize, bounds: &Bounds) {
        for axis in 0..3 {
            (self.boxes.min[axis][lane], self.boxes.max[axis][lane]) = (bounds.min[axis], bounds.max[axis]);
        }
    }

    fn bounds(&self) -> Bounds {
        let least = |lanes: [f32; FAN]| lanes.into_iter().fold(f32::INFINITY, |a, b| if a < b { a } else { b });
        let most = |lanes: [f32; FAN]| lanes.into_iter().fold(f32::NEG_INFINITY, |a, b| if a > b { a } else { b });
        Bounds { min: Vec3::from(self.boxes.min.map(least)), max: Vec3::from(self.boxes.max.map(most)) }
    }
}

reusing_clone! {
    /// A *place* is `node × FAN + lane`. Parents come before their children.
    #[derive(Default)]
    pub(crate) struct Tree {
        nodes: Vec<Node>,
        /// Each node's place in its parent.
        parents: Vec<u32>,
        /// Each item's place.
        places: Vec<u32>,
        len: usize,
        /// Insertions and removals since the last build.
        wear: usize,
        /// The summed girth of the nodes when they were built.
        built_girth: f32,
        /// Items to join the next build, and then all of its items.
        waiting: Vec<(u32, Bounds)>,
        keys: Vec<Key>,
    }
}

impl Tree {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn contains(&self, item: u32) -> bool {
        self.places.get(item as usize).is_some_and(|&place| place != NOWHERE)
    }

    /// The item is found once [`Tree::settle`] has run.
    pub fn insert(&mut self, item: u32, bounds: Bounds) {
        if self.places.len() <= item as usize {
            self.places.resize(item as usize + 1, NOWHERE);
        }
        self.waiting.push((item, bounds));
    }

    pub fn remove(&mut self, item: u32) {
        if self.contains(item) {
            let place = std::mem::replace(&mut self.places[item as usize], NOWHERE);
            self.put(place, NOWHERE, &Bounds::EMPTY);
            self.len -= 1;
            self.wear += 1;
        }
    }

    /// Changes an item's bounds and enlarges the nodes above it.
    pub fn update(&mut self, item: u32, bounds: &Bounds) {
        let mut place = self.places[item as usize];
        self.put(place, LEAF | item, bounds);
        loop {
            place = self.parents[place as usize / FAN];
            if place == NOWHERE {
                return;
            }
            let (node, lane) = (&mut self.nodes[place as usize / FAN], place as usize % FAN);
            if node.get(lane).contains(bounds) {
                return;
            }
            node.set(lane, &node.get(lane).union(bounds));
        }
    }

    /// Changes many items' bounds, and rebuilds the tree if that has made it loose.
    pub fn update_all(&mut self, items: impl ExactSizeIterator<Item = (u32, Bounds)>) {
        if items.len() * 16 < self.len && self.wear * 4 < self.len {
            self.wear += items.len();
            return items.for_each(|(item, bounds)| self.update(item, &bounds));
        }
        for (item, bounds) in items {
            self.put(self.places[item as usize], LEAF | item, &bounds);
        }
        if self.refit() > 1.25 * self.built_girth {
            self.rebuild();
        }
        self.wear = 0;
    }

    /// Takes in the inserted items: one by one if they are few, or else by building anew.
    pub fn settle(&mut self) {
        while (self.wear + self.waiting.len()) * 4 <= self.len {
            let Some((item, bounds)) = self.waiting.pop() else { return };
            self.wear += if self.descend(item, &bounds) > DEEPEST { self.len } else { 1 };
        }
        self.rebuild();
    }

    /// Calls `found` for every item whose bounds overlap `bounds`.
    #[inline(always)]
    pub fn query<S: Simd>(&self, simd: S, bounds: &Bounds, stack: &mut Vec<u32>, mut found: impl FnMut(u32)) {
        let Some(mut node) = self.nodes.first() else { return };
        let (min, max) = (bounds.min.to_array(), bounds.max.to_array());
        loop {
            let mut hits = <f32x8<S> as SimdBase<S>>::Mask::splat(simd, true);
            for axis in 0..3 {
                hits &= f32x8::simd_from(simd, node.boxes.min[axis]).simd_le(max[axis]);
                hits &= f32x8::simd_from(simd, node.boxes.max[axis]).simd_ge(min[axis]);
            }
            let mut hits = hits.to_bitmask();
            while hits != 0 {
                let child = node.children[hits.trailing_zeros() as usize % FAN];
                hits &= hits - 1;
                if child & LEAF == 0 { stack.push(child) } else { found(child & !LEAF) }
            }
            let Some(next) = stack.pop() else { return };
            node = &self.nodes[next as usize];
        }
    }

    #[inline]
    fn put(&mut self, place: u32, child: u32, bounds: &Bounds) {
        let (node, lane) = (&mut self.nodes[place as usize / FAN], place as usize % FAN);
        node.children[lane] = child;
        node.set(lane, bounds);
    }

    fn put_item(&mut self, place: u32, item: u32, bounds: &Bounds) {
        self.places[item as usize] = place;
        self.put(place, LEAF | item, bounds);
    }

    /// Returns the place of the new node's first lane.
    fn add_node(&mut self, parent: u32) -> u32 {
        let index = self.nodes.len() as u32;
        if parent != NOWHERE {
            self.nodes[parent as usize / FAN].children[parent as usize % FAN] = index;
        }
        self.nodes.push(Node::EMPTY);
        self.parents.push(parent);
        index * FAN as u32
    }

    /// Inserts below the children that grow least, and returns how deep that was.
    fn descend(&mut self, item: u32, bounds: &Bounds) -> usize {
        let (mut index, mut depth) = (0, 1);
        let place = loop {
            let node = &self.nodes[index];
            let cost = |&lane: &usize| {
                let joined = node.get(lane).union(bounds).girth();
                (joined - 0.9 * node.get(lane).girth()).to_bits()
            };
            let best = (0..FAN).filter(|&lane| node.children[lane] != NOWHERE).min_by_key(cost);
            let vacant = node.children.iter().position(|&child| child == NOWHERE);
            match (best, vacant) {
                (Some(lane), _) if node.children[lane] & LEAF == 0 => index = node.children[lane] as usize,
                (Some(lane), None) => {
                    let (sibling, its_bounds) = (node.children[lane] & !LEAF, node.get(lane));
                    let first = self.add_node((index * FAN + lane) as u32);
                    self.put_item(first, sibling, &its_bounds);
                    break first + 1;
                }
                (_, vacant) => break (index * FAN + vacant.unwrap_or(0)) as u32,
            }
            depth += 1;
        };
        self.places[item as usize] = place;
        self.update(item, bounds);
        self.len += 1;
        depth
    }

    /// Shrinks every node around its children, and returns their summed girth.
    fn refit(&mut self) -> f32 {
        let mut girth = 0.0;
        for index in (1..self.nodes.len()).rev() {
            let bounds = self.nodes[index].bounds();
            girth += bounds.girth().max(0.0);
            self.put(self.parents[index], index as u32, &bounds);
        }
        girth
    }

    fn rebuild(&mut self) {
        let (mut items, mut keys) = (std::mem::take(&mut self.waiting), std::mem::take(&mut self.keys));
        for node in &self.nodes {
            let leaves = node.children.iter().enumerate().filter(|&(_, &child)| child != NOWHERE && child & LEAF != 0);
            items.extend(leaves.map(|(lane, child)| (child & !LEAF, node.get(lane))));
        }
        self.nodes.clear();
        self.parents.clear();
        // The most nodes that there can be, so that a tree of steady size never allocates.
        self.nodes.reserve(items.len() / 2 + 1);
        self.parents.reserve(items.len() / 2 + 1);
        keys.clear();
        keys.extend((0..items.len()).map(Key::unsorted));
        if !items.is_empty() {
            self.build(NOWHERE, &mut keys, &items);
        }
        (self.len, self.wear, self.built_girth) = (items.len(), 0, self.refit());
        items.clear();
        (self.waiting, self.keys) = (items, keys);
    }

    fn build(&mut self, parent: u32, keys: &mut [Key], items: &[(u32, Bounds)]) {
        let first = self.add_node(parent);
        let (cuts, count) = morton::partition::<FAN>(keys, |index| &items[index].1);
        let mut start = 0;
        for (place, &end) in (first..).zip(&cuts[..count]) {
            if end - start == 1 {
                let (item, bounds) = &items[keys[start].index()];
                self.put_item(place, *item, bounds);
            } else {
                self.build(place, &mut keys[start..end], items);
            }
            start = end;
        }
    }
}

impl BoxTree for Tree {
    type Node = u32;

    fn root(&self) -> Option<u32> {
        (!self.nodes.is_empty()).then_some(0)
    }

    #[inline(always)]
    fn boxes(&self, node: u32) -> impl Borrow<Boxes> {
        &self.nodes[node as usize].boxes
    }

    #[inline(always)]
    fn child(&self, node: u32, lane: usize) -> Child<u32> {
        let child = self.nodes[node as usize].children[lane];
        if child & LEAF == 0 { Child::Node(child) } else { Child::Item(child & !LEAF) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fearless_simd::{Level, dispatch};

    #[test]
    fn queries_match_brute_force_through_random_edits() {
        let mut random = fastrand::Rng::with_seed(7);
        let mut bounds = || {
            let far = if random.u32(..200) == 0 { 1e7 } else { 20.0 };
            let min = Vec3::new(random.f32(), random.f32(), random.f32()) * far;
            Bounds { min, max: min + if random.u32(..50) == 0 { 40.0 } else { random.f32() } }
        };
        let (mut tree, mut truth, mut choice) = (Tree::default(), vec![None; 2000], fastrand::Rng::with_seed(8));
        for round in 0..200 {
            let mut items: Vec<u32> =
                (0..if round % 20 == 0 { 1500 } else { 20 }).map(|_| choice.u32(..2000)).collect();
            items.sort_unstable();
            items.dedup();
            let mut moved = Vec::new();
            for item in items {
                let old = truth[item as usize].replace(bounds());
                match (old, truth[item as usize]) {
                    (Some(_), Some(new)) if choice.bool() => moved.push((item, new)),
                    (None, Some(new)) => tree.insert(item, new),
                    _ => (truth[item as usize], ()) = (None, tree.remove(item)),
                }
            }
            tree.settle();
            tree.update_all(moved.into_iter());
            let (probe, mut found) = (bounds(), Vec::new());
            let probe = Bounds { min: probe.min - 2.0, ..probe };
            dispatch!(Level::new(), simd => tree.query(simd, &probe, &mut Vec::new(), |item| found.push(item)));
            found.sort_unstable();
            let expected = (0..2000).filter(|&item| truth[item as usize].is_some_and(|b: Bounds| b.overlaps(&probe)));
            assert_eq!(found, expected.collect::<Vec<_>>());
        }
    }
}
