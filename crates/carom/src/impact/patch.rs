//! One event: the bodies that touch at its instant are struck together, and set on new paths.

use super::Stage;
use crate::body::State;
use crate::broad::Bounds;
use crate::event::Impact;
use crate::flight::{Course, Path};
use crate::narrow::{Contact, Side};
use crate::solver::{Inertial, PatchSolver};
use crate::tolerance::{CROWD, TOUCH};
use carom_geometry::Collider;

/// An impulse under this share of an impact's largest is rounding, and is not reported.
const NEGLIGIBLE: f32 = 1e-5;

#[derive(Clone, Copy)]
pub(super) struct Member {
    pub slot: u32,
    /// At the instant of the event.
    pub state: State,
    before: State,
    /// Whether the event moves it. Others count as infinitely heavy.
    pub free: bool,
}

#[derive(Default)]
pub(super) struct Patch {
    pub members: Vec<Member>,
    solver: PatchSolver,
    neighbours: Vec<u32>,
}

impl Patch {
    pub fn clear(&mut self) {
        self.members.clear();
        self.solver.contacts.clear();
        self.solver.ends.clear();
    }

    /// Gathers everything that touches the two bodies, or touches something that does.
    pub fn gather(&mut self, stage: &mut Stage, slots: [u32; 2], time: f64, collider: &mut Collider) {
        self.clear();
        for slot in slots {
            self.members.push(Self::member(stage, slot, time, true));
        }
        let mut next = 0;
        while let Some(&member) = self.members.get(next) {
            if member.free {
                let form = &stage.bodies.forms[member.slot as usize];
                let around = Bounds::around(form, &member.state, TOUCH * form.size);
                stage.broad.neighbours(&around, stage.level, &mut self.neighbours);
                for index in 0..self.neighbours.len() {
                    self.meet(stage, next, self.neighbours[index], time, collider);
                }
            }
            next += 1;
        }
    }

    fn member(stage: &Stage, slot: u32, time: f64, room: bool) -> Member {
        let free = room && stage.is_free(slot);
        let state = if free { stage.state_at(slot, time, true) } else { stage.trace(slot, time) };
        Member { slot, state, before: state, free }
    }

    /// Adds the contacts between a free member and a neighbour.
    fn meet(&mut self, stage: &Stage, own: usize, slot: u32, time: f64, collider: &mut Collider) {
        let known = self.members.iter().position(|member| member.slot == slot);
        if known.is_some_and(|index| index <= own && self.members[index].free) {
            return;
        }
        let state = known.map_or_else(|| stage.trace(slot, time), |index| self.members[index].state);
        let own_state = self.members[own].state;
        let sides = [stage.side(slot, &state), stage.side(self.members[own].slot, &own_state)];
        let ([a, b], touch) = (sides, TOUCH * sides[0].form.size.min(sides[1].form.size));
        let gap = collider.collide(
            &a.form.shape,
            &a.form.shape_pose(a.state),
            &b.form.shape,
            &b.form.shape_pose(b.state),
            touch,
        );
        if gap > touch {
            return;
        }
        let index = known.unwrap_or_else(|| {
            self.members.push(Self::member(stage, slot, time, self.members.len() < 2 * CROWD));
            self.members.len() - 1
        });
        let surface = stage.materials.between(a.form.material, b.form.material);
        for contact in collider.manifolds().iter().filter_map(|manifold| Contact::new(manifold, &sides, touch, surface))
        {
            self.solver.contacts.push(contact);
            self.solver.ends.push([index as u32, own as u32]);
        }
    }

    /// Resolves the impact and reports it.
    pub fn collide(&mut self, stage: &Stage, time: f64, impacts: &mut Vec<Impact>) {
        let mut bouncing = false;
        for (contact, ends) in self.solver.contacts.iter_mut().zip(&self.solver.ends) {
            let [a, b] = ends.map(|end| &self.members[end as usize]);
            let speeds = contact.parting_speeds([&a.state, &b.state]);
            let approaching = speeds[..contact.points().len()].iter().any(|&speed| speed < -contact.rest_speed);
            bouncing |= approaching;
            // Between springy balls a blow travels as a wave, one ball at a time, as in Newton's cradle.
            let balls =
                [a, b].iter().all(|member| member.free && stage.bodies.forms[member.slot as usize].shape.is_sphere());
            let later = balls && contact.surface.restitution > 0.0 && !approaching;
            contact.held = if later { 0 } else { contact.all_points() };
        }
        self.weigh(stage, |member| member.state);
        for (member, (velocity, spin)) in self.members.iter_mut().zip(self.solver.collide(bouncing)) {
            member.state.velocity += velocity.as_dvec3();
            member.state.spin += spin.as_dvec3();
        }
        if bouncing {
            self.report(stage, time, impacts);
        }
    }

    fn report(&self, stage: &Stage, time: f64, impacts: &mut Vec<Impact>) {
        let least = NEGLIGIBLE * self.solver.contacts.iter().map(|contact| contact.strike.impulse).fold(0.0, f32::max);
        let mut contacts = &self.solver.contacts[..];
        for ends in self.solver.ends.chunk_by(|a, b| a == b) {
            let [a, b] = ends[0].map(|end| &self.members[end as usize]);
            let own = contacts.split_off(..ends.len()).unwrap_or_default().iter();
            let struck =
                own.filter(|contact| contact.strike.impulse > least).map(|contact| (contact, b.state.position));
            impacts.extend(stage.describe(
                [a.slot, b.slot],
                time,
                struck,
                [&a.before, &b.before],
                [&a.state, &b.state],
            ));
        }
    }

    /// Flies the free members to the end of the step, on whatever contacts have come to rest.
    pub fn carry(&mut self, stage: &mut Stage, time: f64) {
        let span = stage.dt - time;
        for member in self.members.iter().filter(|member| member.free) {
            let slot = member.slot as usize;
            let end = stage.field.fly_one(&member.state, &stage.bodies.dynamics[slot], span, true);
            (stage.bodies.states[slot], stage.flights.paths[slot]) = (member.state, Path::free(end, time));
        }
        let mut lasting = false;
        for (contact, ends) in self.solver.contacts.iter_mut().zip(&self.solver.ends) {
            let members = ends.map(|end| &self.members[end as usize]);
            contact.hold(members.map(|member| &member.state), false);
            if contact.held != 0 {
                contact.lead_arms(&members.map(|member| stage.side(member.slot, &member.state)), span);
                lasting = true;
            }
        }
        // A sliver of a step is too short to divide by.
        if lasting && span > 1e-6 * stage.dt {
            self.weigh(stage, |member| stage.flights.paths[member.slot as usize].end);
            for (member, deviation) in self.members.iter().zip(self.solver.carry(span)) {
                if let Some(deviation) = deviation {
                    stage.flights.paths[member.slot as usize].deviate(&member.state, deviation, Course::Carried, span);
                }
            }
        }
    }

    /// Whether the solver has just kept these two bodies apart for the rest of the step.
    pub fn holds_apart(&self, stage: &Stage, slots: [u32; 2], time: f64) -> bool {
        let between = |ends: &[u32; 2]| ends.iter().all(|&end| slots.contains(&self.members[end as usize].slot));
        let contact = self.solver.ends.iter().position(between).map(|index| &self.solver.contacts[index]);
        contact.is_some_and(|contact| {
            let forms = slots.map(|slot| &stage.bodies.forms[slot as usize]);
            let swing_speed: f64 =
                slots.iter().zip(forms).map(|(&slot, form)| stage.fastest_spin(slot) * form.swing).sum();
            let swing = swing_speed * (stage.dt - time);
            let convex = forms.iter().all(|form| form.shape.is_convex());
            convex && contact.held == contact.all_points() && swing <= TOUCH * f64::from(contact.size)
        })
    }

    fn weigh(&mut self, stage: &Stage, end: impl Fn(&Member) -> State) {
        self.solver.inertials.clear();
        self.solver.inertials.extend(self.members.iter().map(|member| match member.free {
            true => Inertial::new(&member.state, &end(member), &stage.bodies.dynamics[member.slot as usize]),
            false => Inertial::new(&member.state, &member.state, &Default::default()),
        }));
    }
}

impl Stage<'_> {
    fn side<'a>(&'a self, slot: u32, state: &'a State) -> Side<'a> {
        Side {
            form: &self.bodies.forms[slot as usize],
            state,
            pull: self.field.steady(&self.bodies.dynamics[slot as usize]),
        }
    }
}
