//! Bodies: how they are described, stored, read and changed.

mod access;
mod description;
mod inertia;
mod store;

pub use access::{BodyMut, BodyRef};
pub use description::{Air, Body, BodyKind};
pub use store::BodyId;
pub(crate) use store::{Bodies, Dynamics, Form, State};
