//! One step, stage by stage.

use super::World;
use crate::error::{self, Error};
use crate::impact::{Scheduler, Stage};
use crate::narrow::{NarrowScratch, Scene};
use crate::solver::{Problem, Solver};
use crate::workers::Workers;

/// The solver divides by the step in single precision.
const SHORTEST_STEP: f64 = 1e-9;
const LONGEST_STEP: f64 = 3600.0;

/// Memory that the stages reuse. It holds no state, so a clone starts without.
#[derive(Default)]
pub(super) struct Scratch {
    narrow: NarrowScratch,
    solver: Solver,
    impacts: Scheduler,
}

impl Clone for Scratch {
    fn clone(&self) -> Scratch {
        Scratch::default()
    }
}

/// A sum of steps that carries its rounding error along, so that sixty sixtieths make one second.
#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    sum: f64,
    lost: f64,
}

impl Clock {
    pub fn time(self) -> f64 {
        self.sum + self.lost
    }

    fn advance(&mut self, dt: f64) {
        let sum = self.sum + dt;
        self.lost += (self.sum.max(dt) - sum) + self.sum.min(dt);
        self.sum = sum;
    }
}

impl World {
    /// Moves the world on by `dt` seconds; 1/60 is what every promise is tested at.
    ///
    /// A step of zero does nothing. Any other must be between a nanosecond and an hour.
    pub fn step(&mut self, dt: f64) -> Result<(), Error> {
        if dt == 0.0 {
            self.outcome.impacts.clear();
            return Ok(());
        }
        error::within("dt", dt, SHORTEST_STEP, LONGEST_STEP)?;
        self.take_edits();
        let load = self.bodies.moving.len() + self.narrow.pairs.len();
        self.pool.clone().run(load, |workers| self.run_stages(dt, workers));
        self.clock.advance(dt);
        Ok(())
    }

    fn take_edits(&mut self) {
        self.flights.take_edits(&mut self.bodies);
        if !self.bodies.edited.is_empty() {
            self.broad.take_edits(&self.bodies);
            self.narrow.take_edits(&self.bodies);
            self.scratch.solver.take_edits(&self.bodies);
            self.bodies.finish_edits();
        }
    }

    fn run_stages(&mut self, dt: f64, workers: Workers) {
        let World { bodies, materials, field, flights, broad, narrow, islands, outcome, scratch, .. } = self;
        let (level, clock) = (self.level, self.clock.time());

        flights.fly(bodies, field, dt, level, workers);

        narrow.add_pairs(broad.find_pairs(bodies, flights, dt, level, workers), &mut scratch.narrow);
        narrow.update(
            &Scene { bodies, motions: &flights.motions, broad, materials, field, dt },
            &mut scratch.narrow,
            workers,
        );

        islands.build(&bodies.moving, &flights.motions, &narrow.pairs, &outcome.deferred);
        scratch.solver.solve(Problem { bodies, islands, narrow, flights, dt }, level, workers);

        let mut stage = Stage { bodies, flights, broad, materials, field, clock, dt, level };
        scratch.impacts.run(&mut stage, narrow, outcome, workers);

        flights.land(bodies, workers);
    }
}
