//! Does a case's work on an engine, step by step, and keeps the answers to its queries.

use crate::cases::{Case, Work};
use crate::engines::Engine;
use crate::quality::queries;
use crate::scene::{Body, State};
use crate::{Report, DT};

fn ask_on_threads<Q: Sync, A: Send>(queries: &[Q], answers: &mut [A], threads: usize, ask: impl Fn(&[Q], &mut [A]) + Sync) {
    let chunk = queries.len().div_ceil(threads);
    let mut shares = queries.chunks(chunk).zip(answers.chunks_mut(chunk));
    let (own_queries, own_answers) = shares.next().expect("at least one query");
    let ask = &ask;
    std::thread::scope(|scope| {
        for (queries, answers) in shares {
            scope.spawn(move || ask(queries, answers));
        }
        ask(own_queries, own_answers);
    });
}

pub struct Driver<'a> {
    case: &'a Case,
    threads: usize,
    dynamic: Vec<usize>,
    hits: Vec<Option<f32>>,
    counts: Vec<u32>,
}

impl<'a> Driver<'a> {
    pub fn new(case: &'a Case, threads: usize) -> Driver<'a> {
        let (hits, counts) = match &case.work {
            Work::Rays(rays) => (rays.len(), 0),
            Work::Casts(casts) => (casts.len(), 0),
            Work::Overlaps(probes) => (0, probes.len()),
            _ => (0, 0),
        };
        // Not zeros, whose pages would stay untouched until the engine's memory is being counted.
        let (hits, counts) = (vec![Some(1.0); hits], vec![1; counts]);
        Driver { case, threads, dynamic: case.scene.dynamic_indices().collect(), hits, counts }
    }

    /// Counts round and round the dynamic bodies.
    fn nth_dynamic(&self, n: usize) -> usize {
        self.dynamic[n % self.dynamic.len()]
    }

    fn restart(&self, engine: &mut dyn Engine, index: usize, start: State) {
        engine.replace(index, &Body { start, ..self.case.scene.bodies[index] });
    }

    /// What comes before a step and is not timed.
    pub fn prepare(&self, engine: &mut dyn Engine, step: usize) {
        match self.case.work {
            Work::Rounds { steps } if step > 0 && step.is_multiple_of(steps) => {
                for (n, &index) in self.dynamic.iter().enumerate() {
                    self.restart(engine, index, self.case.scene.bodies[self.nth_dynamic(n + step / steps)].start);
                }
            }
            _ => {}
        }
    }

    pub fn perform(&mut self, engine: &mut dyn Engine, step: usize) {
        match &self.case.work {
            Work::Step | Work::Rounds { .. } => engine.step(DT),
            Work::Churn { per_step, inlets } => {
                for n in step * per_step..(step + 1) * per_step {
                    self.restart(engine, self.nth_dynamic(n), inlets[n % inlets.len()]);
                }
                engine.step(DT);
            }
            Work::Rays(rays) => ask_on_threads(rays, &mut self.hits, self.threads, |rays, out| engine.cast_rays(rays, out)),
            Work::Casts(casts) => {
                ask_on_threads(casts, &mut self.hits, self.threads, |casts, out| engine.cast_shapes(casts, out))
            }
            Work::Overlaps(probes) => {
                ask_on_threads(probes, &mut self.counts, self.threads, |probes, out| engine.count_overlaps(probes, out))
            }
        }
    }

    pub fn judge_answers(&self, states: &[State], report: &mut Report) {
        let scene = &self.case.scene;
        match &self.case.work {
            Work::Rays(rays) => queries::judge_rays(scene, states, rays, &self.hits, report),
            Work::Casts(casts) => queries::judge_casts(scene, states, casts, &self.hits, report),
            Work::Overlaps(probes) => queries::judge_overlaps(scene, states, probes, &self.counts, report),
            _ => {}
        }
    }
}
