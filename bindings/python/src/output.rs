//! Making Python values.

use carom::{DQuat, DVec3, Pose};
use numpy::{IntoPyArray, PyArrayDyn, PyArrayMethods};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::argument::Any;
use crate::error::Result;

fn cached<'py>(py: Python<'py>, cache: &'py PyOnceLock<Py<PyModule>>, name: &str) -> PyResult<&'py Any<'py>> {
    Ok(cache.get_or_try_init(py, || py.import(name).map(Bound::unbind))?.bind(py))
}

pub fn numpy<'py>(py: Python<'py>) -> PyResult<&'py Any<'py>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    cached(py, &MODULE, "numpy")
}

/// One of the package's Python classes.
pub fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Any<'py>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    cached(py, &MODULE, "carom")?.getattr(name)
}

/// An instance of one.
pub fn record<'py>(py: Python<'py>, name: &str, fields: impl PyCallArgs<'py>) -> Result<Any<'py>> {
    Ok(class(py, name)?.call1(fields)?)
}

pub fn pose<'py>(py: Python<'py>, pose: Pose) -> Result<Any<'py>> {
    record(py, "Pose", (Array::from(pose.position), Array::from(pose.rotation)))
}

/// Becomes a NumPy array. It is read-only, so that writing to it cannot be mistaken for changing the world.
pub struct Array {
    shape: Vec<usize>,
    numbers: Vec<f64>,
}

impl Array {
    pub fn new(shape: &[usize], numbers: Vec<f64>) -> Array {
        Array { shape: shape.to_vec(), numbers }
    }

    pub fn list(numbers: Vec<f64>) -> Array {
        Array::new(&[numbers.len()], numbers)
    }

    pub fn rows<const N: usize>(rows: impl IntoIterator<Item = [f64; N]>) -> Array {
        let rows: Vec<_> = rows.into_iter().collect();
        Array::new(&[rows.len(), N], rows.into_flattened())
    }
}

impl From<DVec3> for Array {
    fn from(vector: DVec3) -> Array {
        Array::list(vector.to_array().into())
    }
}

impl From<DQuat> for Array {
    fn from(rotation: DQuat) -> Array {
        Array::list(rotation.to_array().into())
    }
}

impl<'py> IntoPyObject<'py> for Array {
    type Target = PyArrayDyn<f64>;
    type Output = Bound<'py, Self::Target>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let array = self.numbers.into_pyarray(py).reshape(self.shape)?;
        array.readwrite().make_nonwriteable();
        Ok(array)
    }
}
