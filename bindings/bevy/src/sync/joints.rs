//! Keeps the engine's joints and the `Joint` components in step.

use crate::convert::{narrow, widen_pose};
use crate::prelude::*;
use crate::refusal::{Complaints, Refusal};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use carom::{Axis, JointId, JointMut, Pose};

#[derive(Resource, Default)]
pub(crate) struct Joints {
    pub stale: Vec<Entity>,
    /// Each as the engine has it.
    held: EntityHashMap<(JointId, Joint)>,
}

pub(crate) fn refresh(
    mut physics: ResMut<Physics>,
    mut joints: ResMut<Joints>,
    wanted: Query<(Entity, &Joint), Without<JointDisabled>>,
    changed: Query<Entity, Or<(Changed<Joint>, Added<JointDisabled>)>>,
    complaints: Complaints,
) {
    let Joints { stale, held } = &mut *joints;
    stale.extend(&changed);
    stale.sort_unstable_by_key(|entity| (entity.index_u32(), entity.to_bits()));
    stale.dedup();
    for entity in stale.drain(..) {
        if let Ok((_, joint)) = wanted.get(entity) {
            complaints.check(entity, update(&mut physics, held, entity, joint));
        } else if let Some((id, _)) = held.remove(&entity) {
            // It may have gone with one of its bodies.
            physics.world.remove_joint(id).ok();
        }
    }
    if std::mem::take(&mut physics.cast_changed) {
        for (entity, joint) in &wanted {
            if held.get(&entity).is_none_or(|&(id, _)| physics.world.joint(id).is_err()) {
                // What is wrong with it was told when it last changed.
                update(&mut physics, held, entity, joint).ok();
            }
        }
    }
}

fn update(
    physics: &mut Physics,
    held: &mut EntityHashMap<(JointId, Joint)>,
    entity: Entity,
    joint: &Joint,
) -> Result<(), Refusal> {
    let mounting = |joint: &Joint| (joint.body1, joint.body2, joint.local_anchors, joint.local_bases, joint.collide);
    if let Some((id, old)) = held.get_mut(&entity)
        && mounting(old) == mounting(joint)
        && let Ok(mut present) = physics.world.joint_mut(*id)
    {
        return Ok(adjust(&mut present, old, joint)?);
    }
    let id_of = |body| physics.id(body).ok_or(Refusal::NotABody(body));
    let bodies = joint.body1.map(id_of).transpose().and_then(|first| Ok((first, id_of(joint.body2)?)));
    let added = bodies.and_then(|(first, second)| {
        Ok(physics.world.add_joint(first, second, describe(joint).user_data(entity.to_bits()))?)
    });
    if let Some((old, _)) = held.remove(&entity) {
        physics.world.remove_joint(old).ok();
    }
    held.insert(entity, (added?, joint.clone()));
    Ok(())
}

fn describe(joint: &Joint) -> carom::Joint {
    let [first, second] = [0, 1].map(|side| widen_pose(joint.local_anchors[side], joint.local_bases[side]));
    let frames = carom::Joint::six_axis(Pose::IDENTITY).local_frames(first, second).collide(joint.collide);
    let strong = frames.break_force(joint.break_force.into()).break_torque(joint.break_torque.into());
    Axis::ALL.into_iter().fold(strong, |described, axis| {
        let [low, high] = limits(joint, axis);
        described.limit_on(axis, low, high).drive_on(axis, joint.drives[axis as usize])
    })
}

fn limits(joint: &Joint, axis: Axis) -> [f64; 2] {
    // π in single precision is a little over the engine's widest swing.
    let widen = |limit: f32| match limit.abs() {
        std::f32::consts::PI if axis.is_angular() => std::f64::consts::PI.copysign(limit.into()),
        _ => limit.into(),
    };
    joint.limits[axis as usize].map(widen)
}

/// Sets only what differs, so that the joint keeps its count of turns and its bodies can sleep.
fn adjust(present: &mut JointMut, old: &mut Joint, new: &Joint) -> Result<(), carom::Error> {
    for axis in Axis::ALL {
        let ([low, high], drive) = (limits(new, axis), new.drives[axis as usize]);
        if present.get().limits_on(axis) != [low, high] {
            present.set_limits_on(axis, low, high)?;
        }
        if present.get().drive_on(axis) != drive {
            present.set_drive_on(axis, drive)?;
        }
    }
    if (old.break_force, old.break_torque) != (new.break_force, new.break_torque) {
        present.set_strength(new.break_force.into(), new.break_torque.into())?;
    }
    old.clone_from(new);
    Ok(())
}

pub(crate) fn read_back(
    physics: Res<Physics>,
    joints: Res<Joints>,
    mut states: Query<(Entity, &mut JointState)>,
    mut broken: MessageWriter<JointBroken>,
    mut commands: Commands,
) {
    for event in &physics.world.events().broken {
        // The user may have added joints of their own to the world.
        let own = |entity: &Entity| joints.held.get(entity).is_some_and(|&(id, _)| id == event.joint);
        if let Some(joint) = Entity::try_from_bits(event.user_data).filter(own) {
            commands.entity(joint).try_insert(JointDisabled);
            broken.write(JointBroken { joint });
        }
    }
    for (entity, mut state) in &mut states {
        let measured = joints.held.get(&entity).and_then(|(id, Joint { main, .. })| {
            let joint = physics.world.joint(*id).ok()?;
            Some(JointState {
                position: joint.position_on(*main) as f32,
                speed: joint.speed_on(*main) as f32,
                force: narrow(joint.force()),
                torque: narrow(joint.torque()),
            })
        });
        state.set_if_neq(measured.unwrap_or_default());
    }
}
