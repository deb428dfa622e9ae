//! `carom.World`.

mod add;
mod queries;
mod readouts;
mod snapshot;
mod state;

pub use queries::hit;
pub use snapshot::{Snapshot, world_from_snapshot};

use std::sync::Arc;

use carom::Simd;
use carom_scene::Timing;
use pyo3::prelude::*;

use crate::argument::{Any, argument, choice, count, optional, word_for};
use crate::error::{Result, invalid};
use crate::names::Names;
use crate::output::Array;
use crate::wait::in_pieces;

pub const SIMD_LEVELS: &[(&str, Simd)] =
    &[("auto", Simd::Auto), ("sse2", Simd::Sse2), ("avx2", Simd::Avx2), ("avx512", Simd::Avx512), ("neon", Simd::Neon)];

/// Bodies, and everything that acts on them. Units are SI, Y is up, and rotations are quaternions (x, y, z, w).
///
/// `gravity` is (0, -9.81, 0) unless given, and there is no air. `rate` is the steps a second. With `sleep`, bodies at
/// rest cost nothing until they are woken. `threads` (by default all cores) and `simd` change the speed and never the
/// results. A world can be pickled and copied, and goes on bit for bit.
#[pyclass(module = "carom")]
#[derive(Clone)]
pub struct World {
    pub engine: carom::World,
    /// Shared with copies and snapshots until something is added.
    pub names: Arc<Names>,
    /// Steps a second.
    #[pyo3(get)]
    pub rate: f64,
    pub threads: Option<usize>,
}

impl World {
    pub fn names_mut(&mut self) -> &mut Names {
        Arc::make_mut(&mut self.names)
    }
}

pub fn thread_count(threads: Option<i64>) -> Result<Option<usize>> {
    threads.map(|threads| count("threads", threads)).transpose()
}

#[pymethods]
impl World {
    #[new]
    #[pyo3(signature = (
        *, gravity = None, air_density = 0.0, wind = None, rate = 60.0, sleep = true, energy_ledger = false,
        threads = None, simd = "auto"
    ))]
    fn new(
        gravity: Option<Any>,
        air_density: f64,
        wind: Option<Any>,
        rate: f64,
        sleep: bool,
        energy_ledger: bool,
        threads: Option<i64>,
        simd: &str,
    ) -> Result<World> {
        if !Timing::RATES.contains(&rate) {
            let (least, most) = Timing::RATES.into_inner();
            return invalid("rate", format!("must be from {least} to {most} steps a second, but is {rate}"));
        }
        let mut builder = carom::World::builder().air_density(air_density).sleep(sleep).energy_ledger(energy_ledger);
        if let Some(gravity) = optional("gravity", gravity) {
            builder = builder.gravity(gravity.vector()?);
        }
        if let Some(wind) = optional("wind", wind) {
            builder = builder.wind(wind.vector()?);
        }
        let threads = thread_count(threads)?;
        if let Some(threads) = threads {
            builder = builder.threads(threads);
        }
        let engine = builder.simd(choice("simd", simd, SIMD_LEVELS)?).build()?;
        Ok(World { engine, names: Arc::default(), rate, threads })
    }

    /// Takes `steps` steps of `dt` seconds, by default 1 / `rate`.
    ///
    /// Other threads run meanwhile, and Ctrl-C stops it between two steps.
    #[pyo3(signature = (dt = None, *, steps = 1))]
    fn step(slf: &Bound<Self>, dt: Option<f64>, steps: i64) -> Result<()> {
        let World { engine, rate, .. } = &mut *slf.try_borrow_mut()?;
        let dt = dt.unwrap_or(1.0 / *rate);
        in_pieces(slf.py(), count("steps", steps)? as u64, |_| Ok(engine.step(dt)?))
    }

    /// Steps it for `duration` seconds, and returns a `Run` with the `tables` that tell of them.
    ///
    /// They are as in `Scene.run`. Asking for "energy" opens the ledger.
    #[pyo3(signature = (duration, *, tables = None))]
    fn run<'py>(slf: &Bound<'py, Self>, duration: f64, tables: Option<Any<'py>>) -> PyResult<Any<'py>> {
        slf.py().import("carom.scene")?.call_method1("run_in_place", (slf, duration, tables))
    }

    /// The sum of all steps, in seconds.
    #[getter]
    fn time(&self) -> f64 {
        self.engine.time()
    }

    /// In m/s².
    #[getter]
    fn gravity(&self) -> Array {
        self.engine.gravity().into()
    }

    #[setter]
    fn set_gravity(&mut self, gravity: &Any) -> Result<()> {
        Ok(self.engine.set_gravity(argument("gravity", gravity).vector()?)?)
    }

    /// In kg/m³, about 1.2 at sea level. Only bodies with `air` feel it.
    #[getter]
    fn air_density(&self) -> f64 {
        self.engine.air_density()
    }

    #[setter]
    fn set_air_density(&mut self, air_density: f64) -> Result<()> {
        Ok(self.engine.set_air_density(air_density)?)
    }

    /// The velocity of the air.
    #[getter]
    fn wind(&self) -> Array {
        self.engine.wind().into()
    }

    #[setter]
    fn set_wind(&mut self, wind: &Any) -> Result<()> {
        Ok(self.engine.set_wind(argument("wind", wind).vector()?)?)
    }

    /// Switches sleep on or off. Switching it off wakes the world.
    fn set_sleep(&mut self, sleep: bool) {
        self.engine.set_sleep(sleep);
    }

    /// Opens the energy ledger, if it is not open, or closes it. The motion is the same either way.
    fn set_energy_ledger(&mut self, kept: bool) {
        self.engine.set_energy_ledger(kept);
    }

    /// Switches `timings` on or off.
    fn set_timed(&mut self, timed: bool) {
        self.engine.set_timed(timed);
    }

    /// Switches `kinks` on or off.
    fn set_kinks_kept(&mut self, kept: bool) {
        self.engine.set_kinks_kept(kept);
    }

    fn __repr__(&self) -> String {
        format!("<World at t = {} s, bodies: {}>", self.engine.time(), self.engine.body_count())
    }
}

/// The instruction sets that this CPU has, narrowest first.
#[pyfunction]
pub fn simd_levels() -> Vec<&'static str> {
    Simd::available().map(|simd| word_for(simd, SIMD_LEVELS)).collect()
}
