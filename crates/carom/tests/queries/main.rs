//! Queries and characters, as users see them.

#[allow(dead_code, reason = "the engine's tests use the rest")]
#[path = "../engine/kit.rs"]
mod kit;

mod character;
mod closed_forms;
mod index;
mod oracle;
mod samples;
