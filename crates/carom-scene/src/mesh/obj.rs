//! Wavefront OBJ.

use std::cell::Cell;
use std::collections::BTreeSet;

use carom::DVec3;
use tobj::{LoadError, LoadOptions};

use super::{TriangleMesh, text_of};

/// What `tobj` calls faces that are in no group.
const NO_GROUP: &str = "unnamed_object";

pub(super) fn read(bytes: &[u8], mesh: &mut TriangleMesh) -> Result<(), String> {
    let text = geometry_of(&text_of(bytes));
    // Only the materials' names matter, so a library that is made of them stands in for the file's own.
    let names: BTreeSet<_> = text.lines().filter_map(|line| line.strip_prefix("usemtl ")).collect();
    let names = Vec::from_iter(names);
    let numbers = Cell::new(names.iter().enumerate().map(|(number, &name)| (name.to_owned(), number)).collect());
    let library = |_: &_| Ok((Vec::new(), numbers.take()));

    let options = LoadOptions { triangulate: true, ignore_points: true, ignore_lines: true, ..LoadOptions::default() };
    let mut unread = text.as_bytes();
    let (models, _) = tobj::load_obj_buf(&mut unread, &options, library).map_err(|error| {
        let line = text[..text.len() - unread.len()].lines().count().saturating_sub(1);
        explain(error, line, &text)
    })?;
    for model in models {
        let vertices = model.mesh.positions.as_chunks().0.iter().copied().map(DVec3::from).collect();
        let material = model.mesh.material_id.map(|number| names[number]);
        let group = Some(&*model.name).filter(|&name| name != NO_GROUP);
        mesh.append(vertices, model.mesh.indices.as_chunks().0.to_vec(), material, group)?;
    }
    Ok(())
}

/// The text without comments, colours, normals and textures, which `tobj` is strict about. Line 0 calls for the
/// library, and the others keep their numbers.
fn geometry_of(text: &str) -> String {
    let mut kept = String::from("mtllib names\n");
    for line in text.lines() {
        let mut words = line.split_whitespace().take_while(|word| !word.starts_with('#')).peekable();
        let most_words = match words.peek() {
            Some(&"v") => 4,
            Some(&"f" | &"g" | &"o" | &"usemtl") => usize::MAX,
            _ => 0,
        };
        kept += &words.take(most_words).collect::<Vec<_>>().join(" ");
        kept.push('\n');
    }
    kept
}

fn explain(error: LoadError, line: usize, text: &str) -> String {
    match error {
        LoadError::PositionParseError => format!("line {line}: a vertex must be three numbers, as in `v 0.5 1 -2`"),
        LoadError::FaceParseError => format!("line {line}: a face must be vertex numbers, as in `f 1 2 3`"),
        LoadError::MaterialParseError => format!("line {line}: `usemtl` needs a name"),
        LoadError::FaceVertexOutOfBounds => {
            format!("line {}: a face uses a vertex that no earlier line gives", first_stray_face(text).unwrap_or(line))
        }
        error => format!("line {line}: {error}"),
    }
}

/// `tobj` notices such a face only at the end of its group.
fn first_stray_face(text: &str) -> Option<usize> {
    let mut vertices = 0;
    text.lines().position(|line| {
        vertices += usize::from(line.starts_with("v "));
        let number = |corner: &str| corner.split('/').next()?.parse().ok().map(isize::unsigned_abs);
        let is_given = |corner| number(corner).is_some_and(|number| (1..=vertices).contains(&number));
        line.strip_prefix("f ").is_some_and(|corners| !corners.split(' ').all(is_given))
    })
}
