//! The work behind `carom.Recording`.

use std::sync::Arc;

use carom_view::MOST_ROWS;
use pyo3::prelude::*;

use crate::argument::{Any, count};
use crate::error::Result;
use crate::names::Names;
use crate::scene::read_tracks;
use crate::world::World;

#[pyclass(module = "carom._native")]
pub struct Recording {
    recording: carom_view::Recording,
    /// Those that it has been told of.
    names: Arc<Names>,
}

#[pymethods]
impl Recording {
    #[new]
    fn new(title: &str, most_rows: Option<i64>) -> Result<Recording> {
        let most_rows = most_rows.map_or(Ok(MOST_ROWS), |most| count("most_rows", most))?;
        Ok(Recording { recording: carom_view::Recording::new(title).with_most_rows(most_rows), names: Arc::default() })
    }

    fn begin_shot(&mut self, name: &str) -> Result<()> {
        Ok(self.recording.begin_shot(name)?)
    }

    fn capture(&mut self, world: &Bound<World>) -> Result<()> {
        let World { engine, names, .. } = &mut *world.try_borrow_mut()?;
        if !Arc::ptr_eq(names, &self.names) {
            names.bodies.iter().for_each(|(id, name)| self.recording.name_body(id, name));
            self.names = Arc::clone(names);
        }
        carom_view::Recording::prepare(engine);
        Ok(world.py().detach(|| self.recording.capture(engine))?)
    }

    fn add_tracks(&mut self, shots: Vec<String>, tracks: &Any) -> Result<()> {
        for (shot, samples) in shots.into_iter().zip(read_tracks(tracks)?) {
            self.recording.add_track(shot, samples.iter().map(|sample| (sample.time, sample.position)));
        }
        Ok(())
    }

    fn page(&self, py: Python) -> String {
        py.detach(|| self.recording.page())
    }
}
