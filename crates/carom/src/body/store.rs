//! The bodies of a world, one array for each thing that a stage reads, all indexed by slot.

use super::description::{Body, BodyKind, Build};
use super::filter::{Exemptions, Filter};
use super::form::Form;
use super::target::{Targets, motion_to};
use crate::error::Error;
use crate::reuse::{copy_map, reusing_clone};
use crate::slots;
use crate::{AerodynamicsId, Locks, Velocity};
use carom_geometry::Pose;
use glam::{DQuat, DVec3};
use serde::{Deserialize, Serialize};

/// Names a body of one world. Once the body is removed, its id never names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BodyId {
    slot: u32,
    generation: u32,
}

impl BodyId {
    /// The id as one number, for another language. Its low half is small, and no other living body has that half.
    pub fn to_bits(self) -> u64 {
        u64::from(self.generation) << 32 | u64::from(self.slot)
    }

    /// The reverse of [`BodyId::to_bits`]. Any other number gives a stale id.
    pub fn from_bits(bits: u64) -> BodyId {
        BodyId { slot: bits as u32, generation: (bits >> 32) as u32 }
    }

    pub(crate) fn slot(self) -> u32 {
        self.slot
    }
}

/// The centre of mass and the principal axes, and how they move.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct State {
    pub position: DVec3,
    pub rotation: DQuat,
    pub velocity: DVec3,
    pub spin: DVec3,
}

impl State {
    pub const ORIGIN: State =
        State { position: DVec3::ZERO, rotation: DQuat::IDENTITY, velocity: DVec3::ZERO, spin: DVec3::ZERO };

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
    /// With these, `drag` and `lift` are those of coefficients of one.
    pub aerodynamics: Option<AerodynamicsId>,
    /// Single precision fits it into the struct's padding.
    pub air_radius: f32,
    pub gravity_scale: f64,
    /// Linear and angular, in 1/s.
    pub damping: [f64; 2],
    pub force: DVec3,
    pub torque: DVec3,
    /// The solver has it tumble, substep by substep, so its flight does not.
    pub jointed: bool,
}

impl Dynamics {
    /// a·I·b for a dynamic body whose principal axes are at `rotation`.
    #[inline]
    pub fn inertia_between(&self, rotation: DQuat, a: DVec3, b: DVec3) -> f64 {
        (rotation.conjugate() * a).dot(rotation.conjugate() * b / self.inverse_inertia)
    }

    /// The change of spin from an angular impulse.
    pub fn spin_from(&self, rotation: DQuat, impulse: DVec3) -> DVec3 {
        rotation * (self.inverse_inertia * (rotation.conjugate() * impulse))
    }

    /// Of a dynamic body.
    #[inline]
    pub fn angular_energy(&self, state: &State) -> f64 {
        0.5 * self.inertia_between(state.rotation, state.spin, state.spin)
    }
}

/// The share of a speed that is left after `time` of decay at `rate`, and the time that it would have taken to
/// go as far at full speed.
#[inline]
pub(crate) fn decay(rate: f64, time: f64) -> (f64, f64) {
    if rate == 0.0 {
        return (1.0, time);
    }
    let lost = -libm::expm1(-rate * time);
    (1.0 - lost, lost / rate)
}

/// What is asked of a slot in every step.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub generation: u32,
    pub exists: bool,
    pub edited: bool,
    /// It is edited, and not only in whom it meets.
    rebuilt: bool,
    pushed: bool,
    asleep: bool,
    /// The user has exempted it from meeting some body.
    pub(super) exempt: bool,
}

reusing_clone! {
    #[derive(Default)]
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
        pub exemptions: Exemptions,
        pub(super) targets: Targets => copy_map,
        pub entries: Vec<Entry>,
        pub(super) builds: Vec<Build>,
        pub(super) free: Vec<u32>,
        count: usize,
        /// Some body has had a filter other than the default.
        filtered: bool,
    }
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

    /// Says whether that is a change.
    pub fn set_asleep(&mut self, slot: u32, asleep: bool) -> bool {
        std::mem::replace(&mut self.entries[slot as usize].asleep, asleep) != asleep
    }

    /// Whether the next step would leave it where it is, unless something hits it.
    pub fn is_still(&self, slot: u32) -> bool {
        match self.forms[slot as usize].kind {
            BodyKind::Static => true,
            BodyKind::Dynamic => self.is_asleep(slot),
            BodyKind::Kinematic => {
                self.states[slot as usize].velocities() == Velocity::default() && !self.targets.contains_key(&slot)
            }
        }
    }

    pub fn exists(&self, slot: u32) -> bool {
        self.entries.get(slot as usize).is_some_and(|entry| entry.exists)
    }

    pub fn is_edited(&self, slot: u32) -> bool {
        self.entries[slot as usize].edited
    }

    pub fn slot(&self, id: BodyId) -> Result<usize, Error> {
        let entry = self.entries.get(id.slot as usize);
        entry.filter(|entry| entry.generation == id.generation && entry.exists).ok_or(Error::StaleBody)?;
        Ok(id.slot as usize)
    }

    pub fn is_rebuilt(&self, slot: u32) -> bool {
        self.entries[slot as usize].rebuilt
    }

    /// The ids at the ends of a joint.
    pub fn ids(&self, slots: [u32; 2]) -> [Option<BodyId>; 2] {
        slots.map(|slot| ((slot as usize) < self.entries.len()).then(|| self.id(slot)))
    }

    /// A slot beyond all bodies is the world.
    pub fn state(&self, slot: u32) -> &State {
        self.states.get(slot as usize).unwrap_or(&State::ORIGIN)
    }

    pub fn shape_pose(&self, slot: u32) -> Pose {
        self.forms.get(slot as usize).map_or(Pose::IDENTITY, |form| form.shape_pose(self.state(slot)))
    }

    pub fn locks(&self, slot: u32) -> Locks {
        self.builds[slot as usize].locks
    }

    pub fn is_filtered(&self) -> bool {
        self.filtered
    }

    /// Whether their layers and exemptions let two bodies collide, or one sense the other.
    #[inline]
    pub fn match_up(&self, [a, b]: [u32; 2]) -> bool {
        (!self.filtered || self.forms[a as usize].filter.matches(&self.forms[b as usize].filter))
            && !self.exemptions.contains([a, b])
    }

    /// Whether two bodies collide.
    #[inline]
    pub fn meet(&self, slots: [u32; 2]) -> bool {
        self.match_up(slots) && !(self.filtered && slots.iter().any(|&slot| self.forms[slot as usize].filter.sensor))
    }

    pub fn set_exempt(&mut self, slots: [u32; 2], exempt: bool) {
        slots.into_iter().for_each(|slot| self.entries[slot as usize].exempt = true);
        if self.exemptions.change(slots, |reasons| reasons.asked = exempt) {
            self.reconsider(slots);
        }
    }

    /// Has the pairs and islands of two bodies found anew. The ground is let be, for it has a pair with everything.
    pub fn reconsider(&mut self, slots: [u32; 2]) {
        for slot in slots.map(|slot| slot as usize) {
            if self.forms.get(slot).is_some_and(|form| form.kind != BodyKind::Static)
                && !std::mem::replace(&mut self.entries[slot].edited, true)
            {
                self.edited.push(slot as u32);
            }
        }
    }

    /// Wakes a dynamic body, or keeps it awake a while longer.
    pub fn wake(&mut self, slot: u32) {
        if self.forms.get(slot as usize).is_some_and(Form::is_dynamic) {
            self.mark_pushed(slot as usize);
        }
    }

    pub fn add(&mut self, body: &Body) -> Result<BodyId, Error> {
        let resolved = body.resolve()?;
        let slot = self.free.pop().unwrap_or_else(|| self.open(0));
        self.fill(slot as usize, body.build, resolved);
        Ok(self.id(slot))
    }

    /// Adds an empty slot.
    pub(super) fn open(&mut self, generation: u32) -> u32 {
        self.states.push(State::ORIGIN);
        self.dynamics.push(Dynamics::default());
        self.forms.push(Form::vacant());
        self.builds.push(Build::default());
        self.entries.push(Entry { generation, ..Entry::default() });
        self.entries.len() as u32 - 1
    }

    pub(super) fn fill(&mut self, slot: usize, build: Build, resolved: (State, Dynamics, Form)) {
        (self.states[slot], self.dynamics[slot], self.forms[slot]) = resolved;
        self.count += usize::from(!std::mem::replace(&mut self.entries[slot].exists, true));
        (self.builds[slot], self.filtered) = (build, self.filtered || build.filter != Filter::default());
        self.mark_edited(slot);
    }

    pub fn remove(&mut self, slot: u32) {
        let entry = &mut self.entries[slot as usize];
        (entry.exists, entry.asleep) = (false, false);
        slots::release(slot, &mut entry.generation, &mut self.free);
        if std::mem::take(&mut entry.exempt) {
            self.exemptions.forget(slot);
        }
        self.targets.remove(&slot);
        // Lets go of a mesh at once.
        (self.forms[slot as usize], self.dynamics[slot as usize]) = (Form::vacant(), Dynamics::default());
        self.count -= 1;
        self.mark_edited(slot as usize);
    }

    /// The body as it would be described now.
    pub(super) fn describe(&self, slot: usize) -> Body {
        let (state, form) = (&self.states[slot], &self.forms[slot]);
        Body {
            kind: form.kind,
            shape: form.shape.clone(),
            coat: form.coat.clone(),
            build: self.builds[slot],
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
        if form.kind != BodyKind::Kinematic {
            self.targets.remove(&(slot as u32));
        }
        self.fill(slot, body.build, (state, dynamics, form));
        Ok(())
    }

    pub(super) fn mark_edited(&mut self, slot: usize) {
        self.entries[slot].rebuilt = true;
        if !std::mem::replace(&mut self.entries[slot].edited, true) {
            self.edited.push(slot as u32);
        }
    }

    pub(super) fn mark_pushed(&mut self, slot: usize) {
        if !std::mem::replace(&mut self.entries[slot].pushed, true) {
            self.pushed.push(slot as u32);
        }
    }

    /// Sets the kinematic bodies that have targets going for a step of `dt`, and stops those that have arrived.
    pub fn pursue_targets(&mut self, dt: f64) {
        if self.targets.is_empty() {
            return;
        }
        let mut targets = std::mem::take(&mut self.targets);
        targets.retain(|&slot, target| {
            let state = &mut self.states[slot as usize];
            let motion = target.map_or(Velocity::default(), |target| motion_to(state, &target, dt));
            if motion != state.velocities() {
                (state.velocity, state.spin) = (motion.linear, motion.angular);
                self.mark_pushed(slot as usize);
            }
            target.take().is_some()
        });
        self.targets = targets;
    }

    /// Brings `moving` up to date, once the other stages have seen the edits.
    pub fn finish_edits(&mut self) {
        self.pushed.drain(..).for_each(|slot| self.entries[slot as usize].pushed = false);
        if self.edited.is_empty() {
            return;
        }

        self.moving.retain(|&slot| !self.entries[slot as usize].edited);
        for slot in self.edited.drain(..) {
            (self.entries[slot as usize].edited, self.entries[slot as usize].rebuilt) = (false, false);
            if self.forms[slot as usize].kind != BodyKind::Static {
                self.moving.push(slot);
            }
        }
        self.moving.sort_unstable();
    }
}
