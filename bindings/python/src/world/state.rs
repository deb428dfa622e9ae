//! The state of a whole world, as arrays.

use carom::{BodyId, BodyRef};
use pyo3::prelude::*;

use super::World;
use crate::argument::{Any, Argument, optional};
use crate::edit::{Edit, Rehearsal};
use crate::error::{Result, located};
use crate::output::Array;

impl World {
    fn gather<const N: usize>(&self, row: impl Fn(BodyRef) -> [f64; N]) -> Array {
        Array::rows(self.engine.body_ids().flat_map(|id| self.engine.body(id)).map(row))
    }

    fn edit(slf: &Bound<Self>, bodies: Option<Any>, inputs: [Option<Argument>; 4]) -> Result<()> {
        let ids: Vec<BodyId> = match optional("bodies", bodies) {
            Some(bodies) => bodies.each(|body| World::body_id(slf, body))?,
            None => slf.try_borrow()?.engine.body_ids().collect(),
        };
        let edits: Vec<_> =
            inputs.iter().flatten().map(|rows| Edit::read(rows, &[ids.len()])).collect::<Result<_>>()?;
        let rows = || ids.iter().enumerate().flat_map(|(row, &id)| edits.iter().map(move |edit| (edit, row, id)));
        let (engine, mut rehearsal) = (&mut slf.try_borrow_mut()?.engine, Rehearsal::new()?);
        for (edit, row, id) in rows() {
            rehearsal.check(edit, row, engine.body(id)?).map_err(|error| located(error, "row", row))?;
        }
        rows().try_for_each(|(edit, row, id)| edit.apply(row, engine, id).map_err(|error| located(error, "row", row)))
    }
}

#[pymethods]
impl World {
    /// An (n, 3) array with a row for each of `bodies`. Like its kin, it is a read-only copy: see `set_state`.
    #[getter]
    fn positions(&self) -> Array {
        self.gather(|body| body.position().to_array())
    }

    /// An (n, 4) array of quaternions (x, y, z, w).
    #[getter]
    fn rotations(&self) -> Array {
        self.gather(|body| body.rotation().to_array())
    }

    /// An (n, 3) array.
    #[getter]
    fn velocities(&self) -> Array {
        self.gather(|body| body.velocity().to_array())
    }

    /// An (n, 3) array, in rad/s in the world frame.
    #[getter]
    fn spins(&self) -> Array {
        self.gather(|body| body.spin().to_array())
    }

    /// Places and launches `bodies`, by default all. Each array has a row for each, or one row for all.
    #[pyo3(signature = (bodies = None, *, position = None, rotation = None, velocity = None, spin = None))]
    fn set_state<'py>(
        slf: &Bound<'py, Self>,
        bodies: Option<Any<'py>>,
        position: Option<Any<'py>>,
        rotation: Option<Any<'py>>,
        velocity: Option<Any<'py>>,
        spin: Option<Any<'py>>,
    ) -> Result<()> {
        let inputs = [("position", position), ("rotation", rotation), ("velocity", velocity), ("spin", spin)];
        World::edit(slf, bodies, inputs.map(|(name, rows)| optional(name, rows)))
    }

    /// Pushes `bodies`, by default all, with arrays as in `set_state`. Forces and torques last for the next step.
    #[pyo3(signature = (bodies = None, *, force = None, torque = None, impulse = None, angular_impulse = None))]
    fn push<'py>(
        slf: &Bound<'py, Self>,
        bodies: Option<Any<'py>>,
        force: Option<Any<'py>>,
        torque: Option<Any<'py>>,
        impulse: Option<Any<'py>>,
        angular_impulse: Option<Any<'py>>,
    ) -> Result<()> {
        let inputs = [("force", force), ("torque", torque), ("impulse", impulse), ("angular_impulse", angular_impulse)];
        World::edit(slf, bodies, inputs.map(|(name, rows)| optional(name, rows)))
    }
}
