//! Which bodies meet.

use crate::reuse::{copy_map, reusing_clone};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a body meets, and what is told of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Filter {
    pub layers: u32,
    pub mask: u32,
    /// It only reports what is inside it.
    pub sensor: bool,
    /// It is solid only from its own +Y.
    pub one_way: bool,
    pub reports_touches: bool,
}

impl Default for Filter {
    fn default() -> Filter {
        Filter { layers: 1, mask: u32::MAX, sensor: false, one_way: false, reports_touches: false }
    }
}

impl Filter {
    #[inline]
    pub fn matches(&self, other: &Filter) -> bool {
        self.layers & other.mask != 0 && other.layers & self.mask != 0
    }
}

/// Why two bodies pass through each other.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Reasons {
    pub joints: u32,
    pub asked: bool,
}

reusing_clone! {
    /// The pairs that do not meet, whatever their filters.
    #[derive(Default)]
    pub(crate) struct Exemptions {
        /// The lower slot is first.
        pairs: BTreeMap<[u32; 2], Reasons> => copy_map,
    }
}

impl Exemptions {
    #[inline]
    pub fn contains(&self, [a, b]: [u32; 2]) -> bool {
        !self.pairs.is_empty() && self.pairs.contains_key(&[a.min(b), a.max(b)])
    }

    /// Says whether that made a difference.
    pub fn change(&mut self, [a, b]: [u32; 2], change: impl FnOnce(&mut Reasons)) -> bool {
        let key = [a.min(b), a.max(b)];
        let old = self.pairs.remove(&key);
        let mut reasons = old.unwrap_or_default();
        change(&mut reasons);
        if reasons != Reasons::default() {
            self.pairs.insert(key, reasons);
        }
        old.is_some() != self.pairs.contains_key(&key)
    }

    /// Those that the user has asked for.
    pub fn asked(&self) -> impl Iterator<Item = [u32; 2]> {
        self.pairs.iter().filter(|(_, reasons)| reasons.asked).map(|(&slots, _)| slots)
    }

    pub(super) fn forget(&mut self, slot: u32) {
        self.pairs.retain(|slots, _| !slots.contains(&slot));
    }
}
