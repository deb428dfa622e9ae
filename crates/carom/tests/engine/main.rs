//! The engine against closed forms and conservation laws, through its public API at 60 steps a second.

mod api;
mod ball_laws;
mod batch;
mod bounce;
mod boxes;
mod control;
mod crowds;
mod determinism;
mod drives;
mod events;
mod flight;
mod joints;
mod kit;
mod ledger;
mod materials;
mod overlap;
mod predict;
mod rollback;
mod rolling;
mod shapes;
mod sleep;
mod springs;
mod threads;
mod welding;
