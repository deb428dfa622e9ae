//! STL, binary and text.

use std::io::{self, Cursor};

use carom::DVec3;

use super::{TriangleMesh, text_of};

const TITLE_BYTES: usize = 80;
const FACET_BYTES: u64 = 50;
const FACET_LINES: usize = 7;

pub(super) fn read(bytes: &[u8], mesh: &mut TriangleMesh) -> Result<(), String> {
    // Many binary files begin with "solid" too, so only their length tells them from text.
    if let Some((count, facets)) = bytes.get(TITLE_BYTES..).and_then(<[u8]>::split_first_chunk)
        && facets.len() as u64 >= FACET_BYTES * u64::from(u32::from_le_bytes(*count))
    {
        let untitled = [&[0; TITLE_BYTES], &bytes[TITLE_BYTES..]].concat();
        let mut corners = Vec::new();
        read_corners(&untitled, &mut corners).map_err(|error| error.to_string())?;
        return append(corners, None, mesh);
    }
    let text = text_of(bytes);
    if text.contains('\0') {
        return Err("this binary STL file is cut short: it has fewer triangles than it says".into());
    }
    let lines: Vec<_> = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect();
    lines.split_inclusive(|(_, line)| after("endsolid", line).is_some()).try_for_each(|solid| read_solid(solid, mesh))
}

/// `stl_io` reads one solid, in lower case, and refuses the normals of NaN that some programs give to slivers.
fn read_solid(lines: &[(usize, &str)], mesh: &mut TriangleMesh) -> Result<(), String> {
    let (number, heading) = lines[0];
    let name = after("solid", heading).ok_or_else(|| format!("line {number}: expected `solid`"))?;
    let mut text = String::from("solid \n");
    for (_, line) in &lines[1..] {
        text += &after("facet", line).map_or_else(|| line.to_ascii_lowercase(), |_| "facet normal 0 0 0".into());
        text.push('\n');
    }
    let mut corners = Vec::new();
    read_corners(text.as_bytes(), &mut corners).map_err(|error| {
        let (number, _) = lines[(1 + corners.len() / 3 * FACET_LINES).min(lines.len() - 1)];
        format!("the facet at line {number}: {:.200}", error.to_string())
    })?;
    append(corners, Some(name), mesh)
}

/// The rest of a line that begins with `keyword`.
fn after<'a>(keyword: &str, line: &'a str) -> Option<&'a str> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    word.eq_ignore_ascii_case(keyword).then(|| rest.trim())
}

fn read_corners(bytes: &[u8], corners: &mut Vec<DVec3>) -> io::Result<()> {
    for facet in stl_io::create_stl_reader(&mut Cursor::new(bytes))? {
        corners.extend(facet?.vertices.map(|corner| DVec3::from(corner.0.map(f64::from))));
    }
    Ok(())
}

fn append(corners: Vec<DVec3>, name: Option<&str>, mesh: &mut TriangleMesh) -> Result<(), String> {
    let triangles = (0..corners.len() as u32).step_by(3).map(|first| [first, first + 1, first + 2]).collect();
    mesh.append(corners, triangles, None, name)
}
