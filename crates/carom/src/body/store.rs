//! The bodies of a world, one array for each thing that a stage reads, all indexed by slot.

use super::description::{Body, BodyKind, Build};
use crate::error::{self, Error};
use crate::{MaterialId, Velocity};
use carom_geometry::{Pose, Shape};
use glam::{DQuat, DVec3};

/// Names a body of one world. Once the body is removed, its id never names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId {
    slot: u32,
    generation: u32,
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

/// What collision detection needs of a body.
#[derive(Clone)]
pub(crate) struct Form {
    pub shape: Shape,
    /// The shape's pose in the body's frame, where they differ.
    offset: Option<Box<Pose>>,
    /// Half the smallest width; infinite for a surface.
    pub size: f64,
    /// How far the surface can move for each radian that the body turns: zero for a sphere.
    pub swing: f64,
    pub material: MaterialId,
    pub kind: BodyKind,
}

impl Form {
    /// `frame` is the body's frame within the shape's.
    pub(super) fn new(kind: BodyKind, shape: Shape, material: MaterialId, frame: Pose) -> Form {
        let swing = if shape.is_sphere() || kind == BodyKind::Static { 0.0 } else { shape.reach(frame.position) };
        let offset = (frame != Pose::IDENTITY).then(|| Box::new(frame.inverse()));
        Form { size: shape.half_width(), shape, offset, swing, material, kind }
    }

    pub fn is_dynamic(&self) -> bool {
        self.kind == BodyKind::Dynamic
    }

    #[inline(always)]
    pub fn shape_pose(&self, state: &State) -> Pose {
        let pose = Pose::new(state.position, state.rotation);
        if let Some(offset) = &self.offset { pose * **offset } else { pose }
    }

    pub(super) fn body_pose(&self, shape_pose: Pose) -> Pose {
        self.offset.as_deref().map_or(shape_pose, |offset| shape_pose * offset.inverse())
    }

    /// The part of the body's spin that moves its surface to new places.
    #[inline]
    pub fn visible_spin(&self, state: &State) -> DVec3 {
        if self.swing == 0.0 { DVec3::ZERO } else { state.spin }
    }

    /// How far turning can move the surface in `time`, at the faster of two spins.
    #[inline]
    pub fn swing_between(&self, first: DVec3, second: DVec3, time: f64) -> f64 {
        if self.swing == 0.0 {
            return 0.0;
        }
        self.swing * (first.length_squared().max(second.length_squared()).sqrt() * time).min(2.0)
    }

    pub(super) fn check_motion(&self, field: &'static str, motion: DVec3) -> Result<DVec3, Error> {
        if self.kind == BodyKind::Static && motion != DVec3::ZERO {
            return error::invalid(field, "must be zero for a static body; a kinematic one can move");
        }
        error::vector(field, motion)
    }
}

#[derive(Clone)]
struct Entry {
    generation: u32,
    /// `None` once the body is removed.
    build: Option<Build>,
    edited: bool,
    pushed: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Bodies {
    pub states: Vec<State>,
    pub dynamics: Vec<Dynamics>,
    pub forms: Vec<Form>,
    /// The slots that a step moves, ascending.
    pub moving: Vec<u32>,
    /// Slots whose pairs no longer hold: added, removed or rebuilt since the last step, or static and moved.
    pub edited: Vec<u32>,
    /// Slots whose pose or velocity was changed from outside since the last step.
    pushed: Vec<u32>,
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

    pub fn ids(&self) -> impl Iterator<Item = BodyId> {
        (0..self.entries.len() as u32).filter(|&slot| self.exists(slot)).map(|slot| self.id(slot))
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
            self.entries.push(Entry { generation: 0, build: Some(body.build), edited: false, pushed: false });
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
        self.forms[slot] = Form::new(BodyKind::Static, Shape::plane(), MaterialId::default(), Pose::IDENTITY);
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
            material: form.material,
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

    pub fn take_pushed(&mut self) -> impl Iterator<Item = u32> {
        self.pushed.drain(..).inspect(|&slot| self.entries[slot as usize].pushed = false)
    }

    /// Brings `moving` up to date, once the other stages have seen the edits.
    pub fn finish_edits(&mut self) {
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
