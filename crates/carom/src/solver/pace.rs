//! How many substeps an island gets. Contacts stiffen with the square of that, so an island takes as many as
//! its loads, impacts and springs call for, within a bound on its work.

use super::response::STIFFNESS;
use crate::tolerance::{DEEPEST, SUBSTEP_RATE};

/// An island's substeps may grow until it costs as much as this many contacts at the usual rate.
const WORK_BUDGET: f32 = 24_000.0;

/// Multiples of the usual rate. Islands of one pace can share lanes.
const MULTIPLES: [f32; PACES] = [1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0, 32.0, 48.0, 64.0];
pub(super) const PACES: usize = 13;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pace(u8);

impl Pace {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// How many times as stiff its contacts are as those of `other`.
    pub(super) fn stiffer_than(self, other: Pace) -> f32 {
        let ratio = MULTIPLES[self.index()] / MULTIPLES[other.index()];
        ratio * ratio
    }

    pub(super) fn substeps(self, span: f64) -> u32 {
        // Two keep a step exact for constant forces. The cap bounds the work of a very long step.
        ((span * SUBSTEP_RATE * f64::from(MULTIPLES[self.index()]) - 1e-3).ceil() as u32).clamp(2, 1024)
    }
}

/// What an island's contacts ask for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Demand {
    pub contacts: u32,
    /// The greatest acceleration that a force alone would give its contact, in sizes a second squared.
    pub strain: f32,
    /// Substeps a second.
    pub rate: f32,
    /// The fastest pace that any of its bodies had in the last step.
    pub previous: Pace,
}

impl Demand {
    /// Allows for a contact whose force is not known yet: it may come to carry `weight`.
    #[inline]
    pub fn expect(&mut self, weight: f32, inverse_masses: f32, size: f32) {
        self.strain = self.strain.max(weight * inverse_masses / size);
    }

    pub fn pace(&self, bodies: u32) -> Pace {
        // In a stack the depths add up, so each must be small. In a heap that no longer holds.
        let depth = (8e-3 / bodies as f32).max(8e-5 * bodies as f32).min(DEEPEST as f32);
        let wanted = (self.strain / (STIFFNESS as f32 * depth)).sqrt().max(self.rate) / SUBSTEP_RATE as f32;
        let most = WORK_BUDGET / self.contacts as f32;
        let affordable = MULTIPLES.iter().rposition(|&multiple| multiple <= most).unwrap_or(0);
        let needed = MULTIPLES.iter().position(|&multiple| multiple >= wanted).unwrap_or(PACES);
        // A change of pace shifts a stack a little, so a pace that is nearly needed is kept.
        let kept = if 2.0 * wanted > MULTIPLES[self.previous.index()] { self.previous.index() } else { 0 };
        Pace(needed.max(kept).min(affordable) as u8)
    }
}
