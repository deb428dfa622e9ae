//! The `parts` of a compound.

use carom::glam::DVec4;
use carom::{DQuat, Pose, Shape, ShapeError};

use super::{Coated, Owner, Shapes};
use crate::error::InputError;
use crate::file::table::Table;

const KEYS: &[&str] = &["shape", "material", "position", "rotation"];

pub(super) fn read(table: &Table, owner: Owner, shapes: &mut Shapes) -> Result<Coated, InputError> {
    let tables = table.tables_like("parts", r#"parts = [{ shape = { type = "sphere", radius = 1 } }]"#)?;
    let (mut parts, mut materials) = (Vec::new(), Vec::new());
    for part in &tables {
        part.allow_only(KEYS)?;
        let coated = shapes.read(part, Owner { needs_volume: true, ..owner })?;
        parts.push((pose(part)?, coated.shape));
        // The engine flattens a compound within a compound in just this order.
        materials.extend(coated.materials);
    }
    let shape = Shape::compound(parts).map_err(|error| match error {
        ShapeError::PartKind { part } => tables[part].error("a plane or height field must be a body of its own"),
        ShapeError::Part { part, error } => tables[part].refuse(*error),
        error => table.refuse(error),
    })?;
    Ok(Coated { shape, materials })
}

fn pose(part: &Table) -> Result<Pose, InputError> {
    let rotation = DVec4::from(part.get("rotation")?.unwrap_or(DQuat::IDENTITY)).try_normalize();
    let no_rotation = || part.error_at("rotation", "`rotation` must be a finite quaternion other than zero");
    Ok(Pose::new(part.get("position")?.unwrap_or_default(), DQuat::from_vec4(rotation.ok_or_else(no_rotation)?)))
}
