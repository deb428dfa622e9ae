//! `carom.Body`: where it is, and how it moves.

mod build;
pub mod describe;

use carom::{BodyId, BodyKind, BodyMut, BodyRef, Pose, Wakefulness};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::argument::{Any, Argument, argument, optional};
use crate::error::Result;
use crate::joint::Joint;
use crate::output::Array;
use crate::world::World;

pub const KINDS: &[(&str, BodyKind)] =
    &[("dynamic", BodyKind::Dynamic), ("static", BodyKind::Static), ("kinematic", BodyKind::Kinematic)];

/// A body in a world, from `World.add`. Its properties are the world's as it stands, and most can be set.
///
/// Arrays are read-only copies, so write `body.velocity = body.velocity + kick`.
#[pyclass(module = "carom", frozen)]
pub struct Body {
    /// The world that it is in.
    #[pyo3(get)]
    pub world: Py<World>,
    pub id: BodyId,
}

impl Body {
    pub fn new(world: &Bound<World>, id: BodyId) -> Body {
        Body { world: world.clone().unbind(), id }
    }

    /// The name of a `Body`, or the name itself.
    pub fn name_in(body: &Argument) -> Result<String> {
        if body.is_text() { body.text() } else { body.cast::<Body>("a carom.Body or its name")?.get().name(body.py()) }
    }

    fn read<T>(&self, py: Python, read: impl FnOnce(BodyRef) -> T) -> Result<T> {
        Ok(read(self.world.try_borrow(py)?.engine.body(self.id)?))
    }

    fn change(&self, py: Python, change: impl FnOnce(&mut BodyMut) -> Result<(), carom::Error>) -> Result<()> {
        Ok(change(&mut self.world.try_borrow_mut(py)?.engine.body_mut(self.id)?)?)
    }

    fn change_by(
        &self,
        name: &'static str,
        vector: &Any,
        change: impl FnOnce(&mut BodyMut, carom::DVec3) -> Result<(), carom::Error>,
    ) -> Result<()> {
        let value = argument(name, vector).vector()?;
        self.change(vector.py(), |body| change(body, value))
    }
}

#[pymethods]
impl Body {
    /// What tables call it.
    #[getter]
    fn name(&self, py: Python) -> Result<String> {
        Ok(self.world.try_borrow(py)?.names.bodies.name(self.id).into())
    }

    /// Whether it is still in the world.
    #[getter]
    fn exists(&self, py: Python) -> Result<bool> {
        Ok(self.world.try_borrow(py)?.engine.body(self.id).is_ok())
    }

    /// Takes it and its joints out of the world.
    fn remove(&self, py: Python) -> Result<()> {
        Ok(self.world.try_borrow_mut(py)?.engine.remove(self.id)?)
    }

    /// Of the shape's origin. Setting it teleports the body, which touches nothing on the way.
    #[getter]
    fn position(&self, py: Python) -> Result<Array> {
        self.read(py, |body| body.position().into())
    }

    #[setter]
    fn set_position(&self, position: &Any) -> Result<()> {
        self.change_by("position", position, |body, position| body.set_position(position))
    }

    /// A quaternion (x, y, z, w).
    #[getter]
    fn rotation(&self, py: Python) -> Result<Array> {
        self.read(py, |body| body.rotation().into())
    }

    #[setter]
    fn set_rotation(&self, py: Python, rotation: &Any) -> Result<()> {
        let rotation = argument("rotation", rotation).rotation()?;
        self.change(py, |body| body.set_rotation(rotation))
    }

    /// Of the centre of mass.
    #[getter]
    fn velocity(&self, py: Python) -> Result<Array> {
        self.read(py, |body| body.velocity().into())
    }

    #[setter]
    fn set_velocity(&self, velocity: &Any) -> Result<()> {
        self.change_by("velocity", velocity, |body, velocity| body.set_velocity(velocity))
    }

    /// In rad/s, in the world frame. It can be set to a `Spin`.
    #[getter]
    fn spin(&self, py: Python) -> Result<Array> {
        self.read(py, |body| body.spin().into())
    }

    #[setter]
    fn set_spin(&self, py: Python, spin: &Any) -> Result<()> {
        let up = carom_balls::up(&self.world.try_borrow(py)?.engine);
        let spin = argument("spin", spin).spin(self.read(py, |body| body.velocity())?, up)?;
        self.change(py, |body| body.set_spin(spin))
    }

    /// In the world.
    #[getter]
    fn centre_of_mass(&self, py: Python) -> Result<Array> {
        self.read(py, |body| body.centre_of_mass().into())
    }

    /// The velocity of its matter at a point in the world.
    fn velocity_at(&self, py: Python, point: &Any) -> Result<Array> {
        let point = argument("point", point).vector()?;
        self.read(py, |body| body.velocity_at(point).into())
    }

    /// Has a kinematic body move there through the next step, pushing and carrying what is in its way, and stop.
    #[pyo3(signature = (position, rotation = None))]
    fn set_target(&self, py: Python, position: &Any, rotation: Option<Any>) -> Result<()> {
        let position = argument("position", position).vector()?;
        let rotation = optional("rotation", rotation).map(|rotation| rotation.rotation()).transpose()?;
        self.change(py, |body| body.set_target(Pose::new(position, rotation.unwrap_or(body.get().rotation()))))
    }

    /// Adds a force in N for the whole of the next step, at the centre of mass or at a point in the world.
    #[pyo3(signature = (force, *, at = None))]
    fn add_force(&self, force: &Any, at: Option<Any>) -> Result<()> {
        match optional("at", at).map(|at| at.vector()).transpose()? {
            Some(at) => self.change_by("force", force, |body, force| body.add_force_at(force, at)),
            None => self.change_by("force", force, |body, force| body.add_force(force)),
        }
    }

    /// Adds a torque in N·m for the whole of the next step.
    fn add_torque(&self, torque: &Any) -> Result<()> {
        self.change_by("torque", torque, |body, torque| body.add_torque(torque))
    }

    /// Strikes it with an impulse in N·s, at the centre of mass or at a point in the world.
    #[pyo3(signature = (impulse, *, at = None))]
    fn add_impulse(&self, impulse: &Any, at: Option<Any>) -> Result<()> {
        if let Some(at) = optional("at", at) {
            let at = at.vector()?;
            return self.change_by("impulse", impulse, |body, impulse| body.add_impulse_at(impulse, at));
        }
        self.change_by("impulse", impulse, |body, impulse| body.add_impulse(impulse))
    }

    /// Adds angular momentum in N·m·s.
    fn add_angular_impulse(&self, impulse: &Any) -> Result<()> {
        self.change_by("impulse", impulse, |body, impulse| body.add_angular_impulse(impulse))
    }

    /// Whether it has come to rest and is no longer simulated.
    #[getter]
    fn asleep(&self, py: Python) -> Result<bool> {
        self.read(py, |body| body.is_asleep())
    }

    /// Wakes it and its island. Any change or push does this too.
    fn wake(&self, py: Python) -> Result<()> {
        self.world.try_borrow_mut(py)?.engine.body_mut(self.id)?.wake();
        Ok(())
    }

    /// Why it is awake, in a few words such as "moving" or "kept awake by crate", or None if it sleeps.
    fn why_awake(&self, py: Python) -> Result<Option<String>> {
        let world = self.world.try_borrow(py)?;
        Ok(world.engine.why_awake(self.id)?.map(|reason| match reason {
            Wakefulness::KeptAwakeBy(other) => format!("kept awake by {}", world.names.bodies.name(other)),
            Wakefulness::SleepOff => "sleep off".into(),
            Wakefulness::NotDynamic => "not dynamic".into(),
            Wakefulness::MovingSupport => "moving support".into(),
            one_word => format!("{one_word:?}").to_lowercase(),
        }))
    }

    /// Its own energy ledger, as in `World.energy`. `exchanged` is what it has had from other dynamic bodies.
    fn energy<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyDict>> {
        World::ledger(py, self.world.try_borrow(py)?.engine.body_energy(self.id)?)
    }

    /// Its joints.
    #[getter]
    fn joints(&self, py: Python) -> Result<Vec<Joint>> {
        let world = self.world.bind(py);
        Ok(world.try_borrow()?.engine.joints_of(self.id)?.map(|id| Joint::new(world, id)).collect())
    }

    fn __eq__(&self, other: &Body) -> bool {
        self.world.is(&other.world) && self.id == other.id
    }

    fn __hash__(&self) -> u64 {
        self.id.to_bits()
    }

    fn __repr__(&self, py: Python) -> Result<String> {
        Ok(format!("<Body {:?}{}>", self.name(py)?, if self.exists(py)? { "" } else { ", removed" }))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Any<'py>, (Py<World>, String))> {
        self.read(py, |_| ())?;
        Ok((py.get_type::<World>().getattr("body")?, (self.world.clone_ref(py), self.name(py)?)))
    }
}
