//! How many substeps an island gets. Contacts stiffen with the square of that, so an island takes as many as
//! its loads, impacts and springs call for, within a bound on its work.

use super::response::{JOINT_STIFFNESS, STIFFNESS};
use crate::joint::Pull;
use crate::lanes::Real;
use crate::narrow::Reaction;
use crate::tolerance::{CROWD, DEEPEST, JOINT_GAP, SUBSTEP_RATE};
use serde::{Deserialize, Serialize};

/// An island's substeps may grow until it costs as much as this many contacts at the usual rate: to carry its
/// load, to carry it on joints, which cannot be [shored up](crate::narrow::Contact::shore_up), and to take passing
/// impacts.
const LOAD_BUDGET: f32 = 6_000.0;
const JOINT_BUDGET: f32 = 12_000.0;
const IMPACT_BUDGET: f32 = 3_000.0;

/// A new contact finds its force this many times as fast, and keeps the little depth that it then has.
const COLD: f32 = 4.0;

const PATIENCE: u8 = 12;

/// Mechanisms swing slowly, and their pace must not swing with them.
const JOINT_PATIENCE: u8 = 120;

/// Multiples of the usual rate. Islands of one pace can share lanes.
const MULTIPLES: [f32; PACES] = [0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0, 32.0, 48.0, 64.0];
pub(super) const PACES: usize = 14;

/// Only a steady island goes slower.
const USUAL: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Pace {
    level: u8,
    /// Steps for which it is kept even if it is not needed.
    patience: u8,
}

impl Default for Pace {
    fn default() -> Pace {
        Pace { level: USUAL as u8, patience: 0 }
    }
}

impl Pace {
    pub fn is_valid(&self) -> bool {
        self.index() < PACES
    }

    pub(super) fn index(self) -> usize {
        self.level.into()
    }

    /// Whether it is for a steady island, whose contacts are so soft that much of their depth is preload.
    pub(super) fn is_slack(self) -> bool {
        self.index() < USUAL
    }

    /// How many times as stiff its contacts are as those of `other`.
    pub(super) fn stiffer_than(self, other: Pace) -> f32 {
        let ratio = MULTIPLES[self.index()] / MULTIPLES[other.index()];
        ratio * ratio
    }

    pub(super) fn substeps(self, span: f64) -> u32 {
        // However short the span, forces take a few sweeps to find. The cap bounds the work of a very long one.
        let fewest = (4 * self.index().saturating_sub(USUAL) as u32).max(2);
        ((span * SUBSTEP_RATE * f64::from(MULTIPLES[self.index()]) - 1e-3).ceil() as u32).clamp(fewest, 1024)
    }
}

/// What an island's contacts ask for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Demand {
    /// Joints count too.
    pub contacts: u32,
    /// The greatest acceleration that a force alone would give its contact, in sizes a second squared.
    pub strain: f32,
    pub joints: u32,
    /// The force of some joint is not known yet.
    pub guessed: bool,
    /// As `strain`.
    pub joint_strain: f32,
    /// Substeps a second.
    pub spring_rate: f32,
    pub impact_rate: f32,
    /// Some contact of a small island is new.
    pub cold: bool,
    /// Nothing has changed speed or been touched, or is about to: the forces are known, and there is nothing to follow.
    pub steady: bool,
    /// The fastest pace that any of its bodies had in the last step.
    pub previous: Pace,
}

impl Demand {
    #[inline(always)]
    pub fn add_contact(&mut self, reaction: &Reaction) {
        (self.contacts, self.strain) = (self.contacts + 1, reaction.strain.greater(self.strain));
    }

    /// Adds what `other` links of the island ask for.
    #[inline]
    pub fn join(&mut self, other: &Demand) {
        *self = Demand {
            contacts: self.contacts + other.contacts,
            strain: other.strain.greater(self.strain),
            joints: self.joints + other.joints,
            guessed: self.guessed | other.guessed,
            joint_strain: other.joint_strain.greater(self.joint_strain),
            spring_rate: other.spring_rate.greater(self.spring_rate),
            impact_rate: other.impact_rate.greater(self.impact_rate),
            cold: self.cold | other.cold,
            steady: self.steady & other.steady,
            previous: self.previous,
        };
    }

    /// Allows for a contact whose force is not known yet: it may come to carry `weight`.
    #[inline]
    pub fn expect(&mut self, weight: f32, inverse_masses: f32, size: f32) {
        self.strain = self.strain.max(weight * inverse_masses / size);
    }

    /// Allows for a joint. Until its force is known, its strain is `expected`.
    #[inline]
    pub fn add_joint(&mut self, pull: &Pull, expected: impl FnOnce() -> f32) {
        self.guessed |= !pull.warm;
        self.joint_strain = self.joint_strain.max(if pull.warm { pull.strain } else { expected() });
        (self.contacts, self.joints, self.spring_rate) =
            (self.contacts + 1, self.joints + 1, self.spring_rate.max(pull.rate));
    }

    pub fn pace(&self, bodies: u32, delicate: bool) -> Pace {
        // In a stack the depths add up, so each must be small. In a heap that no longer holds.
        let depth = (if delicate { 8e-3 } else { DEEPEST as f32 } / bodies as f32)
            .max(8e-5 * bodies as f32)
            .min(DEEPEST as f32);
        // A joint is twice the work of a contact.
        let (contacts, per_rate) = (self.contacts as f32 + self.joints as f32, 1.0 / SUBSTEP_RATE as f32);
        let mut wanted = (self.strain / (STIFFNESS as f32 * depth)).sqrt() * per_rate;
        if self.cold {
            wanted = (COLD * wanted).clamp(COLD, COLD * COLD).max(wanted);
        }
        let square = bodies as f32 * bodies as f32 / 49.0;
        let gap = (JOINT_GAP[0] as f32 * (square * square).max(1.0)).min(JOINT_GAP[1] as f32);
        wanted =
            wanted.max(self.spring_rate.max((self.joint_strain / (JOINT_STIFFNESS as f32 * gap)).sqrt()) * per_rate);
        // Among a few bodies an impact is over when its step is.
        let passing = (self.impact_rate * per_rate).min(IMPACT_BUDGET / contacts);
        let fresh = if passing > wanted && !delicate && bodies <= CROWD as u32 {
            0
        } else if self.joints > 0 && !self.guessed {
            JOINT_PATIENCE
        } else {
            PATIENCE
        };
        wanted = wanted.max(passing);
        let most = if self.joints > 0 { JOINT_BUDGET } else { LOAD_BUDGET } / contacts;
        let affordable = MULTIPLES.iter().rposition(|&multiple| multiple <= most).unwrap_or(0).max(USUAL);
        let needed = MULTIPLES.iter().position(|&multiple| multiple >= wanted).unwrap_or(PACES);
        let needed = if self.steady { needed } else { needed.max(USUAL) };
        // A load that swings would otherwise be pumped up by the changes of pace that it causes.
        let Pace { level, patience } = self.previous;
        let pace = match usize::from(level) {
            kept if needed < kept && 1.6 * wanted > MULTIPLES[kept] => Pace { level, patience: fresh },
            kept if needed < kept && patience > 0 => Pace { level, patience: patience - 1 },
            _ => Pace { level: needed as u8, patience: fresh },
        };
        Pace { level: pace.level.min(affordable as u8), ..pace }
    }
}
