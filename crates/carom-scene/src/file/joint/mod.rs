//! The `[[joint]]` tables.

mod rules;
mod types;

use carom::{BodyId, BodyKind, Joint, World};

use super::body::Bodies;
use super::names::Names;
use super::table::Table;
use crate::error::InputError;
use crate::scene::NamedJoint;
use rules::Rules;
pub(super) use rules::Setting;
use types::JointType;

/// The keys that every type has.
const KEYS: &[&str] = &["name", "type", "bodies", "break_force", "break_torque", "collide", "user_data"];

/// The scene's joints, in file order.
pub(super) struct Joints {
    pub list: Vec<NamedJoint>,
    pub names: Names,
    types: Vec<&'static JointType>,
}

impl Joints {
    /// What an action, which has the keys `own` too, changes in the joint at `place`.
    pub fn changes<'a>(
        &self,
        table: &Table<'a>,
        own: &[&str],
        place: usize,
        world: &World,
    ) -> Result<Vec<Setting<'a>>, InputError> {
        let joint_type = self.types[place];
        joint_type.allow_only(table, own, false)?;
        let joint = world.joint(self.list[place].id).map_err(|error| table.blame(&error))?;
        Rules::read(table, joint_type, joint, false)
    }
}

pub(super) fn read_all(root: &Table, bodies: &Bodies, world: &mut World) -> Result<Joints, InputError> {
    let mut joints = Joints { list: Vec::new(), names: Names::new("joint"), types: Vec::new() };
    for table in root.tables("joint")? {
        let blame = |error| table.blame(&error);
        let joint_type = JointType::of(&table, KEYS)?;
        let name = joints.names.add(&table)?;
        let (first, second) = ends(&table, bodies)?;

        let mut joint = (joint_type.place)(&table, world.body(second).map_err(blame)?.position())?;
        joint = table.set("break_force", joint, Joint::break_force)?;
        joint = table.set("break_torque", joint, Joint::break_torque)?;
        joint = table.set("collide", joint, Joint::collide)?;
        joint = table.set("user_data", joint, Joint::user_data)?;
        let id = world.add_joint(first, second, joint).map_err(|error| match error {
            carom::Error::Invalid { field: "anchor", .. } if table.has("anchors") => table.blame_key("anchors", &error),
            error => blame(error),
        })?;
        // One at a time, so that the engine's refusal of any has its line.
        for setting in Rules::read(&table, joint_type, world.joint(id).map_err(blame)?, true)? {
            setting.change.apply(id, world).map_err(|error| setting.blame(&error))?;
        }
        joints.list.push(NamedJoint { name, id });
        joints.types.push(joint_type);
    }
    Ok(joints)
}

/// The first body, or `None` for the world, and the second.
fn ends(table: &Table, bodies: &Bodies) -> Result<(Option<BodyId>, BodyId), InputError> {
    let ends: Vec<_> = bodies.names.find_all(table, "bodies")?.into_iter().map(|place| &bodies.list[place]).collect();
    match ends[..] {
        [] | [_, _, _, ..] => {
            Err(table.error_at("bodies", "`bodies` must be two names, or one to join a body to the world"))
        }
        _ if ends.iter().all(|body| body.kind != BodyKind::Dynamic) => {
            Err(table.error_at("bodies", "this joint would do nothing, because it holds no dynamic body"))
        }
        [only] => Ok((None, only.id)),
        [first, second] => Ok((Some(first.id), second.id)),
    }
}
