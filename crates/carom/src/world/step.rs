//! One step, stage by stage.

use super::World;
use super::equipment::Scratch;
use crate::error::{self, Error};
use crate::impact::Stage;
use crate::narrow::{Doubt, FAR_NUDGE, Scene};
use crate::sleep::{Dormitory, Stages};
use crate::solver::Problem;
use crate::workers::Workers;

/// The solver divides by the step in single precision.
const SHORTEST_STEP: f64 = 1e-9;
const LONGEST_STEP: f64 = 3600.0;

impl World {
    /// Moves the world on by `dt` seconds; 1/60 is what every promise is tested at.
    ///
    /// A step of zero does nothing. Any other must be between a nanosecond and an hour.
    pub fn step(&mut self, dt: f64) -> Result<(), Error> {
        self.step_alone(World::check_step_or_zero(dt)?, true);
        Ok(())
    }

    pub(crate) fn check_step(dt: f64) -> Result<f64, Error> {
        error::within("dt", dt, SHORTEST_STEP, LONGEST_STEP)
    }

    pub(crate) fn check_step_or_zero(dt: f64) -> Result<f64, Error> {
        if dt == 0.0 { Ok(dt) } else { World::check_step(dt) }
    }

    /// In its own memory and, if it is `threaded`, on its own threads.
    pub(super) fn step_alone(&mut self, dt: f64, threaded: bool) {
        if dt == 0.0 {
            self.outcome.impacts.clear();
            self.equipment.clear_kinks();
            return self.events.clear();
        }
        let mut scratch = self.equipment.scratch.take().unwrap_or_default();
        self.begin_step(&mut scratch, dt);
        let load = self.bodies.moving.len() + self.narrow.pairs.len() + self.joints.awake.len();
        let shift = self.pool.shift(if threaded { load } else { 0 }, self.equipment.stopwatch.on);
        let workers = shift.workers();
        self.equipment.stopwatch.lap("edits", workers);
        self.stage("flight", World::fly, &mut scratch, dt, workers);
        self.prepare(&mut scratch, dt, workers);
        self.stage("solver", World::solve, &mut scratch, dt, workers);
        self.conclude(&mut scratch, dt, workers);
        self.equipment.scratch = Some(scratch);
    }

    /// The stages before flight.
    pub(super) fn begin_step(&mut self, scratch: &mut Scratch, dt: f64) {
        self.equipment.stopwatch.start();
        self.events.clear();
        self.bodies.pursue_targets(dt);
        self.take_edits(scratch);
    }

    /// The stages between flight and the solver.
    pub(super) fn prepare(&mut self, scratch: &mut Scratch, dt: f64, workers: Workers) {
        loop {
            self.stage("broad", World::find_pairs, scratch, dt, workers);
            self.stage("narrow", World::find_contacts, scratch, dt, workers);
            if !self.wake() {
                break;
            }
            // Bodies that wake have not flown yet, and bring pairs of their own.
            self.stage("flight", World::fly, scratch, dt, workers);
        }
        self.stage("islands", World::update_islands, scratch, dt, workers);
        self.stage("solver", World::plan_solve, scratch, dt, workers);
    }

    /// The stages after the solver.
    pub(super) fn conclude(&mut self, scratch: &mut Scratch, dt: f64, workers: Workers) {
        self.stage("impacts", World::resolve_impacts, scratch, dt, workers);
        self.stage("landing", World::land, scratch, dt, workers);
        self.stage("parting", World::undo_errors, scratch, dt, workers);
        self.stage("rest", World::finish, scratch, dt, workers);
    }

    #[inline(always)]
    fn stage(
        &mut self,
        name: &'static str,
        run: fn(&mut World, &mut Scratch, f64, Workers),
        scratch: &mut Scratch,
        dt: f64,
        workers: Workers,
    ) {
        run(self, scratch, dt, workers);
        self.equipment.stopwatch.lap(name, workers);
    }

    fn fly(&mut self, _: &mut Scratch, dt: f64, workers: Workers) {
        self.flights.fly(&self.bodies, &self.field, dt, self.level, workers);
    }

    fn find_pairs(&mut self, scratch: &mut Scratch, dt: f64, workers: Workers) {
        let found = self.broad.find_pairs(&self.bodies, &self.flights, &mut scratch.searches, dt, self.level, workers);
        self.narrow.add_pairs(found, &self.flights, &mut scratch.narrow, workers);
    }

    fn find_contacts(&mut self, scratch: &mut Scratch, dt: f64, workers: Workers) {
        let World { bodies, materials, field, flights, broad, narrow, .. } = self;
        let scene = Scene { bodies, flights, broad, materials, field, dt };
        narrow.update(&scene, &mut self.dormitory.roused, &mut scratch.narrow, workers);
    }

    fn update_islands(&mut self, scratch: &mut Scratch, _: f64, workers: Workers) {
        let World { bodies, flights, narrow, joints, outcome, .. } = self;
        joints.list(bodies);
        let news = &mut scratch.news;
        self.islands.update(
            (&bodies.moving, &flights.motions),
            &mut narrow.pairs,
            &joints.awake,
            &outcome.stuck,
            news,
            workers,
        );
    }

    pub(super) fn problem(&mut self, dt: f64) -> Problem<'_> {
        let World { bodies, islands, narrow, joints, flights, paces, .. } = self;
        Problem { bodies, islands, narrow, joints, flights, paces, tallied: self.ledger.is_some(), dt }
    }

    fn plan_solve(&mut self, scratch: &mut Scratch, dt: f64, workers: Workers) {
        let level = self.level;
        scratch.solver.plan(&mut self.problem(dt), level, workers);
    }

    pub(super) fn solve(&mut self, scratch: &mut Scratch, dt: f64, workers: Workers) {
        scratch.solver.solve(self.problem(dt), workers);
        let World { bodies, narrow, joints, .. } = self;
        if let Some(ledger) = &mut self.ledger {
            for (slots, contact, work) in scratch.solver.works() {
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

    fn resolve_impacts(&mut self, scratch: &mut Scratch, dt: f64, workers: Workers) {
        let World { bodies, joints, materials, field, flights, broad, .. } = self;
        let (ledger, clock, level) = (self.ledger.as_deref_mut(), self.clock.time(), self.level);
        scratch.legs.clear();
        self.equipment.clear_kinks();
        let legs = (!self.sensors.slots.is_empty()).then_some(&mut scratch.legs);
        let kinks = self.equipment.kinks.as_mut();
        let mut stage =
            Stage { bodies, joints, flights, broad, materials, field, ledger, legs, kinks, clock, dt, level };
        scratch.impacts.run(&mut stage, &mut self.narrow, &mut self.outcome, &mut self.dormitory.roused, workers);
        let legs = stage.legs.take().map_or(&mut [][..], |legs| legs);
        self.sensors.update(&mut stage, legs, &mut scratch.collider, &mut self.events);
        self.wake();
    }

    /// Every body takes the end of its path.
    fn land(&mut self, _: &mut Scratch, dt: f64, workers: Workers) {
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

    pub(super) fn mend_joints(&mut self, scratch: &mut Scratch) {
        self.joints.list(&self.bodies);
        scratch.mender.run(&self.joints, &mut self.bodies, &mut self.flights);
    }

    /// Moves bodies, and leaves their velocities alone.
    fn undo_errors(&mut self, scratch: &mut Scratch, dt: f64, workers: Workers) {
        self.mend_joints(scratch);
        self.undo_overlap(scratch, dt, workers);
        self.joints.enforce_locks(&mut self.bodies);
    }

    fn undo_overlap(&mut self, scratch: &mut Scratch, dt: f64, workers: Workers) {
        let World { bodies, materials, field, flights, broad, narrow, .. } = self;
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

    fn finish(&mut self, _: &mut Scratch, dt: f64, _: Workers) {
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
    #[inline]
    pub(super) fn wake(&mut self) -> bool {
        if self.dormitory.roused.is_empty() {
            return false;
        }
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
