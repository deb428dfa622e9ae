//! Aiming, fitting and calibrating a scene's ball, for many shots at once.

use std::sync::atomic::AtomicBool;

use carom::{DVec3, Launch};
use carom_balls::{Aimed, Effort, Error, Fit, FitSettings, Goal, RPM, Sample, Spin, SpinParts, SpinTold};
use pyo3::prelude::*;
use rayon::prelude::*;

use super::Scene;
use crate::argument::{Any, Argument, argument, choice};
use crate::body::describe::spin_vector;
use crate::error::{Failure, Result, located};
use crate::filter::Filter;
use crate::output::Array;
use crate::table::{Columns, Table};
use crate::wait::{aside, in_pool, is_raised};
use crate::world::World;

const NO_LAUNCH: Launch = Launch { position: DVec3::NAN, velocity: DVec3::NAN, spin: DVec3::NAN };

type MakeEffort = fn(f64) -> Effort;
const EFFORTS: &[(&str, MakeEffort)] =
    &[("speed", Effort::Speed), ("lob", Effort::Lob), ("elevation", Effort::Elevation), ("apex", Effort::Apex)];

/// What was found for a shot, or in words why nothing was.
type Answer<T> = Result<T, String>;

/// Each an (n, 4) array of time and position.
pub fn read_tracks(tracks: &Any) -> Result<Vec<Vec<Sample>>> {
    let sample = |[time, x, y, z]: [f64; 4]| Sample { time, position: DVec3::new(x, y, z) };
    argument("tracks", tracks).each(|track| Ok(track.rows()?.into_iter().map(sample).collect()))
}

fn vectors(rows: Argument, shots: usize) -> Result<Vec<DVec3>> {
    Ok(rows.spread(&[shots], Some(3))?.chunks(3).map(DVec3::from_slice).collect())
}

fn by_name(DVec3 { x: top, y: side, z: corkscrew }: DVec3) -> Spin {
    Spin::Parts(SpinParts { top, side, corkscrew })
}

fn reason<T>(answer: &Answer<T>) -> &str {
    answer.as_ref().err().map_or("", String::as_str)
}

impl Scene {
    /// Asks about each shot on all threads. A shot without an answer is no error, but a bad question is.
    fn answer_each<T: Send + 'static>(
        &self,
        py: Python,
        shots: usize,
        ask: impl Fn(&Scene, usize, &AtomicBool) -> Result<T, Error> + Send + Sync + 'static,
    ) -> Result<Vec<Answer<T>>> {
        let scene = self.clone();
        let answers: Vec<_> = aside(py, move |stop| {
            let wanted = (0..shots).into_par_iter().filter(|_| !is_raised(stop));
            in_pool(|| Ok(wanted.map(|shot| ask(&scene, shot, stop)).collect()))
        })?;
        let sort = |(shot, answer)| match answer {
            Ok(found) => Ok(Ok(found)),
            Err(Error::Engine(error)) => {
                Err(if shots > 1 { located(error, "row", shot) } else { Failure::from(error) })
            }
            Err(error @ Error::Blocked { by, point }) => {
                Ok(Err(format!("{error}: the first hits {} at {point:.3} m", self.names.bodies.name(by))))
            }
            Err(error @ Error::LateStart { .. }) => Ok(Err(format!("{error}; try from_first_sample=True"))),
            Err(error) => Ok(Err(error.to_string())),
        };
        answers.into_iter().enumerate().map(sort).collect()
    }

    fn settings<'a>(&self, filter: &'a Filter, stop: &'a AtomicBool) -> FitSettings<'a> {
        FitSettings { step: self.dt(), filter: filter.get(), stop: Some(stop) }
    }

    fn table_of_fits<'py>(&self, py: Python<'py>, fits: &[Answer<Fit>], samples: Vec<usize>) -> Result<Table<'py>> {
        fn or<T: Copy>(nothing: T, cell: impl Fn(&Fit) -> T) -> impl Fn(&Answer<Fit>) -> T {
            move |fit| fit.as_ref().map_or(nothing, &cell)
        }
        let rpm = |fit: &Fit| {
            let parts = SpinParts::of(fit.launch.spin / RPM, fit.launch.velocity, carom_balls::up(self.scene.world()));
            parts.map_or([f64::NAN; 3], |parts| [parts.top, parts.side, parts.corkscrew])
        };
        let told = |fit: &Fit| match fit.spin_told {
            SpinTold::Fully => "yes",
            SpinTold::Partly => "partly",
            SpinTold::Not => "no",
        };
        let width = 2.0 * self.scene.world().body(self.ball_id()?)?.shape().half_width();
        let sizes: Vec<_> = fits.iter().zip(samples).collect();
        let table = Columns::of(py, fits)
            .launch("", or(NO_LAUNCH, |fit| fit.launch))?
            .numbers(["rms", "rms_all"], or([f64::NAN; 2], |fit| [fit.rms, fit.rms_of_all]))?
            .column("outliers", or(0, |fit| fit.outliers.len() as i64))?
            .column("bounces", or(0, |fit| fit.bounces as i64))?
            .text("spin_told", or("no", told))?
            .numbers(["top_rpm", "side_rpm", "corkscrew_rpm"], or([f64::NAN; 3], rpm))?
            .launch("sd_", or(NO_LAUNCH, |fit| fit.uncertainty))?
            .text("error", reason)?
            .finish()?;
        Columns { table, rows: &sizes }
            .column("samples", |row| row.1 as i64)?
            .column("poor", |&(fit, samples)| fit.as_ref().is_ok_and(|fit| fit.is_poor(samples, width)))?
            .finish()
    }
}

#[pymethods]
impl Scene {
    /// Turns rows of top, side and corkscrew spin into vectors.
    fn spin_vectors(&self, parts: &Any, velocity: &Any, shots: usize) -> Result<Array> {
        let rows =
            vectors(argument("spin", parts), shots)?.into_iter().zip(vectors(argument("velocity", velocity), shots)?);
        let spins =
            rows.map(|(parts, velocity)| spin_vector(by_name(parts), velocity, carom_balls::up(self.scene.world())));
        Ok(Array::rows(spins.collect::<Result<Vec<_>, _>>()?.iter().map(DVec3::to_array)))
    }

    fn aim<'py>(
        &self,
        shots: usize,
        position: &Any<'py>,
        target: &Any,
        effort: &str,
        amount: &Any,
        spin: &Any,
        spin_is_named: bool,
        filter: &Any,
    ) -> Result<Table<'py>> {
        let (py, ball, effort) = (position.py(), self.ball_id()?, choice("effort", effort, EFFORTS)?);
        let [from, targets, spins] = [("position", position), ("target", target), ("spin", spin)]
            .map(|(name, rows)| vectors(argument(name, rows), shots));
        let (from, targets, spins) = (from?, targets?, spins?);
        let amounts = argument("effort", amount).spread(&[shots], None)?;
        let filter = Filter::read(&argument("filter", filter), &self.names)?;
        let found = self.answer_each(py, shots, move |scene, shot, _| {
            let spin = if spin_is_named { by_name(spins[shot]) } else { Spin::Vector(spins[shot]) };
            let (from, target, effort) = (from[shot], targets[shot], effort(amounts[shot]));
            let goal = Goal { from, target, effort, spin, step: scene.dt(), filter: filter.get() };
            carom_balls::aim(scene.scene.world(), ball, &goal).map(|Aimed { launch, time, .. }| (launch, time))
        })?;
        let launch = |answer: &Answer<(Launch, f64)>| answer.as_ref().map_or(NO_LAUNCH, |found| found.0);
        let up = carom_balls::up(self.scene.world());
        Columns::of(py, &found)
            .launch("", launch)?
            .column("speed", |answer| launch(answer).velocity.length())?
            .column("elevation_deg", |answer| carom_balls::elevation(launch(answer).velocity, up).to_degrees())?
            .column("time", |answer| answer.as_ref().map_or(f64::NAN, |found| found.1))?
            .text("error", reason)?
            .finish()
    }

    /// The table, the covariances, and the places of each track's outliers.
    fn fit<'py>(&self, tracks: &Any<'py>, filter: &Any) -> Result<(Table<'py>, Array, Vec<Vec<usize>>)> {
        let (py, ball, tracks) = (tracks.py(), self.ball_id()?, read_tracks(tracks)?);
        let filter = Filter::read(&argument("filter", filter), &self.names)?;
        let samples = tracks.iter().map(Vec::len).collect();
        let fits = self.answer_each(py, tracks.len(), move |scene, shot, stop| {
            carom_balls::fit(scene.scene.world(), ball, &tracks[shot], &scene.settings(&filter, stop))
        })?;
        let covariances = fits.iter().flat_map(|fit| fit.as_ref().map_or([[f64::NAN; 9]; 9], |fit| fit.covariance));
        let outliers = fits.iter().map(|fit| fit.as_ref().map_or(Vec::new(), |fit| fit.outliers.clone()));
        let covariances = Array::new(&[fits.len(), 9, 9], covariances.flatten().collect());
        Ok((self.table_of_fits(py, &fits, samples)?, covariances, outliers.collect()))
    }

    /// The estimates, the world with them, and the scene's file with them if it has one.
    fn calibrate<'py>(
        &self,
        tracks: &Any<'py>,
        names: Vec<String>,
        filter: &Any,
    ) -> Result<(Table<'py>, World, String)> {
        let (py, ball, tracks) = (tracks.py(), self.ball_id()?, read_tracks(tracks)?);
        let constants = names.iter().map(|name| self.scene.constant(name)).collect::<Result<Vec<_>, _>>()?;
        let (scene, filter) = (self.clone(), Filter::read(&argument("filter", filter), &self.names)?);
        let (found, text) = aside(py, move |stop| {
            let (tracks, settings): (Vec<_>, _) =
                (tracks.iter().map(Vec::as_slice).collect(), scene.settings(&filter, stop));
            let found =
                in_pool(|| Ok(carom_balls::calibrate(scene.scene.world(), ball, &tracks, &constants, &settings)?))?;
            let text = if scene.text().is_empty() {
                String::new()
            } else {
                scene.scene.text_with(&constants, &found.world)?
            };
            Ok((found, text))
        })?;
        let rows: Vec<_> = names.iter().zip(&found.estimates).collect();
        let table = Columns::of(py, &rows)
            .text("constant", |row| row.0)?
            .numbers(["before", "value", "uncertainty"], |(_, found)| [found.before, found.value, found.uncertainty])?
            .column("told", |row| row.1.told)?
            .finish()?;
        Ok((table, self.wrap(found.world), text))
    }
}
