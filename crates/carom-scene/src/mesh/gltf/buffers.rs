//! The binary data of a glTF file.

use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use gltf::Document;
use gltf::buffer::Source;
use percent_encoding::percent_decode_str;

use crate::mesh::{MAX_MESH_BYTES, read_file};
use crate::words::quoted;

/// Each buffer's bytes. The files that hold them are added to `files`.
pub(super) fn read_all(
    document: &Document,
    mut blob: Option<Vec<u8>>,
    folder: &Path,
    files: &mut Vec<PathBuf>,
) -> Result<Vec<Vec<u8>>, String> {
    let (mut buffers, mut total) = (Vec::new(), 0);
    for buffer in document.buffers() {
        let bytes = match buffer.source() {
            Source::Bin => blob.take().ok_or_else(|| "it has no `uri`, and no GLB chunk holds it".into()),
            Source::Uri(uri) => fetch(uri, folder, files),
        };
        let bytes = bytes.map_err(|cause| format!("buffer {}: {cause}", buffer.index()))?;
        total += bytes.len() as u64;
        if total > MAX_MESH_BYTES {
            return Err(format!("its buffers are larger than the limit of {} MiB", MAX_MESH_BYTES >> 20));
        }
        buffers.push(bytes);
    }
    Ok(buffers)
}

fn fetch(uri: &str, folder: &Path, files: &mut Vec<PathBuf>) -> Result<Vec<u8>, String> {
    if let Some(data) = uri.strip_prefix("data:") {
        let (_, digits) = data.split_once(";base64,").ok_or("a data URI must be in base64")?;
        return BASE64_STANDARD.decode(digits).map_err(|error| format!("bad base64: {error}"));
    }
    let path = path_of(uri, folder)?;
    let bytes = read_file(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    files.push(path);
    Ok(bytes)
}

/// The file that a buffer's `uri` names.
pub(crate) fn path_of(uri: &str, folder: &Path) -> Result<PathBuf, String> {
    let name = percent_decode_str(uri).decode_utf8_lossy();
    if name.contains(':') || name.starts_with(['/', '\\']) {
        return Err(format!("{} is neither a relative path nor a data URI", quoted(uri)));
    }
    Ok(folder.join(&*name))
}
