//! Reading a scene from glTF with the extensions `KHR_physics_rigid_bodies` and `KHR_implicit_shapes`.
//!
//! Every definition in the file is checked for its form. What the engine lacks is told only of those that are used.

mod body;
mod filters;
mod geometry;
mod joint;
mod json;
mod materials;
mod names;
mod nodes;
mod notes;
mod place;
mod unread;

use std::path::Path;

use carom::World;
use serde_json::Value;

use crate::error::{Error, InputError};
use crate::file::Overrides;
use crate::mesh::{MAX_MESH_BYTES, gltf};
use crate::scene::Scene;
use crate::source::read_at_most;
use crate::timing::Timing;
use body::{Bodies, Parts};
use filters::Filters;
use geometry::Geometries;
use json::Field;
use materials::Materials;
use nodes::Nodes;
use notes::Notes;

const RIGID_BODIES: &str = "KHR_physics_rigid_bodies";
const IMPLICIT_SHAPES: &str = "KHR_implicit_shapes";

/// Seconds that a glTF scene runs for, unless [`Overrides::duration`] is given: its file does not say.
pub const GLTF_DURATION: f64 = 10.0;

/// The fault is a sentence that names its place in the file.
type Outcome<T> = Result<T, String>;

pub(crate) fn is_gltf(path: &Path) -> bool {
    matches!(path.extension().unwrap_or_default().to_ascii_lowercase().to_str(), Some("gltf" | "glb"))
}

pub(crate) fn load(path: &Path, overrides: &Overrides) -> Result<Scene, Error> {
    let (duration, rate) =
        (overrides.duration.unwrap_or(GLTF_DURATION), overrides.rate.unwrap_or(Timing::DEFAULT_RATE));
    let timing = Timing::new(duration, rate).map_err(|bad| InputError::new(bad.cause))?;
    let world = overrides.applied_to(World::builder()).build()?;
    let scene = read(path, world, timing, overrides.report_touches);
    Ok(scene.map_err(|cause| InputError::new(format!("cannot read {}: {cause}", path.display())))?)
}

fn read(path: &Path, mut world: World, timing: Timing, report_touches: bool) -> Outcome<Scene> {
    let bytes = read_at_most(path, MAX_MESH_BYTES).map_err(|error| error.to_string())?;
    let document: Value =
        serde_json::from_slice(&gltf::json_of(&bytes)?).map_err(|error| format!("it is not valid JSON: {error}"))?;
    let notes = Notes::default();
    let root = Field::root(&document, &notes);
    unread::check_versions(&root)?;

    let definitions = root.extension(RIGID_BODIES)?;
    definitions.allow_only(&["physicsMaterials", "collisionFilters", "physicsJoints"])?;
    let nodes = Nodes::read(&root)?;
    let folder = path.parent().unwrap_or(path);
    let mut geometries = Geometries::read(&root, &nodes, &bytes, folder)?;
    let mut materials = Materials::read(&definitions)?;
    let filters = Filters::read(&definitions)?;
    let rules = definitions.get("physicsJoints").each(joint::Rules::read)?;

    let parts = Parts { nodes: &nodes, geometries: &geometries, materials: &materials, filters: &filters }.read()?;
    let mut bodies = Bodies::new(&nodes, &mut world, report_touches);
    bodies.add_all(parts, &mut geometries, &mut materials)?;
    joint::add_all(&nodes, &rules, &mut bodies)?;
    let (bodies, joints) = bodies.into_lists();
    let materials = materials.finish(&mut world)?;
    unread::note_animations(&root, &nodes)?;
    if bodies.is_empty() {
        root.note(format!(
            "the scene has no bodies: none of its nodes has a motion, collider or trigger of {RIGID_BODIES}"
        ));
    }

    // Buffers are inputs even if no collider needs them: the file is broken without them.
    let uris = root.get("buffers").items()?.filter_map(|buffer| buffer.get("uri").text().ok()?);
    let buffers = uris.filter_map(|uri| gltf::buffer_path(uri, folder).ok()).filter(|path| path.is_file());
    let files = [path.to_owned()].into_iter().chain(buffers).collect();
    let mut scene = Scene::new(world, timing, bodies, joints, Vec::new(), files);
    (scene.materials, scene.notes, scene.is_gltf) = (materials, notes.list(), true);
    Ok(scene)
}
