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
    ShapeType {
        name: "capsule",
        keys: &["type", "radius", "length"],
        read: |table| Ok(Shape::capsule(table.require("radius")?, table.require("length")?)),
    },
    ShapeType {
        name: "cylinder",
        keys: &["type", "radius", "length"],
        read: |table| Ok(Shape::cylinder(table.require("radius")?, table.require("length")?)),
    },
    ShapeType {
        name: "hull",
        keys: &["type", "points"],
        read: |table| Shape::hull(table.list::<DVec3>("points")?).map_err(|error| table.error(error.to_string())),
    },
    ShapeType {
        name: "mesh",
        keys: &["type", "vertices", "triangles"],
        read: |table| {
            Shape::mesh(table.list::<DVec3>("vertices")?, table.list("triangles")?)
                .map_err(|error| table.error(error.to_string()))
        },
    },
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
