//! The `[material.NAME]` and `[[pair]]` tables.

use std::collections::{BTreeMap, BTreeSet};

use carom::{DVec3, Material, MaterialId, Spring, World};

use super::table::Table;
use crate::error::InputError;
use crate::words::{quoted, suggestion};

/// The keys that a material and a pair both have.
const CONTACT_KEYS: &[&str] = &[
    "restitution",
    "friction",
    "static_friction",
    "tangential_restitution",
    "rolling_resistance",
    "spin_friction",
    "stiffness",
    "damping",
];

/// The scene's materials by name.
pub(super) struct Materials<'a>(BTreeMap<&'a str, MaterialId>);

impl Materials<'_> {
    /// The material called `name`, which is the value of `key`.
    pub fn find(&self, table: &Table, key: &str, name: &str) -> Result<MaterialId, InputError> {
        self.lookup(name, |cause| table.error_at(key, cause))
    }

    /// The materials that are listed under `key`.
    pub fn find_all(&self, table: &Table, key: &str) -> Result<Vec<MaterialId>, InputError> {
        let names = table.list(key)?.into_iter().enumerate();
        names.map(|(index, name)| self.lookup(name, |cause| table.error_at_item(key, index, cause))).collect()
    }

    fn lookup(&self, name: &str, place: impl FnOnce(String) -> InputError) -> Result<MaterialId, InputError> {
        self.0.get(name).copied().ok_or_else(|| {
            let known: Vec<_> = self.0.keys().copied().collect();
            place(format!("unknown material {}", quoted(name))).with_help(suggestion(name, "material", &known))
        })
    }
}

pub(super) fn read_all<'a>(root: &Table<'a>, world: &mut World) -> Result<Materials<'a>, InputError> {
    const EXAMPLE: &str = "[material.rubber]";
    let mut materials = Materials(BTreeMap::new());
    let all = root.table("material", EXAMPLE)?.unwrap_or_else(|| root.without_keys());
    for name in all.keys() {
        if let Some(table) = all.table(name, EXAMPLE)? {
            table.allow_only(&[CONTACT_KEYS, &["surface_velocity"]].concat())?;
            let surface_velocity = table.get("surface_velocity")?.unwrap_or_default();
            let material = read(&table, Material { surface_velocity, ..Material::default() })?;
            materials.0.insert(name, world.add_material(material).map_err(|error| table.blame(&error))?);
        }
    }
    read_pairs(root, &materials, world)?;
    Ok(materials)
}

fn read_pairs(root: &Table, materials: &Materials, world: &mut World) -> Result<(), InputError> {
    let mut seen = BTreeSet::new();
    for table in root.tables("pair")? {
        table.allow_only(&[&["materials"], CONTACT_KEYS].concat())?;
        let [a, b] = materials.find_all(&table, "materials")?[..] else {
            return Err(table.error_at("materials", "`materials` must be two names"));
        };
        if !seen.insert([a.min(b), a.max(b)]) {
            return Err(table.error_at("materials", "an earlier pair is of the same two materials"));
        }
        let numbers = |id| world.material(id).map_err(|error| table.blame(&error));
        let unpaired = if a == b { *numbers(a)? } else { numbers(a)?.mix(numbers(b)?) };
        let pair = read(&table, Material { surface_velocity: DVec3::ZERO, ..unpaired })?;
        world.set_material_pair(a, b, pair).map_err(|error| table.blame(&error))?;
    }
    Ok(())
}

/// `material`, with the numbers that the table gives in place of its own.
fn read(table: &Table, mut material: Material) -> Result<Material, InputError> {
    for (key, number) in [
        ("restitution", &mut material.restitution),
        ("friction", &mut material.friction),
        ("tangential_restitution", &mut material.tangential_restitution),
        ("rolling_resistance", &mut material.rolling_resistance),
        ("spin_friction", &mut material.spin_friction),
    ] {
        *number = table.get(key)?.unwrap_or(*number);
    }
    // Static friction follows a friction that is given, in a pair as in a material.
    if table.has("friction") || table.has("static_friction") {
        material.static_friction = table.get("static_friction")?;
    }
    let stiffness = table.get("stiffness")?.or(material.spring.map(|spring| spring.stiffness));
    let damping = table.get("damping")?.or(material.spring.map(|spring| spring.damping));
    if stiffness.is_none() && damping.is_some() {
        return Err(table.error_at("damping", "`damping` needs a `stiffness` to go with it"));
    }
    material.spring = stiffness.map(|stiffness| Spring { stiffness, damping: damping.unwrap_or(0.0) });
    Ok(material)
}
