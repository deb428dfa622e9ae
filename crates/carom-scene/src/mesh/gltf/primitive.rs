//! The triangles of one glTF primitive.

use carom::DVec3;
use carom::glam::DMat4;
use gltf::accessor::{DataType, Dimensions};
use gltf::buffer::View;
use gltf::mesh::Mode;
use gltf::{Accessor, Primitive, Semantic};

use crate::mesh::{MAX_MESH_BYTES, MAX_MESH_TRIANGLES, too_many_triangles};

const BEYOND_BUFFER: &str = "its data reach beyond the end of their buffer";

/// The vertices, moved to `place`, and the triangles. Points and lines give none.
pub(super) fn read(part: &Primitive, place: DMat4, buffers: &[Vec<u8>]) -> Result<(Vec<DVec3>, Vec<[u32; 3]>), String> {
    let is_surface = matches!(part.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan);
    let Some(positions) = part.get(&Semantic::Positions).filter(|_| is_surface) else { return Ok(Default::default()) };
    let reader = part.reader(|buffer| buffers.get(buffer.index()).map(Vec::as_slice));

    check(&positions, Dimensions::Vec3, &[DataType::F32])?;
    let points = reader.read_positions().ok_or(BEYOND_BUFFER)?.take(positions.count());
    let vertices: Vec<_> = points.map(|point| place.transform_point3(point.map(f64::from).into())).collect();
    let indices: Vec<u32> = match part.indices() {
        Some(indices) => {
            check(&indices, Dimensions::Scalar, &[DataType::U8, DataType::U16, DataType::U32])?;
            reader.read_indices().ok_or(BEYOND_BUFFER)?.into_u32().take(indices.count()).collect()
        }
        None => (0..vertices.len() as u32).collect(),
    };

    let windows = indices.array_windows();
    let mut triangles: Vec<[u32; 3]> = match (part.mode(), indices.as_chunks()) {
        (Mode::TriangleStrip, _) => {
            windows.enumerate().map(|(i, &[a, b, c])| if i % 2 == 0 { [a, b, c] } else { [a, c, b] }).collect()
        }
        (Mode::TriangleFan, _) => windows.map(|&[_, b, c]| [indices[0], b, c]).collect(),
        (_, (whole, [])) => whole.to_vec(),
        _ => return Err(format!("its {} corners do not make whole triangles", indices.len())),
    };
    if triangles.is_empty() {
        return Err("it has too few corners for a triangle".into());
    }
    if place.determinant() < 0.0 {
        triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
    }
    Ok((vertices, triangles))
}

/// The `gltf` crate's readers take all of this on trust, and panic if it is not so.
fn check(accessor: &Accessor, dimensions: Dimensions, types: &[DataType]) -> Result<(), String> {
    let fault = |cause: &str| Err(format!("accessor {} {cause}", accessor.index()));
    if accessor.dimensions() != dimensions || !types.contains(&accessor.data_type()) {
        return fault(&format!("must be {dimensions:?} of {types:?}"));
    }
    let is_sound = |view: View, offset: usize, item_bytes: usize| {
        let is_in_range = [offset, view.offset(), view.length()].iter().all(|&bytes| bytes as u64 <= MAX_MESH_BYTES);
        is_in_range && view.stride().is_none_or(|stride| stride >= item_bytes)
    };
    let sparse = accessor.sparse();
    let counts = [accessor.count(), sparse.as_ref().map_or(1, |sparse| sparse.count())];
    let are_views_sound = accessor.view().is_none_or(|view| is_sound(view, accessor.offset(), accessor.size()))
        && sparse.is_none_or(|sparse| {
            let (indices, values) = (sparse.indices(), sparse.values());
            is_sound(indices.view(), indices.offset(), indices.index_type().size())
                && is_sound(values.view(), values.offset(), accessor.size())
        });
    match () {
        _ if counts.contains(&0) => fault("is empty"),
        _ if counts.iter().any(|&count| count > 3 * MAX_MESH_TRIANGLES) => Err(too_many_triangles()),
        _ if !are_views_sound => fault("has an impossible offset, length or stride"),
        _ => Ok(()),
    }
}
