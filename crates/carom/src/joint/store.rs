//! The joints of a world.

use super::description::{Axis, Joint};
use super::tie::{Pull, Tie, WORLD};
use super::{JointRef, Locks};
use crate::body::{Bodies, BodyId, Form};
use crate::error::{self, Error};
use crate::event::BrokenJoint;
use crate::reuse::reusing_clone;
use crate::slots;
use carom_geometry::Pose;
use serde::{Deserialize, Serialize};

/// Names a joint of one world. Once the joint is removed or broken, its id never names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct JointId {
    index: u32,
    generation: u32,
}

impl JointId {
    /// The id as one number, for another language.
    pub fn to_bits(self) -> u64 {
        u64::from(self.generation) << 32 | u64::from(self.index)
    }

    /// The reverse of [`JointId::to_bits`]. Any other number gives a stale id.
    pub fn from_bits(bits: u64) -> JointId {
        JointId { index: bits as u32, generation: (bits >> 32) as u32 }
    }
}

/// What the solver does not need of a joint.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub slots: [u32; 2],
    /// In the shapes.
    pub frames: [Pose; 2],
    pub main: Axis,
    pub collide: bool,
    pub user_data: u64,
}

/// A joint that the step solves.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub index: u32,
    pub slots: [u32; 2],
    pub dynamic: [bool; 2],
    pub turning: bool,
    pub rigid: bool,
}

reusing_clone! {
    #[derive(Default)]
    pub(crate) struct Joints {
        pub ties: Vec<Tie>,
        pub pulls: Vec<Pull>,
        /// Those with an awake body, in order.
        pub awake: Vec<Span>,
        /// Whether `awake` is up to date.
        pub listed: bool,
        /// `None` once the joint is removed.
        pub(super) entries: Vec<Option<Entry>>,
        pub(super) generations: Vec<u32>,
        pub(super) free: Vec<u32>,
        /// By slot: the body's joints, ascending.
        of_body: Vec<Vec<u32>>,
    }
}

impl Joints {
    pub fn id(&self, index: u32) -> JointId {
        JointId { index, generation: self.generations[index as usize] }
    }

    pub fn index(&self, id: JointId) -> Result<u32, Error> {
        (self.is_users(id.index) && self.id(id.index) == id).then_some(id.index).ok_or(Error::StaleJoint)
    }

    /// Those that the user has added.
    pub fn ids(&self) -> impl Iterator<Item = JointId> {
        (0..self.entries.len() as u32).filter(|&index| self.is_users(index)).map(|index| self.id(index))
    }

    pub fn is_users(&self, index: u32) -> bool {
        self.entries.get(index as usize).is_some_and(Option::is_some) && !self.ties[index as usize].rigid
    }

    pub fn of(&self, slot: u32) -> &[u32] {
        self.of_body.get(slot as usize).map_or(&[], Vec::as_slice)
    }

    pub(super) fn entry(&self, index: u32) -> &Entry {
        self.entries[index as usize].as_ref().expect("the index is a live joint's")
    }

    pub fn slots(&self, index: u32) -> [u32; 2] {
        self.entry(index).slots
    }

    /// The bodies at the ends of a body's joints, and itself.
    pub fn partners(&self, slot: u32) -> impl Iterator<Item = u32> {
        self.of(slot).iter().flat_map(|&index| self.slots(index)).filter(|&slot| slot != WORLD)
    }

    pub fn add(&mut self, bodies: &mut Bodies, ids: [Option<BodyId>; 2], joint: &Joint) -> Result<JointId, Error> {
        let slot = |id: Option<BodyId>| id.map_or(Ok(WORLD), |id| bodies.slot(id).map(|slot| slot as u32));
        let slots = [slot(ids[0])?, slot(ids[1])?];
        if slots[0] == slots[1] {
            return error::invalid("bodies", "must be two different bodies");
        }
        // Checked as a snapshot's will be, which would otherwise change their last bits.
        let [first, second] = joint.resolve(slots.map(|slot| bodies.shape_pose(slot)))?.map(error::pose);
        let index = self.insert(bodies, slots, [first?, second?], joint);
        Ok(self.id(index))
    }

    fn insert(&mut self, bodies: &mut Bodies, slots: [u32; 2], frames: [Pose; 2], joint: &Joint) -> u32 {
        let index = self.free.pop().unwrap_or_else(|| self.open(0));
        self.fill(index, bodies, slots, frames, joint);
        index
    }

    pub(super) fn open(&mut self, generation: u32) -> u32 {
        self.entries.push(None);
        self.generations.push(generation);
        self.ties.push(Tie::default());
        self.pulls.push(Pull::default());
        self.entries.len() as u32 - 1
    }

    pub(super) fn fill(&mut self, index: u32, bodies: &mut Bodies, slots: [u32; 2], frames: [Pose; 2], joint: &Joint) {
        let Joint { main, collide, user_data, strength, .. } = *joint;
        self.entries[index as usize] = Some(Entry { slots, frames, main, collide, user_data });
        let tie = &mut self.ties[index as usize];
        tie.strength = strength;
        Axis::ALL
            .into_iter()
            .for_each(|axis| tie.set_rule(axis, joint.ranges[axis as usize], joint.drives[axis as usize]));
        self.of_body.resize(bodies.states.len(), Vec::new());
        for slot in slots.into_iter().filter(|&slot| slot != WORLD) {
            let own = &mut self.of_body[slot as usize];
            own.insert(own.partition_point(|&other| other < index), index);
            self.flag(slot, bodies);
        }
        self.mount(index, bodies);
        self.notify(index, bodies, 1);
    }

    /// Tells the bodies that they have gained or lost a joint.
    fn notify(&mut self, index: u32, bodies: &mut Bodies, change: i32) {
        let Entry { slots, collide, .. } = *self.entry(index);
        if !collide && !slots.contains(&WORLD) {
            bodies.exemptions.change(slots, |reasons| reasons.joints = reasons.joints.saturating_add_signed(change));
        }
        bodies.reconsider(slots);
        self.listed = false;
    }

    pub fn remove(&mut self, index: u32, bodies: &mut Bodies) {
        self.notify(index, bodies, -1);
        for slot in self.slots(index).into_iter().filter(|&slot| slot != WORLD) {
            self.of_body[slot as usize].retain(|&other| other != index);
        }
        let at = index as usize;
        (self.entries[at], self.ties[at], self.pulls[at]) = Default::default();
        slots::release(index, &mut self.generations[at], &mut self.free);
    }

    pub fn remove_all_of(&mut self, slot: u32, bodies: &mut Bodies) {
        while let Some(&index) = self.of(slot).last() {
            self.remove(index, bodies);
        }
    }

    /// Follows the bodies that have been rebuilt or moved by hand.
    pub fn take_edits(&mut self, bodies: &mut Bodies) {
        for at in 0..bodies.edited.len() {
            let slot = bodies.edited[at];
            self.relock(slot, bodies);
            self.flag(slot, bodies);
            for own in 0..self.of(slot).len() {
                self.mount(self.of(slot)[own], bodies);
                self.listed = false;
            }
        }
        for &slot in bodies.edited.iter().chain(&bodies.pushed) {
            if let Some(index) = self.lock_of(slot).filter(|_| bodies.exists(slot)) {
                self.ties[index as usize].set_home(&bodies.states[slot as usize]);
            }
        }
    }

    /// Has the joints of the bodies that the user has changed looked at, for those may have been teleported.
    pub fn doubt(&mut self, bodies: &Bodies) {
        for &slot in bodies.edited.iter().chain(&bodies.pushed) {
            for own in 0..self.of(slot).len() {
                let index = self.of(slot)[own];
                self.ties[index as usize].twist = JointRef { joints: self, bodies, index }.position_on(Axis::Twist);
                self.pulls[index as usize].torn = true;
            }
        }
    }

    fn flag(&self, slot: u32, bodies: &mut Bodies) {
        bodies.dynamics[slot as usize].jointed = bodies.forms[slot as usize].is_dynamic() && !self.of(slot).is_empty();
    }

    fn lock_of(&self, slot: u32) -> Option<u32> {
        self.of(slot).iter().copied().find(|&index| self.ties[index as usize].rigid)
    }

    fn relock(&mut self, slot: u32, bodies: &mut Bodies) {
        if let Some(index) = self.lock_of(slot) {
            self.remove(index, bodies);
        }
        if bodies.forms[slot as usize].is_dynamic() && bodies.locks(slot) != Locks::NONE {
            let index = self.insert(bodies, [WORLD, slot], [Pose::IDENTITY; 2], &bodies.locks(slot).joint());
            self.ties[index as usize].rigid = true;
        }
    }

    fn mount(&mut self, index: u32, bodies: &Bodies) {
        let Entry { slots, frames, .. } = *self.entry(index);
        let (tie, forms) = (&mut self.ties[index as usize], slots.map(|slot| bodies.forms.get(slot as usize)));
        if !tie.rigid {
            tie.mounts = [0, 1].map(|side| forms[side].map_or(frames[side], |form| form.in_body(frames[side])));
        }
        let (mut size, mut give) = (error::LARGEST, error::LARGEST);
        for side in (0..2).filter(|&side| forms[side].is_some_and(Form::is_dynamic)) {
            let (dynamics, arm) = (&bodies.dynamics[slots[side] as usize], tie.mounts[side].position);
            // How readily a pull along the arm turns the body, for each kilogram.
            let ease = dynamics.inverse_inertia.dot(arm.length_squared() - arm * arm) * dynamics.mass
                / (arm.length() + f64::MIN_POSITIVE);
            (size, give) = (size.min(bodies.forms[slots[side] as usize].size), give.min(4.0 / ease));
        }
        (tie.size, tie.give) = (size.min(10.0 * give) as f32, give.min(size) as f32);
    }

    pub fn span(&self, index: u32, is_dynamic: impl Fn(u32) -> bool) -> Span {
        let (slots, tie) = (self.slots(index), &self.ties[index as usize]);
        let dynamic = slots.map(|slot| slot != WORLD && is_dynamic(slot));
        Span { index, slots, dynamic, turning: tie.is_turning(), rigid: tie.rigid }
    }

    /// Brings `awake` up to date.
    pub fn list(&mut self, bodies: &Bodies) {
        if std::mem::replace(&mut self.listed, true) {
            return;
        }
        self.awake.clear();
        let is_dynamic = |slot: u32| bodies.forms[slot as usize].is_dynamic();
        for &slot in bodies.moving.iter().take_while(|&&slot| (slot as usize) < self.of_body.len()) {
            for &index in self.of_body[slot as usize].iter().filter(|_| is_dynamic(slot)) {
                let span = self.span(index, is_dynamic);
                if span.ordered()[1] == slot {
                    self.awake.push(span);
                }
            }
        }
    }

    pub fn enforce_locks(&mut self, bodies: &mut Bodies) {
        for span in self.awake.iter().filter(|span| span.rigid) {
            let (locks, tie) = (bodies.locks(span.slots[1]), &mut self.ties[span.index as usize]);
            let state = &mut bodies.states[span.slots[1] as usize];
            locks.enforce(&Pose::new(tie.mounts[0].position, tie.mounts[1].rotation), state);
            tie.set_home(state);
        }
    }

    pub fn remove_broken(&mut self, bodies: &mut Bodies, broken: &mut Vec<BrokenJoint>) {
        for at in 0..self.awake.len() {
            let Span { index, slots, .. } = self.awake[at];
            if self.pulls[index as usize].broken {
                broken.push(BrokenJoint {
                    joint: self.id(index),
                    bodies: bodies.ids(slots),
                    user_data: self.entry(index).user_data,
                });
                self.remove(index, bodies);
            }
        }
    }
}

impl Span {
    /// The slots with a dynamic one second, as those of a contact are.
    #[inline]
    pub fn ordered(&self) -> [u32; 2] {
        let [a, b] = self.slots;
        if self.dynamic[1] { [a, b] } else { [b, a] }
    }

    #[inline]
    pub fn both_dynamic(&self) -> bool {
        self.dynamic[0] & self.dynamic[1]
    }
}
