//! Stepping a batch, in stretches between which Ctrl-C is heard. All worlds have then taken the same steps.

use std::time::Instant;

use carom::Flow;
use numpy::{PyArray4, PyArrayMethods};
use pyo3::prelude::*;

use super::{Batch, write_states};
use crate::argument::{Any, count};
use crate::error::{Result, invalid};
use crate::log::{Log, Report};
use crate::table::Table;

/// In seconds. A batch is fastest when a world takes many steps at a time, so this is longer than other waits.
const STRETCH: f64 = 0.25;

/// A guess at the seconds that a step of this many bodies takes.
pub fn first_pace(bodies: usize) -> f64 {
    1e-6 * bodies as f64
}

/// What one world has of a rollout.
struct Seat<'a> {
    place: usize,
    frames: &'a mut [[f64; 13]],
    log: Log,
}

impl Batch {
    /// Calls `run` with the first step of each stretch and their number.
    fn in_stretches(
        &mut self,
        py: Python,
        steps: u64,
        mut run: impl FnMut(&mut carom::Batch, u64, u64) -> Result<(), carom::Error> + Send,
    ) -> Result<()> {
        let mut done = 0;
        while done < steps {
            py.check_signals()?;
            let (length, began) = (((STRETCH / self.pace) as u64).clamp(1, steps - done), Instant::now());
            py.detach(|| run(&mut self.batch, done, length))?;
            // Sleeping worlds cost nothing and may wake, so hope grows slowly.
            self.pace = (began.elapsed().as_secs_f64() / length as f64).max(self.pace / 4.0);
            self.pace = self.pace.max(0.02 * first_pace(self.batch.len() * self.scene.scene.bodies().len()));
            done += length;
        }
        Ok(())
    }
}

#[pymethods]
impl Batch {
    fn step(&mut self, py: Python, steps: i64) -> Result<()> {
        let (scene, mut nothing) = (self.scene.clone(), vec![(); self.batch.len()]);
        self.in_stretches(py, count("steps", steps)? as u64, |batch, _, length| {
            if !scene.scene.has_actions() {
                return batch.run(scene.dt(), length);
            }
            batch.run_with(
                scene.dt(),
                length,
                &mut nothing,
                |_, world, ()| scene.act(world),
                |_, _, ()| Ok(Flow::Continue),
            )
        })
    }

    /// Fills `out`, by world, frame and body, with a frame after every `every` steps. Gives the impacts if asked to.
    fn rollout<'py>(
        &mut self,
        steps: usize,
        every: usize,
        bodies: Vec<String>,
        controls: &Any<'py>,
        events: bool,
        out: &Bound<PyArray4<f64>>,
    ) -> Result<Option<Table<'py>>> {
        let (py, scene, ids) = (controls.py(), self.scene.clone(), self.body_ids(&bodies)?);
        let places: Vec<_> = (0..self.batch.len()).collect();
        let (controls, mut out) = (self.controls(controls, &places, Some(steps))?, out.readwrite());
        let mut rest = out.as_slice_mut().map_err(PyErr::from)?.as_chunks_mut().0;
        let Some(each) =
            steps.checked_div(every).map(|frames| frames * ids.len()).filter(|each| each * places.len() == rest.len())
        else {
            return invalid("out", "must have room for every world, frame and body");
        };
        let seat = |place| Seat { place, frames: rest.split_off_mut(..each).unwrap_or_default(), log: Log::default() };
        let mut seats: Vec<_> = places.into_iter().map(seat).collect();

        self.in_stretches(py, steps as u64, |batch, first, length| {
            let before = |step, world: &mut _, seat: &mut Seat| {
                scene.act(world)?;
                controls
                    .iter()
                    .try_for_each(|control| control.apply(seat.place * steps + (first + step) as usize, world))
            };
            let after = |step, world: &mut carom::World, seat: &mut Seat| {
                let taken = (first + step) as usize + 1;
                if taken.is_multiple_of(every) {
                    write_states(world, &ids, &mut seat.frames[(taken / every - 1) * ids.len()..]);
                }
                if events {
                    seat.log.note(Report::Events, world, seat.place, world.time(), &|ids| scene.scene.in_order(ids));
                }
                Ok(Flow::Continue)
            };
            batch.run_with(scene.dt(), length, &mut seats, before, after)
        })?;
        let logs = || seats.into_iter().map(|seat| seat.log).collect::<Vec<_>>();
        events.then(logs).map(|logs| self.logs(py, &logs, Report::Events)).transpose()
    }
}
