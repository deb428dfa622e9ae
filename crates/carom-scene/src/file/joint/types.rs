//! The values of a joint's `type`: the keys of each, and where it puts the joint.

use carom::{DVec3, Joint, Pose};

use super::rules::{ANGLE_KEYS, LENGTH_KEYS};
use crate::error::InputError;
use crate::file::table::Table;
use crate::words::{listed, quoted};

pub(super) struct JointType {
    pub name: &'static str,
    /// The keys that `place` reads.
    placing: &'static [&'static str],
    /// The keys of its limits and drives, which actions can change.
    rules: &'static [&'static [&'static str]],
    /// The joint without limits or drives, given the position of its second body.
    pub place: fn(&Table, DVec3) -> Result<Joint, InputError>,
    /// The limits that a `length` stands for.
    pub limits_of_length: Option<fn(f64) -> [f64; 2]>,
}

const CONE_KEYS: &[&str] = &["cone", "cone_deg"];

const FIXED: JointType = JointType {
    name: "fixed",
    placing: &["anchor"],
    rules: &[],
    place: |table, second| Ok(Joint::fixed(table.get("anchor")?.unwrap_or(second))),
    limits_of_length: None,
};

const TYPES: &[JointType] = &[
    FIXED,
    JointType { name: "ball", placing: &["anchor", "axis"], rules: &[CONE_KEYS, ANGLE_KEYS], place: ball, ..FIXED },
    JointType {
        name: "hinge",
        placing: &["anchor", "axis"],
        rules: &[ANGLE_KEYS],
        place: |table, _| Ok(Joint::hinge(table.require::<DVec3>("anchor")?, table.require::<DVec3>("axis")?)),
        ..FIXED
    },
    JointType {
        name: "slider",
        placing: &["anchor", "axis"],
        rules: &[LENGTH_KEYS],
        place: |table, second| {
            Ok(Joint::slider(table.get("anchor")?.unwrap_or(second), table.require::<DVec3>("axis")?))
        },
        ..FIXED
    },
    JointType {
        name: "distance",
        placing: &["anchors"],
        rules: &[&["length"], LENGTH_KEYS],
        place: between,
        limits_of_length: Some(|length| [length; 2]),
    },
    JointType {
        name: "rope",
        placing: &["anchors"],
        rules: &[&["length"]],
        place: between,
        limits_of_length: Some(|length| [f64::NEG_INFINITY, length]),
    },
    JointType { name: "spring", placing: &["anchors"], rules: &[&["spring", "limits"]], place: spring, ..FIXED },
    JointType {
        name: "six_axis",
        placing: &["anchor", "rotation"],
        rules: &[&["x", "y", "z", "twist", "swing_y", "swing_z", "distance"], CONE_KEYS],
        place: |table, _| {
            Ok(Joint::six_axis(Pose::new(table.require("anchor")?, table.get("rotation")?.unwrap_or_default())))
        },
        ..FIXED
    },
];

impl JointType {
    /// The type of a joint whose keys are all that type's, or among the `common` ones.
    pub fn of(table: &Table, common: &[&str]) -> Result<&'static Self, InputError> {
        let choices: Vec<_> = TYPES.iter().map(|joint_type| (joint_type.name, joint_type)).collect();
        let Some(joint_type) = table.choice("type", "joint type", &choices)? else {
            // The key may be there, misspelt.
            table.allow_only(&[common, &Self::all_keys().collect::<Vec<_>>()].concat())?;
            let names: Vec<_> = TYPES.iter().map(|joint_type| joint_type.name).collect();
            return Err(table.error("this joint has no `type`").with_help(format!("give one of {}", listed(&names))));
        };
        joint_type.allow_only(table, common, true).map(|()| joint_type)
    }

    /// Refuses a key that is neither among the `common` ones nor this type's. Only a new joint can be placed.
    pub fn allow_only(&self, table: &Table, common: &[&str], is_new: bool) -> Result<(), InputError> {
        let known = [common, if is_new { self.placing } else { &[] }, &self.rules.concat()].concat();
        let Some(key) = table.keys().find(|key| !known.contains(key) && Self::all_keys().any(|other| other == *key))
        else {
            return table.allow_only(&known);
        };
        let subject = if is_new { "a joint" } else { "an action on a joint" };
        let cause = format!("{} does not apply to {subject} of type `{}`", quoted(key), self.name);
        Err(table.error_at(key, cause).with_help(format!("its keys are {}", listed(&known))))
    }

    fn all_keys() -> impl Iterator<Item = &'static str> {
        TYPES.iter().flat_map(|joint_type| [joint_type.placing, &joint_type.rules.concat()].concat())
    }
}

fn ball(table: &Table, _: DVec3) -> Result<Joint, InputError> {
    match CONE_KEYS.iter().chain(ANGLE_KEYS).find(|key| table.has(key)) {
        Some(key) if !table.has("axis") => Err(table.error_at(key, format!("`{key}` needs an `axis` to go with it"))),
        _ => table.set::<_, DVec3>("axis", Joint::ball(table.require::<DVec3>("anchor")?), Joint::axis),
    }
}

fn between(table: &Table, _: DVec3) -> Result<Joint, InputError> {
    let [first, second]: [DVec3; 2] = table.require("anchors")?;
    Ok(Joint::rope(first, second, f64::INFINITY))
}

fn spring(table: &Table, second: DVec3) -> Result<Joint, InputError> {
    if !table.has("spring") {
        return Err(table.error("`spring` is missing here").with_help("as in spring = { stiffness = 100 }"));
    }
    between(table, second)
}
