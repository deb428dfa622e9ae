//! A contact or a joint that is to be solved.

use super::blocks::NO_BLOCK;
use crate::joint::Span;

pub(super) const KINDS: usize = 4;

/// Which kernel solves a link.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// A contact of one point.
    #[default]
    Point,
    Patch,
    /// A joint without angular rows.
    Pin,
    Frame,
}

impl Kind {
    #[inline]
    pub fn is_joint(self) -> bool {
        matches!(self, Kind::Pin | Kind::Frame)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    /// Among the contacts, or among the joints.
    pub index: u32,
    /// The second is dynamic.
    pub bodies: [u32; 2],
    pub block: u16,
    pub colour: u8,
    pub kind: Kind,
    /// The points that a contact does not hold take part too.
    pub crowded: bool,
    /// A joint's own ends are the other way round.
    pub swapped: bool,
}

impl Link {
    /// It has no block or colour yet.
    #[inline]
    pub fn contact(index: u32, bodies: [u32; 2], wide: bool, crowded: bool) -> Link {
        let kind = if wide { Kind::Patch } else { Kind::Point };
        Link { index, bodies, block: NO_BLOCK, colour: 0, kind, crowded, swapped: false }
    }

    #[inline]
    pub fn joint(span: &Span) -> Link {
        let kind = if span.turning { Kind::Frame } else { Kind::Pin };
        Link { kind, swapped: !span.dynamic[1], ..Link::contact(span.index, span.ordered(), false, false) }
    }

    /// A joint's bodies in its own order.
    #[inline(always)]
    pub fn ends(&self) -> [u32; 2] {
        let [a, b] = self.bodies;
        if self.swapped { [b, a] } else { [a, b] }
    }
}
