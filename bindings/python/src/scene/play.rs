//! Playing a scene, once or many times, into tables.

use std::sync::atomic::AtomicBool;

use carom::{Batch, BodyKind, Flow};
use pyo3::prelude::*;

use super::{Scene, Setups};
use crate::argument::{Any, choice};
use crate::error::{Result, invalid, located};
use crate::log::{Log, Logs, REPORTS, Report};
use crate::table::Table;
use crate::wait::{aside, in_pieces, is_raised};
use crate::world::World;

/// About 12 GB while they become columns. More is taken for a slip, which would otherwise end the process.
const MOST_ROWS: u64 = 50_000_000;
/// Runs are played in batches of up to this many worlds, and this many bodies.
const MOST_WORLDS: usize = 1024;
const MOST_BODIES: usize = 100_000;

impl Scene {
    fn reports(&self, tables: &[String], runs: usize) -> Result<Vec<Report>> {
        let reports: Vec<_> = tables.iter().map(|name| choice("tables", name, REPORTS)).collect::<Result<_>>()?;
        let rows_a_step = reports.iter().map(|report| match report {
            Report::Track => self.scene.bodies().iter().filter(|body| body.kind != BodyKind::Static).count(),
            Report::Joints => self.scene.joints().len(),
            Report::Energy => 1,
            Report::Final | Report::Events | Report::Changes => 0,
        });
        let rows = (rows_a_step.sum::<usize>() as u64 * (self.steps() + 1)).saturating_mul(runs as u64);
        if rows > MOST_ROWS {
            let advice = "ask for fewer, or write them in parts with `carom.sweep`";
            return invalid("tables", format!("would have {rows} rows, and the limit is {MOST_ROWS}; {advice}"));
        }
        Ok(reports)
    }

    /// Notes the world as it is after `taken` steps of a run.
    fn note(&self, log: &mut Log, reports: &[Report], world: &mut carom::World, run: usize, taken: u64) {
        let time = self.scene.world().time() + self.scene.timing().start_of(taken);
        for &report in reports {
            match report {
                Report::Energy if taken == 0 => world.set_energy_ledger(true),
                // A world that has been stepped before still tells of that step.
                Report::Events | Report::Changes if taken == 0 => continue,
                Report::Final if taken < self.steps() => continue,
                _ => {}
            }
            log.note(report, world, run, time, &|ids| self.scene.in_order(ids));
        }
    }

    fn play_all(&self, setups: &Setups, runs: usize, reports: &[Report], stop: &AtomicBool) -> Result<Vec<Log>> {
        let size = (MOST_BODIES / self.scene.bodies().len().max(1)).clamp(1, MOST_WORLDS);
        let mut logs: Vec<_> = (0..runs).map(|run| (run, Log::default())).collect();
        let (mut worlds, start) = (Vec::new(), self.scene.world().snapshot());
        for logs in logs.chunks_mut(size).take_while(|_| !is_raised(stop)) {
            worlds.resize_with(logs.len(), || self.scene.world().clone());
            let (mut batch, first) = (Batch::new(worlds), logs[0].0);
            self.threads.map_or(Ok(()), |threads| batch.set_threads(threads))?;
            let begun = batch.for_each(logs, |world, (run, log)| {
                world.restore(&start);
                setups.apply(*run, &self.scene, world)?;
                self.note(log, reports, world, *run, 0);
                Ok(())
            });
            let after = |step, world: &mut _, (run, log): &mut (usize, Log)| {
                self.note(log, reports, world, *run, step + 1);
                Ok(if is_raised(stop) { Flow::Stop } else { Flow::Continue })
            };
            begun
                .and_then(|()| {
                    batch.run_with(self.dt(), self.steps(), logs, |step, world, _| self.scene.act(world, step), after)
                })
                .map_err(|error| match error {
                    carom::Error::InWorld { world, cause } => located(*cause, "row", first + world),
                    error => error.into(),
                })?;
            worlds = batch.into_worlds();
        }
        Ok(logs.into_iter().map(|(_, log)| log).collect())
    }

    fn tables<'py>(
        &self,
        py: Python<'py>,
        reports: &[Report],
        logs: &[Log],
        index: Option<&str>,
    ) -> Result<Vec<Table<'py>>> {
        reports.iter().map(|&report| Logs { logs, names: &self.names, index }.table(py, report)).collect()
    }
}

#[pymethods]
impl Scene {
    /// Steps a copy of its world to the end.
    fn play<'py>(&self, py: Python<'py>, world: &Bound<World>, tables: Vec<String>) -> Result<Vec<Table<'py>>> {
        let (reports, engine, mut log) =
            (self.reports(&tables, 1)?, &mut world.try_borrow_mut()?.engine, Log::default());
        self.note(&mut log, &reports, engine, 0, 0);
        in_pieces(py, self.steps(), |step| {
            self.scene.step(engine, step)?;
            self.note(&mut log, &reports, engine, 0, step + 1);
            Ok(())
        })?;
        self.tables(py, &reports, &[log], None)
    }

    /// Plays it once for each row of `setups`. The tables end in the column `run`.
    fn play_each<'py>(
        &self,
        setups: &Any<'py>,
        runs: usize,
        tables: Vec<String>,
        threads: Option<usize>,
    ) -> Result<Vec<Table<'py>>> {
        let (py, reports, setups) = (setups.py(), self.reports(&tables, runs)?, Setups::read(setups, self, runs)?);
        setups.check(py, &self.scene)?;
        let (scene, wanted) = (Scene { threads: threads.or(self.threads), ..self.clone() }, reports.clone());
        let logs = aside(py, move |stop| scene.play_all(&setups, runs, &wanted, stop))?;
        self.tables(py, &reports, &logs, Some("run"))
    }

    /// Refuses the rows that `play_each` would.
    fn check(&self, setups: &Any, runs: usize) -> Result<()> {
        Setups::read(setups, self, runs)?.check(setups.py(), &self.scene)
    }
}
