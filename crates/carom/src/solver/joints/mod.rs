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

pub(super) use batches::JointBatches;
pub(super) use blow::JointBlow;
pub(super) use limbs::{Limbs, Posture};
pub(crate) use mend::Mender;
pub(crate) use patch::PatchJoints;

use super::Link;
use crate::body::{Dynamics, State};
use crate::joint::{Pull, Tie};
use crate::lanes::Quad;
use crate::workers::{Shared, prefetch};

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

impl<'a> Articulation<'a> {
    /// For a solve through a whole step.
    pub fn new(
        (ties, pulls): (&'a mut [Tie], &'a mut [Pull]),
        (states, dynamics): (&'a [State], &'a [Dynamics]),
        rotations: &'a mut [Quad],
        dt: f64,
    ) -> Self {
        let (ties, pulls, rotations) = (Shared::new(ties), Shared::new(pulls), Shared::new(rotations));
        Articulation { ties, pulls, states, dynamics, rotations, step: dt as f32, resuming: false }
    }

    pub fn none() -> Self {
        Articulation::new((&mut [], &mut []), (&[], &[]), &mut [], 0.0)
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
