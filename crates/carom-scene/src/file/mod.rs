//! Reading a scene from TOML. Each table of the format has a module, which lists the table's keys at its top.
//!
//! These modules check the file's form. The engine judges the values, and [`Table::blame`] finds their line.

mod action;
mod air;
mod body;
mod joint;
mod material;
mod names;
mod preset;
mod shape;
mod spin;
mod table;
mod value;
mod world;

use std::path::Path;

use carom::{Simd, WorldBuilder};
use toml::de::DeTable;

use crate::error::{Error, InputError};
use crate::gltf_scene;
use crate::scene::Scene;
use crate::source::Source;
use preset::Presets;
use shape::Shapes;
use table::Table;

const KEYS: &[&str] = &["version", "world", "material", "pair", "body", "joint", "action"];

/// The version of the scene format that this crate reads.
pub const VERSION: u32 = 1;

/// The largest scene file that [`Scene::load`] reads: room for about 400,000 bodies.
pub const MAX_SCENE_BYTES: u64 = 64 << 20;

/// Settings that replace a scene file's, or that a file does not hold. `None` leaves a setting as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    /// Seconds to run for.
    pub duration: Option<f64>,
    /// Steps a second.
    pub rate: Option<f64>,
    /// Threads that work on a step.
    pub threads: Option<usize>,
    /// The instruction set to use.
    pub simd: Option<Simd>,
    /// Whether every body [reports its touches](carom::Body::report_touches). The motion is the same either way.
    pub report_touches: bool,
}

impl Overrides {
    pub(crate) fn applied_to(&self, builder: WorldBuilder) -> WorldBuilder {
        let builder = self.threads.into_iter().fold(builder, WorldBuilder::threads);
        self.simd.into_iter().fold(builder, WorldBuilder::simd)
    }
}

impl Scene {
    /// Reads the scene file at `path`: glTF with physics if its name ends in `.gltf` or `.glb`, and else TOML. Show
    /// the user the [notes](Scene::notes) of a glTF scene.
    ///
    /// # Errors
    /// If the file cannot be read, is larger than [`MAX_SCENE_BYTES`] (for glTF,
    /// [`MAX_MESH_BYTES`](crate::MAX_MESH_BYTES)) or holds a fault, or the engine cannot start.
    pub fn load(path: impl AsRef<Path>, overrides: &Overrides) -> Result<Self, Error> {
        if gltf_scene::is_gltf(path.as_ref()) {
            return gltf_scene::load(path.as_ref(), overrides);
        }
        read(&Source::read(path.as_ref(), MAX_SCENE_BYTES)?, path.as_ref(), overrides)
    }

    /// Reads a scene from TOML `text`, which errors call `name`. Mesh files are looked for as if that were its path.
    ///
    /// # Errors
    /// If the text holds a fault, or the engine cannot start.
    pub fn parse(name: &str, text: &str, overrides: &Overrides) -> Result<Self, Error> {
        read(&Source::new(name, text), Path::new(name), overrides)
    }
}

fn read(source: &Source, path: &Path, overrides: &Overrides) -> Result<Scene, Error> {
    let document = DeTable::parse(&source.text).map_err(|error| syntax_error(source, &error))?;
    let root = Table::root(source, document.get_ref());
    // Another version's keys may well be unknown, and that would be the less useful thing to say.
    check_version(&root)?;
    root.allow_only(KEYS)?;

    let (mut world, timing) = world::read(&root, overrides)?;
    let presets = Presets::install(&root, &mut world)?;
    let materials = material::read_all(&root, &presets, &mut world)?;
    let mut shapes = Shapes::new(&materials, path.parent().unwrap_or(path));
    let bodies = body::read_all(&root, &mut shapes, &presets, overrides, &mut world)?;
    let joints = joint::read_all(&root, &bodies, &mut world)?;
    let actions = action::read_all(&root, &bodies, &joints, timing, &world)?;
    let mut scene = Scene::new(world, timing, bodies.list, joints.list, actions, shapes.into_files());
    (scene.materials, scene.text) = (materials.into_list(), source.text.as_ref().into());
    Ok(scene)
}

fn syntax_error(source: &Source, error: &toml::de::Error) -> InputError {
    let span = error.span().unwrap_or(0..0);
    let error = source.error(span.clone(), format!("invalid TOML: {}", error.message()));
    // Text pasted from a page brings no-break spaces, curly quotes and minus signs, which look right and are not.
    match source.text.get(span).and_then(|text| text.chars().find(|c| !c.is_ascii())) {
        Some(odd) => error.with_help(format!("`{odd}` (U+{:04X}) is not plain ASCII: type it again", u32::from(odd))),
        None => error,
    }
}

fn check_version(root: &Table) -> Result<(), InputError> {
    match root.get::<f64>("version")? {
        Some(version) if version != f64::from(VERSION) => {
            Err(root.error_at("version", format!("this Carom reads scenes of version {VERSION}, not {version}")))
        }
        _ => Ok(()),
    }
}
