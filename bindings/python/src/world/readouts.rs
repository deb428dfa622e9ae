//! What a world tells of its last step.

use carom::{BodyId, BodyKind, ContactInfo, Energy, LineKind};
use carom_scene::readings::ENERGY;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use super::World;
use crate::argument::{Any, optional, word_for};
use crate::body::Body;
use crate::error::{Result, invalid};
use crate::log::{Log, Logs, Report};
use crate::output::record;
use crate::table::{Columns, NORMAL, POINT, Table};

const LINE_KINDS: &[(&str, LineKind)] = &[
    ("awake", LineKind::Awake),
    ("asleep", LineKind::Asleep),
    ("kinematic", LineKind::Kinematic),
    ("static", LineKind::Static),
    ("sensor", LineKind::Sensor),
    ("spin", LineKind::Spin),
    ("joint", LineKind::Joint),
    ("contact", LineKind::Contact),
];

impl World {
    fn report<'py>(&self, py: Python<'py>, report: Report) -> Result<Table<'py>> {
        let dynamic_first = |mut ids: [BodyId; 2]| {
            ids.sort_by_key(|&id| (self.engine.body(id).is_ok_and(|body| body.kind() != BodyKind::Dynamic), id));
            ids
        };
        let mut log = Log::default();
        log.note(report, &self.engine, 0, self.engine.time(), &dynamic_first);
        Logs { logs: &[log], names: &self.names, index: None }.table(py, report)
    }

    fn contacts_of(slf: &Bound<Self>, body: Option<Any>) -> Result<Vec<ContactInfo>> {
        let id = optional("body", body).map(|body| World::body_id(slf, &body)).transpose()?;
        let engine = &slf.try_borrow()?.engine;
        Ok(if let Some(id) = id { engine.contacts_of(id)?.collect() } else { engine.contacts().collect() })
    }

    /// The engine gives the force on a contact's second body, so that is the table's `body`.
    fn name_contacts<R>(&self, columns: &Columns<R>, contact: impl Fn(&R) -> &ContactInfo) -> Result<()> {
        columns
            .text("body", |row| self.names.bodies.name(contact(row).bodies[1]))?
            .text("other", |row| self.names.bodies.name(contact(row).bodies[0]))?
            .column("part", |row| i64::from(contact(row).parts[1]))?
            .column("other_part", |row| i64::from(contact(row).parts[0]))?
            .vector(NORMAL, |row| contact(row).normal)
            .map(drop)
    }

    pub fn ledger(py: Python<'_>, energy: Option<Energy>) -> Result<Bound<'_, PyDict>> {
        let Some(energy) = energy else { return invalid("energy_ledger", "is off; call `set_energy_ledger(True)`") };
        let sums = [("exchanged", energy.exchanged), ("total", energy.total()), ("lost", energy.lost())];
        Ok(ENERGY.map(|(name, line)| (name, line(&energy))).into_iter().chain(sums).into_py_dict(py)?)
    }
}

#[pymethods]
impl World {
    /// A table of the bodies that are not static, as in `Run.track`.
    fn state<'py>(&self, py: Python<'py>) -> Result<Table<'py>> {
        self.report(py, Report::Track)
    }

    /// A table of the last step's impacts, as in `Run.events`.
    fn impacts<'py>(&self, py: Python<'py>) -> Result<Table<'py>> {
        self.report(py, Report::Events)
    }

    /// A table of the last step's touches, sensor crossings, sleep and broken joints, as in `Run.changes`.
    fn changes<'py>(&self, py: Python<'py>) -> Result<Table<'py>> {
        self.report(py, Report::Changes)
    }

    /// A table of the joints' positions and loads, as in `Run.joints`.
    fn joint_states<'py>(&self, py: Python<'py>) -> Result<Table<'py>> {
        self.report(py, Report::Joints)
    }

    /// A table of the lasting contacts, or those of one body.
    ///
    /// `nx,ny,nz` is the normal out of `other`. `fx,fy,fz` is the whole force on `body`, of which `friction_x` to
    /// `friction_z` is the friction.
    #[pyo3(signature = (body = None))]
    fn contacts<'py>(slf: &Bound<'py, Self>, body: Option<Any>) -> Result<Table<'py>> {
        let contacts = World::contacts_of(slf, body)?;
        let columns = Columns::of(slf.py(), &contacts);
        slf.try_borrow()?.name_contacts(&columns, |contact| contact)?;
        columns.vector(["fx", "fy", "fz"], ContactInfo::force)?;
        columns.vector(["friction_x", "friction_y", "friction_z"], |contact| contact.friction)?.finish()
    }

    /// The same with a row for each point: its place, its `force` along the normal, and its `contact`'s row.
    #[pyo3(signature = (body = None))]
    fn contact_points<'py>(slf: &Bound<'py, Self>, body: Option<Any>) -> Result<Table<'py>> {
        let contacts = World::contacts_of(slf, body)?;
        let rows = contacts.iter().zip(0_i64..);
        let rows: Vec<_> =
            rows.flat_map(|(contact, row)| contact.points().iter().map(move |at| (contact, row, at))).collect();
        let columns = Columns::of(slf.py(), &rows);
        slf.try_borrow()?.name_contacts(&columns, |row| row.0)?;
        columns.vector(POINT, |row| row.2.position)?.column("force", |row| row.2.force)?;
        columns.column("contact", |row| row.1)?.finish()
    }

    /// A table of each `sensor` and `body` inside it.
    fn sensed<'py>(&self, py: Python<'py>) -> Result<Table<'py>> {
        Columns::of(py, self.engine.sensed())
            .text("sensor", |sensed| self.names.bodies.name(sensed.sensor))?
            .text("body", |sensed| self.names.bodies.name(sensed.body))?
            .finish()
    }

    /// The bodies whose poses may have changed in the last step.
    fn moved(slf: &Bound<Self>) -> Result<Vec<Body>> {
        Ok(slf.try_borrow()?.engine.events().moved.iter().map(|&id| Body::new(slf, id)).collect())
    }

    /// Every dynamic body, in groups that touch or are jointed.
    fn islands<'py>(slf: &Bound<'py, Self>) -> Result<Vec<Any<'py>>> {
        let island = |island: carom::Island| {
            let bodies: Vec<_> = island.bodies.into_iter().map(|id| Body::new(slf, id)).collect();
            record(slf.py(), "Island", (bodies, island.asleep))
        };
        slf.try_borrow()?.engine.islands().into_iter().map(island).collect()
    }

    /// The energy ledger of all dynamic bodies together, in joules: the lines of `Run.energy`, `total` and `lost`.
    fn energy<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyDict>> {
        World::ledger(py, self.engine.energy())
    }

    /// How much work the last step was: its `pairs`, `contacts`, `points`, `events` and `deferred` bodies.
    fn stats<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let carom::Stats { pairs, contacts, points, events, deferred, .. } = self.engine.stats();
        [("pairs", pairs), ("contacts", contacts), ("points", points), ("events", events), ("deferred", deferred)]
            .into_py_dict(py)
    }

    /// A table of the `seconds` in each `stage` of the last step, and those that were `serial`. See `set_timed`.
    fn timings<'py>(&self, py: Python<'py>) -> Result<Table<'py>> {
        Columns::of(py, self.engine.timings())
            .text("stage", |timing| timing.stage)?
            .column("seconds", |timing| timing.time.as_secs_f64())?
            .column("serial", |timing| timing.serial.as_secs_f64())?
            .finish()
    }

    /// A table of the poses at which paths turned within the last step, for drawing. See `set_kinks_kept`.
    fn kinks<'py>(&self, py: Python<'py>) -> Result<Table<'py>> {
        Columns::of(py, self.engine.kinks())
            .column("t", |kink| kink.time)?
            .text("body", |kink| self.names.bodies.name(kink.body))?
            .vector(POINT, |kink| kink.pose.position)?
            .numbers(["qx", "qy", "qz", "qw"], |kink| kink.pose.rotation.to_array())?
            .finish()
    }

    /// A table of lines from `x0,y0,z0` to `x1,y1,z1`: outlines, spins, joints and contacts, each with its `kind`.
    fn debug_lines<'py>(&self, py: Python<'py>) -> Result<Table<'py>> {
        let mut lines = Vec::new();
        self.engine.debug_lines(|_| true, |line| lines.push(line));
        Columns::of(py, &lines)
            .text("kind", |line| word_for(line.kind, LINE_KINDS))?
            .vector(["x0", "y0", "z0"], |line| line.from)?
            .vector(["x1", "y1", "z1"], |line| line.to)?
            .finish()
    }
}
