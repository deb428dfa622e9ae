//! The `[[action]]` tables.

use std::collections::HashMap;

use carom::{BodyId, World};

use super::table::Table;
use crate::action::{Action, Change};
use crate::error::InputError;
use crate::scene::NamedBody;
use crate::timing::Timing;

const KEYS: &[&str] = &["time", "body", "velocity", "spin", "remove"];

/// The actions in order of time, and in file order where times are equal.
pub(super) fn read_all(
    root: &Table,
    bodies: &[NamedBody],
    timing: Timing,
    world: &World,
) -> Result<Vec<Action>, InputError> {
    let tables = root.tables("action")?;
    if tables.is_empty() {
        return Ok(Vec::new());
    }
    let ids: HashMap<&str, BodyId> = bodies.iter().map(|body| (body.name.as_str(), body.id)).collect();
    let mut entries = Vec::new();
    for table in &tables {
        table.allow_only(KEYS)?;
        let time = time(table)?;
        let name = table.require("body")?;
        let known = || bodies.iter().map(|body| body.name.as_str()).collect::<Vec<_>>();
        let body = *ids.get(name).ok_or_else(|| table.unknown("body", name, "body", &known()))?;
        let step = timing.first_step_from(time);
        entries.extend(changes(table)?.into_iter().map(|change| (time, table, Action { step, body, change })));
    }
    entries.sort_by(|a, b| a.0.total_cmp(&b.0));

    // A rehearsal finds what the engine would refuse now, with its line, and not hours into a run.
    let mut rehearsal = world.clone();
    for (_, table, action) in &entries {
        action.apply(&mut rehearsal).map_err(|error| match error {
            carom::Error::StaleBody => table.error_at("body", "an earlier action has removed this body by then"),
            error => table.blame(&error),
        })?;
    }
    Ok(entries.into_iter().map(|(_, _, action)| action).collect())
}

fn time(table: &Table) -> Result<f64, InputError> {
    let time = table.require("time")?;
    if !(0.0..f64::INFINITY).contains(&time) {
        return Err(table.error_at("time", "`time` must be a finite number of seconds, zero or more"));
    }
    Ok(time)
}

fn changes(table: &Table) -> Result<Vec<Change>, InputError> {
    let motion = [table.get("velocity")?.map(Change::Velocity), table.get("spin")?.map(Change::Spin)];
    let motion: Vec<_> = motion.into_iter().flatten().collect();
    match (table.get("remove")?.unwrap_or(false), motion.is_empty()) {
        (false, false) => Ok(motion),
        (true, true) => Ok(vec![Change::Remove]),
        (true, false) => Err(table.error_at("remove", "an action cannot both remove a body and set its motion")),
        (false, true) => Err(table.error("this action does nothing: give `velocity`, `spin` or `remove = true`")),
    }
}
