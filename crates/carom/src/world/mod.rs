//! The world: what users hold.

mod air;
mod builder;
mod changes;
mod clock;
mod contacts;
mod equipment;
mod joints;
mod pack;
mod step;
mod timing;

pub use builder::WorldBuilder;
pub use pack::Pack;
pub use timing::Timing;

use crate::body::{Bodies, Body, BodyId, BodyMut, BodyRef};
use crate::broad::BroadPhase;
use crate::error::{self, Error};
use crate::event::{Events, Stats};
use crate::flight::{Field, Flights};
use crate::impact::Outcome;
use crate::island::{Island, Islands};
use crate::joint::Joints;
use crate::ledger::{Energy, Ledger};
use crate::material::{Material, MaterialId, Materials};
use crate::narrow::NarrowPhase;
use crate::query::Index;
use crate::sense::{Sensors, Touches};
use crate::sleep::{Dormitory, Drowse, Wakefulness};
use crate::solver::Pace;
use crate::workers::Pool;
pub(crate) use clock::Clock;
use equipment::Equipment;
use fearless_simd::Level;
use glam::DVec3;
use std::fmt;

/// Bodies, and everything that acts on them.
///
/// Units are SI, and Y is up unless you point gravity elsewhere. The same calls give the same bits on every
/// CPU and for any number of threads, and a clone goes on exactly as its original does.
pub struct World {
    pub(crate) bodies: Bodies,
    pub(crate) index: Index,
    pub(crate) joints: Joints,
    pub(crate) materials: Materials,
    pub(crate) field: Field,
    pub(crate) clock: Clock,
    pub(crate) flights: Flights,
    pub(crate) broad: BroadPhase,
    pub(crate) narrow: NarrowPhase,
    pub(crate) islands: Islands,
    pub(crate) paces: Vec<Pace>,
    pub(crate) outcome: Outcome,
    pub(crate) events: Events,
    pub(crate) touches: Touches,
    pub(crate) sensors: Sensors,
    pub(crate) sleep: bool,
    pub(crate) drowse: Drowse,
    pub(crate) dormitory: Dormitory,
    pub(crate) ledger: Option<Box<Ledger>>,
    pub(crate) level: Level,
    pub(crate) pool: Pool,
    pub(crate) equipment: Equipment,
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
            index: Index::default(),
            materials: Materials::default(),
            field: Field::default(),
            clock: Clock::default(),
            flights: Flights::default(),
            broad: BroadPhase::default(),
            narrow: NarrowPhase::default(),
            islands: Islands::default(),
            paces: Vec::new(),
            outcome: Outcome::default(),
            events: Events::default(),
            touches: Touches::default(),
            sensors: Sensors::default(),
            joints: Joints::default(),
            sleep: false,
            drowse: Drowse::default(),
            dormitory: Dormitory::default(),
            ledger: None,
            level,
            pool,
            equipment: Equipment::default(),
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

    /// Changes a material for every body that has it, and wakes the world.
    pub fn set_material(&mut self, id: MaterialId, material: Material) -> Result<(), Error> {
        self.materials.set(id, material)?;
        self.start_afresh();
        Ok(())
    }

    /// Gives the numbers with which two materials meet, in place of [their mix](Material::mix): a ball on a
    /// table is not that ball on rubber. It wakes the world.
    pub fn set_material_pair(&mut self, a: MaterialId, b: MaterialId, material: Material) -> Result<(), Error> {
        self.materials.set_pair(a, b, material)?;
        self.start_afresh();
        Ok(())
    }

    /// The numbers that have been [given](World::set_material_pair) for two materials, if any.
    pub fn material_pair(&self, a: MaterialId, b: MaterialId) -> Option<&Material> {
        self.materials.pair(a, b)
    }

    /// The numbers with which two materials meet: their pair's, or else their mix.
    pub fn material_between(&self, a: MaterialId, b: MaterialId) -> Result<Material, Error> {
        self.materials.check(&[a, b])?;
        Ok(Material { surface_velocity: DVec3::ZERO, ..self.materials.between([a, b]) })
    }

    /// Checks a body and adds it.
    pub fn add(&mut self, body: Body) -> Result<BodyId, Error> {
        body.check_ids(&self.materials, &self.field.airs)?;
        let id = self.bodies.add(&body)?;
        self.index.mark_stale(&[id.slot()]);
        Ok(id)
    }

    /// Removes a body and its joints. Its id is stale from then on.
    pub fn remove(&mut self, id: BodyId) -> Result<(), Error> {
        let slot = self.bodies.slot(id)? as u32;
        self.joints.remove_all_of(slot, &mut self.bodies);
        self.bodies.remove(slot);
        self.index.mark_stale(&[id.slot()]);
        Ok(())
    }

    /// A body, to read.
    pub fn body(&self, id: BodyId) -> Result<BodyRef<'_>, Error> {
        Ok(BodyRef { slot: self.bodies.slot(id)?, bodies: &self.bodies })
    }

    /// A body, to change or to push.
    pub fn body_mut(&mut self, id: BodyId) -> Result<BodyMut<'_>, Error> {
        let slot = self.bodies.slot(id)?;
        self.index.mark_stale(&[id.slot()]);
        Ok(BodyMut { slot, bodies: &mut self.bodies, materials: &self.materials, airs: &self.field.airs })
    }

    /// Every body.
    pub fn body_ids(&self) -> impl Iterator<Item = BodyId> {
        self.bodies.slots().map(|slot| self.bodies.id(slot))
    }

    /// How many bodies there are.
    pub fn body_count(&self) -> usize {
        self.bodies.count()
    }

    /// In m/s².
    pub fn gravity(&self) -> DVec3 {
        self.field.gravity
    }

    /// Changes gravity, from the next step on, and wakes the world.
    pub fn set_gravity(&mut self, gravity: impl Into<DVec3>) -> Result<(), Error> {
        let gravity = error::vector("gravity", gravity.into())?;
        if std::mem::replace(&mut self.field.gravity, gravity) != gravity {
            self.start_afresh();
        }
        Ok(())
    }

    /// The sum of all steps, in seconds.
    pub fn time(&self) -> f64 {
        self.clock.time()
    }

    /// Switches sleep on or off. Switching it off wakes the world.
    pub fn set_sleep(&mut self, sleep: bool) {
        if std::mem::replace(&mut self.sleep, sleep) != sleep {
            self.start_afresh();
        }
    }

    /// Why a body is awake, or `None` if it sleeps.
    pub fn why_awake(&self, id: BodyId) -> Result<Option<Wakefulness>, Error> {
        let slot = self.bodies.slot(id)? as u32;
        Ok(match () {
            _ if self.bodies.is_asleep(slot) => None,
            _ if !self.bodies.forms[slot as usize].is_dynamic() => Some(Wakefulness::NotDynamic),
            _ if !self.sleep => Some(Wakefulness::SleepOff),
            _ => Some(self.drowse.reason(slot, &self.bodies, &self.islands)),
        })
    }

    /// Every dynamic body, grouped by island.
    pub fn islands(&self) -> Vec<Island> {
        self.islands.list(&self.bodies)
    }

    /// Opens the energy ledger, if it is not open, or closes it.
    pub fn set_energy_ledger(&mut self, kept: bool) {
        self.ledger = kept.then(|| self.ledger.take().unwrap_or_default());
    }

    /// The ledger of all dynamic bodies together, if the world keeps one.
    pub fn energy(&self) -> Option<Energy> {
        self.ledger.as_ref().map(|ledger| ledger.of_world(&self.bodies, self.field.gravity))
    }

    /// One body's ledger, if the world keeps one.
    pub fn body_energy(&self, id: BodyId) -> Result<Option<Energy>, Error> {
        let slot = self.bodies.slot(id)? as u32;
        Ok(self.ledger.as_ref().map(|ledger| ledger.of_body(slot, &self.bodies, self.field.gravity)))
    }

    /// How much work the last step was.
    pub fn stats(&self) -> Stats {
        let (contacts, points) = self.narrow.count_solved();
        let (events, deferred) = (self.outcome.events, self.outcome.deferred);
        Stats { pairs: self.narrow.pairs.len() + self.narrow.distant.len(), contacts, points, events, deferred }
    }

    /// Switches [`World::timings`] on or off. They are off in a new world and in a clone.
    pub fn set_timed(&mut self, timed: bool) {
        self.equipment.stopwatch.on = timed;
    }

    /// Where the time of the last step went, stage by stage; nothing unless it was [timed](World::set_timed).
    pub fn timings(&self) -> &[Timing] {
        &self.equipment.stopwatch.timings
    }

    /// For a change that every body and every contact may feel.
    fn start_afresh(&mut self) {
        self.dormitory.rouse_all();
        self.wake();
        self.bodies.moving.iter().for_each(|&slot| self.drowse.rouse(slot));
        self.narrow.expire();
    }
}

impl Clone for World {
    fn clone(&self) -> World {
        let mut world = World::empty(self.level, self.pool.clone());
        world.copy_state(self);
        world
    }

    /// Reuses this world's memory.
    fn clone_from(&mut self, source: &World) {
        (self.level, self.pool) = (source.level, source.pool.clone());
        self.equipment = Equipment { scratch: self.equipment.scratch.take(), ..Equipment::default() };
        self.copy_state(source);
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
