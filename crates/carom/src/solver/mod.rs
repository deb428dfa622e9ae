//! The constraint solver: lasting contacts, joints, and the impacts within crowds.
//!
//! Small substeps with one sweep each (Macklin et al. 2019), soft and warm-started contacts and graph
//! colouring (Erin Catto), solved a batch of contacts at a time.

mod batch;
mod batches;
mod blocks;
mod blow;
mod cell;
mod convoy;
mod draft;
mod group;
mod joints;
mod layout;
mod link;
mod pace;
mod parting;
mod patch;
mod resistance;
mod response;
mod roster;
mod rows;
mod schedule;
mod table;
mod tally;
mod watch;

pub(crate) use convoy::{Berth, Convoy};
pub(crate) use joints::Mender;
pub(crate) use pace::{Demand, Pace};
pub(crate) use patch::PatchSolver;
pub(crate) use tally::Work;

use crate::body::{Bodies, Dynamics, State};
use crate::flight::{BODY_GRAIN, Company, Course, Deviation, Flights};
use crate::island::Islands;
use crate::joint::Joints;
use crate::lanes::{Quad, Quat, Sym3, V3, Wide32};
use crate::narrow::NarrowPhase;
use crate::tolerance::HEAP;
use crate::workers::{Shared, Window, Workers};
use batches::Common;
use fearless_simd::{Level, Simd, dispatch};
use glam::{DVec3, Vec3};
use group::{Group, Run, Runner};
use joints::Articulation;
use link::{Kind, Link};
use roster::Roster;
use schedule::{GROUP_CONTACTS, Schedule};
use std::sync::atomic::{AtomicUsize, Ordering};

/// What the solver needs of a body. Each pair of quads is a linear and an angular part, but for the inertia.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(crate) struct Inertial {
    velocity: [Quad; 2],
    /// In the world frame: the diagonal and the inverse mass, then the rest.
    inverse_inertia: [Quad; 2],
    /// What free flight adds to the velocity.
    kick: [Quad; 2],
}

impl Inertial {
    /// `end` is where the body's free flight ends.
    #[inline]
    pub fn new(start: &State, end: &State, dynamics: &Dynamics) -> Inertial {
        let quad = |v: DVec3| v.as_vec3().extend(0.0).to_array();
        let axes = Quat::<f32>::from_fn(|_| start.rotation.as_quat());
        let inertia = Sym3::from_principal(axes, V3::from_fn(|_| dynamics.inverse_inertia.as_vec3()));
        Inertial {
            velocity: [quad(start.velocity), quad(start.spin)],
            inverse_inertia: [
                inertia.diagonal.lane::<Vec3>(0).extend(dynamics.inverse_mass as f32).into(),
                inertia.across.lane::<Vec3>(0).extend(0.0).into(),
            ],
            kick: [quad(end.velocity - start.velocity), quad(end.spin - start.spin)],
        }
    }

    fn is_dynamic(&self) -> bool {
        self.inverse_inertia[0][3] > 0.0
    }
}

/// One thread's runners. A few contacts are not worth gathering into lanes, and get the same bits without.
struct Desk {
    wide: Box<dyn Run>,
    narrow: Runner<f32>,
}

impl Desk {
    fn new(level: Level) -> Desk {
        Desk { wide: dispatch!(level, simd => wide_runner(simd)), narrow: Runner::default() }
    }

    /// On the calling thread.
    fn run(&mut self, group: Group, common: &Common) {
        match group.links.len() {
            ..=2 => self.narrow.run(group, common, Workers::CALLER),
            _ => self.wide.run(group, common, Workers::CALLER),
        }
    }
}

fn wide_runner<S: Simd>(_: S) -> Box<dyn Run> {
    Box::new(Runner::<Wide32<S>>::default())
}

/// Holds nothing from one step to the next but its memory.
#[derive(Default)]
pub(crate) struct Solver {
    schedule: Schedule,
    inertials: Vec<Inertial>,
    deviations: Vec<Deviation>,
    rotations: Vec<Quad>,
    works: Vec<Work>,
    desks: Vec<Desk>,
    roster: Roster,
    /// By slot: how many more neighbours a parting push passes through.
    rings: Vec<u8>,
    reached: Vec<Vec<Link>>,
    parted: Vec<u32>,
}

/// What the solver works on.
pub(crate) struct Problem<'a> {
    pub bodies: &'a Bodies,
    pub islands: &'a Islands,
    pub narrow: &'a mut NarrowPhase,
    pub joints: &'a mut Joints,
    pub flights: &'a mut Flights,
    /// By slot: each body's pace in the last step, to be replaced by that in this one.
    pub paces: &'a mut [Pace],
    /// Whether the ledger wants the contacts' work.
    pub tallied: bool,
    pub dt: f64,
}

/// What a solve has found, by slot.
struct Solution<'a> {
    /// Zero for the bodies that had no part in it.
    row_of: &'a [u32],
    deviations: &'a [Deviation],
    rotations: &'a [Quad],
}

impl Solution<'_> {
    fn bend_paths(&self, &mut Problem { bodies, islands, ref mut flights, dt, .. }: &mut Problem, workers: Workers) {
        flights.follow(
            bodies,
            self.rotations,
            dt,
            workers,
            |slot| {
                (self.row_of[slot] != 0).then(|| {
                    let crowded = islands.is_crowd(islands.of(slot as u32));
                    (self.deviations[slot], if crowded { Course::Crowded } else { Course::Carried })
                })
            },
            |slot| {
                let island = islands.of(slot as u32);
                Company { heaped: islands.size(island) > HEAP, jostled: islands.jostles(island) }
            },
        );
    }
}

impl Solver {
    pub fn take_edits(&mut self, bodies: &Bodies) {
        for &slot in &bodies.edited {
            if let Some(inertial) = self.inertials.get_mut(slot as usize) {
                *inertial = Inertial::default();
            }
        }
    }

    /// For another world than the last.
    pub fn forget(&mut self) {
        self.inertials.clear();
    }

    /// Chooses the links to solve, and their paces.
    pub fn plan(&mut self, problem: &mut Problem, level: Level, workers: Workers) {
        let Problem { bodies, islands, narrow, joints, flights, paces, .. } = problem;
        self.schedule.build(bodies, &flights.motions, paces, narrow, joints, islands, workers);
        if self.schedule.group_count() == 0 {
            return;
        }
        self.provide(bodies, level, workers);
        workers.split_slots(&bodies.moving, Window::new(&mut self.inertials), BODY_GRAIN, |slots, mut inertials| {
            let is_read = |&slot: &usize| self.schedule.row_of[slot] != 0 || !flights.motions[slot].dynamic;
            for slot in slots.iter().map(|&slot| slot as usize).filter(is_read) {
                inertials[slot] = Inertial::new(&bodies.states[slot], &flights.paths[slot].end, &bodies.dynamics[slot]);
            }
        });
    }

    /// Solves what has been planned through the step, and bends its bodies' paths.
    pub fn solve(&mut self, mut problem: Problem, workers: Workers) {
        if self.schedule.group_count() > 0 {
            self.run_groups(&mut problem, workers);
        }
        Solution { row_of: &self.schedule.row_of, deviations: &self.deviations, rotations: &self.rotations }
            .bend_paths(&mut problem, workers);
    }

    /// The bodies, index and work of each contact of a step that was tallied.
    pub fn works(&self) -> impl Iterator<Item = ([u32; 2], usize, &Work)> {
        self.schedule
            .links
            .iter()
            .filter(|link| !link.kind.is_joint())
            .map(|link| (link.bodies, link.index as usize, &self.works[link.index as usize]))
    }

    fn provide(&mut self, bodies: &Bodies, level: Level, workers: Workers) {
        self.inertials.resize(bodies.states.len(), Inertial::default());
        self.deviations.resize(bodies.states.len(), Deviation::default());
        while self.desks.len() < workers.threads() {
            self.desks.push(Desk::new(level));
        }
    }

    fn run_groups(&mut self, problem: &mut Problem, workers: Workers) {
        let &mut Problem { bodies, ref mut narrow, ref mut joints, ref flights, tallied, dt, .. } = problem;
        self.works.resize(if tallied { narrow.contacts.len() } else { 0 }, Work::default());
        self.rotations.resize(if joints.awake.is_empty() { 0 } else { bodies.states.len() }, Quad::default());
        let schedule = &self.schedule;
        let common = Common {
            inertials: &self.inertials,
            motions: &flights.motions,
            row_of: &schedule.row_of,
            contacts: Shared::new(&mut narrow.contacts),
            reactions: Shared::new(&mut narrow.reactions),
            works: tallied.then(|| Shared::new(&mut self.works)),
            deviations: Shared::new(&mut self.deviations),
            joints: Articulation::new(
                (&mut joints.ties, &mut joints.pulls),
                (&bodies.states, &bodies.dynamics),
                &mut self.rotations,
                dt,
            ),
            span: dt as f32,
        };
        // An island that is more than a fair share of the work gets every thread; the rest get one each.
        let large = (4 * GROUP_CONTACTS).max(schedule.links.len() / (2 * workers.threads()));
        let is_large = |group: &Group| group.links.len() > large;
        for group in (0..schedule.group_count()).map(|index| schedule.group(index)) {
            if is_large(&group) {
                self.desks[0].wide.run(group, &common, workers);
            }
        }
        let (next, desks) = (AtomicUsize::new(0), workers.threads().min(schedule.group_count()));
        workers.split(desks, Window::new(&mut self.desks[..desks]), 1, |_, desks| {
            let desk = &mut desks.into_slice()[0];
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(group) = (index < schedule.group_count()).then(|| schedule.group(index)) else { break };
                if !is_large(&group) {
                    desk.run(group, &common);
                }
            }
        });
    }
}
