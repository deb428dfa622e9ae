//! Why a shape is refused.

use crate::tolerance::{LARGEST_SIZE, SMALLEST_SIZE};

/// What is wrong with a shape, or with the data it was to be built from.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A radius or length is not a number, not positive, or absurd.
    #[error("{what} is {value:?}, but must be between {SMALLEST_SIZE:e} and {LARGEST_SIZE:e} metres")]
    Size {
        /// Which measure, such as "sphere radius".
        what: &'static str,
        /// The value given.
        value: f64,
    },
}

pub(crate) fn check_size(what: &'static str, value: f64) -> Result<(), ShapeError> {
    if (SMALLEST_SIZE..=LARGEST_SIZE).contains(&value) { Ok(()) } else { Err(ShapeError::Size { what, value }) }
}
