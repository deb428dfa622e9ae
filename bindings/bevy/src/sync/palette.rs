//! Turns the components of a material into an id.

use crate::{Friction, PhysicsMaterial, Restitution};
use carom::{Error, MaterialId, World};
use carom_balls::{Kit, Sport};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

/// The materials and presets that the plugin has put into the world, each once.
#[derive(Default)]
pub(crate) struct Palette {
    kits: HashMap<Sport, Kit>,
    /// By their numbers in print, since floats have no hash.
    materials: HashMap<String, MaterialId>,
}

impl Palette {
    pub fn kit(&mut self, world: &mut World, sport: Sport) -> Result<&Kit, Error> {
        Ok(match self.kits.entry(sport) {
            Entry::Occupied(kit) => kit.into_mut(),
            Entry::Vacant(place) => place.insert(sport.install(world)?),
        })
    }

    pub fn material(
        &mut self,
        world: &mut World,
        whole: PhysicsMaterial,
        friction: Option<&Friction>,
        restitution: Option<&Restitution>,
    ) -> Result<MaterialId, Error> {
        let base = match whole {
            PhysicsMaterial::Numbers(numbers) => self.intern(world, numbers)?,
            PhysicsMaterial::Surface(sport, name) => self.kit(world, sport)?.surface(name)?,
            PhysicsMaterial::Id(id) => id,
        };
        let mut numbers = *world.material(base)?;
        if let Some(friction) = friction {
            numbers.friction = friction.dynamic_coefficient.into();
            numbers.static_friction = friction.static_coefficient.map(f64::from);
        }
        if let Some(restitution) = restitution {
            numbers.restitution = restitution.coefficient.into();
            numbers.tangential_restitution = restitution.tangential.into();
            numbers.fast = None;
        }
        if friction.is_none() && restitution.is_none() { Ok(base) } else { self.intern(world, numbers) }
    }

    fn intern(&mut self, world: &mut World, numbers: carom::Material) -> Result<MaterialId, Error> {
        Ok(match self.materials.entry(format!("{numbers:?}")) {
            Entry::Occupied(id) => *id.get(),
            Entry::Vacant(place) => *place.insert(world.add_material(numbers)?),
        })
    }
}
