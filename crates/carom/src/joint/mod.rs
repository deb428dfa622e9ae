//! Joints: how they are described, stored, read and changed.
//!
//! Every joint is a frame on each of two bodies, and a rule for each [`Axis`] of their relative motion.

mod access;
mod bearing;
mod description;
mod lock;
mod store;
mod stored;
mod tie;

pub use access::{JointMut, JointRef};
pub(crate) use bearing::{Bearing, Mount};
pub use description::{Axis, Drive, Joint};
pub use lock::Locks;
pub use store::JointId;
pub(crate) use store::{Joints, Span};
pub(crate) use stored::StoredJoints;
pub(crate) use tie::{Control, JointWork, Pull, Tie, WORLD};
