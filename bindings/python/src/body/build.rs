//! What a body is made of, and what it meets.

use carom::{Locks, MaterialId};
use pyo3::prelude::*;

use super::{Body, KINDS};
use crate::air::Airflow;
use crate::argument::{Any, argument, choice, word_for};
use crate::error::Result;
use crate::output::Array;
use crate::shape::Shape;

fn layer_numbers(bits: u32) -> Vec<u32> {
    (0..u32::BITS).filter(|layer| bits >> layer & 1 == 1).collect()
}

fn letters(axes: [bool; 3]) -> String {
    "xyz".chars().zip(axes).filter_map(|(letter, locked)| locked.then_some(letter)).collect()
}

#[pymethods]
impl Body {
    /// "dynamic", "static" or "kinematic".
    #[getter]
    fn kind(&self, py: Python) -> Result<&'static str> {
        self.read(py, |body| word_for(body.kind(), KINDS))
    }

    #[setter]
    fn set_kind(&self, py: Python, kind: &str) -> Result<()> {
        let kind = choice("kind", kind, KINDS)?;
        self.change(py, |body| body.set_kind(kind))
    }

    /// Its geometry. A mass that came from a density follows a new one.
    #[getter]
    fn shape(&self, py: Python) -> Result<Shape> {
        self.read(py, |body| Shape(body.shape().clone()))
    }

    #[setter]
    fn set_shape(&self, py: Python, shape: &Shape) -> Result<()> {
        self.change(py, |body| body.set_shape(shape.0.clone()))
    }

    /// The name of its material, or None for the default. It can be set to a name or a `Material`.
    #[getter]
    fn material(&self, py: Python) -> Result<Option<String>> {
        Ok(self.materials(py)?.into_iter().next().flatten())
    }

    #[setter]
    fn set_material(&self, py: Python, material: &Any) -> Result<()> {
        let mut world = self.world.try_borrow_mut(py)?;
        world.engine.body(self.id)?;
        let wanted = world.wanted_material(&argument("material", material))?;
        let id = world.provide_material(wanted)?;
        Ok(world.engine.body_mut(self.id)?.set_material(id)?)
    }

    /// The same for each slot of its shape.
    #[getter]
    fn materials(&self, py: Python) -> Result<Vec<Option<String>>> {
        let world = self.world.try_borrow(py)?;
        let name = |&id: &MaterialId| (id != MaterialId::default()).then(|| world.names.materials.name(id).into());
        Ok(world.engine.body(self.id)?.materials().iter().map(name).collect())
    }

    /// In kg, or zero if it is not dynamic.
    #[getter]
    fn mass(&self, py: Python) -> Result<f64> {
        self.read(py, |body| body.mass())
    }

    #[setter]
    fn set_mass(&self, py: Python, mass: f64) -> Result<()> {
        self.change(py, |body| body.set_mass(mass))
    }

    /// The (3, 3) tensor about its centre of mass, in the world frame.
    #[getter]
    fn get_inertia_tensor(&self, py: Python) -> Result<Array> {
        self.read(py, |body| Array::rows(body.inertia().to_cols_array_2d()))
    }

    /// Gives it three moments of inertia in kg·m², along the shape's own axes.
    fn set_inertia(&self, moments: &Any) -> Result<()> {
        self.change_by("moments", moments, |body, moments| body.set_inertia(moments))
    }

    /// Its drag and lift.
    #[getter]
    fn air<'py>(&self, py: Python<'py>) -> Result<Any<'py>> {
        let engine = &self.world.try_borrow(py)?.engine;
        let body = engine.body(self.id)?;
        match body.aerodynamics() {
            Some(id) => Airflow::Curves(engine.aerodynamics(id)?.clone()).write(py),
            None => Airflow::Constant(body.air()).write(py),
        }
    }

    #[setter]
    fn set_air(&self, py: Python, air: &Any) -> Result<()> {
        self.read(py, |_| ())?;
        match Airflow::read(&argument("air", air))? {
            Airflow::Constant(air) => self.change(py, |body| body.set_air(air)),
            Airflow::Curves(curves) => {
                let id = self.world.try_borrow_mut(py)?.provide_curves(curves)?;
                self.change(py, |body| body.set_aerodynamics(id))
            }
        }
    }

    /// The share of the world's gravity that it feels.
    #[getter]
    fn gravity_scale(&self, py: Python) -> Result<f64> {
        self.read(py, |body| body.gravity_scale())
    }

    #[setter]
    fn set_gravity_scale(&self, py: Python, scale: f64) -> Result<()> {
        self.change(py, |body| body.set_gravity_scale(scale))
    }

    /// The rates at which its velocity and its spin decay, per second.
    #[getter]
    fn damping(&self, py: Python) -> Result<(f64, f64)> {
        self.read(py, |body| body.damping().into())
    }

    #[setter]
    fn set_damping(&self, py: Python, damping: &Any) -> Result<()> {
        let [linear, angular] = argument("damping", damping).fixed()?;
        self.change(py, |body| body.set_damping(linear, angular))
    }

    /// The world's axes that it does not move along and does not turn about, as in ("z", "xy").
    #[getter]
    fn locks(&self, py: Python) -> Result<(String, String)> {
        self.read(py, |body| (letters(body.locks().translation), letters(body.locks().rotation)))
    }

    #[setter]
    fn set_locks(&self, py: Python, locks: &Any) -> Result<()> {
        let [translation, rotation] = argument("locks", locks).pair()?;
        let locks = Locks { translation: translation.axes()?, rotation: rotation.axes()? };
        self.change(py, |body| body.set_locks(locks))
    }

    /// The layers that it is in.
    #[getter]
    fn layers(&self, py: Python) -> Result<Vec<u32>> {
        self.read(py, |body| layer_numbers(body.layers()))
    }

    #[setter]
    fn set_layers(&self, py: Python, layers: &Any) -> Result<()> {
        let layers = argument("layers", layers).layers()?;
        self.change(py, |body| body.set_layers(layers, body.get().mask()))
    }

    /// The layers that it meets. Two bodies meet if each has a layer in the other's mask.
    #[getter]
    fn mask(&self, py: Python) -> Result<Vec<u32>> {
        self.read(py, |body| layer_numbers(body.mask()))
    }

    #[setter]
    fn set_mask(&self, py: Python, mask: &Any) -> Result<()> {
        let mask = argument("mask", mask).layers()?;
        self.change(py, |body| body.set_layers(body.get().layers(), mask))
    }

    /// Whether it touches nothing, and reports the bodies that enter and leave it.
    #[getter]
    fn sensor(&self, py: Python) -> Result<bool> {
        self.read(py, |body| body.is_sensor())
    }

    #[setter]
    fn set_sensor(&self, py: Python, sensor: bool) -> Result<()> {
        self.change(py, |body| body.set_sensor(sensor))
    }

    /// Whether it is solid only to bodies that come from its own +Y side.
    #[getter]
    fn one_way(&self, py: Python) -> Result<bool> {
        self.read(py, |body| body.is_one_way())
    }

    #[setter]
    fn set_one_way(&self, py: Python, one_way: bool) -> Result<()> {
        self.change(py, |body| body.set_one_way(one_way))
    }

    /// Says whether `World.changes` tells when it begins and ends touching other bodies.
    fn set_report_touches(&self, py: Python, report: bool) -> Result<()> {
        self.change(py, |body| body.set_report_touches(report))
    }

    /// A whole number of your own.
    #[getter]
    fn user_data(&self, py: Python) -> Result<u64> {
        self.read(py, |body| body.user_data())
    }

    #[setter]
    fn set_user_data(&self, py: Python, user_data: &Any) -> Result<()> {
        let data = argument("user_data", user_data).whole()?;
        self.world.try_borrow_mut(py)?.engine.body_mut(self.id)?.set_user_data(data);
        Ok(())
    }
}
