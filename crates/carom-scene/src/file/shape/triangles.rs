//! Hulls, meshes and height fields.

use carom::{DVec3, Shape};

use super::mesh_file::Use;
use super::{Coated, Owner, Shapes};
use crate::error::InputError;
use crate::file::table::Table;
use crate::mesh::Region;
use crate::words::quoted;

pub(super) fn hull(table: &Table, owner: Owner, shapes: &mut Shapes) -> Result<Coated, InputError> {
    let shape = if is_from_file(table, &["points"])? {
        shapes.files.load(table, Use::Hull)?.shape.clone()
    } else {
        Shape::hull(table.list::<DVec3>("points")?).map_err(|error| table.refuse(error))?
    };
    Ok(Coated::whole(shape, owner.material))
}

pub(super) fn mesh(table: &Table, owner: Owner, shapes: &mut Shapes) -> Result<Coated, InputError> {
    if owner.needs_volume && table.has("materials") {
        let cause = "a mesh that is dynamic or in a compound is cut into convex pieces, which have one material";
        return Err(table.error_at("materials", cause).with_help("make a compound with a part for each material"));
    }
    if is_from_file(table, &["vertices", "triangles"])? {
        let loaded = shapes.files.load(table, if owner.needs_volume { Use::Solid } else { Use::Surface })?;
        return coat_by_name(table, Coated::whole(loaded.shape.clone(), owner.material), &loaded.regions, shapes);
    }
    let (vertices, triangles) = (table.list::<DVec3>("vertices")?, table.list("triangles")?);
    let shape =
        if owner.needs_volume { Shape::decomposed(vertices, triangles) } else { Shape::mesh(vertices, triangles) };
    coat_in_order(table, shape.map_err(|error| table.refuse(error))?, owner, shapes)
}

pub(super) fn height_field(table: &Table, owner: Owner, shapes: &mut Shapes) -> Result<Coated, InputError> {
    let rows: Vec<Vec<f64>> = table.list("heights")?;
    let columns = rows.first().map_or(0, Vec::len);
    if let Some(odd) = rows.iter().position(|row| row.len() != columns) {
        let cause = format!("this row has {} heights, but the first has {columns}", rows[odd].len());
        return Err(table.error_at_item("heights", odd, cause));
    }
    let shape = Shape::height_field(rows.concat(), columns, table.require("spacing")?);
    coat_in_order(table, shape.map_err(|error| table.refuse(error))?, owner, shapes)
}

/// Refuses a mixture of a file's keys and the `inline` ones.
fn is_from_file(table: &Table, inline: &[&str]) -> Result<bool, InputError> {
    inline.iter().try_for_each(|key| table.forbid_both("file", key))?;
    if table.has("file") {
        return Ok(true);
    }
    if !table.has(inline[0]) {
        return Err(table.error(format!("this shape needs `{}` or `file`", inline[0])));
    }
    match ["scale", "up"].into_iter().find(|key| table.has(key)) {
        Some(key) => Err(table.error_at(key, format!("`{key}` goes only with `file`"))),
        None => Ok(false),
    }
}

/// `materials` as a list, with a name for each triangle.
fn coat_in_order(table: &Table, shape: Shape, owner: Owner, shapes: &Shapes) -> Result<Coated, InputError> {
    if !table.has("materials") {
        return Ok(Coated::whole(shape, owner.material));
    }
    let materials = shapes.materials.find_all(table, "materials")?;
    if materials.len() != shape.part_count() {
        let (names, triangles) = (materials.len(), shape.part_count());
        let cause = format!("`materials` must have a name for each of the {triangles} triangles, but has {names}");
        return Err(table.error_at("materials", cause));
    }
    Ok(Coated { shape, materials })
}

/// `materials` as a table, from the mesh file's names to the scene's.
fn coat_by_name(table: &Table, mut coated: Coated, regions: &[Region], shapes: &Shapes) -> Result<Coated, InputError> {
    let Some(renames) = table.table("materials", r#"materials = { NameInFile = "ice" }"#)? else { return Ok(coated) };
    let mut known: Vec<_> = regions.iter().flat_map(names).collect();
    known.sort_unstable();
    known.dedup();
    for name in renames.keys() {
        if known.is_empty() {
            return Err(
                renames.error_at(name, format!("the file has no {}: it names no materials or groups", quoted(name)))
            );
        }
        if known.binary_search(&name).is_err() {
            return Err(renames.unknown(name, name, "material or group of the file", &known));
        }
        shapes.materials.find(&renames, name, renames.require(name)?)?;
    }
    for region in regions {
        if let Some(name) = names(region).find(|name| renames.has(name)) {
            let material = shapes.materials.find(&renames, name, renames.require(name)?)?;
            coated.materials[region.triangles.clone()].fill(material);
        }
    }
    Ok(coated)
}

/// The material's name comes first, since it goes before the group's.
fn names(region: &Region) -> impl Iterator<Item = &str> {
    [&region.material, &region.group].into_iter().flatten().map(String::as_str)
}
