//! The `[[body]]` tables.

use std::collections::HashSet;

use carom::{Air, Body, BodyKind, DVec3, World};

use super::shape::Shapes;
use super::table::Table;
use crate::error::InputError;
use crate::scene::NamedBody;
use crate::words::quoted;

const KEYS: &[&str] = &[
    "name",
    "kind",
    "shape",
    "material",
    "mass",
    "density",
    "inertia_factor",
    "inertia",
    "position",
    "rotation",
    "velocity",
    "spin",
    "air",
];
const AIR_KEYS: &[&str] = &["drag", "lift"];
const KINDS: [(&str, BodyKind); 3] =
    [("dynamic", BodyKind::Dynamic), ("static", BodyKind::Static), ("kinematic", BodyKind::Kinematic)];

pub(super) fn read_all(root: &Table, shapes: &mut Shapes, world: &mut World) -> Result<Vec<NamedBody>, InputError> {
    let mut names = HashSet::new();
    let mut bodies = Vec::new();
    for table in root.tables("body")? {
        table.allow_only(KEYS)?;
        let name = name(&table, bodies.len())?;
        if !names.insert(name.clone()) {
            return Err(table.error_at("name", format!("an earlier body is already called {}", quoted(&name))));
        }
        let kind = table.choice("kind", "kind", &KINDS)?.unwrap_or_default();
        let id = world.add(read(&table, kind, shapes)?).map_err(|error| table.blame(&error))?;
        bodies.push(NamedBody { name, id, kind });
    }
    if bodies.is_empty() {
        return Err(root.error("the scene has no bodies").with_help("each is a table headed [[body]]"));
    }
    Ok(bodies)
}

fn name(table: &Table, index: usize) -> Result<String, InputError> {
    match table.get::<&str>("name")? {
        None => Ok(format!("body{}", index + 1)),
        Some(name) if name.trim().is_empty() || name.contains(char::is_control) => {
            Err(table.error_at("name", "a name must be one line of printable text, and not blank"))
        }
        Some(name) => Ok(name.to_owned()),
    }
}

fn read(table: &Table, kind: BodyKind, shapes: &mut Shapes) -> Result<Body, InputError> {
    table.forbid_both("mass", "density")?;
    table.forbid_both("inertia_factor", "inertia")?;

    let mut body = shapes.body(table, kind)?;
    body = table.set("mass", body, Body::mass)?;
    body = table.set("density", body, Body::density)?;
    body = table.set("inertia_factor", body, Body::inertia_factor)?;
    body = table.set::<_, DVec3>("inertia", body, Body::inertia)?;
    body = table.set::<_, DVec3>("position", body, Body::position)?;
    body = table.set("rotation", body, Body::rotation)?;
    body = table.set::<_, DVec3>("velocity", body, Body::velocity)?;
    body = table.set::<_, DVec3>("spin", body, Body::spin)?;
    if let Some(air) = table.table("air", "air = { drag = 0.5, lift = 0.3 }")? {
        air.allow_only(AIR_KEYS)?;
        body = body.air(Air { drag: air.get("drag")?.unwrap_or(0.0), lift: air.get("lift")?.unwrap_or(0.0) });
    }
    Ok(body)
}
