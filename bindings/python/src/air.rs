//! `carom.Air` and `carom.Curve`.

use carom::{Aerodynamics, AerodynamicsId, Air, Curve};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::argument::{Any, Argument};
use crate::error::Result;
use crate::output::record;
use crate::world::World;

/// The engine keeps plain numbers in the body, and anything more in the world.
pub enum Airflow {
    Constant(Air),
    Curves(Aerodynamics),
}

impl Airflow {
    /// Reads and checks it.
    pub fn read(air: &Argument) -> Result<Airflow> {
        air.require("Air")?;
        let ([drag, lift], spin_decay) = ([air.field("drag")?, air.field("lift")?], air.field("spin_decay")?.number()?);
        let curves = (read_curve(&drag)?, read_curve(&lift)?);
        let number = |field: &Argument, curve: &Option<Curve>| if curve.is_some() { Ok(0.0) } else { field.number() };
        let constant = Air { drag: number(&drag, &curves.0)?, lift: number(&lift, &curves.1)? };
        if curves == (None, None) && spin_decay == 0.0 {
            return Ok(Airflow::Constant(constant));
        }
        let level = Aerodynamics::from(constant);
        let all =
            Aerodynamics { drag: curves.0.unwrap_or(level.drag), lift: curves.1.unwrap_or(level.lift), spin_decay };
        carom::World::new().add_aerodynamics(all.clone())?;
        Ok(Airflow::Curves(all))
    }

    pub fn into_curves(self) -> Aerodynamics {
        match self {
            Airflow::Constant(air) => air.into(),
            Airflow::Curves(curves) => curves,
        }
    }

    pub fn write<'py>(&self, py: Python<'py>) -> Result<Any<'py>> {
        match self {
            Airflow::Constant(air) => record(py, "Air", (air.drag, air.lift)),
            Airflow::Curves(air) => {
                record(py, "Air", (write_curve(py, &air.drag)?, write_curve(py, &air.lift)?, air.spin_decay))
            }
        }
    }
}

fn read_curve(curve: &Argument) -> Result<Option<Curve>> {
    if !curve.is("Curve")? {
        return Ok(None);
    }
    let (reynolds, spin_ratio) = (curve.field("reynolds")?.list()?, curve.field("spin_ratio")?.list()?);
    let (field, grid) = (curve.field("values")?, [reynolds.len(), spin_ratio.len()]);
    let (shape, values) = field.numbers()?;
    if shape.len() > 1 && shape != grid {
        return field.misshapen(&format!("({}, {}), a row for each Reynolds number", grid[0], grid[1]), &shape);
    }
    Ok(Some(Curve { reynolds, spin_ratio, values }))
}

fn write_curve<'py>(py: Python<'py>, curve: &Curve) -> Result<Any<'py>> {
    let tuple = |numbers: &[f64]| PyTuple::new(py, numbers);
    let values = match (curve.reynolds.len(), curve.spin_ratio.len()) {
        (0, _) | (_, 0) => tuple(&curve.values)?,
        (_, width) => PyTuple::new(py, curve.values.chunks(width).map(tuple).collect::<PyResult<Vec<_>>>()?)?,
    };
    record(py, "Curve", (values, tuple(&curve.reynolds)?, tuple(&curve.spin_ratio)?))
}

impl World {
    pub fn provide_curves(&mut self, curves: Aerodynamics) -> Result<AerodynamicsId> {
        if let Some(&id) = self.names.airs.iter().rev().find(|&&id| self.engine.aerodynamics(id) == Ok(&curves)) {
            return Ok(id);
        }
        let id = self.engine.add_aerodynamics(curves)?;
        self.names_mut().airs.push(id);
        Ok(id)
    }
}
