//! The rows of the tables that tell of a run, kept until they become columns.

use carom::{BodyId, BodyKind, Energy, Impact, JointId, World};
use carom_scene::readings::{self, Change};
use pyo3::prelude::*;

use crate::error::Result;
use crate::names::Names;
use crate::table::{Columns, NORMAL, POINT, Table};

#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    Track,
    /// The last rows of the track.
    Final,
    Events,
    Energy,
    Joints,
    Changes,
}

pub const REPORTS: &[(&str, Report)] = &[
    ("track", Report::Track),
    ("final", Report::Final),
    ("events", Report::Events),
    ("energy", Report::Energy),
    ("joints", Report::Joints),
    ("changes", Report::Changes),
];

/// Says which body of a pair comes first.
pub type Order<'a> = &'a (dyn Fn([BodyId; 2]) -> [BodyId; 2] + Sync);

struct Row<T> {
    /// Which shot or world it is of.
    place: usize,
    time: f64,
    of: T,
}

struct State {
    body: BodyId,
    numbers: [f64; 13],
    asleep: bool,
}

#[derive(Default)]
pub struct Log {
    track: Vec<Row<State>>,
    last: Vec<Row<State>>,
    events: Vec<Row<Impact>>,
    energy: Vec<Row<Energy>>,
    joints: Vec<Row<(JointId, [f64; 15])>>,
    changes: Vec<Row<Change>>,
}

fn turned(mut impact: Impact, order: Order) -> Impact {
    if order(impact.bodies) != impact.bodies {
        impact.bodies.reverse();
        impact.before.reverse();
        impact.after.reverse();
        impact.normal = -impact.normal;
    }
    impact
}

impl Log {
    /// Adds what there is to tell of the world as it stands.
    pub fn note(&mut self, report: Report, world: &World, place: usize, time: f64, order: Order) {
        fn row<T>(place: usize, time: f64) -> impl Fn(T) -> Row<T> {
            move |of| Row { place, time, of }
        }
        match report {
            Report::Track | Report::Final => {
                let states = world.body_ids().filter_map(|id| {
                    let body = world.body(id).ok().filter(|body| body.kind() != BodyKind::Static)?;
                    Some(State { body: id, numbers: readings::state(body), asleep: body.is_asleep() })
                });
                let rows = if report == Report::Track { &mut self.track } else { &mut self.last };
                rows.extend(states.map(row(place, time)));
            }
            Report::Events => {
                self.events.extend(world.impacts().iter().map(|&hit| row(place, hit.time)(turned(hit, order))));
            }
            Report::Energy => self.energy.extend(world.energy().map(row(place, time))),
            Report::Joints => {
                let joints = world.joint_ids().filter_map(|id| Some((id, readings::joint(world.joint(id).ok()?))));
                self.joints.extend(joints.map(row(place, time)));
            }
            Report::Changes => readings::changes(world, order, |change| self.changes.push(row(place, time)(change))),
        }
    }
}

/// Logs, one after another.
pub struct Logs<'a> {
    pub logs: &'a [Log],
    pub names: &'a Names,
    /// The name of a last column that says which shot or world a row is of.
    pub index: Option<&'a str>,
}

impl<'a> Logs<'a> {
    pub fn table<'py>(&self, py: Python<'py>, report: Report) -> Result<Table<'py>> {
        let body = |id: Option<BodyId>| id.map_or("", |id| self.names.bodies.name(id));
        match report {
            Report::Track | Report::Final => {
                let rows = |log: &'a Log| if report == Report::Track { &log.track[..] } else { &log.last[..] };
                self.build(py, rows, |columns| {
                    columns
                        .text("body", |row| body(Some(row.of.body)))?
                        .numbers(readings::STATE, |row| row.of.numbers)?;
                    columns.column("asleep", |row| row.of.asleep).map(drop)
                })
            }
            Report::Events => self.build(py, |log| &log.events, |columns| self.impacts(columns)),
            Report::Energy => self.build(
                py,
                |log| &log.energy,
                |columns| {
                    readings::ENERGY
                        .iter()
                        .try_for_each(|(name, line)| columns.column(name, |row| line(&row.of)).map(drop))
                },
            ),
            Report::Joints => self.build(py, |log| &log.joints, |columns| self.joints(columns)),
            Report::Changes => self.build(py, |log| &log.changes, |columns| self.changes(columns)),
        }
    }

    fn build<'py, T: 'a>(
        &self,
        py: Python<'py>,
        rows_of: impl Fn(&'a Log) -> &'a [Row<T>],
        fill: impl FnOnce(&Columns<&Row<T>>) -> Result<()>,
    ) -> Result<Table<'py>> {
        let rows: Vec<_> = self.logs.iter().flat_map(rows_of).collect();
        let columns = Columns::of(py, &rows);
        fill(columns.column("t", |row| row.time)?)?;
        self.index.map(|name| columns.column(name, |row| row.place as i64)).transpose()?;
        columns.finish()
    }

    fn impacts(&self, columns: &Columns<&Row<Impact>>) -> Result<()> {
        columns
            .text("body", |row| self.names.bodies.name(row.of.bodies[0]))?
            .text("other", |row| self.names.bodies.name(row.of.bodies[1]))?
            .vector(POINT, |row| row.of.point)?
            .column("impulse", |row| row.of.impulse)?
            .vector(NORMAL, |row| 0.0 - row.of.normal)?
            .motion("", |row| row.of.after[0])?
            .motion("before_", |row| row.of.before[0])?
            .motion("other_", |row| row.of.after[1])?
            .motion("other_before_", |row| row.of.before[1])
            .map(drop)
    }

    fn joints(&self, columns: &Columns<&Row<(JointId, [f64; 15])>>) -> Result<()> {
        columns
            .text("joint", |row| self.names.joints.name(row.of.0))?
            .numbers(readings::JOINT, |row| row.of.1)
            .map(drop)
    }

    fn changes(&self, columns: &Columns<&Row<Change>>) -> Result<()> {
        let body = |id: Option<BodyId>| id.map_or("", |id| self.names.bodies.name(id));
        columns
            .text("change", |row| row.of.name)?
            .text("body", |row| body(row.of.bodies[0]))?
            .text("other", |row| body(row.of.bodies[1]))?
            .text("joint", |row| row.of.joint.map_or("", |id| self.names.joints.name(id)))
            .map(drop)
    }
}
