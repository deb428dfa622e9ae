//! How each of many runs or worlds differs from its scene.

use carom::{DQuat, DVec3, Error, Launch, World};
use carom_scene::Start;
use pyo3::prelude::*;

use super::Scene;
use crate::argument::{Any, argument};
use crate::error::{Result, located};
use crate::parameter::Parameter;
use crate::wait::in_pieces;

/// The rows of a `carom._setups.Setups`. What a start leaves out is as the world has it.
pub struct Setups {
    count: usize,
    position: Option<Vec<f64>>,
    rotation: Option<Vec<f64>>,
    velocity: Option<Vec<f64>>,
    spin: Option<Vec<f64>>,
    parameters: Vec<(Parameter, Vec<f64>)>,
}

impl Setups {
    pub fn read(setups: &Any, scene: &Scene, count: usize) -> Result<Setups> {
        let setups = argument("setups", setups);
        let rows = |name, width| setups.field(name)?.unless_none(|rows| rows.spread(&[count], Some(width)));
        let parameters = setups.field("parameters")?.entries()?.into_iter();
        let parameters = parameters
            .map(|[name, values]| Ok((Parameter::named(&scene.scene, &name.text()?)?, values.spread(&[count], None)?)));
        Ok(Setups {
            count,
            position: rows("position", 3)?,
            rotation: rows("rotation", 4)?,
            velocity: rows("velocity", 3)?,
            spin: rows("spin", 3)?,
            parameters: parameters.collect::<Result<_>>()?,
        })
    }

    /// Tries every row on one copy of the scene's world, so that no work begins on a bad one.
    pub fn check(&self, py: Python, scene: &carom_scene::Scene) -> Result<()> {
        let mut rehearsal = scene.world().clone();
        in_pieces(py, self.count as u64, |row| {
            self.apply(row as usize, scene, &mut rehearsal).map_err(|error| located(error, "row", row as usize))
        })
    }

    pub fn launch(&self, row: usize, own: Launch) -> Launch {
        let vector =
            |rows: &Option<Vec<f64>>, own| rows.as_ref().map_or(own, |rows| DVec3::from_slice(&rows[3 * row..]));
        Launch {
            position: vector(&self.position, own.position),
            velocity: vector(&self.velocity, own.velocity),
            spin: vector(&self.spin, own.spin),
        }
    }

    pub fn has_starts(&self) -> bool {
        [&self.position, &self.rotation, &self.velocity, &self.spin].iter().any(|rows| rows.is_some())
    }

    pub fn apply(&self, row: usize, scene: &carom_scene::Scene, world: &mut World) -> Result<(), Error> {
        self.parameters.iter().try_for_each(|(parameter, values)| parameter.set(world, values[row]))?;
        if !self.has_starts() {
            return Ok(());
        }
        let own = scene.first_dynamic().map(|ball| world.body(ball).map(Launch::from)).transpose()?;
        let Launch { position, velocity, spin } = self.launch(row, own.unwrap_or_default());
        let rotation = self.rotation.as_ref().map(|rows| DQuat::from_slice(&rows[4 * row..]));
        scene.place(world, &Start { shot: String::new(), position, rotation, velocity, spin })
    }
}
