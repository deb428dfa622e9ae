//! The work behind `carom.Prediction`.

use carom::{Bounce, DVec3, Forecast, Launch, Prediction, Waypoint};
use carom_balls::Trace;
use pyo3::prelude::*;
use rayon::prelude::*;

use super::shots::read_tracks;
use super::{Scene, Setups};
use crate::argument::{Any, argument, count};
use crate::error::{Result, located};
use crate::filter::Filter;
use crate::output::Array;
use crate::table::{Columns, NORMAL, POINT, Table};
use crate::wait::{aside, in_pool, is_raised};

/// Up to this many steps of a body, even stepping a copy of the world is too short to need a thread.
const SHORT: f64 = 5000.0;

/// Predicted paths of a scene's ball.
#[pyclass(module = "carom._native", frozen)]
pub struct Paths {
    scene: Scene,
    paths: Vec<Prediction>,
}

fn numbers(point: Waypoint) -> impl Iterator<Item = f64> {
    [point.position, point.velocity, point.spin].into_iter().flat_map(|vector| vector.to_array())
}

#[pymethods]
impl Scene {
    fn predict(
        &self,
        setups: &Any,
        shots: usize,
        duration: &Any,
        bounces: Option<i64>,
        every_step: bool,
        filter: &Any,
    ) -> Result<Paths> {
        let (py, ball, scene) = (setups.py(), self.ball_id()?, self.clone());
        let (setups, durations) =
            (Setups::read(setups, self, shots)?, argument("duration", duration).spread(&[shots], None)?);
        let bounces = bounces.map_or(Ok(usize::MAX), |bounces| count("bounces", bounces))?;
        let filter = Filter::read(&argument("filter", filter), &self.names)?;
        let is_short = durations.iter().sum::<f64>() * self.rate() * self.scene.bodies().len() as f64 <= SHORT;
        let predict = move |shot: usize, scratch: &mut Prediction| {
            let world = scene.scene.world();
            let mut forecast =
                Forecast::seconds(durations[shot]).step(scene.dt()).until_bounce(bounces).filter(filter.get());
            if setups.has_starts() {
                forecast = forecast.launch(setups.launch(shot, world.body(ball)?.into()));
            }
            let outcome = world.predict_into(ball, &if every_step { forecast.every_step() } else { forecast }, scratch);
            outcome
                .map(|()| scratch.clone())
                .map_err(|error| if shots > 1 { located(error, "row", shot) } else { error.into() })
        };
        let paths: Vec<Result<_>> = if is_short {
            py.detach(|| (0..shots).map(|shot| predict(shot, &mut Prediction::default())).collect())
        } else {
            aside(py, move |stop| {
                let wanted = (0..shots).into_par_iter().filter(|_| !is_raised(stop));
                in_pool(|| Ok(wanted.map_init(Prediction::default, |scratch, shot| predict(shot, scratch)).collect()))
            })?
        };
        Ok(Paths { scene: self.clone(), paths: paths.into_iter().collect::<Result<_>>()? })
    }
}

#[pymethods]
impl Paths {
    /// Position, velocity and spin for each path and time.
    fn at(&self, times: &Any) -> Result<Array> {
        let times = argument("t", times).list()?;
        let points = self.paths.iter().flat_map(|path| path.at_each(times.iter().copied()));
        Ok(Array::new(&[self.paths.len(), times.len(), 9], points.flat_map(numbers).collect()))
    }

    /// Time, position, velocity and spin for each path.
    fn ends(&self) -> Array {
        let ends = self.paths.iter().flat_map(|path| [path.end().time].into_iter().chain(numbers(path.end())));
        Array::new(&[self.paths.len(), 10], ends.collect())
    }

    fn stepped(&self) -> Vec<bool> {
        self.paths.iter().map(Prediction::is_stepped).collect()
    }

    /// At each step, and at the end.
    fn track<'py>(&self, py: Python<'py>) -> Result<Table<'py>> {
        let mut rows = Vec::new();
        for (path, run) in self.paths.iter().zip(0_i64..) {
            py.check_signals()?;
            let times = (0..).map(|step| self.scene.scene.timing().start_of(step));
            let points = path.at_each(times.take_while(|&time| time < path.end().time)).chain([path.end()]);
            rows.extend(points.map(|point| (point, run)));
        }
        Columns::of(py, &rows)
            .column("t", |(point, _)| point.time)?
            .launch("", |&(Waypoint { position, velocity, spin, .. }, _)| Launch { position, velocity, spin })?
            .column("run", |row| row.1)?
            .finish()
    }

    fn bounces<'py>(&self, py: Python<'py>) -> Result<Table<'py>> {
        let paths = self.paths.iter().zip(0_i64..);
        let rows: Vec<(&Bounce, _)> =
            paths.flat_map(|(path, run)| path.bounces().iter().map(move |b| (b, run))).collect();
        Columns::of(py, &rows)
            .column("t", |(bounce, _)| bounce.time)?
            .text("other", |(bounce, _)| self.scene.names.bodies.name(bounce.other))?
            .vector(POINT, |(bounce, _)| bounce.point)?
            .column("impulse", |(bounce, _)| bounce.impulse)?
            .vector(NORMAL, |(bounce, _)| bounce.normal)?
            .motion("", |(bounce, _)| bounce.after)?
            .motion("before_", |(bounce, _)| bounce.before)?
            .column("run", |row| row.1)?
            .finish()
    }

    /// An SVG picture of as many paths as there are titles. The other lists may be empty.
    fn plot(
        &self,
        titles: Vec<String>,
        targets: Vec<[f64; 3]>,
        tracks: &Any,
        outliers: Vec<Vec<usize>>,
    ) -> Result<String> {
        let (ball, measured) = (self.scene.ball_id()?, read_tracks(tracks)?);
        let trace = |index: usize| Trace {
            measured: measured.get(index).map_or(&[], Vec::as_slice),
            outliers: outliers.get(index).map_or(&[], Vec::as_slice),
            target: targets.get(index).copied().map(DVec3::from_array),
            ..Trace::new(&titles[index], &self.paths[index])
        };
        let traces: Vec<_> = (0..titles.len().min(self.paths.len())).map(trace).collect();
        Ok(tracks.py().detach(|| carom_balls::plot(self.scene.scene.world(), ball, &traces)))
    }
}
