//! glTF 2, as text or GLB: the meshes of the default scene, where its nodes put them.

mod buffers;
mod primitive;

use std::collections::HashSet;
use std::path::Path;

use carom::glam::{DMat4, Mat4};
use gltf::{Document, Gltf};

use super::{MAX_MESH_TRIANGLES, TriangleMesh, too_many_triangles};

/// Extensions that change where the triangles are. The others are about looks, sound or physics.
const GEOMETRY_EXTENSIONS: &[&str] = &[
    "KHR_draco_mesh_compression",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "EXT_meshopt_compression",
    "EXT_mesh_gpu_instancing",
];
const GLB_HEADER_BYTES: u32 = 12;
/// Each use of a mesh copies its names.
const MAX_NAME_BYTES: usize = 1024;

pub(super) fn read(bytes: &[u8], folder: &Path, mesh: &mut TriangleMesh) -> Result<(), String> {
    let Gltf { document, blob } = parse(bytes)?;
    let buffers = buffers::read_all(&document, blob, folder, &mut mesh.files)?;
    let scene = document.default_scene().or_else(|| document.scenes().next()).ok_or("it holds no scene")?;

    let mut waiting: Vec<_> = scene.nodes().map(|node| (node, DMat4::IDENTITY)).collect();
    waiting.reverse();
    let (mut seen, mut primitives) = (HashSet::new(), 0);
    while let Some((node, parent)) = waiting.pop() {
        if !seen.insert(node.index()) {
            return Err(format!("node {} has two parents, or is its own ancestor", node.index()));
        }
        let place = parent * Mat4::from_cols_array_2d(&node.transform().matrix()).as_dmat4();
        let children: Vec<_> = node.children().collect();
        waiting.extend(children.into_iter().rev().map(|child| (child, place)));
        let Some(model) = node.mesh() else { continue };
        primitives += model.primitives().len();
        if primitives > MAX_MESH_TRIANGLES {
            return Err(too_many_triangles());
        }
        for part in model.primitives() {
            let names = [part.material().name(), node.name().or(model.name())];
            let [material, group] = names.map(|name| name.filter(|name| name.len() <= MAX_NAME_BYTES));
            primitive::read(&part, place, &buffers)
                .and_then(|(vertices, triangles)| mesh.append(vertices, triangles, material, group))
                .map_err(|cause| format!("mesh {}, primitive {}: {cause}", model.index(), part.index()))?;
        }
    }
    Ok(())
}

/// The `gltf` crate would panic on the two faults that are looked for by hand.
fn parse(bytes: &[u8]) -> Result<Gltf, String> {
    if let [b'g', b'l', b'T', b'F', _, _, _, _, a, b, c, d, ..] = *bytes
        && u32::from_le_bytes([a, b, c, d]) < GLB_HEADER_BYTES
    {
        return Err("the GLB header gives an impossible length".into());
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes).map_err(invalid)?;
    let mut json = document.into_json();
    if let Some(name) = json.extensions_required.drain(..).find(|name| GEOMETRY_EXTENSIONS.contains(&name.as_str())) {
        return Err(format!("it needs the extension {name}; export it without"));
    }
    let mut attributes = json.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|part| part.attributes.values());
    if let Some(index) = attributes.find(|index| index.value() >= json.accessors.len()) {
        return Err(format!("a mesh uses accessor {index}, but there are only {}", json.accessors.len()));
    }
    Ok(Gltf { document: Document::from_json(json).map_err(invalid)?, blob })
}

fn invalid(error: gltf::Error) -> String {
    match error {
        gltf::Error::Validation(faults) if !faults.is_empty() => format!("{}: {}", faults[0].0, faults[0].1),
        error => format!("it is not valid glTF: {error}"),
    }
}
