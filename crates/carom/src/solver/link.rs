//! A contact or a joint that is to be solved.

use crate::joint::Span;

/// Which kernel solves a link.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// A joint without angular rows.
    #[default]
    Pin,
    Frame,
    /// A contact of one point.
    Point,
    Patch,
    /// The same with an obstacle, which leaves half the work.
    GroundPoint,
    GroundPatch,
}

impl Kind {
    pub const ALL: [Kind; 6] = [Kind::Pin, Kind::Frame, Kind::Point, Kind::Patch, Kind::GroundPoint, Kind::GroundPatch];

    #[inline]
    pub fn is_joint(self) -> bool {
        matches!(self, Kind::Pin | Kind::Frame)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct Link {
    /// Among the contacts, or among the joints.
    pub index: u32,
    /// The second is dynamic.
    pub bodies: [u32; 2],
    pub kind: Kind,
    /// The first is too.
    pub both_dynamic: bool,
    /// The points that a contact does not hold take part too.
    pub crowded: bool,
    /// A joint's own ends are the other way round.
    pub swapped: bool,
}

impl Link {
    #[inline]
    pub fn contact(index: u32, bodies: [u32; 2], both_dynamic: bool, wide: bool, crowded: bool) -> Link {
        let kind = Kind::ALL[4 - 2 * usize::from(both_dynamic) + usize::from(wide)];
        Link { index, bodies, kind, both_dynamic, crowded, swapped: false }
    }

    #[inline]
    pub fn joint(span: &Span) -> Link {
        Link {
            index: span.index,
            bodies: span.ordered(),
            kind: if span.turning { Kind::Frame } else { Kind::Pin },
            both_dynamic: span.both_dynamic(),
            crowded: false,
            swapped: !span.dynamic[1],
        }
    }

    /// A joint's bodies in its own order.
    #[inline(always)]
    pub fn ends(&self) -> [u32; 2] {
        let [a, b] = self.bodies;
        if self.swapped { [b, a] } else { [a, b] }
    }
}
