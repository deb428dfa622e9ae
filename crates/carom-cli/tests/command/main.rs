//! The `carom` command, run as a user runs it.

mod energy;
mod examples;
mod failures;
mod gltf;
mod joints;
mod pages;
mod reports;
mod shots;
mod support;
#[cfg(unix)]
mod unix;
