//! `carom.Stepper`.

use pyo3::prelude::*;

use crate::argument::{Any, argument};
use crate::error::Result;
use crate::output;
use crate::world::World;

/// Steps a world at its own rate under any frame rate, and gives poses between the last two steps to draw.
#[pyclass(module = "carom")]
pub struct Stepper {
    /// The world that it steps.
    #[pyo3(get)]
    world: Py<World>,
    stepper: carom::Stepper,
}

#[pymethods]
impl Stepper {
    #[new]
    fn new(world: &Bound<World>) -> Result<Stepper> {
        Ok(Stepper { stepper: carom::Stepper::new(1.0 / world.try_borrow()?.rate)?, world: world.clone().unbind() })
    }

    /// Adds a frame's seconds and takes the steps that are due. Returns how many that was.
    fn advance(&mut self, py: Python, seconds: f64) -> Result<usize> {
        self.add_time(seconds)?;
        let mut steps = 0;
        while self.is_due() {
            py.check_signals()?;
            self.step(py)?;
            steps += 1;
        }
        Ok(steps)
    }

    /// Adds a frame's seconds. At most 0.25 s and one step can be owed; the rest is dropped.
    fn add_time(&mut self, seconds: f64) -> Result<()> {
        Ok(self.stepper.add_time(seconds)?)
    }

    /// Whether a whole step is owed.
    #[getter]
    fn is_due(&self) -> bool {
        self.stepper.is_due()
    }

    /// Takes one step.
    fn step(&mut self, py: Python) -> Result<()> {
        let (engine, stepper) = (&mut self.world.try_borrow_mut(py)?.engine, &mut self.stepper);
        Ok(py.detach(|| stepper.step(engine))?)
    }

    /// How far the frame is from the last step but one to the last, from 0 to 1.
    #[getter]
    fn fraction(&self) -> f64 {
        self.stepper.fraction()
    }

    /// Where to draw a body in this frame.
    fn pose<'py>(&self, py: Python<'py>, body: &Any) -> Result<Any<'py>> {
        let id = World::body_id(self.world.bind(py), &argument("body", body))?;
        output::pose(py, self.stepper.pose(&self.world.try_borrow(py)?.engine, id)?)
    }
}
