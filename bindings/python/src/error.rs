//! The crates' errors as the exceptions of `carom.errors`.

use std::fmt::Display;

use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::pycell::{PyBorrowError, PyBorrowMutError};

pyo3::import_exception!(carom.errors, InputError);
pyo3::import_exception!(carom.errors, InvalidError);
pyo3::import_exception!(carom.errors, SnapshotError);
pyo3::import_exception!(carom.errors, StaleError);
pyo3::import_exception!(carom.errors, UnknownNameError);

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// An exception, as a type of this crate so that `?` can make one. Making it does not need the interpreter.
pub struct Failure(PyErr);

pub fn invalid<T>(name: &str, reason: impl Display) -> Result<T> {
    Err(InvalidError::new_err(format!("`{name}` {reason}")).into())
}

pub fn wrong_type<T>(name: &str, reason: impl Display) -> Result<T> {
    Err(PyTypeError::new_err(format!("`{name}` {reason}")).into())
}

pub fn unknown_name(message: String) -> Failure {
    UnknownNameError::new_err(message).into()
}

/// Says which of many a refusal is about, as in "row 3".
pub fn located(error: carom::Error, what: &str, index: usize) -> Failure {
    engine(&error, format!("{what} {index}: {error}"))
}

fn engine(error: &carom::Error, message: String) -> Failure {
    match error {
        carom::Error::InWorld { cause, .. } => engine(cause, message),
        carom::Error::StaleBody | carom::Error::StaleJoint => StaleError::new_err(message).into(),
        _ => InvalidError::new_err(message).into(),
    }
}

fn busy() -> Failure {
    PyRuntimeError::new_err("another thread is using it; give each thread a copy, or share it under a lock").into()
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> PyErr {
        failure.0
    }
}

macro_rules! failures {
    ($($source:ty => $convert:expr,)*) => {$(
        impl From<$source> for Failure {
            fn from(error: $source) -> Failure {
                let convert: fn($source) -> Failure = $convert;
                convert(error)
            }
        }
    )*};
}

failures! {
    PyErr => Failure,
    PyBorrowError => |_| busy(),
    PyBorrowMutError => |_| busy(),
    carom::Error => |error| engine(&error, error.to_string()),
    carom::ShapeError => |error| carom::Error::from(error).into(),
    carom::SnapshotError => |error| SnapshotError::new_err(error.to_string()).into(),
    carom_view::TooLarge => |error| InvalidError::new_err(error.to_string()).into(),
    postcard::Error => |error| SnapshotError::new_err(format!("the pickle is damaged: {error}")).into(),
    carom_scene::InputError => |error| InputError::new_err(error.to_string()).into(),
    carom_scene::Error => |error| match error {
        carom_scene::Error::Input(error) => error.into(),
        carom_scene::Error::Engine(error) => error.into(),
    },
    carom_balls::Error => |error| match error {
        carom_balls::Error::Engine(error) => error.into(),
        error => InvalidError::new_err(error.to_string()).into(),
    },
}
