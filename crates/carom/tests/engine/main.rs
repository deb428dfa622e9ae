//! The engine against closed forms and conservation laws, through its public API at 60 steps a second.

mod api;
mod bounce;
mod boxes;
mod crowds;
mod determinism;
mod flight;
mod kit;
mod rolling;
