//! Snapshots, copies and pickles.

use std::sync::Arc;

use pyo3::prelude::*;

use super::World;
use crate::argument::Any;
use crate::error::Result;
use crate::names::Names;

/// A world as it was at one moment, from `World.snapshot`.
///
/// `bytes(snapshot)` is the engine's own file format, which `Snapshot(data)` and Rust read. It has no names; a pickle
/// has them too.
#[pyclass(module = "carom")]
pub struct Snapshot {
    state: carom::Snapshot,
    names: Option<Arc<Names>>,
}

#[pymethods]
impl Snapshot {
    #[new]
    fn new(py: Python, data: &[u8]) -> Result<Snapshot> {
        Ok(Snapshot { state: py.detach(|| carom::Snapshot::from_bytes(data))?, names: None })
    }

    /// The world's time when it was taken.
    #[getter]
    fn time(&self) -> f64 {
        self.state.time()
    }

    fn __bytes__(&self, py: Python) -> Vec<u8> {
        py.detach(|| self.state.to_bytes())
    }

    fn __getnewargs__(&self, py: Python) -> (Vec<u8>,) {
        (self.__bytes__(py),)
    }

    fn __getstate__(&self) -> Result<Vec<u8>> {
        Ok(postcard::to_stdvec(&self.names)?)
    }

    fn __setstate__(&mut self, state: &[u8]) -> Result<()> {
        self.names = postcard::from_bytes(state)?;
        Ok(())
    }
}

#[pymethods]
impl World {
    /// Saves everything but the rate, the threads and the instruction set. Saving `into` an older one is faster.
    #[pyo3(signature = (*, into = None))]
    fn snapshot<'py>(&self, py: Python<'py>, into: Option<Bound<'py, Snapshot>>) -> Result<Bound<'py, Snapshot>> {
        let names = Some(Arc::clone(&self.names));
        let Some(older) = into else { return Ok(Bound::new(py, Snapshot { state: self.engine.snapshot(), names })?) };
        let Snapshot { state, names: old_names } = &mut *older.try_borrow_mut()?;
        self.engine.snapshot_into(state);
        *old_names = names;
        Ok(older.clone())
    }

    /// Becomes the world of the snapshot, and goes on bit for bit as that did.
    ///
    /// A `Body` or `Joint` from before the snapshot holds. Forget those from after it: they can come to mean another.
    fn restore(&mut self, snapshot: &Snapshot) {
        self.engine.restore(&snapshot.state);
        match &snapshot.names {
            Some(names) => self.names = Arc::clone(names),
            None => Arc::make_mut(&mut self.names).adapt_to(&self.engine),
        }
    }

    /// An independent world that goes on exactly as this one does. Find its bodies by name.
    fn copy(&self) -> World {
        self.clone()
    }

    fn __copy__(&self) -> World {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Any<'py>, Any<'py>)> {
        let arguments = (self.snapshot(py, None)?, self.rate, self.threads).into_pyobject(py)?;
        Ok((py.import("carom._native")?.getattr("world_from_snapshot")?, arguments.into_any()))
    }
}

/// For pickle. The instruction set is left to the machine that reads it.
#[pyfunction]
pub fn world_from_snapshot(snapshot: &Snapshot, rate: f64, threads: Option<i64>) -> Result<World> {
    let mut world = World::new(None, 0.0, None, rate, true, false, threads, "auto")?;
    world.restore(snapshot);
    Ok(world)
}
