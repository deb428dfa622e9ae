//! Scene files, mesh files and tables of starting states for the [`carom`] physics engine.
//!
//! A [`Scene`] is a world read from TOML or glTF, with names for its bodies and joints, a [`Timing`] and timed actions.
//! A [`Run`] plays it once. [`Starts`] is a CSV table of starting states, each of which gives another run of that scene.
//! A [`Track`] is a shot of a CSV table of tracked positions, for [`carom_balls::fit`].
//! [`TriangleMesh`] reads OBJ, STL and glTF files, with or without a scene.
//!
//! ```
//! use carom_scene::{Overrides, Scene};
//!
//! let text = r#"
//!     world = { duration = 1 }
//!
//!     [[body]]
//!     name = "ball"
//!     shape = { type = "sphere", radius = 0.1 }
//! "#;
//! let scene = Scene::parse("drop.toml", text, &Overrides::default())?;
//! let mut run = scene.run();
//! while !run.is_finished() {
//!     run.step()?;
//! }
//! let ball = run.world().body(scene.bodies()[0].id)?;
//! assert!((ball.position().y + 9.81 / 2.0).abs() < 1e-3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod assembly;
mod constants;
mod error;
mod file;
mod gltf_scene;
mod mesh;
pub mod readings;
mod run;
mod scene;
mod sheet;
mod source;
mod starts;
mod timing;
mod tracks;
mod volley;
mod words;

pub use error::{Error, InputError};
pub use file::{MAX_SCENE_BYTES, Overrides, VERSION};
pub use gltf_scene::GLTF_DURATION;
pub use mesh::{MAX_MESH_BYTES, MAX_MESH_TRIANGLES, Region, TriangleMesh, UpAxis};
pub use run::{Hit, Run};
pub use scene::{NamedBody, NamedJoint, NamedMaterial, Scene};
pub use starts::{MAX_STARTS_BYTES, Start, Starts};
pub use timing::Timing;
pub use tracks::{MAX_TRACKS_BYTES, Track};
pub use volley::Volley;
