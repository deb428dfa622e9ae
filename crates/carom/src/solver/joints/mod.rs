//! Joints in the solver. They share its colours, its table and its substeps with the contacts.

/// A loop from `start` to `end`, both within six, written out so that its arrays can stay in registers. The
/// index is a constant, so the turns that are left out cost no compile time either.
macro_rules! unrolled {
    ($index:ident in $start:expr, $end:expr, $body:expr) => {
        unrolled!(@ $index, $start, $end, $body, 0 1 2 3 4 5)
    };
    (@ $index:ident, $start:expr, $end:expr, $body:expr, $($value:literal)*) => {{
        $({
            #[allow(non_upper_case_globals)]
            const $index: usize = $value;
            if const { $index.checked_sub($start).is_some() && ($end as usize).saturating_sub($index) > 0 } {
                $body;
            }
        })*
    }};
}

mod batches;
mod block;
mod blow;
mod control;
mod limbs;
mod mend;
mod patch;
mod rows;
mod slack;

pub(super) use blow::JointBlow;
pub(crate) use mend::Mender;
pub(crate) use patch::PatchJoints;

use super::batches::Common;
use super::layout::Layout;
use super::response::Kick;
use super::table::Table;
use super::{Kind, Link};
use crate::body::{Dynamics, State};
use crate::joint::{Pull, Tie};
use crate::lanes::{Lanes, Quad};
use crate::workers::{Shared, Workers, prefetch};
use batches::{JointBatch, JointBatches};
use limbs::{Limbs, Posture};
use std::ops::Range;

/// What all the groups of a solve share of its joints. Each joint is in at most one group.
pub(super) struct Articulation<'a> {
    pub ties: Shared<'a, Tie>,
    pub pulls: Shared<'a, Pull>,
    /// By body. One that is beyond them is the world.
    pub states: &'a [State],
    pub dynamics: &'a [Dynamics],
    /// By body: where the jointed ones end.
    pub rotations: Shared<'a, Quad>,
    /// The whole step, over which loads are averaged.
    pub step: f32,
    /// The solve takes over within the step, and adds to the loads.
    pub resuming: bool,
}

impl Articulation<'_> {
    pub fn none() -> Articulation<'static> {
        let (ties, pulls, rotations) = (Shared::new(&mut []), Shared::new(&mut []), Shared::new(&mut []));
        Articulation { ties, pulls, states: &[], dynamics: &[], rotations, step: 0.0, resuming: false }
    }

    #[inline(always)]
    fn prefetch(&self, link: &Link) {
        self.ties.prefetch(link.index as usize, size_of::<Tie>());
        link.bodies.into_iter().for_each(|body| prefetch(self.state(body), size_of::<State>()));
    }

    fn state(&self, body: u32) -> &State {
        self.states.get(body as usize).unwrap_or(&State::ORIGIN)
    }

    fn is_dynamic(&self, body: u32) -> bool {
        self.dynamics.get(body as usize).is_some_and(|dynamics| dynamics.inverse_mass > 0.0)
    }
}

/// The joints of one group, through its substeps.
pub(super) struct Linkage<L> {
    /// Whether the group has any.
    active: bool,
    pins: JointBatches<L, 3>,
    frames: JointBatches<L, 6>,
    limbs: Limbs<L>,
}

impl<L> Default for Linkage<L> {
    fn default() -> Self {
        Linkage { active: false, pins: Default::default(), frames: Default::default(), limbs: Limbs::default() }
    }
}

/// A [`Linkage`] while its colours are swept.
pub(super) struct Sweeper<'a, L> {
    pins: Shared<'a, JointBatch<L, 3>>,
    frames: Shared<'a, JointBatch<L, 6>>,
    postures: &'a [Posture],
}

impl<L: Lanes> Linkage<L> {
    pub fn prepare(&mut self, layout: &Layout, bodies: &[u32], common: &Common, substep: f32, workers: Workers) {
        let ([pins, frames], rows) =
            ([Kind::Pin, Kind::Frame].map(|kind| layout.batches(kind)), bodies.len() as u32 + 1);
        self.active = !(pins.is_empty() && frames.is_empty());
        if self.active {
            self.limbs.prepare(&layout.links, bodies, common, substep, workers);
            self.pins.prepare(pins, &layout.links, rows, common, substep, workers);
            self.frames.prepare(frames, &layout.links, rows, common, substep, workers);
        }
    }

    pub fn sweeper(&mut self) -> Option<Sweeper<'_, L>> {
        let (pins, frames) = (Shared::new(self.pins.used()), Shared::new(self.frames.used()));
        self.active.then_some(Sweeper { pins, frames, postures: &self.limbs.postures })
    }

    /// Comes before each kick; before the first, the table must hold the warm start.
    pub fn advance(&mut self, layout: &Layout, common: &Common, table: &Table, kick: Kick, workers: Workers) {
        if self.active {
            self.limbs.advance(table, kick, workers);
            if kick.time == 0.0 {
                self.pins.open_tallies(&layout.links, common);
                self.frames.open_tallies(&layout.links, common);
            }
        }
    }

    /// Comes after each kick.
    pub fn finish(&mut self, layout: &Layout, common: &Common, table: &Table, kick: Kick, workers: Workers) {
        if self.active {
            self.pins.book(table, kick);
            self.frames.book(table, kick);
            if kick.last {
                self.pins.store(&layout.links, common, kick.substep, workers);
                self.frames.store(&layout.links, common, kick.substep, workers);
                self.limbs.report(&common.joints, workers);
            }
        }
    }
}

impl<L: Lanes> Sweeper<'_, L> {
    /// Sweeps the batches of one colour. Without a kick it is the warm start.
    ///
    /// # Safety
    /// No other thread may be sweeping the same batches.
    #[allow(unsafe_code)]
    pub unsafe fn sweep(
        &self,
        pins: Range<usize>,
        frames: Range<usize>,
        table: &Table,
        kick: Option<Kick>,
        workers: Workers,
    ) {
        // SAFETY: the caller has them to itself.
        let (pins, frames) = unsafe { (self.pins.claim_range(pins), self.frames.claim_range(frames)) };
        JointBatches::sweep(pins, table, self.postures, kick, workers);
        JointBatches::sweep(frames, table, self.postures, kick, workers);
    }
}
