//! The limits, motors and springs that a joint or an action gives.

use carom::{Axis, Drive, JointRef};

use super::types::JointType;
use crate::action::JointChange;
use crate::error::InputError;
use crate::file::table::Table;
use crate::file::value::Limits;
use crate::readings::AXES;

/// The keys of an axis that is measured in metres.
pub(super) const LENGTH_KEYS: &[&str] = &["limits", "motor", "spring"];
/// Those of one that is measured in radians.
pub(super) const ANGLE_KEYS: &[&str] = &["limits", "limits_deg", "motor", "spring"];

const FREE: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

/// One change to a joint, and where the file asks for it.
pub(in crate::file) struct Setting<'a> {
    pub change: JointChange,
    table: Table<'a>,
    /// `None` if the engine's name for a value is its key.
    key: Option<&'static str>,
}

impl Setting<'_> {
    /// Places the engine's refusal of it.
    pub fn blame(&self, error: &carom::Error) -> InputError {
        self.key.map_or_else(|| self.table.blame(error), |key| self.table.blame_key(key, error))
    }
}

pub(super) struct Rules<'a, 'w> {
    /// As it stands at t = 0.
    joint: JointRef<'w>,
    /// Whether the table is the joint's own, and not an action's.
    is_new: bool,
    settings: Vec<Setting<'a>>,
}

impl<'a, 'w> Rules<'a, 'w> {
    /// The settings in a table whose keys have been checked against the joint's type.
    pub fn read(
        table: &Table<'a>,
        joint_type: &JointType,
        joint: JointRef<'w>,
        is_new: bool,
    ) -> Result<Vec<Setting<'a>>, InputError> {
        let mut rules = Self { joint, is_new, settings: Vec::new() };
        if let Some(limits) = joint_type.limits_of_length {
            table.forbid_both("length", "limits")?;
            match table.get("length")? {
                Some(length) => rules.limit(table, "length", Axis::Distance, limits(length)),
                None if is_new && !table.has("limits") => {
                    rules.limit(table, "anchors", Axis::Distance, limits(rules.joint.position_on(Axis::Distance)));
                }
                None => {}
            }
        }
        if let Some(angle) = table.angle("cone", f64::to_radians)? {
            rules.limit(table, "cone", Axis::Cone, [f64::NEG_INFINITY, angle]);
        }
        rules.axis(table, joint.main_axis())?;
        // The cone is only an angle, and is read apart.
        for (key, axis) in AXES.into_iter().filter(|&(_, axis)| axis != Axis::Cone) {
            rules.named_axis(table, key, axis)?;
        }
        Ok(rules.settings)
    }

    fn limit(&mut self, table: &Table<'a>, key: &'static str, axis: Axis, limits: [f64; 2]) {
        self.settings.push(Setting { change: JointChange::Limits(axis, limits), table: table.clone(), key: Some(key) });
    }

    /// One axis of a six-axis joint: a word, or a table.
    fn named_axis(&mut self, table: &Table<'a>, key: &'static str, axis: Axis) -> Result<(), InputError> {
        if let Ok(Some(_)) = table.get::<&str>(key) {
            let limits = table.choice(key, "word", &[("free", FREE), ("locked", [0.0; 2])])?;
            self.limit(table, key, axis, limits.unwrap_or(FREE));
        } else if let Some(own) = table.table(key, &format!(r#"{key} = {{ limits = [0, 1] }}, or "free""#))? {
            own.allow_only(if axis.is_angular() { ANGLE_KEYS } else { LENGTH_KEYS })?;
            if self.is_new {
                self.limit(table, key, axis, FREE);
            }
            self.axis(&own, axis)?;
        }
        Ok(())
    }

    fn axis(&mut self, table: &Table<'a>, axis: Axis) -> Result<(), InputError> {
        if let Some(Limits(limits)) = table.angle("limits", |Limits(limits)| Limits(limits.map(f64::to_radians)))? {
            self.limit(table, "limits", axis, limits);
        }
        table.forbid_both("motor", "spring")?;
        let (drive, table) = if let Some(motor) = table.table("motor", "motor = { speed = 2, max_force = 50 }")? {
            (self.motor(&motor, axis)?, motor)
        } else if let Some(spring) = table.table("spring", "spring = { stiffness = 100, damping = 5 }")? {
            (self.spring(&spring, axis)?, spring)
        } else {
            return Ok(());
        };
        self.settings.push(Setting { change: JointChange::Drive(axis, drive), table, key: None });
        Ok(())
    }

    fn motor(&self, table: &Table, axis: Axis) -> Result<Drive, InputError> {
        allow_only(table, axis, &["speed", "speed_deg", "max_force"])?;
        let base = match self.joint.drive_on(axis) {
            motor if motor.damping.is_infinite() => motor,
            _ => Drive::motor(0.0, table.require("max_force")?),
        };
        amended(base, table)
    }

    fn spring(&self, table: &Table, axis: Axis) -> Result<Drive, InputError> {
        allow_only(table, axis, &["stiffness", "damping", "target", "target_deg", "speed", "speed_deg", "max_force"])?;
        let rest = if axis == Axis::Distance { self.joint.position_on(axis) } else { 0.0 };
        let base = match self.joint.drive_on(axis) {
            spring if spring != Drive::NONE && spring.damping.is_finite() => spring,
            _ => Drive::spring(rest, table.require("stiffness")?, 0.0),
        };
        amended(base, table)
    }
}

/// Degrees are for angles alone.
fn allow_only(table: &Table, axis: Axis, keys: &[&str]) -> Result<(), InputError> {
    table
        .allow_only(&keys.iter().copied().filter(|key| axis.is_angular() || !key.ends_with("_deg")).collect::<Vec<_>>())
}

/// `drive`, with the numbers that the table gives in place of its own.
fn amended(drive: Drive, table: &Table) -> Result<Drive, InputError> {
    Ok(Drive {
        target: table.angle("target", f64::to_radians)?.unwrap_or(drive.target),
        stiffness: table.get("stiffness")?.unwrap_or(drive.stiffness),
        speed: table.angle("speed", f64::to_radians)?.unwrap_or(drive.speed),
        damping: table.get("damping")?.unwrap_or(drive.damping),
        max_force: table.get("max_force")?.unwrap_or(drive.max_force),
    })
}
