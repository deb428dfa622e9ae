//! The bodies of a world, one array for each thing that a stage reads, all indexed by slot.

use super::description::{Body, BodyKind, Build};
use super::form::{Coat, Form};
use crate::error::Error;
use crate::{MaterialId, Velocity};
use carom_geometry::{Pose, Shape};
use glam::{DQuat, DVec3};

/// Names a body of one world. Once the body is removed, its id never names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId {
    slot: u32,
    generation: u32,
}

impl BodyId {
    pub(crate) fn slot(self) -> u32 {
        self.slot
    }
}

/// The centre of mass and the principal axes, and how they move.
#[derive(Clone, Copy, Default)]
pub(crate) struct State {
    pub position: DVec3,
    pub rotation: DQuat,
    pub velocity: DVec3,
    pub spin: DVec3,
}

impl State {
    pub fn velocity_at(&self, point: DVec3) -> DVec3 {
        self.velocity + self.spin.cross(point - self.position)
    }

    /// A lane's neighbours can decide the sign of a zero, by causing a kernel to add nothing to it.
    pub fn without_negative_zeros(&self) -> State {
        let rotation = self.rotation + DQuat::from_xyzw(0.0, 0.0, 0.0, 0.0);
        State { position: self.position + 0.0, rotation, velocity: self.velocity + 0.0, spin: self.spin + 0.0 }
    }

    pub fn velocities(&self) -> Velocity {
        Velocity { linear: self.velocity, angular: self.spin }
    }
}

/// How a body answers to forces, and those of the coming step. All zero unless it is dynamic.
#[derive(Clone, Copy, Default)]
pub(crate) struct Dynamics {
    pub mass: f64,
    pub inverse_mass: f64,
    pub inverse_inertia: DVec3,
    /// Acceleration for each unit of air density and of |v|·v.
    pub drag: f64,
    /// Acceleration for each unit of air density and of ω×v.
    pub lift: f64,
    pub force: DVec3,
    pub torque: DVec3,
}

impl Dynamics {
    /// a·I·b for a dynamic body whose principal axes are at `rotation`.
    #[inline]
    pub fn inertia_between(&self, rotation: DQuat, a: DVec3, b: DVec3) -> f64 {
        (rotation.conjugate() * a).dot(rotation.conjugate() * b / self.inverse_inertia)
    }

    /// Of a dynamic body.
    #[inline]
    pub fn angular_energy(&self, state: &State) -> f64 {
        0.5 * self.inertia_between(state.rotation, state.spin, state.spin)
    }
}

#[derive(Clone)]
struct Entry {
    generation: u32,
    /// `None` once the body is removed.
    build: Option<Build>,
    edited: bool,
    pushed: bool,
    asleep: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Bodies {
    pub states: Vec<State>,
    pub dynamics: Vec<Dynamics>,
    pub forms: Vec<Form>,
    /// The slots that a step moves, ascending: awake dynamic bodies, and kinematic ones.
    pub moving: Vec<u32>,
    /// Slots whose pairs no longer hold: added, removed or rebuilt since the last step, or static and moved.
    pub edited: Vec<u32>,
    /// Slots whose pose or velocity was changed from outside since the last step.
    pub pushed: Vec<u32>,
    entries: Vec<Entry>,
    free: Vec<u32>,
    count: usize,
}

impl Bodies {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn id(&self, slot: u32) -> BodyId {
        BodyId { slot, generation: self.entries[slot as usize].generation }
    }

    /// Those that hold a body.
    pub fn slots(&self) -> impl Iterator<Item = u32> {
        (0..self.entries.len() as u32).filter(|&slot| self.exists(slot))
    }

    /// A body that the user has touched counts as awake at once; its island follows in the next step.
    pub fn is_asleep(&self, slot: u32) -> bool {
        let entry = &self.entries[slot as usize];
        entry.asleep && !entry.edited && !entry.pushed
    }

    pub fn set_asleep(&mut self, slot: u32, asleep: bool) {
        self.entries[slot as usize].asleep = asleep;
    }

    pub fn exists(&self, slot: u32) -> bool {
        self.entries[slot as usize].build.is_some()
    }

    pub fn is_edited(&self, slot: u32) -> bool {
        self.entries[slot as usize].edited
    }

    pub fn slot(&self, id: BodyId) -> Result<usize, Error> {
        let entry = self.entries.get(id.slot as usize);
        entry.filter(|entry| entry.generation == id.generation && entry.build.is_some()).ok_or(Error::StaleBody)?;
        Ok(id.slot as usize)
    }

    pub fn add(&mut self, body: &Body) -> Result<BodyId, Error> {
        let (state, dynamics, form) = body.resolve()?;
        let slot = if let Some(slot) = self.free.pop() {
            let slot = slot as usize;
            (self.states[slot], self.dynamics[slot], self.forms[slot]) = (state, dynamics, form);
            self.entries[slot].build = Some(body.build);
            slot
        } else {
            self.states.push(state);
            self.dynamics.push(dynamics);
            self.forms.push(form);
            self.entries.push(Entry {
                generation: 0,
                build: Some(body.build),
                edited: false,
                pushed: false,
                asleep: false,
            });
            self.entries.len() - 1
        };
        self.count += 1;
        self.mark_edited(slot);
        Ok(self.id(slot as u32))
    }

    pub fn remove(&mut self, id: BodyId) -> Result<(), Error> {
        let slot = self.slot(id)?;
        let entry = &mut self.entries[slot];
        entry.build = None;
        // A slot whose generations have run out is never used again.
        if let Some(next) = entry.generation.checked_add(1) {
            entry.generation = next;
            self.free.push(id.slot);
        }
        // Lets go of a mesh at once.
        self.forms[slot] =
            Form::new(BodyKind::Static, Shape::plane(), Coat::Whole(MaterialId::default()), Pose::IDENTITY);
        self.dynamics[slot] = Dynamics::default();
        self.count -= 1;
        self.mark_edited(slot);
        Ok(())
    }

    /// The body as it would be described now.
    pub(super) fn describe(&self, slot: usize) -> Body {
        let (state, form) = (&self.states[slot], &self.forms[slot]);
        Body {
            kind: form.kind,
            shape: form.shape.clone(),
            coat: form.coat.clone(),
            build: self.entries[slot].build.expect("the slot came from a live id"),
            pose: form.shape_pose(state),
            velocity: state.velocity,
            spin: state.spin,
        }
    }

    /// Keeps the id, and the forces added for the coming step.
    pub(super) fn replace(&mut self, slot: usize, body: &Body) -> Result<(), Error> {
        let (state, mut dynamics, form) = body.resolve()?;
        if form.is_dynamic() {
            (dynamics.force, dynamics.torque) = (self.dynamics[slot].force, self.dynamics[slot].torque);
        }
        (self.states[slot], self.dynamics[slot], self.forms[slot]) = (state, dynamics, form);
        self.entries[slot].build = Some(body.build);
        self.mark_edited(slot);
        Ok(())
    }

    pub(super) fn mark_edited(&mut self, slot: usize) {
        if !std::mem::replace(&mut self.entries[slot].edited, true) {
            self.edited.push(slot as u32);
        }
    }

    pub(super) fn mark_pushed(&mut self, slot: usize) {
        if !std::mem::replace(&mut self.entries[slot].pushed, true) {
            self.pushed.push(slot as u32);
        }
    }

    /// Brings `moving` up to date, once the other stages have seen the edits.
    pub fn finish_edits(&mut self) {
        self.pushed.drain(..).for_each(|slot| self.entries[slot as usize].pushed = false);
        if self.edited.is_empty() {
            return;
        }

        self.moving.retain(|&slot| !self.entries[slot as usize].edited);
        for slot in self.edited.drain(..) {
            self.entries[slot as usize].edited = false;
            if self.forms[slot as usize].kind != BodyKind::Static {
                self.moving.push(slot);
            }
        }
        self.moving.sort_unstable();
    }
}
