//! Rows of inputs to one body or joint of many worlds.

use carom::{Axis, BodyId, Drive, Error, JointId, World};
use carom_scene::readings::AXES;

use crate::argument::Argument;
use crate::edit::{Edit, INPUTS, Rehearsal};
use crate::error::Result;
use crate::names::Names;

pub enum Control {
    Body(BodyId, Edit),
    /// Without an axis it is the main one.
    Drive(JointId, Option<Axis>, Vec<f64>),
}

fn drive(numbers: &[f64], row: usize) -> Drive {
    let [target, stiffness, speed, damping, max_force] = numbers.as_chunks().0[row];
    Drive { target, stiffness, speed, damping, max_force }
}

impl Control {
    /// From a `carom.batch.Control`, whose values are broadcast to `rows`.
    pub fn read(control: &Argument, names: &Names, rows: &[usize]) -> Result<Control> {
        let (input, name) = (control.field("input")?.text()?, control.field("name")?.text()?);
        let value = control.field("values")?.value;
        match INPUTS.iter().find(|known| known.0 == input) {
            Some(known) => {
                Ok(Control::Body(names.bodies.id(&name)?, Edit::read(&Argument { name: known.0, value }, rows)?))
            }
            None => {
                let axis = control.field("axis")?.unless_none(|axis| axis.choice(&AXES))?;
                Ok(Control::Drive(
                    names.joints.id(&name)?,
                    axis,
                    Argument { name: "drive", value }.spread(rows, Some(5))?,
                ))
            }
        }
    }

    pub fn check(&self, row: usize, world: &World, rehearsal: &mut Rehearsal) -> Result<(), Error> {
        match self {
            Control::Body(id, edit) => world.body(*id).map_or(Ok(()), |body| rehearsal.check(edit, row, body)),
            Control::Drive(_, _, numbers) => rehearsal.check_drive(drive(numbers, row)),
        }
    }

    /// One world's broken joint or removed body is no reason to stop the rest.
    pub fn apply(&self, row: usize, world: &mut World) -> Result<(), Error> {
        let outcome = match self {
            Control::Body(id, edit) => edit.apply(row, world, *id),
            Control::Drive(id, axis, numbers) => world
                .joint_mut(*id)
                .and_then(|mut joint| joint.set_drive_on(axis.unwrap_or(joint.get().main_axis()), drive(numbers, row))),
        };
        if matches!(outcome, Err(Error::StaleBody | Error::StaleJoint)) { Ok(()) } else { outcome }
    }
}
