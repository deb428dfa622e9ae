//! What the user has put into a world. It is loaded through the same checks as the user's own calls.
//!
//! These types and those in them are the file format: a change to any needs a new version, and a migration.

use crate::body::{BodyId, StoredBodies};
use crate::flight::Field;
use crate::joint::StoredJoints;
use crate::ledger::Ledger;
use crate::material::Materials;
use crate::world::Clock;
use crate::{Error, Sensed, World};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    field: Field,
    sleep: bool,
    clock: Clock,
    materials: Materials,
    bodies: StoredBodies,
    joints: StoredJoints,
    touching: Vec<[BodyId; 2]>,
    sensed: Vec<Sensed>,
    ledger: Option<Box<Ledger>>,
}

impl Stored {
    pub fn of(world: &World) -> Stored {
        Stored {
            field: world.field,
            sleep: world.sleep,
            clock: world.clock,
            materials: world.materials.clone(),
            bodies: StoredBodies::of(&world.bodies),
            joints: StoredJoints::of(&world.joints),
            touching: world.touches.touching.clone(),
            sensed: world.sensors.inside.clone(),
            ledger: world.ledger.clone(),
        }
    }

    pub fn load(self) -> Result<World, Error> {
        let mut world = World::builder()
            .gravity(self.field.gravity)
            .air_density(self.field.air_density)
            .sleep(self.sleep)
            .build()?;
        self.materials.validate()?;
        world.bodies = self.bodies.load(&self.materials)?;
        world.joints = self.joints.load(&mut world.bodies)?;
        (world.clock, world.materials, world.ledger) = (self.clock, self.materials, self.ledger);
        (world.touches.touching, world.sensors.inside) = (self.touching, self.sensed);
        Ok(world)
    }
}
