//! Solving the islands of several small worlds side by side, which fills the lanes that each would leave empty.
//!
//! Islands of one pace share lanes whatever world they are from. So each world lends its links, with its bodies numbered
//! on from the last world's, the usual runner solves them all, and each takes its results back.

use super::batches::Common;
use super::joints::Articulation;
use super::pace::{PACES, Pace};
use super::roster::Roster;
use super::{Desk, Inertial, Link, Problem, Solution, Solver};
use crate::body::{Dynamics, State};
use crate::flight::{Deviation, Motion};
use crate::joint::{Pull, Tie, WORLD};
use crate::lanes::Quad;
use crate::narrow::{Contact, Reaction};
use crate::workers::{Shared, Workers};
use fearless_simd::Level;
use std::ops::Range;

/// A world with more links than this fills the lanes by itself.
const MOST_LINKS: usize = 128;

/// Where one world's things are in a [`Convoy`].
pub(crate) struct Berth {
    bodies: Range<usize>,
    contacts: Range<usize>,
    joints: Range<usize>,
}

/// Holds nothing from one step to the next but its memory.
#[derive(Default)]
pub(crate) struct Convoy {
    /// By pace: the joints, and the contacts.
    links: [[Vec<Link>; 2]; PACES],
    /// By body.
    inertials: Vec<Inertial>,
    motions: Vec<Motion>,
    deviations: Vec<Deviation>,
    rotations: Vec<Quad>,
    /// By body: its row in its own world, which is zero unless it has a link.
    own_rows: Vec<u32>,
    /// By body, if there are joints.
    states: Vec<State>,
    dynamics: Vec<Dynamics>,
    /// By contact, the last being its index in its own world.
    contacts: Vec<Contact>,
    reactions: Vec<Reaction>,
    contact_homes: Vec<u32>,
    /// The same by joint.
    ties: Vec<Tie>,
    pulls: Vec<Pull>,
    joint_homes: Vec<u32>,
    roster: Roster,
    desk: Option<Desk>,
}

impl Convoy {
    pub fn clear(&mut self) {
        macro_rules! clear {
            ($($list:ident)*) => { $(self.$list.clear();)* };
        }
        clear!(inertials motions own_rows states dynamics contacts reactions contact_homes ties pulls joint_homes);
    }

    /// Takes over the problem that `solver` has planned, if that gains anything.
    pub fn board(&mut self, solver: &Solver, problem: &mut Problem) -> Option<Berth> {
        let Solver { schedule, inertials, .. } = solver;
        if problem.tallied || !(1..=MOST_LINKS).contains(&schedule.links.len()) {
            return None;
        }
        let (body, contact, joint) = (self.inertials.len(), self.contacts.len(), self.ties.len());
        if !problem.joints.awake.is_empty() {
            self.pad_limbs();
            self.states.extend_from_slice(&problem.bodies.states);
            self.dynamics.extend_from_slice(&problem.bodies.dynamics);
        }
        self.inertials.extend_from_slice(inertials);
        self.motions.extend_from_slice(&problem.flights.motions);
        self.own_rows.extend_from_slice(&schedule.row_of);
        for group in (0..schedule.group_count()).map(|index| schedule.group(index)) {
            for link in group.links {
                let bodies = link.bodies.map(|slot| if slot == WORLD { WORLD } else { slot + body as u32 });
                let index = self.borrow(link, problem) as u32;
                self.links[group.pace.index()][usize::from(!link.kind.is_joint())].push(Link {
                    index,
                    bodies,
                    ..*link
                });
            }
        }
        let (bodies, contacts, joints) =
            (body..self.inertials.len(), contact..self.contacts.len(), joint..self.ties.len());
        Some(Berth { bodies, contacts, joints })
    }

    /// Gives the index that the link's joint or contact has here.
    fn borrow(&mut self, link: &Link, Problem { narrow, joints, .. }: &mut Problem) -> usize {
        let home = link.index as usize;
        let homes = if link.kind.is_joint() {
            self.ties.push(std::mem::take(&mut joints.ties[home]));
            self.pulls.push(joints.pulls[home]);
            &mut self.joint_homes
        } else {
            self.contacts.push(narrow.contacts[home]);
            self.reactions.push(narrow.reactions[home]);
            &mut self.contact_homes
        };
        homes.push(link.index);
        homes.len() - 1
    }

    /// Stands in for the bodies of the worlds that have no joints.
    fn pad_limbs(&mut self) {
        self.states.resize(self.inertials.len(), State::ORIGIN);
        self.dynamics.resize(self.inertials.len(), Dynamics::default());
    }

    /// Solves all that has boarded through a step.
    pub fn solve(&mut self, dt: f64, level: Level) {
        let count = self.inertials.len();
        self.deviations.resize(count, Deviation::default());
        self.rotations.resize(count, Quad::default());
        if !self.ties.is_empty() {
            self.pad_limbs();
        }
        for (pace, links) in Pace::all().zip(&mut self.links).filter(|(_, links)| !links.iter().all(Vec::is_empty)) {
            self.roster.clear(count);
            links.iter_mut().flat_map(|links| links.drain(..)).for_each(|link| self.roster.add(link));
            let common = Common {
                inertials: &self.inertials,
                motions: &self.motions,
                row_of: &self.roster.row_of,
                deviations: Shared::new(&mut self.deviations),
                contacts: Shared::new(&mut self.contacts),
                reactions: Shared::new(&mut self.reactions),
                works: None,
                joints: Articulation::new(
                    (&mut self.ties, &mut self.pulls),
                    (&self.states, &self.dynamics),
                    &mut self.rotations,
                    dt,
                ),
                span: dt as f32,
            };
            if let Some(group) = self.roster.group(pace) {
                self.desk.get_or_insert_with(|| Desk::new(level)).run(group, &common);
            }
        }
    }

    /// Gives a world its contacts and joints back, and bends its bodies' paths.
    pub fn leave(&mut self, Berth { bodies, contacts, joints }: Berth, mut problem: Problem) {
        for at in contacts {
            let (narrow, home) = (&mut problem.narrow, self.contact_homes[at] as usize);
            (narrow.contacts[home], narrow.reactions[home]) = (self.contacts[at], self.reactions[at]);
        }
        for at in joints {
            let home = self.joint_homes[at] as usize;
            std::mem::swap(&mut problem.joints.ties[home], &mut self.ties[at]);
            problem.joints.pulls[home] = self.pulls[at];
        }
        let solution = Solution {
            row_of: &self.own_rows[bodies.clone()],
            deviations: &self.deviations[bodies.clone()],
            rotations: &self.rotations[bodies],
        };
        solution.bend_paths(&mut problem, Workers::CALLER);
    }
}
