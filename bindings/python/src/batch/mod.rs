//! The work behind `carom.Batch`.

mod control;
mod rollout;

use carom::{BodyId, Snapshot};
use carom_scene::readings;
use pyo3::prelude::*;

use crate::argument::{Any, argument, choice};
use crate::edit::Rehearsal;
use crate::error::{Result, invalid, located};
use crate::log::{Log, Logs, REPORTS, Report};
use crate::output::Array;
use crate::parameter::Parameter;
use crate::scene::{Scene, Setups};
use crate::table::Table;
use crate::wait::in_pieces;
use crate::world::{World, thread_count};
use control::Control;

/// Tens of gigabytes. More is taken for a slip, which would otherwise end the process.
const MOST_WORLDS: usize = 1 << 20;
const MOST_BODIES: usize = 1 << 24;

/// Worlds that have the names of one scene.
#[pyclass(module = "carom._native")]
pub struct Batch {
    batch: carom::Batch,
    scene: Scene,
    /// What a reset goes back to: one for all, or one for each.
    origins: Vec<Snapshot>,
    /// The seconds that a step of all worlds is expected to take.
    pace: f64,
}

fn write_states(world: &carom::World, bodies: &[BodyId], rows: &mut [[f64; 13]]) {
    for (row, &id) in rows.iter_mut().zip(bodies) {
        *row = world.body(id).map_or([f64::NAN; 13], readings::state);
    }
}

fn check_alike(world: &World, scene: &Scene) -> Result<()> {
    if *world.names == *scene.names && 1.0 / world.rate == scene.dt() {
        return Ok(());
    }
    invalid(
        "worlds",
        "must all have the same rate, and bodies, joints and materials of the same names in the same order",
    )
}

impl Batch {
    fn places(&self, worlds: &Any) -> Result<Vec<usize>> {
        Ok(argument("worlds", worlds).indices(self.batch.len())?.1.into_iter().map(|place| place as usize).collect())
    }

    fn body_ids(&self, names: &[String]) -> Result<Vec<BodyId>> {
        names.iter().map(|name| self.scene.names.bodies.id(name)).collect()
    }

    /// Reads controls with `steps` rows for each of `places`, and has the engine judge all of them.
    fn controls(&self, controls: &Any, places: &[usize], steps: Option<usize>) -> Result<Vec<Control>> {
        let (py, rows, each) = (controls.py(), [&[places.len()], steps.as_slice()].concat(), steps.unwrap_or(1));
        let controls =
            argument("controls", controls).each(|control| Control::read(control, &self.scene.names, &rows))?;
        let mut rehearsal = Rehearsal::new()?;
        in_pieces(py, (controls.len() * places.len()) as u64, |piece| {
            let (control, index) = (&controls[piece as usize / places.len()], piece as usize % places.len());
            let world = &self.batch.worlds()[places[index]];
            let checked = (index * each..).take(each).try_for_each(|row| control.check(row, world, &mut rehearsal));
            checked.map_err(|error| located(error, "world", places[index]))
        })?;
        Ok(controls)
    }

    fn logs<'py>(&self, py: Python<'py>, logs: &[Log], report: Report) -> Result<Table<'py>> {
        Logs { logs, names: &self.scene.names, index: Some("world") }.table(py, report)
    }
}

#[pymethods]
impl Batch {
    /// `size` copies of the scene's world, unless there are `worlds`.
    #[new]
    fn new(py: Python, scene: &Scene, size: i64, worlds: Vec<PyRef<World>>, threads: Option<i64>) -> Result<Batch> {
        let bodies = scene.scene.bodies().len().max(1);
        let most = MOST_WORLDS.min(MOST_BODIES / bodies);
        let Some(size) = usize::try_from(size).ok().filter(|size| (1..=most).contains(size)) else {
            return invalid("size", format!("must be from 1 to {most} for such worlds, but is {size}"));
        };
        worlds.iter().try_for_each(|world| check_alike(world, scene))?;
        let mut sources: Vec<_> = worlds.iter().map(|world| &world.engine).collect();
        sources.extend(sources.is_empty().then(|| scene.scene.world()));
        let mut batch = carom::Batch::new([]);
        thread_count(threads)?.or(scene.threads).map_or(Ok(()), |threads| batch.set_threads(threads))?;
        in_pieces(py, size as u64, |place| {
            batch.push(sources[place as usize % sources.len()].clone());
            Ok(())
        })?;
        let origins = sources.iter().map(|world| world.snapshot()).collect();
        Ok(Batch { batch, scene: scene.clone(), origins, pace: rollout::first_pace(size * bodies) })
    }

    /// Applies a row of `setups` to each of `worlds`, after restoring it if asked to.
    fn set_up(&mut self, py: Python, worlds: &Any, setups: &Any, restore: bool) -> Result<()> {
        let (places, mut rows) = (self.places(worlds)?, vec![None; self.batch.len()]);
        let (setups, scene) = (Setups::read(setups, &self.scene, places.len())?, &self.scene.scene);
        setups.check(py, scene)?;
        for (row, &place) in places.iter().enumerate() {
            rows[place] = Some((row, &self.origins[place % self.origins.len()]));
        }
        let set_up = |world: &mut carom::World, row: &mut Option<(usize, &Snapshot)>| {
            let Some((row, origin)) = *row else { return Ok(()) };
            if restore {
                world.restore(origin);
            }
            setups.apply(row, scene, world)
        };
        Ok(py.detach(|| self.batch.for_each(&mut rows, set_up))?)
    }

    /// Applies a row of each control to each of `worlds`.
    fn control(&mut self, py: Python, worlds: &Any, controls: &Any) -> Result<()> {
        let places = self.places(worlds)?;
        let (controls, worlds) = (self.controls(controls, &places, None)?, self.batch.worlds_mut());
        let apply = |(row, &place): (usize, &usize)| {
            let applied = controls.iter().try_for_each(|control| control.apply(row, &mut worlds[place]));
            applied.map_err(|error| located(error, "world", place))
        };
        py.detach(|| places.iter().enumerate().try_for_each(apply))
    }

    fn states(&self, py: Python, bodies: Vec<String>) -> Result<Array> {
        let (ids, worlds) = (self.body_ids(&bodies)?, self.batch.worlds());
        let mut rows = vec![[0.0; 13]; worlds.len() * ids.len()];
        let seats = worlds.iter().zip(rows.chunks_mut(ids.len().max(1)));
        py.detach(|| seats.for_each(|(world, rows)| write_states(world, &ids, rows)));
        Ok(Array::new(&[worlds.len(), ids.len(), 13], rows.into_flattened()))
    }

    fn times(&self) -> Array {
        Array::list(self.batch.worlds().iter().map(carom::World::time).collect())
    }

    fn parameter(&self, name: &str) -> Result<Array> {
        let parameter = Parameter::named(&self.scene.scene, name)?;
        Ok(Array::list(self.batch.worlds().iter().map(|world| parameter.get(world)).collect::<Result<_>>()?))
    }

    /// A table of all worlds as they stand.
    fn report<'py>(&self, py: Python<'py>, name: &str) -> Result<Table<'py>> {
        let (report, mut log) = (choice("table", name, REPORTS)?, Log::default());
        for (place, world) in self.batch.worlds().iter().enumerate() {
            log.note(report, world, place, world.time(), &|ids| self.scene.scene.in_order(ids));
        }
        self.logs(py, &[log], report)
    }

    fn world(&self, place: usize) -> Result<World> {
        Ok(self.scene.wrap(self.batch.world(place)?.clone()))
    }

    fn set_world(&mut self, place: usize, world: &World) -> Result<()> {
        check_alike(world, &self.scene)?;
        *self.batch.world_mut(place)? = world.engine.clone();
        Ok(())
    }
}
