//! A body's `shape`.

use carom::{DVec3, Shape};

use super::table::Table;
use crate::error::InputError;

/// One value of `type`: its keys, and how to read them.
struct ShapeType {
    name: &'static str,
    keys: &'static [&'static str],
    read: fn(&Table) -> Result<Shape, InputError>,
}

const TYPES: &[ShapeType] = &[
    ShapeType { name: "sphere", keys: &["type", "radius"], read: |table| Ok(Shape::sphere(table.require("radius")?)) },
    ShapeType {
        name: "box",
        keys: &["type", "size"],
        read: |table| Ok(Shape::cuboid(table.require::<DVec3>("size")?)),
    },
    ShapeType { name: "plane", keys: &["type"], read: |_| Ok(Shape::plane()) },
];

const EXAMPLE: &str = r#"shape = { type = "sphere", radius = 0.02 }"#;

pub(super) fn read(body: &Table) -> Result<Shape, InputError> {
    let missing = || body.error("this body has no `shape`").with_help(format!("give it one, as in {EXAMPLE}"));
    let table = body.table("shape", EXAMPLE)?.ok_or_else(missing)?;
    if table.get::<&str>("type")?.is_none() {
        // A misspelt `type` is better reported as such than as a missing one.
        let mut keys: Vec<_> = TYPES.iter().flat_map(|shape| shape.keys).copied().collect();
        keys.sort_unstable();
        keys.dedup();
        table.allow_only(&keys)?;
    }
    let name = table.require("type")?;
    let Some(shape) = TYPES.iter().find(|shape| shape.name == name) else {
        let known: Vec<_> = TYPES.iter().map(|shape| shape.name).collect();
        return Err(table.unknown("type", name, "shape type", &known));
    };
    table.allow_only(shape.keys)?;
    (shape.read)(&table)
}
