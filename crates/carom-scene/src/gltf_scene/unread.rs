//! What a file can hold beside the two extensions that bears on its motion.

use super::json::Field;
use super::nodes::Nodes;
use super::{Outcome, RIGID_BODIES};
use crate::words::quoted;

/// The names that earlier drafts had, in lower case. Their colliders are laid out otherwise.
const EARLIER_DRAFTS: [&str; 5] =
    ["khr_collision_shapes", "khr_rigid_bodies", "msft_collision_primitives", "msft_physics", "msft_rigid_bodies"];
/// The beginnings of the names of extensions that add bodies or move them.
const MOVING: [&str; 5] =
    ["OMI_physics", "OMI_collider", "KHR_interactivity", "KHR_animation_pointer", "EXT_mesh_gpu_instancing"];

pub(super) fn check_versions(root: &Field) -> Outcome<()> {
    let version = root.get("asset").get("version");
    if !version.text()?.is_some_and(|version| version.starts_with("2.")) {
        return Err(version.fault("must be \"2.0\" or a later 2.x, as in any glTF 2 file"));
    }
    for field in root.get("extensionsUsed").items()? {
        let name = field.text()?.unwrap_or_default();
        if EARLIER_DRAFTS.contains(&name.to_lowercase().as_str()) {
            let cause = format!("{} is an earlier draft; export the file again with {RIGID_BODIES}", quoted(name));
            return Err(field.fault(cause));
        }
        if MOVING.iter().any(|start| name.starts_with(start)) {
            field.note(format!("{} is not read, so what it adds or moves is not simulated", quoted(name)));
        }
    }
    Ok(())
}

pub(super) fn note_animations(root: &Field, nodes: &Nodes) -> Outcome<()> {
    for animation in root.get("animations").items()? {
        for channel in animation.get("channels").items()? {
            let target = channel.get("target").get("node").index(nodes.len(), "nodes")?;
            if let Some(node) = target.map(|index| &nodes[index]).filter(|node| node.is_live && node.bears_physics) {
                animation.note(format!("animations are not played, so this does not move {}", quoted(&node.name)));
            }
        }
    }
    Ok(())
}
