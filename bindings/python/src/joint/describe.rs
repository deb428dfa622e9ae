//! The keywords that describe a joint, and `carom.Drive`.

use carom::{DQuat, DVec3, Drive, Joint, Pose};
use carom_scene::readings::AXES;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::argument::{Argument, choice};
use crate::error::Result;
use crate::options::Options;

const COMMON_KEYS: &[&str] =
    &["name", "limits", "drive", "frames", "break_force", "break_torque", "collide", "user_data"];

/// A type's own keywords, and how to make it of them and of the second body's position.
type Type = (&'static [&'static str], fn(&Options, DVec3) -> Result<Joint>);

const TYPES: &[(&str, Type)] = &[
    ("fixed", (&["anchor"], |given, own| Ok(Joint::fixed(vector_or(given, "anchor", own)?)))),
    (
        "ball",
        (&["anchor", "axis", "cone"], |given, _| {
            Ok(Joint::ball(placed(given, "anchor")?).axis(vector_or(given, "axis", DVec3::X)?))
        }),
    ),
    ("hinge", (&["anchor", "axis"], |given, _| Ok(Joint::hinge(placed(given, "anchor")?, placed(given, "axis")?)))),
    (
        "slider",
        (&["anchor", "axis"], |given, own| Ok(Joint::slider(vector_or(given, "anchor", own)?, placed(given, "axis")?))),
    ),
    (
        "distance",
        (&["anchors", "length"], |given, _| {
            between(given).map(|([a, b], length)| Joint::distance(a, b).limits(length, length))
        }),
    ),
    ("rope", (&["anchors", "length"], |given, _| between(given).map(|([a, b], length)| Joint::rope(a, b, length)))),
    ("spring", (&["anchors", "length", "stiffness", "damping"], |given, _| spring(given))),
    ("six_axis", (&["anchor", "rotation", "cone"], |given, _| six_axis(given))),
];

fn vector_or(given: &Options, name: &str, usual: DVec3) -> Result<DVec3> {
    Ok(given.read(name, Argument::vector)?.unwrap_or(usual))
}

/// An anchor or an axis, for which `frames` can stand in.
fn placed(given: &Options, name: &str) -> Result<DVec3> {
    if given.get("frames").is_some() { Ok(DVec3::X) } else { given.needed(name)?.vector() }
}

fn between(given: &Options) -> Result<([DVec3; 2], f64)> {
    if given.get("frames").is_some() {
        return Ok(([DVec3::ZERO; 2], given.needed("length")?.number()?));
    }
    let [first, second] = given.needed("anchors")?.pair()?;
    let (first, second) = (first.vector()?, second.vector()?);
    Ok(([first, second], given.read("length", Argument::number)?.unwrap_or(first.distance(second))))
}

fn spring(given: &Options) -> Result<Joint> {
    let (([first, second], length), stiffness) = (between(given)?, given.needed("stiffness")?.number()?);
    let damping = given.read("damping", Argument::number)?.unwrap_or(0.0);
    Ok(Joint::spring(first, second, stiffness, damping).drive(Drive::spring(length, stiffness, damping)))
}

fn six_axis(given: &Options) -> Result<Joint> {
    let rotation = given.read("rotation", Argument::rotation)?.unwrap_or(DQuat::IDENTITY);
    Ok(Joint::six_axis(Pose::new(placed(given, "anchor")?, rotation)))
}

/// The joint and its name. `own` is the position of its second body.
pub fn read(kind: &str, options: Option<&Bound<PyDict>>, own: DVec3) -> Result<(Joint, Option<String>)> {
    let (keys, make) = choice("type", kind, TYPES)?;
    let given = Options::new(options, &[keys, COMMON_KEYS].concat())?;
    ["anchor", "anchors", "axis", "rotation"].iter().try_for_each(|key| given.not_both("frames", key))?;
    let mut joint = make(&given, own)?;
    for option in given.iter() {
        let is_by_axis = option.value.is_instance_of::<PyDict>();
        joint = match option.name {
            "limits" | "drive" if is_by_axis => by_axis(joint, option)?,
            "limits" => option.limits().map(|[low, high]| joint.limits(low, high))?,
            "drive" => joint.drive(option.drive()?),
            "frames" => option.pair().and_then(|[a, b]| Ok(joint.local_frames(a.pose()?, b.pose()?)))?,
            "cone" => joint.cone(option.number()?),
            "break_force" => joint.break_force(option.number()?),
            "break_torque" => joint.break_torque(option.number()?),
            "collide" => joint.collide(option.flag()?),
            "user_data" => joint.user_data(option.whole()?),
            _ => joint,
        };
    }
    Ok((joint, given.read("name", Argument::text)?))
}

fn by_axis(joint: Joint, option: &Argument) -> Result<Joint> {
    option.entries()?.iter().try_fold(joint, |joint, [axis, rule]| {
        let axis = axis.choice(&AXES)?;
        match option.name {
            "limits" => rule.limits().map(|[low, high]| joint.limit_on(axis, low, high)),
            _ => Ok(joint.drive_on(axis, rule.drive()?)),
        }
    })
}

impl Argument<'_> {
    /// Two numbers, "free" or "locked".
    pub fn limits(&self) -> Result<[f64; 2]> {
        if self.is_text() {
            return self.choice(&[("free", [f64::NEG_INFINITY, f64::INFINITY]), ("locked", [0.0; 2])]);
        }
        self.fixed()
    }

    /// `None` is no drive.
    pub fn drive(&self) -> Result<Drive> {
        if self.value.is_none() {
            return Ok(Drive::NONE);
        }
        self.require("Drive")?;
        let number = |name| self.field(name)?.number();
        Ok(Drive {
            target: number("target")?,
            stiffness: number("stiffness")?,
            speed: number("speed")?,
            damping: number("damping")?,
            max_force: number("max_force")?,
        })
    }
}
