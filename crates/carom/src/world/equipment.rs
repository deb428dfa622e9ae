//! What a step uses that is no part of a world's state.

use super::timing::Stopwatch;
use crate::broad::Searches;
use crate::event::Kink;
use crate::impact::{Leg, Scheduler};
use crate::island::News;
use crate::narrow::NarrowScratch;
use crate::solver::{Mender, Solver};
use carom_geometry::Collider;

/// Memory that the stages reuse. Small worlds that are stepped together share one.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(super) searches: Searches,
    pub(super) narrow: NarrowScratch,
    pub(super) news: Vec<News>,
    pub(super) solver: Solver,
    pub(super) impacts: Scheduler,
    pub(super) overlapping: Vec<u32>,
    pub(super) mender: Mender,
    pub(super) legs: Vec<Leg>,
    pub(super) collider: Collider,
}

/// A world's own. A clone starts without.
#[derive(Default)]
pub(crate) struct Equipment {
    /// Once it has been stepped alone.
    pub scratch: Option<Box<Scratch>>,
    pub stopwatch: Stopwatch,
    /// Those of the last step, if they are kept.
    pub kinks: Option<Vec<Kink>>,
}

impl Equipment {
    /// For a world that has become another.
    pub fn forget(&mut self) {
        self.scratch.iter_mut().for_each(|scratch| scratch.solver.forget());
        self.clear_kinks();
    }

    pub fn clear_kinks(&mut self) {
        self.kinks.iter_mut().for_each(Vec::clear);
    }
}

impl Clone for Equipment {
    fn clone(&self) -> Equipment {
        Equipment::default()
    }
}
