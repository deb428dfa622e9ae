//! The pairs of a world, kept in the order of their slots so that nothing depends on their history.

use super::contact::{Contact, NO_CONTACT};
use crate::flight::Motion;

#[derive(Clone, Copy)]
pub(crate) struct Pair {
    /// The lower slot first.
    pub slots: [u32; 2],
    pub first_contact: u32,
    /// A lower bound on the distance at the start of the step.
    pub gap: f32,
    /// How far the bodies have moved against each other since their contacts were found.
    pub wear: f32,
    /// How far they can swing before a point that the solver does not hold may hit.
    pub clearance: f32,
    pub traits: Traits,
}

/// What the loops over all pairs need to know without reading the contacts.
#[derive(Clone, Copy, Default)]
pub(crate) struct Traits {
    /// The proxies no longer overlap.
    pub parted: bool,
    /// The solver holds some point.
    pub lasting: bool,
    /// Some point is left for an impact.
    pub open: bool,
    pub bouncy: bool,
    /// The contact, if there is just one, has several points.
    pub wide: bool,
    /// There is more than one contact.
    pub chained: bool,
    /// The solver had every contact in the last step, and so has kept their separations true.
    pub solved: bool,
    pub crowded: bool,
}

impl Pair {
    fn new(slots: [u32; 2]) -> Pair {
        Pair {
            slots,
            first_contact: NO_CONTACT,
            gap: f32::NEG_INFINITY,
            wear: 0.0,
            clearance: 0.0,
            traits: Traits::default(),
        }
    }

    /// Whether the bodies touch or may do so within the step.
    #[inline]
    pub fn is_near(&self) -> bool {
        self.first_contact != NO_CONTACT
    }

    /// The slots in the order of a [`Contact`]'s bodies.
    #[inline]
    pub fn ordered(&self, motions: &[Motion]) -> [u32; 2] {
        let [a, b] = self.slots;
        if motions[b as usize].dynamic { [a, b] } else { [b, a] }
    }

    /// Adds one of the pair's contacts to its traits and clearance.
    #[inline]
    pub(super) fn describe(&mut self, contact: &Contact) {
        self.traits.lasting |= contact.held != 0;
        self.traits.open |= contact.held != contact.all_points();
        self.traits.bouncy |= contact.surface.restitution > 0.0;
        self.traits.wide = contact.count > 1;
        for (index, point) in contact.points().iter().enumerate() {
            if contact.held >> index & 1 == 0 {
                self.clearance = self.clearance.min(point.separation);
            }
        }
    }

    pub fn contacts<'a>(&self, contacts: &'a [Contact]) -> impl Iterator<Item = (u32, &'a Contact)> + use<'a> {
        let entry = |index: u32| contacts.get(index as usize).map(|contact| (index, contact));
        std::iter::successors(entry(self.first_contact), move |(_, contact)| entry(contact.next))
    }
}

/// Writes the `old` pairs that have not parted and the `found` ones, all in order, to `merged`.
pub(super) fn merge(old: &[Pair], found: &[[u32; 2]], merged: &mut Vec<Pair>) {
    let key = |[a, b]: [u32; 2]| u64::from(a) << 32 | u64::from(b);
    let mut found = found.iter().copied().peekable();
    merged.clear();
    merged.reserve(old.len() + found.len());
    for pair in old.iter().filter(|pair| !pair.traits.parted) {
        while let Some(slots) = found.next_if(|&slots| key(slots) <= key(pair.slots)) {
            if slots != pair.slots {
                merged.push(Pair::new(slots));
            }
        }
        merged.push(*pair);
    }
    merged.extend(found.map(Pair::new));
}
