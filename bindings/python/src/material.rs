//! `carom.Material`, and the materials of a body.

use carom::{FastImpact, Material, MaterialId, Spring};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::argument::{Any, Argument, argument};
use crate::error::{Result, invalid};
use crate::output::record;
use crate::world::World;

pub fn read(material: &Argument) -> Result<Material> {
    material.require("Material")?;
    let number = |name| material.field(name)?.number();
    let (stiffness, damping) = (material.field("stiffness")?.unless_none(Argument::number)?, number("damping")?);
    if stiffness.is_none() && damping != 0.0 {
        return invalid("damping", "needs a `stiffness`");
    }
    Ok(Material {
        restitution: number("restitution")?,
        friction: number("friction")?,
        static_friction: material.field("static_friction")?.unless_none(Argument::number)?,
        tangential_restitution: number("tangential_restitution")?,
        rolling_resistance: number("rolling_resistance")?,
        spin_friction: number("spin_friction")?,
        spring: stiffness.map(|stiffness| Spring { stiffness, damping }),
        surface_velocity: material.field("surface_velocity")?.vector()?,
        fast: material.field("fast")?.unless_none(read_fast)?,
    })
}

fn read_fast(fast: &Argument) -> Result<FastImpact> {
    fast.require("FastImpact")?;
    let [speed, restitution, tangential] =
        ["speed", "restitution", "tangential_restitution"].map(|name| fast.field(name)?.number());
    Ok(FastImpact { speed: speed?, restitution: restitution?, tangential_restitution: tangential? })
}

pub fn write<'py>(py: Python<'py>, material: &Material) -> Result<Any<'py>> {
    let fast = |fast: FastImpact| record(py, "FastImpact", (fast.speed, fast.restitution, fast.tangential_restitution));
    let fields = (
        material.restitution,
        material.friction,
        material.static_friction,
        material.tangential_restitution,
        material.rolling_resistance,
        material.spin_friction,
        material.spring.map(|spring| spring.stiffness),
        material.spring.map_or(0.0, |spring| spring.damping),
        <(f64, f64, f64)>::from(material.surface_velocity),
        material.fast.map(fast).transpose()?,
    );
    record(py, "Material", fields)
}

/// A material that has been checked, and may not be in the world yet.
pub enum Wanted {
    Known(MaterialId),
    Value(Material),
    /// It comes with a preset that has not been installed.
    Surface(carom_balls::Sport, String),
}

impl World {
    /// Reads a material's name or value, and changes nothing.
    pub fn wanted_material(&self, material: &Argument) -> Result<Wanted> {
        if material.value.is_none() {
            return Ok(Wanted::Known(MaterialId::default()));
        }
        if !material.is_text() {
            let value = read(material)?;
            carom::World::new().add_material(value)?;
            return Ok(Wanted::Value(value));
        }
        let name = material.text()?;
        self.names.materials.id(&name).map(Wanted::Known).or_else(|unknown| {
            let sport = crate::preset::sport_with(&name)?.ok_or(unknown)?;
            self.check_installable(&sport.into())?;
            Ok(Wanted::Surface(sport, name))
        })
    }

    pub fn provide_material(&mut self, wanted: Wanted) -> Result<MaterialId> {
        match wanted {
            Wanted::Known(id) => Ok(id),
            Wanted::Surface(sport, name) => {
                self.provide_preset(&sport.into())?;
                self.names.materials.id(&name)
            }
            Wanted::Value(value) => {
                if let Some(&id) = self.names.unnamed.iter().rev().find(|&&id| self.engine.material(id) == Ok(&value)) {
                    return Ok(id);
                }
                let id = self.engine.add_material(value)?;
                self.names_mut().unnamed.push(id);
                self.names_mut().materials.add(id, None);
                Ok(id)
            }
        }
    }

    fn material_ids(&self, names: [&str; 2]) -> Result<[MaterialId; 2]> {
        Ok([self.names.materials.id(names[0])?, self.names.materials.id(names[1])?])
    }
}

#[pymethods]
impl World {
    /// The materials by name. It is a copy: change one with `set_material`.
    #[getter]
    fn materials<'py>(&self, py: Python<'py>) -> Result<Any<'py>> {
        let all = PyDict::new(py);
        for (id, name) in self.names.materials.iter() {
            all.set_item(name, write(py, self.engine.material(id)?)?)?;
        }
        Ok(py.import("types")?.call_method1("MappingProxyType", (all,))?)
    }

    /// Adds a material under a name, or changes it for every body that has it.
    fn set_material(&mut self, name: &str, material: &Any) -> Result<()> {
        let material = read(&argument("material", material))?;
        if let Some(id) = self.names.materials.find(name) {
            return Ok(self.engine.set_material(id, material)?);
        }
        self.names.materials.check_free(Some(name), |_| true)?;
        let id = self.engine.add_material(material)?;
        self.names_mut().materials.add(id, Some(name.into()));
        Ok(())
    }

    /// Gives the numbers with which two named materials meet, in place of their mix.
    fn set_material_pair(&mut self, first: &str, second: &str, material: &Any) -> Result<()> {
        let [a, b] = self.material_ids([first, second])?;
        Ok(self.engine.set_material_pair(a, b, read(&argument("material", material))?)?)
    }

    /// The numbers with which two named materials meet: their pair's, or else their mix.
    fn material_between<'py>(&self, py: Python<'py>, first: &str, second: &str) -> Result<Any<'py>> {
        let [a, b] = self.material_ids([first, second])?;
        write(py, &self.engine.material_between(a, b)?)
    }
}
