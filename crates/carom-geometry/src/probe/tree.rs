//! The search of an eight-way tree of boxes, nearest first.

use std::borrow::Borrow;

use glam::Vec4;

use super::{Boxes, Gauge};
use crate::math::clamp;

/// The greatest distance that is still of interest.
#[derive(Clone, Copy, Debug)]
pub struct Limit(pub f64);

impl Limit {
    /// Ends a search: nothing is within it.
    pub const DONE: Self = Self(f64::NAN);

    /// A box says nothing of how deep an overlap in it is, so those at zero stay in reach.
    #[inline(always)]
    fn reaches(self, distance: f32) -> bool {
        f64::from(distance) <= clamp(self.0, 0.0, f64::MAX)
    }
}

/// What is in one of a node's boxes.
#[derive(Clone, Copy, Debug)]
pub enum Child<Node> {
    /// More boxes.
    Node(Node),
    /// One of the things that the tree holds.
    Item(u32),
}

/// Boxes within boxes.
pub trait BoxTree {
    /// Names a node.
    type Node: Copy;

    /// The top node, unless the tree is empty.
    fn root(&self) -> Option<Self::Node>;

    /// A node's boxes. Those that it does not use are [empty](Boxes::EMPTY).
    fn boxes(&self, node: Self::Node) -> impl Borrow<Boxes>;

    /// What is in one of them.
    fn child(&self, node: Self::Node, lane: usize) -> Child<Self::Node>;

    /// Visits every item whose box is within `limit`, which `visit` may lower. Near ones tend to come first.
    #[inline]
    fn search(&self, gauge: &Gauge, limit: &mut Limit, visit: &mut impl FnMut(u32, &mut Limit)) {
        if let Some(root) = self.root() {
            descend(self, root, gauge, limit, visit);
        }
    }
}

/// For each lane, what a maximum turns it infinite with.
const STRIKE: [[f32; 8]; 8] = {
    let (mut rows, mut lane) = ([[0.0; 8]; 8], 0);
    while lane < 8 {
        rows[lane][lane] = f32::INFINITY;
        lane += 1;
    }
    rows
};

/// Picking the nearest box each time takes no branch on their order, as sorting would.
fn descend<T: BoxTree + ?Sized>(
    tree: &T,
    node: T::Node,
    gauge: &Gauge,
    limit: &mut Limit,
    visit: &mut impl FnMut(u32, &mut Limit),
) {
    let [mut low, mut high] = gauge.distances(tree.boxes(node).borrow());
    loop {
        let nearest = low.min(high).min_element();
        if !limit.reaches(nearest) {
            return;
        }
        let lanes = low.cmpeq(Vec4::splat(nearest)).bitmask() | high.cmpeq(Vec4::splat(nearest)).bitmask() << 4;
        let lane = lanes.trailing_zeros() as usize % 8;
        (low, high) = (low.max(Vec4::from_slice(&STRIKE[lane])), high.max(Vec4::from_slice(&STRIKE[lane][4..])));
        match tree.child(node, lane) {
            Child::Node(below) => descend(tree, below, gauge, limit, visit),
            Child::Item(item) => visit(item, limit),
        }
    }
}
