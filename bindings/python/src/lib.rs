//! `carom._native`: the engine as Python sees it. Plain data is defined in Python, and read and built here by name.

#![cfg(feature = "python")]
// Keyword arguments are parameters.
#![allow(clippy::too_many_arguments)]

mod air;
mod argument;
mod batch;
mod body;
mod character;
mod edit;
mod error;
mod filter;
mod joint;
mod log;
mod material;
mod mesh;
mod names;
mod options;
mod output;
mod parameter;
mod preset;
mod recording;
mod scene;
mod shape;
mod stepper;
mod table;
mod wait;
mod world;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        batch::Batch,
        body::Body,
        character::{add_stand_in, capsule_of, character_fits, walk},
        joint::Joint,
        mesh::Mesh,
        preset::{preset, sports},
        recording::Recording,
        scene::{Paths, Scene},
        shape::{Shape, shape_from_bytes},
        stepper::Stepper,
        world::{Snapshot, World, simd_levels, world_from_snapshot},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const RPM: f64 = carom_balls::RPM;

    /// Runs the `carom` command, and returns its exit status.
    #[pyfunction]
    fn command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| carom_cli::main(arguments))
    }
}
