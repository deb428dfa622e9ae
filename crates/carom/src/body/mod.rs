//! Bodies: how they are described, stored, read and changed.

mod change;
mod description;
mod filter;
mod form;
mod inertia;
mod read;
mod store;
mod stored;
mod target;

pub use change::BodyMut;
pub use description::{Air, Body, BodyKind};
pub(crate) use filter::Filter;
pub(crate) use form::Form;
pub use read::BodyRef;
pub use store::BodyId;
pub(crate) use store::{Bodies, Dynamics, Entry, State, decay};
pub(crate) use stored::StoredBodies;
