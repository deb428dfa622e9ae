//! The `[material.NAME]` tables.

use std::collections::BTreeMap;

use carom::{Material, MaterialId, Spring, World};

use super::table::Table;
use crate::error::InputError;

const KEYS: &[&str] = &[
    "restitution",
    "friction",
    "static_friction",
    "tangential_restitution",
    "rolling_resistance",
    "spin_friction",
    "stiffness",
    "damping",
    "surface_velocity",
];

/// The scene's materials by name.
pub(super) type Materials<'a> = BTreeMap<&'a str, MaterialId>;

pub(super) fn read_all<'a>(root: &Table<'a>, world: &mut World) -> Result<Materials<'a>, InputError> {
    const EXAMPLE: &str = "[material.rubber]";
    let mut materials = Materials::new();
    let Some(all) = root.table("material", EXAMPLE)? else { return Ok(materials) };
    for name in all.keys() {
        if let Some(table) = all.table(name, EXAMPLE)? {
            materials.insert(name, world.add_material(read(&table)?).map_err(|error| table.blame(&error))?);
        }
    }
    Ok(materials)
}

fn read(table: &Table) -> Result<Material, InputError> {
    table.allow_only(KEYS)?;
    let mut material = Material::default();
    for (key, number) in [
        ("restitution", &mut material.restitution),
        ("friction", &mut material.friction),
        ("tangential_restitution", &mut material.tangential_restitution),
        ("rolling_resistance", &mut material.rolling_resistance),
        ("spin_friction", &mut material.spin_friction),
    ] {
        *number = table.get(key)?.unwrap_or(*number);
    }
    material.static_friction = table.get("static_friction")?;
    material.surface_velocity = table.get("surface_velocity")?.unwrap_or_default();
    material.spring = match (table.get("stiffness")?, table.get("damping")?) {
        (Some(stiffness), damping) => Some(Spring { stiffness, damping: damping.unwrap_or(0.0) }),
        (None, Some(_)) => return Err(table.error_at("damping", "`damping` needs a `stiffness` to go with it")),
        (None, None) => None,
    };
    Ok(material)
}
