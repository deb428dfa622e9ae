//! What can go wrong, and the checks that say so.

use crate::Simd;
use carom_geometry::{Pose, ShapeError};
use glam::{DQuat, DVec3};

/// A refused call. The world is as it was before.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value is out of range.
    #[error("`{field}` {reason}")]
    Invalid {
        /// The value's name, as in scene files.
        field: &'static str,
        /// What is wrong with it.
        reason: String,
    },
    /// A shape has impossible dimensions.
    #[error(transparent)]
    Shape(#[from] ShapeError),
    /// The body has been removed.
    #[error("the body is not in this world, or no longer")]
    StaleBody,
    /// The joint has been removed, or has broken.
    #[error("the joint is not in this world, or no longer")]
    StaleJoint,
    /// The CPU lacks the instruction set that was asked for.
    #[error("this CPU does not have {0}")]
    SimdUnavailable(Simd),
    /// One world of a [`Batch`](crate::Batch) refused a call.
    #[error("world {world}: {cause}")]
    InWorld {
        /// Its place in the batch, counted from zero.
        world: usize,
        /// Why it refused.
        cause: Box<Error>,
    },
}

impl Error {
    pub(crate) fn in_world(self, world: usize) -> Error {
        Error::InWorld { world, cause: Box::new(self) }
    }
}

/// The solver works in single precision and squares its numbers, so inputs must leave room for that.
pub(crate) const LARGEST: f64 = 1e12;

pub(crate) fn invalid<T>(field: &'static str, reason: impl Into<String>) -> Result<T, Error> {
    Err(Error::Invalid { field, reason: reason.into() })
}

pub(crate) fn within(field: &'static str, value: f64, low: f64, high: f64) -> Result<f64, Error> {
    if (low..=high).contains(&value) {
        Ok(value)
    } else {
        invalid(field, format!("must be between {low:?} and {high:?}, but is {value:?}"))
    }
}

pub(crate) fn positive(field: &'static str, value: f64) -> Result<f64, Error> {
    if value > 0.0 {
        within(field, value, 1.0 / LARGEST, LARGEST)
    } else {
        invalid(field, format!("must be above zero, but is {value:?}"))
    }
}

pub(crate) fn not_negative(field: &'static str, value: f64) -> Result<f64, Error> {
    if value >= 0.0 {
        within(field, value, 0.0, LARGEST)
    } else {
        invalid(field, format!("must be zero or more, but is {value:?}"))
    }
}

pub(crate) fn finite(field: &'static str, value: f64) -> Result<f64, Error> {
    within(field, value, -LARGEST, LARGEST)
}

/// Not negative, and perhaps infinite.
pub(crate) fn unbounded(field: &'static str, value: f64) -> Result<f64, Error> {
    if value == f64::INFINITY { Ok(value) } else { not_negative(field, value) }
}

pub(crate) fn vector(field: &'static str, value: DVec3) -> Result<DVec3, Error> {
    if value.abs().cmple(DVec3::splat(LARGEST)).all() {
        Ok(value)
    } else {
        invalid(field, format!("must be finite and within ±{LARGEST:e}, but is {:?}", value.to_array()))
    }
}

pub(crate) fn rotation(value: DQuat) -> Result<DQuat, Error> {
    let length = value.length();
    if (length - 1.0).abs() < 1e-15 {
        Ok(value)
    } else if (1e-6..LARGEST).contains(&length) {
        Ok(value / length)
    } else {
        invalid("rotation", format!("must be a finite quaternion other than zero, but is {:?}", value.to_array()))
    }
}

pub(crate) fn pose(value: Pose) -> Result<Pose, Error> {
    Ok(Pose::new(vector("position", value.position)?, rotation(value.rotation)?))
}
