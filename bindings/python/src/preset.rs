//! `carom.Preset`: real balls and their surfaces.

use carom_balls::Sport;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::air::Airflow;
use crate::argument::{Any, Argument, argument, choice};
use crate::error::{Result, invalid};
use crate::material;
use crate::output::record;
use crate::world::World;

/// The ball's own material goes by this, as if it were a surface.
const BALL: &str = "ball";

/// A preset with names that need not be the engine's own.
pub struct Preset {
    name: String,
    surfaces: Vec<String>,
    pub numbers: carom_balls::Preset,
    /// Whether it was given by value, so that its numbers are asked for.
    is_custom: bool,
}

impl From<Sport> for Preset {
    fn from(sport: Sport) -> Preset {
        let numbers = sport.preset();
        let surfaces = numbers.surfaces.iter().map(|surface| surface.0.into()).collect();
        Preset { name: sport.name().into(), surfaces, numbers, is_custom: false }
    }
}

fn sport(argument: &str, name: &str) -> Result<Sport> {
    choice(argument, name, &Sport::ALL.iter().map(|&sport| (sport.name(), sport)).collect::<Vec<_>>())
}

/// The sport that has a material such as `tennis.clay`.
pub fn sport_with(material: &str) -> Result<Option<Sport>> {
    let prefix = material.split('.').next();
    let Some(&sport) = Sport::ALL.iter().find(|sport| Some(sport.name()) == prefix) else { return Ok(None) };
    let names = Preset::from(sport).material_names();
    choice("material", material, &names.iter().map(|name| (name.as_str(), Some(sport))).collect::<Vec<_>>())
}

impl Preset {
    /// From a sport's name or a `carom.Preset`.
    pub fn read(preset: &Argument) -> Result<Preset> {
        if preset.is_text() {
            return Ok(sport(preset.name, &preset.text()?)?.into());
        }
        preset.require("Preset")?;
        let entries = preset.field("surfaces")?.entries()?;
        let surfaces: Vec<_> = entries.iter().map(|[name, _]| name.text()).collect::<Result<_>>()?;
        if surfaces.iter().any(|name| name == BALL) {
            return invalid("surfaces", format!("cannot have one called {BALL:?}, which is the ball's own material"));
        }
        let numbers = carom_balls::Preset {
            mass: preset.field("mass")?.number()?,
            radius: preset.field("radius")?.number()?,
            inertia_factor: preset.field("inertia_factor")?.number()?,
            aerodynamics: Airflow::read(&preset.field("air")?)?.into_curves(),
            material: material::read(&preset.field("material")?)?,
            surfaces: entries.iter().map(|[_, numbers]| Ok(("", material::read(numbers)?))).collect::<Result<_>>()?,
        };
        numbers.clone().install(&mut carom::World::new())?;
        Ok(Preset { name: preset.field("name")?.text()?, surfaces, numbers, is_custom: true })
    }

    pub fn ball_material(&self) -> String {
        format!("{}.{BALL}", self.name)
    }

    /// The ball's is the first.
    fn material_names(&self) -> Vec<String> {
        let surfaces = self.surfaces.iter().map(|surface| format!("{}.{surface}", self.name));
        [self.ball_material()].into_iter().chain(surfaces).collect()
    }
}

impl World {
    /// Refuses a preset whose names are taken, unless by that preset.
    pub fn check_installable(&self, preset: &Preset) -> Result<()> {
        let ids: Vec<_> = preset.material_names().iter().map(|name| self.names.materials.find(name)).collect();
        if ids.iter().all(Option::is_none) {
            return Ok(());
        }
        let has_its_numbers = |ids: Vec<_>| {
            let pairs = ids[1..].iter().map(|&surface| self.engine.material_pair(ids[0], surface));
            self.engine.material(ids[0]) == Ok(&preset.numbers.material)
                && pairs.eq(preset.numbers.surfaces.iter().map(|surface| Some(&surface.1)))
        };
        match ids.into_iter().collect::<Option<Vec<_>>>() {
            Some(_) if !preset.is_custom => Ok(()),
            Some(ids) if has_its_numbers(ids.clone()) => Ok(()),
            _ => invalid("preset", format!("needs another name: the world has other materials of {:?}", preset.name)),
        }
    }

    pub fn provide_preset(&mut self, preset: &Preset) -> Result<()> {
        if self.names.materials.find(&preset.ball_material()).is_none() {
            let (kit, names) = (preset.numbers.clone().install(&mut self.engine)?, self.names_mut());
            let ids = [kit.material].into_iter().chain(kit.surfaces.iter().map(|surface| surface.1));
            ids.zip(preset.material_names()).for_each(|(id, name)| names.materials.add(id, Some(name)));
            names.airs.push(kit.aerodynamics);
        }
        Ok(())
    }
}

#[pymethods]
impl World {
    /// Adds a preset's materials, under names such as "tennis.ball" and "tennis.clay", and fills a vacuum with air.
    ///
    /// `add_ball` does this too, and so does naming a sport's material in `add`.
    fn install(&mut self, preset: &Any) -> Result<()> {
        let preset = Preset::read(&argument("preset", preset))?;
        self.check_installable(&preset)?;
        self.provide_preset(&preset)
    }
}

/// The numbers of a sport's ball and surfaces. Change them with `dataclasses.replace`.
#[pyfunction]
pub fn preset<'py>(py: Python<'py>, name: &str) -> Result<Any<'py>> {
    let (numbers, surfaces) = (sport("name", name)?.preset(), PyDict::new(py));
    for (name, numbers) in &numbers.surfaces {
        surfaces.set_item(name, material::write(py, numbers)?)?;
    }
    let (air, own) = (Airflow::Curves(numbers.aerodynamics).write(py)?, material::write(py, &numbers.material)?);
    record(py, "Preset", (name, numbers.mass, numbers.radius, numbers.inertia_factor, air, own, surfaces))
}

/// The names of the sports that have a preset.
#[pyfunction]
pub fn sports() -> Vec<&'static str> {
    Sport::ALL.iter().map(|sport| sport.name()).collect()
}
