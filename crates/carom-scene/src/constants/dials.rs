//! The numbers of a scene that a slider can move, and the scene's text with one of them moved.

use carom::{BodyId, DVec3};
use toml_edit::{InlineTable, Item, Value};

use super::rewrite::set;
use crate::error::InputError;
use crate::scene::Scene;
use crate::words::quoted;

const AXES: [&str; 3] = ["x", "y", "z"];
const AIR_DENSITY: &str = "air_density";

impl Scene {
    /// The names and values of the numbers that bear most on a dynamic body's path: `velocity.x` to `spin.z`,
    /// `air_density`, `air.drag` and `air.lift`, and `MATERIAL.restitution` and `MATERIAL.friction`, with which it meets
    /// each material that another body has.
    pub fn dials(&self, body: BodyId) -> Vec<(String, f64)> {
        let motion = self.motion(body).into_iter().flatten();
        let motion = motion.flat_map(|(key, vector)| [0, 1, 2].map(|at| (format!("{key}.{}", AXES[at]), vector[at])));
        let others =
            || self.bodies().iter().filter(|other| other.id != body).flat_map(|other| self.world.body(other.id));
        let met =
            self.materials.iter().filter(|material| others().any(|other| other.materials().contains(&material.id)));
        let surfaces =
            met.flat_map(|material| ["restitution", "friction"].map(|key| format!("{}.{key}", material.name)));
        let constants = ["air.drag", "air.lift"].map(String::from).into_iter().chain(surfaces).filter_map(|name| {
            let value = self.constant_of(body, &name).ok()?.get(&self.world, body).ok()?;
            Some((name, value))
        });
        motion.chain([(AIR_DENSITY.into(), self.world.air_density())]).chain(constants).collect()
    }

    /// The scene's file, comments and all, with one of a body's [dials](Scene::dials) set to `value`.
    ///
    /// # Errors
    /// If the body has no such dial, or the value is out of a constant's range.
    pub fn text_with_dial(&self, body: BodyId, name: &str, value: f64) -> Result<String, InputError> {
        let no_place = || InputError::new(format!("the scene has no place for {}", quoted(name)));
        let mut motion = self.motion(body).ok_or_else(no_place)?;
        let (key, axis) = name.split_once('.').unwrap_or_default();
        let part = motion.iter().position(|motion| motion.0 == key).zip(AXES.iter().position(|&known| known == axis));
        if let Some((vector, axis)) = part {
            motion[vector].1[axis] = value;
            self.rewritten(|root| write_motion(root, self.index_of(body), motion).ok_or_else(no_place))
        } else if name == AIR_DENSITY {
            self.rewritten(|root| write_air_density(root, value).ok_or_else(no_place))
        } else {
            let (constant, mut world) = (self.constant_of(body, name)?, self.world.clone());
            constant.set(&mut world, body, value).map_err(|error| InputError::new(error.to_string()))?;
            self.rewritten(|root| self.write(root, body, constant, &world).ok_or_else(no_place))
        }
    }

    /// The name of a body's material, or of the first of them.
    pub fn material_of(&self, body: BodyId) -> Option<&str> {
        self.material_name(self.world.body(body).ok()?.materials()[0])
    }

    fn motion(&self, body: BodyId) -> Option<[(&'static str, DVec3); 2]> {
        self.world.body(body).ok().map(|body| [("velocity", body.velocity()), ("spin", body.spin())])
    }
}

/// Both are written, since a named spin would turn with the velocity.
fn write_motion(root: &mut Item, place: Option<usize>, motion: [(&str, DVec3); 2]) -> Option<()> {
    let table = root.get_mut("body")?.get_mut(place?)?.as_table_like_mut()?;
    table.remove("spin_rpm");
    motion.into_iter().for_each(|(key, vector)| set(table, key, Value::from_iter((vector + 0.0).to_array())));
    Some(())
}

fn write_air_density(root: &mut Item, density: f64) -> Option<()> {
    let world = root.as_table_mut()?.entry("world").or_insert(InlineTable::new().into());
    set(world.as_table_like_mut()?, AIR_DENSITY, density.into());
    Some(())
}
