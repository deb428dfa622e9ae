//! The world: what users hold.

mod builder;
mod step;

pub use builder::WorldBuilder;

use crate::body::{Bodies, Body, BodyId, BodyMut, BodyRef};
use crate::broad::BroadPhase;
use crate::error::{self, Error};
use crate::event::{Impact, Stats};
use crate::flight::{Field, Flights};
use crate::impact::Outcome;
use crate::island::Islands;
use crate::material::{Material, MaterialId, Materials};
use crate::narrow::NarrowPhase;
use crate::workers::Pool;
use fearless_simd::Level;
use glam::DVec3;
use std::fmt;
use step::{Clock, Scratch};

/// Bodies, and everything that acts on them.
///
/// Units are SI, and Y is up unless you point gravity elsewhere. The same calls give the same bits on every
/// CPU and for any number of threads, and a clone goes on exactly as its original does.
#[derive(Clone)]
pub struct World {
    bodies: Bodies,
    materials: Materials,
    field: Field,
    clock: Clock,
    flights: Flights,
    broad: BroadPhase,
    narrow: NarrowPhase,
    islands: Islands,
    outcome: Outcome,
    level: Level,
    pool: Pool,
    scratch: Scratch,
}

impl World {
    /// An empty world with Earth's gravity and no air.
    pub fn new() -> World {
        World::builder().build().expect("the default settings are valid")
    }

    /// For a world with other settings.
    pub fn builder() -> WorldBuilder {
        WorldBuilder::default()
    }

    fn empty(level: Level, pool: Pool) -> World {
        World {
            bodies: Bodies::default(),
            materials: Materials::default(),
            field: Field { gravity: DVec3::ZERO, air_density: 0.0 },
            clock: Clock::default(),
            flights: Flights::default(),
            broad: BroadPhase::default(),
            narrow: NarrowPhase::default(),
            islands: Islands::default(),
            outcome: Outcome::default(),
            level,
            pool,
            scratch: Scratch::default(),
        }
    }

    /// Checks a material and returns the id by which bodies use it.
    pub fn add_material(&mut self, material: Material) -> Result<MaterialId, Error> {
        self.materials.add(material)
    }

    /// The numbers of a material.
    pub fn material(&self, id: MaterialId) -> Result<&Material, Error> {
        self.materials.get(id)
    }

    /// Checks a body and adds it.
    pub fn add(&mut self, body: Body) -> Result<BodyId, Error> {
        self.materials.get(body.material)?;
        self.bodies.add(&body)
    }

    /// Removes a body. Its id is stale from then on.
    pub fn remove(&mut self, id: BodyId) -> Result<(), Error> {
        self.bodies.remove(id)
    }

    /// A body, to read.
    pub fn body(&self, id: BodyId) -> Result<BodyRef<'_>, Error> {
        Ok(BodyRef { slot: self.bodies.slot(id)?, bodies: &self.bodies })
    }

    /// A body, to change or to push.
    pub fn body_mut(&mut self, id: BodyId) -> Result<BodyMut<'_>, Error> {
        Ok(BodyMut { slot: self.bodies.slot(id)?, bodies: &mut self.bodies, materials: &self.materials })
    }

    /// Every body.
    pub fn body_ids(&self) -> impl Iterator<Item = BodyId> {
        self.bodies.ids()
    }

    /// How many bodies there are.
    pub fn body_count(&self) -> usize {
        self.bodies.count()
    }

    /// In m/s².
    pub fn gravity(&self) -> DVec3 {
        self.field.gravity
    }

    /// Changes gravity, from the next step on.
    pub fn set_gravity(&mut self, gravity: impl Into<DVec3>) -> Result<(), Error> {
        self.field.gravity = error::vector("gravity", gravity.into())?;
        Ok(())
    }

    /// In kg/m³.
    pub fn air_density(&self) -> f64 {
        self.field.air_density
    }

    /// Changes the density of the air, from the next step on.
    pub fn set_air_density(&mut self, density: f64) -> Result<(), Error> {
        self.field.air_density = error::not_negative("air_density", density)?;
        Ok(())
    }

    /// The sum of all steps, in seconds.
    pub fn time(&self) -> f64 {
        self.clock.time()
    }

    /// The impacts of the last step, in the order in which they happened.
    pub fn impacts(&self) -> &[Impact] {
        &self.outcome.impacts
    }

    /// How much work the last step was.
    pub fn stats(&self) -> Stats {
        let (contacts, points) = self.narrow.count_solved();
        let (events, deferred) = (self.outcome.events, self.outcome.deferred.len());
        Stats { pairs: self.narrow.pairs.len(), contacts, points, events, deferred }
    }
}

impl Default for World {
    fn default() -> World {
        World::new()
    }
}

impl fmt::Debug for World {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("World")
            .field("time", &self.time())
            .field("bodies", &self.body_count())
            .finish_non_exhaustive()
    }
}
