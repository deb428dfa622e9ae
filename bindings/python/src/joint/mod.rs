//! `carom.Joint`.

mod describe;

use std::sync::Arc;

use carom::{Axis, Drive, JointId, JointMut, JointRef};
use carom_scene::readings::AXES;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::argument::{Any, argument, choice, optional, word_for};
use crate::body::Body;
use crate::error::Result;
use crate::output::{self, Array, record};
use crate::world::World;

/// A joint in a world, from `World.add_joint`. All values are those of its second body against its first.
///
/// Methods that take an `axis` use the main one without it.
#[pyclass(module = "carom", frozen)]
pub struct Joint {
    /// The world that it is in.
    #[pyo3(get)]
    world: Py<World>,
    id: JointId,
}

impl Joint {
    pub fn new(world: &Bound<World>, id: JointId) -> Joint {
        Joint { world: world.clone().unbind(), id }
    }

    fn read<T>(&self, py: Python, read: impl FnOnce(JointRef) -> T) -> Result<T> {
        Ok(read(self.world.try_borrow(py)?.engine.joint(self.id)?))
    }

    fn read_on<T>(&self, py: Python, axis: Option<&str>, read: impl FnOnce(JointRef, Axis) -> T) -> Result<T> {
        let axis = axis.map(|axis| choice("axis", axis, &AXES)).transpose()?;
        self.read(py, |joint| read(joint, axis.unwrap_or(joint.main_axis())))
    }

    fn change(&self, py: Python, change: impl FnOnce(&mut JointMut) -> Result<(), carom::Error>) -> Result<()> {
        Ok(change(&mut self.world.try_borrow_mut(py)?.engine.joint_mut(self.id)?)?)
    }
}

#[pymethods]
impl Joint {
    /// What tables call it.
    #[getter]
    fn name(&self, py: Python) -> Result<String> {
        Ok(self.world.try_borrow(py)?.names.joints.name(self.id).into())
    }

    /// Whether it has neither broken nor been removed.
    #[getter]
    fn exists(&self, py: Python) -> Result<bool> {
        Ok(self.world.try_borrow(py)?.engine.joint(self.id).is_ok())
    }

    /// Takes it out of the world.
    fn remove(&self, py: Python) -> Result<()> {
        Ok(self.world.try_borrow_mut(py)?.engine.remove_joint(self.id)?)
    }

    /// Its two bodies. None is the world.
    #[getter]
    fn bodies(&self, py: Python) -> Result<(Option<Body>, Option<Body>)> {
        self.read(py, |joint| joint.bodies().map(|id| Some(Body::new(self.world.bind(py), id?))).into())
    }

    /// Where its frame on each body is now, in the world.
    #[getter]
    fn frames<'py>(&self, py: Python<'py>) -> Result<(Any<'py>, Any<'py>)> {
        let [first, second] = self.read(py, |joint| joint.frames())?;
        Ok((output::pose(py, first)?, output::pose(py, second)?))
    }

    /// "twist" for a hinge or a ball joint, "distance" for a rod, rope or spring, and else "x".
    #[getter]
    fn main_axis(&self, py: Python) -> Result<&'static str> {
        self.read(py, |joint| word_for(joint.main_axis(), &AXES))
    }

    /// Its mean force on the second body over the last step, in N and in the world frame.
    #[getter]
    fn force(&self, py: Python) -> Result<Array> {
        self.read(py, |joint| joint.force().into())
    }

    /// The same for its torque about that body's anchor, in N·m.
    #[getter]
    fn torque(&self, py: Python) -> Result<Array> {
        self.read(py, |joint| joint.torque().into())
    }

    /// A whole number of your own.
    #[getter]
    fn user_data(&self, py: Python) -> Result<u64> {
        self.read(py, |joint| joint.user_data())
    }

    /// A hinge's angle, a slider's travel, or the length of a rod, rope or spring.
    #[pyo3(signature = (axis = None))]
    fn position(&self, py: Python, axis: Option<&str>) -> Result<f64> {
        self.read_on(py, axis, |joint, axis| joint.position_on(axis))
    }

    /// The rate at which that changes.
    #[pyo3(signature = (axis = None))]
    fn speed(&self, py: Python, axis: Option<&str>) -> Result<f64> {
        self.read_on(py, axis, |joint, axis| joint.speed_on(axis))
    }

    /// What the drive exerted as the last step ended, in N or N·m.
    #[pyo3(signature = (axis = None))]
    fn drive_force(&self, py: Python, axis: Option<&str>) -> Result<f64> {
        self.read_on(py, axis, |joint, axis| joint.drive_force_on(axis))
    }

    /// The lower and the upper limit: equal if it is locked, and infinite if it is free.
    #[pyo3(signature = (axis = None))]
    fn limits(&self, py: Python, axis: Option<&str>) -> Result<(f64, f64)> {
        self.read_on(py, axis, |joint, axis| joint.limits_on(axis).into())
    }

    /// Changes them to two numbers, "free" or "locked".
    #[pyo3(signature = (limits, axis = None))]
    fn set_limits(&self, py: Python, limits: &Any, axis: Option<&str>) -> Result<()> {
        let ([low, high], axis) = (argument("limits", limits).limits()?, self.read_on(py, axis, |_, axis| axis)?);
        self.change(py, |joint| joint.set_limits_on(axis, low, high))
    }

    /// The motor or spring.
    #[pyo3(signature = (axis = None))]
    fn drive<'py>(&self, py: Python<'py>, axis: Option<&str>) -> Result<Any<'py>> {
        let Drive { target, stiffness, speed, damping, max_force } =
            self.read_on(py, axis, |joint, axis| joint.drive_on(axis))?;
        record(py, "Drive", (target, stiffness, speed, damping, max_force))
    }

    /// Replaces it. None lets go.
    #[pyo3(signature = (drive, axis = None))]
    fn set_drive(&self, py: Python, drive: &Any, axis: Option<&str>) -> Result<()> {
        let (drive, axis) = (argument("drive", drive).drive()?, self.read_on(py, axis, |_, axis| axis)?);
        self.change(py, |joint| joint.set_drive_on(axis, drive))
    }

    /// Changes the force and the torque at which it breaks. Either may be infinite.
    fn set_strength(&self, py: Python, break_force: f64, break_torque: f64) -> Result<()> {
        self.change(py, |joint| joint.set_strength(break_force, break_torque))
    }

    fn __eq__(&self, other: &Joint) -> bool {
        self.id == other.id && self.world.is(&other.world)
    }

    fn __hash__(&self) -> u64 {
        self.id.to_bits()
    }

    fn __repr__(&self, py: Python) -> Result<String> {
        Ok(format!("<Joint {:?}{}>", self.name(py)?, if self.exists(py)? { "" } else { ", gone" }))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Any<'py>, (Py<World>, String))> {
        self.read(py, |_| ())?;
        Ok((py.get_type::<World>().getattr("joint")?, (self.world.clone_ref(py), self.name(py)?)))
    }
}

#[pymethods]
impl World {
    /// Joins two bodies, or `second` to the world if `first` is None.
    ///
    /// Anchors and axes are in the world, as the bodies stand now. Each `type` takes these, of which those in brackets
    /// may be left out:
    ///
    /// "fixed": [anchor]
    /// "ball": anchor, [axis], [cone]
    /// "hinge": anchor, axis
    /// "slider": axis, [anchor]
    /// "distance" and "rope": anchors, [length]
    /// "spring": anchors, stiffness, [damping], [length]
    /// "six_axis": anchor, [rotation], [cone]; all six axes are locked but for `limits`
    ///
    /// All may have:
    ///
    /// limits: two numbers, "free" or "locked" for the main axis, or a dict of them by axis.
    /// drive: a `Drive` for the main axis, or a dict of them by axis.
    /// frames: a `Pose` in each body's shape, in place of anchors and an axis.
    /// break_force, break_torque: the mean load over a step at which it breaks.
    /// collide: whether the two bodies collide with each other; by default not.
    /// name, user_data: as for a body.
    #[pyo3(signature = (r#type, first, second, **options))]
    fn add_joint(
        slf: &Bound<Self>,
        r#type: &str,
        first: Option<Any>,
        second: &Any,
        options: Option<&Bound<PyDict>>,
    ) -> Result<Joint> {
        let first = optional("first", first).map(|first| World::body_id(slf, &first)).transpose()?;
        let second = World::body_id(slf, &argument("second", second))?;
        let World { engine, names, .. } = &mut *slf.try_borrow_mut()?;
        let (joint, name) = describe::read(r#type, options, engine.body(second)?.position())?;
        names.joints.check_free(name.as_deref(), |id| engine.joint(id).is_ok())?;
        let (id, register) = (engine.add_joint(first, second, joint)?, &mut Arc::make_mut(names).joints);
        register.tidy(|id| engine.joint(id).is_ok());
        register.add(id, name);
        Ok(Joint::new(slf, id))
    }

    /// The joint of that name.
    fn joint(slf: &Bound<Self>, name: &str) -> Result<Joint> {
        let joint = Joint::new(slf, slf.try_borrow()?.names.joints.id(name)?);
        joint.read(slf.py(), |_| ())?;
        Ok(joint)
    }

    /// Every joint.
    #[getter]
    fn joints(slf: &Bound<Self>) -> Result<Vec<Joint>> {
        Ok(slf.try_borrow()?.engine.joint_ids().map(|id| Joint::new(slf, id)).collect())
    }
}
