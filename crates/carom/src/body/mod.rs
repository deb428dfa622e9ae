//! Bodies: how they are described, stored, read and changed.

mod access;
mod description;
mod filter;
mod form;
mod inertia;
mod store;
mod stored;
mod target;

pub use access::{BodyMut, BodyRef};
pub use description::{Air, Body, BodyKind};
pub(crate) use filter::Filter;
pub(crate) use form::Form;
pub use store::BodyId;
pub(crate) use store::{Bodies, Dynamics, Entry, State, decay};
pub(crate) use stored::StoredBodies;
