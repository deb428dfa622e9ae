//! What only the caller can vouch for: the lengths of its arrays and strings, and its callbacks.
//!
//! These types have private fields, so all but their empty values come from C, under the rules at the head of the
//! header.

mod array;
mod jobs;
mod predicate;

pub use array::{CaromArrayOf, CaromBufferOf, CaromText};
pub(crate) use jobs::Lease;
pub use jobs::{CaromJob, CaromJobSystem, carom_job_discard, carom_job_run};
pub use predicate::CaromPredicate;
