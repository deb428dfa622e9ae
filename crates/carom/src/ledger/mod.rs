//! The energy ledger. A world without one does none of this work.

mod energy;

pub use energy::Energy;

use crate::body::{Bodies, BodyId, Dynamics, State};
use crate::flight::{Course, Field, Path};
use crate::joint::JointWork;
use crate::narrow::{Contact, Features};
use crate::reuse::reusing_clone;
use crate::solver::Work;
use glam::DVec3;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Account {
    /// `None` until a step has seen the body.
    owner: Option<BodyId>,
    /// As of the end of the last step.
    lines: Energy,
    /// The lasting contacts' entries for the body's present path, which an impact may yet cut short.
    pending: Energy,
}

reusing_clone! {
    #[derive(Default, Serialize, Deserialize)]
    pub(crate) struct Ledger {
        /// By slot.
        accounts: Vec<Account>,
        /// The accounts of removed bodies.
        closed: Energy,
    }
}

impl Account {
    /// The account with what the user has done since the last step.
    fn updated(&self, now: Energy, same_body: bool) -> Energy {
        let Energy { linear, angular, potential, .. } = now;
        let old = if same_body { self.lines } else { Energy::default() };
        let (kinetic, placed) = (now.kinetic() - old.kinetic(), old.placed + (potential - old.potential));
        match same_body {
            true => Energy { linear, angular, potential, placed, work: old.work + kinetic, ..old },
            false => Energy { placed: placed + kinetic, ..now },
        }
    }

    /// What stays on the books when the body is gone.
    fn closed(&self) -> Energy {
        let placed = self.lines.placed - self.lines.kinetic() - self.lines.potential;
        Energy { linear: 0.0, angular: 0.0, potential: 0.0, placed, ..self.lines }
    }
}

impl Ledger {
    /// The slot's account as it stands now, and what is left of a body that had the slot before.
    fn read(&self, slot: u32, bodies: &Bodies, gravity: DVec3) -> (Energy, Energy) {
        let account = self.accounts.get(slot as usize).copied().unwrap_or_default();
        let same_body = bodies.exists(slot) && account.owner == Some(bodies.id(slot));
        let now = Energy::of(&bodies.states[slot as usize], &bodies.dynamics[slot as usize], gravity);
        (account.updated(now, same_body), if same_body { Energy::default() } else { account.closed() })
    }

    pub fn of_body(&self, slot: u32, bodies: &Bodies, gravity: DVec3) -> Energy {
        self.read(slot, bodies, gravity).0.with_error()
    }

    pub fn of_world(&self, bodies: &Bodies, gravity: DVec3) -> Energy {
        let mut sum = self.closed;
        for slot in 0..bodies.states.len() as u32 {
            let (open, closed) = self.read(slot, bodies, gravity);
            sum += open;
            sum += closed;
        }
        Energy { exchanged: 0.0, ..sum }.with_error()
    }

    /// Books what the user has done since the last step.
    pub fn open_step(&mut self, bodies: &Bodies, gravity: DVec3) {
        self.accounts.resize(bodies.states.len(), Account::default());
        for slot in 0..bodies.states.len() as u32 {
            let (lines, closed) = self.read(slot, bodies, gravity);
            self.closed += closed;
            self.accounts[slot as usize] =
                Account { owner: bodies.exists(slot).then(|| bodies.id(slot)), lines, pending: Energy::default() };
        }
    }

    /// Books the work of a contact between two `slots`: at once for an impact, or else for the bodies' paths.
    pub fn book_contact(&mut self, slots: [u32; 2], bodies: &Bodies, contact: &Contact, work: &Work, impact: bool) {
        let dynamic = slots.map(|slot| bodies.forms[slot as usize].is_dynamic());
        let share = if dynamic[0] { -0.5 } else { -1.0 };
        let [normal, elastic, lost_friction, lost_rolling] =
            [work.normal, work.elastic, work.friction, work.rolling].map(|work| share * f64::from(work));
        let mut entry = Energy { elastic, lost_friction, lost_rolling, ..Energy::default() };
        *(if contact.features.has(Features::SPRING) { &mut entry.lost_damping } else { &mut entry.lost_impact }) =
            normal;
        let conveyed = contact.features.has(Features::CONVEYOR);
        self.share_out(slots, dynamic, entry, work.bodies, conveyed, impact);
    }

    /// The same for a joint, whose `slots` are in its own order.
    pub fn book_joint(&mut self, slots: [u32; 2], dynamic: [bool; 2], work: &JointWork, impact: bool) {
        let share = if dynamic[0] && dynamic[1] { -0.5 } else { -1.0 };
        let held = work.bodies[0] + work.bodies[1] - work.elastic - work.damping - work.driven;
        let [lost_impact, elastic, lost_damping] =
            [held, work.elastic, work.damping].map(|work| share * f64::from(work));
        self.share_out(
            slots,
            dynamic,
            Energy { lost_impact, elastic, lost_damping, ..Energy::default() },
            work.bodies,
            true,
            impact,
        );
    }

    /// Gives each dynamic body its `entry`, and explains the rest of the `work` on it. Between two of them only a
    /// `driven` link adds anything.
    fn share_out(
        &mut self,
        slots: [u32; 2],
        dynamic: [bool; 2],
        entry: Energy,
        work: [f32; 2],
        driven: bool,
        impact: bool,
    ) {
        let received = work.map(|work| f64::from(work) + entry.lost() + entry.elastic);
        let driven = if driven { 0.5 * (received[0] + received[1]) } else { 0.0 };
        for side in (0..2).filter(|&side| dynamic[side]) {
            let (account, work) =
                (&mut self.accounts[slots[side] as usize], if dynamic[1 - side] { driven } else { received[side] });
            *(if impact { &mut account.lines } else { &mut account.pending }) +=
                Energy { work, exchanged: received[side] - work, ..entry };
        }
    }

    /// Books a body's `path` up to `time`, where it ends or is cut short.
    pub fn book_path(&mut self, slot: u32, bodies: &Bodies, path: &Path, field: &Field, time: f64) {
        let (start, dynamics, account) =
            (&bodies.states[slot as usize], &bodies.dynamics[slot as usize], &mut self.accounts[slot as usize]);
        let (pending, span) = (std::mem::take(&mut account.pending), time - path.since);
        // A body that stops short in a crowd keeps the velocity of the whole step.
        let share = if path.course == Course::Crowded { 1.0 } else { span / path.span().max(f64::MIN_POSITIVE) };
        account.lines.add_share(&pending, share);
        if span <= 0.0 || !path.is_moving() || dynamics.mass == 0.0 {
            return;
        }

        if field.air_density * (dynamics.drag + dynamics.lift.abs()) == 0.0
            && dynamics.damping == [0.0; 2]
            && dynamics.force == DVec3::ZERO
            && dynamics.torque == DVec3::ZERO
        {
            return;
        }
        // Boole's rule over the true path.
        for (node, weight) in [7.0, 32.0, 12.0, 32.0, 7.0].into_iter().enumerate() {
            let state = path.at(start, dynamics, field, path.since + 0.25 * span * node as f64, true);
            let (speed, weight) = (state.velocity.length(), weight * span / 90.0);
            let (lost, blown) = field.air_power(&state, dynamics);
            account.lines.lost_air += weight * lost;
            account.lines.lost_damping += weight
                * (dynamics.damping[0] * dynamics.mass * speed * speed
                    + dynamics.damping[1] * 2.0 * dynamics.angular_energy(&state));
            account.lines.work +=
                weight * (blown + dynamics.force.dot(state.velocity) + dynamics.torque.dot(state.spin));
        }
    }

    /// Books the slowing of a body that is being eased to sleep.
    pub fn book_easing(&mut self, slot: u32, dynamics: &Dynamics, before: &State, after: &State) {
        let kinetic = |state| Energy::of(state, dynamics, DVec3::ZERO).kinetic();
        self.accounts[slot as usize].lines.lost_sleep += kinetic(before) - kinetic(after);
    }

    /// Notes the energy with which the step leaves the bodies that it moved.
    pub fn close_step(&mut self, bodies: &Bodies, gravity: DVec3) {
        for &slot in &bodies.moving {
            let lines = &mut self.accounts[slot as usize].lines;
            Energy { linear: lines.linear, angular: lines.angular, potential: lines.potential, .. } =
                Energy::of(&bodies.states[slot as usize], &bodies.dynamics[slot as usize], gravity);
        }
    }
}
