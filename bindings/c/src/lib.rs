//! The C API of Carom. Its manual is `docs/c.md`, and its reference is `include/carom.h`, which is made from the
//! comments here.
//!
//! A pointer that may be null is an `Option`, an array comes with its length, and an enumeration or a truth value is an
//! integer. So any arguments that keep the header's rules are valid Rust values, and only `foreign` has unsafe blocks.

// The lint counts every exported name. `check` keeps unsafe blocks to `foreign`.
#![allow(unsafe_code)]

pub mod aim;
pub mod axes;
pub mod body;
pub mod character;
pub mod event;
pub mod foreign;
pub mod joint;
pub mod material;
pub mod poses;
pub mod predict;
pub mod preset;
pub mod query;
pub mod shape;
pub mod snapshot;
pub mod status;
pub mod stepper;
pub mod value;
pub mod world;
