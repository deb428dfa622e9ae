//! How many substeps an island gets. Contacts stiffen with the square of that, so an island takes as many as
//! its loads, impacts and springs call for, within a bound on its work.

use super::response::{JOINT_STIFFNESS, STIFFNESS};
use crate::island::Temper;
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

/// The most that a turbulent island takes, springs aside. Parting undoes the depth that is left.
const TURBULENT: f32 = 4.0;

/// Steps for which a pace is kept once it is not needed; and the same where the need was of the moment.
const PATIENCE: u8 = 12;
const BRIEF_PATIENCE: u8 = 3;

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

    /// One of each level, in the order of their indices.
    pub(super) fn all() -> impl Iterator<Item = Pace> {
        (0..PACES as u8).map(|level| Pace { level, patience: 0 })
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
    /// Some joint is to a body that is not dynamic.
    pub anchored: bool,
    /// As `strain`: of the joints whose forces are known, and of the others if they come to carry the island.
    pub joint_strain: f32,
    pub guess: f32,
    /// Substeps a second.
    pub spring_rate: f32,
    pub impact_rate: f32,
    /// Some contact of a small island is new.
    pub cold: bool,
    /// Nothing has changed speed or been touched, or is about to: the forces are known, and there is nothing to follow.
    pub steady: bool,
    /// Some body's corners come down one after another.
    pub tumbling: bool,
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
            anchored: self.anchored | other.anchored,
            guess: other.guess.greater(self.guess),
            joint_strain: other.joint_strain.greater(self.joint_strain),
            spring_rate: other.spring_rate.greater(self.spring_rate),
            impact_rate: other.impact_rate.greater(self.impact_rate),
            cold: self.cold | other.cold,
            steady: self.steady & other.steady,
            ..*self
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
        if pull.warm {
            self.joint_strain = self.joint_strain.max(pull.strain);
        } else {
            self.guess = self.guess.max(expected());
        }
        (self.contacts, self.joints, self.spring_rate) =
            (self.contacts + 1, self.joints + 1, self.spring_rate.max(pull.rate));
    }

    pub fn pace(&self, bodies: u32, temper: Temper) -> Pace {
        // A mechanism that touches nothing is not chaotic, however it swings.
        let temper = if temper == Temper::Turbulent && !self.touches() { Temper::Coarse } else { temper };
        // A joint is twice the work of a contact.
        let work = self.contacts as f32 + self.joints as f32;
        let lasting = self.for_contacts(bodies, temper).max(self.for_joints(bodies, temper));
        let passing = (self.impact_rate / SUBSTEP_RATE as f32).min(IMPACT_BUDGET / work);
        let few = temper != Temper::Delicate && bodies <= CROWD as u32;
        let patience = match temper {
            // Among a few bodies an impact is over when its step is.
            _ if few && passing > lasting => 0,
            Temper::Turbulent => BRIEF_PATIENCE,
            _ if self.joints > 0 && !self.guessed => JOINT_PATIENCE,
            _ if self.tumbling && self.joints == 0 => BRIEF_PATIENCE,
            _ => PATIENCE,
        };
        let wanted = lasting.max(passing);
        let slowest = if self.steady { 0 } else { USUAL };
        let needed = MULTIPLES.iter().position(|&multiple| multiple >= wanted).unwrap_or(PACES).max(slowest);

        // A load that swings would otherwise be pumped up by the changes of pace that it causes.
        let Pace { level, patience: left } = self.previous;
        let left = if temper == Temper::Turbulent { left.min(patience) } else { left };
        let pace = match usize::from(level) {
            kept if needed < kept && 1.6 * wanted > MULTIPLES[kept] => Pace { level, patience },
            kept if needed < kept && left > 0 => Pace { level, patience: left - 1 },
            _ => Pace { level: needed as u8, patience },
        };
        let mut most = if self.joints > 0 { JOINT_BUDGET } else { LOAD_BUDGET } / work;
        if temper == Temper::Turbulent {
            most = most.min(TURBULENT.max(1.5 * self.spring_rate / SUBSTEP_RATE as f32));
        }
        let affordable = MULTIPLES.iter().rposition(|&multiple| multiple <= most).unwrap_or(0).max(USUAL);
        Pace { level: pace.level.min(affordable as u8), ..pace }
    }

    fn touches(&self) -> bool {
        self.contacts > self.joints
    }

    /// The multiple of the usual rate that keeps its contacts shallow, and follows its springs.
    fn for_contacts(&self, bodies: u32, temper: Temper) -> f32 {
        // In a stack the depths add up, so each must be small. In a heap that no longer holds.
        let depth = match temper {
            Temper::Delicate => 8e-3 / bodies as f32,
            Temper::Coarse => DEEPEST as f32 / bodies as f32,
            Temper::Turbulent => DEEPEST as f32,
        };
        let depth = depth.max(8e-5 * bodies as f32).min(DEEPEST as f32);
        let warm = (self.strain / (STIFFNESS as f32 * depth)).sqrt() / SUBSTEP_RATE as f32;
        let wanted = if self.cold { (COLD * warm).clamp(COLD, COLD * COLD).max(warm) } else { warm };
        wanted.max(self.spring_rate / SUBSTEP_RATE as f32)
    }

    /// The multiple that keeps its joints closed.
    fn for_joints(&self, bodies: u32, temper: Temper) -> f32 {
        // In free fall a joint carries no weight.
        let strain =
            if self.anchored || self.touches() { self.joint_strain.max(self.guess) } else { self.joint_strain };
        let ([tight, loose], square) = (JOINT_GAP.map(|gap| gap as f32), bodies as f32 * bodies as f32 / 49.0);
        let gap = if temper == Temper::Turbulent { loose } else { (tight * (square * square).max(1.0)).min(loose) };
        (strain / (JOINT_STIFFNESS as f32 * gap)).sqrt() / SUBSTEP_RATE as f32
    }
}
