//! Why there is no answer.

use carom::{BodyId, DVec3};

/// A refused call, or a question that has no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value is out of range, or an id is not of this world.
    #[error(transparent)]
    Engine(#[from] carom::Error),
    /// No launch of that speed or arc reaches the target.
    #[error("no such launch reaches the target: the nearest passes {miss:.3} m from it")]
    OutOfReach {
        /// In metres.
        miss: f64,
    },
    /// Every launch that would reach the target hits something first.
    #[error("every such launch hits something before the target")]
    Blocked {
        /// What the first of them hits.
        by: BodyId,
        /// Where it does.
        point: DVec3,
    },
    /// A track's clock is not that of its shot.
    #[error("the launch is at t = 0, but the first sample is at t = {first}")]
    LateStart {
        /// In seconds.
        first: f64,
    },
    /// The [flag](crate::FitSettings::stop) was raised.
    #[error("the fit was stopped")]
    Stopped,
    /// A track cannot be fitted, for this reason.
    #[error("{0}")]
    Track(String),
}

pub(crate) fn invalid<T>(field: &'static str, reason: impl Into<String>) -> Result<T, Error> {
    Err(carom::Error::Invalid { field, reason: reason.into() }.into())
}
