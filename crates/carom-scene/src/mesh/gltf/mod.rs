//! glTF 2, as text or GLB: the meshes of the default scene, where its nodes put them.

mod buffers;
mod primitive;

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use carom::glam::{DMat4, Mat4};
use gltf::{Document, Glb, Gltf};

use super::{MAX_MESH_TRIANGLES, TriangleMesh, too_many_triangles};
pub(crate) use buffers::path_of as buffer_path;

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

/// The meshes of a file, with their data.
pub(crate) struct Models {
    document: Document,
    buffers: Vec<Vec<u8>>,
}

impl Models {
    /// The files that hold buffers are added to `files`.
    pub fn read(bytes: &[u8], folder: &Path, files: &mut Vec<PathBuf>) -> Result<Self, String> {
        let Gltf { document, blob } = parse(bytes)?;
        let buffers = buffers::read_all(&document, blob, folder, files)?;
        Ok(Self { document, buffers })
    }

    /// Adds the mesh with this `index`, moved to `place` by a node of this name.
    pub fn append(
        &self,
        index: usize,
        place: DMat4,
        node: Option<&str>,
        mesh: &mut TriangleMesh,
    ) -> Result<(), String> {
        let model = self.document.meshes().nth(index).ok_or_else(|| format!("there is no mesh {index}"))?;
        for part in model.primitives() {
            let names = [part.material().name(), node.or(model.name())];
            let [material, group] = names.map(|name| name.filter(|name| name.len() <= MAX_NAME_BYTES));
            primitive::read(&part, place, &self.buffers)
                .and_then(|(vertices, triangles)| mesh.append(vertices, triangles, material, group))
                .map_err(|cause| format!("mesh {index}, primitive {}: {cause}", part.index()))?;
        }
        Ok(())
    }
}

pub(super) fn read(bytes: &[u8], folder: &Path, mesh: &mut TriangleMesh) -> Result<(), String> {
    let models = Models::read(bytes, folder, &mut mesh.files)?;
    let document = &models.document;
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
        models.append(model.index(), place, node.name(), mesh)?;
    }
    Ok(())
}

/// The JSON of a file in either form.
pub(crate) fn json_of(bytes: &[u8]) -> Result<Cow<'_, [u8]>, String> {
    let bytes = checked(bytes)?;
    if bytes.starts_with(b"glTF") { Ok(Glb::from_slice(bytes).map_err(invalid)?.json) } else { Ok(bytes.into()) }
}

/// Without a byte-order mark. The `gltf` crate would panic on a length that leaves no room for the header.
fn checked(bytes: &[u8]) -> Result<&[u8], String> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match *bytes {
        [b'g', b'l', b'T', b'F', _, _, _, _, a, b, c, d, ..] if u32::from_le_bytes([a, b, c, d]) < GLB_HEADER_BYTES => {
            Err("the GLB header gives an impossible length".into())
        }
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Err("it is UTF-16, but glTF must be UTF-8".into()),
        _ => Ok(bytes),
    }
}

/// The `gltf` crate would panic on an accessor that is not there.
fn parse(bytes: &[u8]) -> Result<Gltf, String> {
    let bytes = checked(bytes)?;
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
