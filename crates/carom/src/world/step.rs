//! One step, stage by stage.

use super::World;
use super::timing::Stopwatch;
use crate::body::Bodies;
use crate::error::{self, Error};
use crate::event::Kink;
use crate::impact::{Leg, Scheduler, Stage};
use crate::island::News;
use crate::narrow::{Doubt, FAR_NUDGE, NarrowScratch, Scene};
use crate::sleep::{Dormitory, Stages};
use crate::solver::{Mender, Problem, Solver};
use crate::workers::Workers;
use carom_geometry::Collider;

/// The solver divides by the step in single precision.
const SHORTEST_STEP: f64 = 1e-9;
const LONGEST_STEP: f64 = 3600.0;

/// Memory that the stages reuse. It holds no state, so a clone starts without.
#[derive(Default)]
pub(crate) struct Scratch {
    narrow: NarrowScratch,
    news: Vec<News>,
    solver: Solver,
    impacts: Scheduler,
    overlapping: Vec<u32>,
    mender: Mender,
    legs: Vec<Leg>,
    collider: Collider,
    pub stopwatch: Stopwatch,
    /// Those of the last step, if they are kept.
    pub kinks: Option<Vec<Kink>>,
}

impl Scratch {
    pub fn take_edits(&mut self, bodies: &Bodies) {
        self.solver.take_edits(bodies);
    }

    /// For a world that has become another.
    pub fn forget(&mut self) {
        self.solver.forget();
        self.clear_kinks();
    }

    fn clear_kinks(&mut self) {
        self.kinks.iter_mut().for_each(Vec::clear);
    }
}

impl Clone for Scratch {
    fn clone(&self) -> Scratch {
        Scratch::default()
    }
}

impl World {
    /// Moves the world on by `dt` seconds; 1/60 is what every promise is tested at.
    ///
    /// A step of zero does nothing. Any other must be between a nanosecond and an hour.
    pub fn step(&mut self, dt: f64) -> Result<(), Error> {
        if dt == 0.0 {
            self.outcome.impacts.clear();
            self.scratch.clear_kinks();
            self.events.clear();
            return Ok(());
        }
        World::check_step(dt)?;
        self.scratch.stopwatch.start();
        self.events.clear();
        self.bodies.pursue_targets(dt);
        self.take_edits();
        let load = self.bodies.moving.len() + self.narrow.pairs.len() + self.joints.awake.len();
        let shift = self.pool.shift(load, self.scratch.stopwatch.on);
        let workers = shift.workers();
        self.scratch.stopwatch.lap("edits", workers);
        // Bodies that wake have not flown yet, and bring pairs of their own.
        loop {
            self.stage("flight", World::fly, dt, workers);
            self.stage("broad", World::find_pairs, dt, workers);
            self.stage("narrow", World::find_contacts, dt, workers);
            if !self.wake() {
                break;
            }
        }
        self.stage("islands", World::update_islands, dt, workers);
        self.stage("solver", World::solve, dt, workers);
        self.stage("impacts", World::resolve_impacts, dt, workers);
        self.stage("landing", World::land, dt, workers);
        self.stage("parting", World::undo_errors, dt, workers);
        self.stage("rest", World::finish, dt, workers);
        Ok(())
    }

    #[inline(always)]
    fn stage(&mut self, name: &'static str, run: fn(&mut World, f64, Workers), dt: f64, workers: Workers) {
        run(self, dt, workers);
        self.scratch.stopwatch.lap(name, workers);
    }

    pub(crate) fn check_step(dt: f64) -> Result<f64, Error> {
        error::within("dt", dt, SHORTEST_STEP, LONGEST_STEP)
    }

    fn fly(&mut self, dt: f64, workers: Workers) {
        self.flights.fly(&self.bodies, &self.field, dt, self.level, workers);
    }

    fn find_pairs(&mut self, dt: f64, workers: Workers) {
        let found = self.broad.find_pairs(&self.bodies, &self.flights, dt, self.level, workers);
        self.narrow.add_pairs(found, &self.flights, &mut self.scratch.narrow, workers);
    }

    fn find_contacts(&mut self, dt: f64, workers: Workers) {
        let World { bodies, materials, field, flights, broad, narrow, scratch, .. } = self;
        let scene = Scene { bodies, flights, broad, materials, field, dt };
        narrow.update(&scene, &mut self.dormitory.roused, &mut scratch.narrow, workers);
    }

    fn update_islands(&mut self, _: f64, workers: Workers) {
        let World { bodies, flights, narrow, joints, outcome, .. } = self;
        joints.list(bodies);
        let news = &mut self.scratch.news;
        self.islands.update(
            (&bodies.moving, &flights.motions),
            &mut narrow.pairs,
            &joints.awake,
            &outcome.stuck,
            news,
            workers,
        );
    }

    fn solve(&mut self, dt: f64, workers: Workers) {
        let World { bodies, islands, narrow, joints, flights, paces, .. } = self;
        let problem = Problem { bodies, islands, narrow, joints, flights, paces, tallied: self.ledger.is_some(), dt };
        self.scratch.solver.solve(problem, self.level, workers);
        if let Some(ledger) = &mut self.ledger {
            for (slots, contact, work) in self.scratch.solver.works() {
                ledger.book_contact(slots, bodies, &narrow.contacts[contact], work, false);
            }
            for span in &joints.awake {
                ledger.book_joint(
                    span.slots,
                    span.dynamic,
                    &std::mem::take(&mut joints.ties[span.index as usize].work),
                    false,
                );
            }
        }
    }

    fn resolve_impacts(&mut self, dt: f64, workers: Workers) {
        let World { bodies, joints, materials, field, flights, broad, scratch, .. } = self;
        let (ledger, clock, level) = (self.ledger.as_deref_mut(), self.clock.time(), self.level);
        scratch.legs.clear();
        scratch.clear_kinks();
        let legs = (!self.sensors.slots.is_empty()).then_some(&mut scratch.legs);
        let kinks = scratch.kinks.as_mut();
        let mut stage =
            Stage { bodies, joints, flights, broad, materials, field, ledger, legs, kinks, clock, dt, level };
        scratch.impacts.run(&mut stage, &mut self.narrow, &mut self.outcome, &mut self.dormitory.roused, workers);
        let legs = stage.legs.take().map_or(&mut [][..], |legs| legs);
        self.sensors.update(&mut stage, legs, &mut scratch.collider, &mut self.events);
        self.wake();
    }

    /// Every body takes the end of its path.
    fn land(&mut self, dt: f64, workers: Workers) {
        let World { bodies, flights, islands, drowse, ledger, .. } = self;
        if let Some(ledger) = ledger {
            for &slot in &bodies.moving {
                ledger.book_path(slot, bodies, &flights.paths[slot as usize], &self.field, dt);
            }
        }
        if self.sleep {
            drowse.observe(bodies, flights, islands, (&self.narrow, &self.joints.awake), dt, workers);
        }
        flights.land(bodies, workers);
    }

    pub(super) fn mend_joints(&mut self) {
        self.joints.list(&self.bodies);
        self.scratch.mender.run(&self.joints, &mut self.bodies, &mut self.flights);
    }

    /// Moves bodies, and leaves their velocities alone.
    fn undo_errors(&mut self, dt: f64, workers: Workers) {
        self.mend_joints();
        self.undo_overlap(dt, workers);
        self.joints.enforce_locks(&mut self.bodies);
    }

    fn undo_overlap(&mut self, dt: f64, workers: Workers) {
        let World { bodies, materials, field, flights, broad, narrow, scratch, .. } = self;
        for doubt in [Doubt::Step, Doubt::Nudges, Doubt::Nudges] {
            let scene = Scene { bodies, flights, broad, materials, field, dt };
            narrow.review(&scene, doubt, &mut scratch.overlapping, &mut scratch.narrow, workers);

            if scratch.overlapping.is_empty() {
                break;
            }
            let moved = scratch.solver.part(&scratch.overlapping, bodies, flights, narrow, self.level, workers);
            let is_far = |slot: usize| flights.gauges[slot].nudged / flights.motions[slot].size > FAR_NUDGE;
            if !moved.iter().any(|&slot| is_far(slot as usize)) {
                break;
            }
        }
    }

    fn finish(&mut self, dt: f64, _: Workers) {
        self.report();
        self.rest(dt);
        self.joints.remove_broken(&mut self.bodies, &mut self.events.broken);
        self.clock.advance(dt);
    }

    /// Islands that have come to rest are eased to a stop, and then go to sleep.
    fn rest(&mut self, dt: f64) {
        let World { bodies, islands, drowse, ledger, .. } = self;
        if self.sleep {
            drowse.ease(bodies, islands, dt, |slot, dynamics, before, after| {
                ledger.iter_mut().for_each(|ledger| ledger.book_easing(slot, dynamics, before, after));
            });
        }
        if let Some(ledger) = ledger {
            ledger.close_step(bodies, self.field.gravity);
        }
        self.events.fell_asleep.extend(drowse.stopped.iter().map(|&slot| bodies.id(slot)));
        self.joints.listed &= drowse.stopped.is_empty();
        let (dormitory, stages) = self.dormitory();
        dormitory.admit(stages);
    }

    /// Wakes the islands that have been roused, and says whether there were any.
    pub(super) fn wake(&mut self) -> bool {
        let (dormitory, stages) = self.dormitory();
        let woken = dormitory.wake(stages);
        self.joints.listed &= !woken;
        woken
    }

    fn dormitory(&mut self) -> (&mut Dormitory, Stages<'_>) {
        let World { dormitory, bodies, flights, broad, narrow, drowse, islands, .. } = self;
        (dormitory, Stages { bodies, flights, broad, narrow, drowse, islands })
    }
}
