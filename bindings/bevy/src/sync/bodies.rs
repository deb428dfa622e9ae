//! Adds, changes and removes the engine's bodies to match the stale entities.

use super::Link;
use super::describe::{Description, Role, Scene};
use super::makeup::Makeup;
use super::parts::Assembly;
use super::watch::Stale;
use crate::RigidBody;
use crate::physics::{Physics, Tag};
use crate::placement::in_world;
use crate::refusal::Refusal;
use bevy_ecs::entity::{EntityHashMap, EntityHashSet};
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use carom::{BodyId, BodyKind, BodyMut, Pose};
use std::collections::{BTreeMap, BTreeSet};

/// What the engine has for an entity.
pub(crate) struct Record {
    pub id: BodyId,
    pub assembly: Assembly,
    makeup: Makeup,
}

/// A sensor that goes with a moving body.
pub(crate) struct Rider {
    pub carrier: Entity,
    pub offset: Pose,
    /// The two ids that have been told not to sense each other.
    pub introduced: Option<[BodyId; 2]>,
}

/// The entities that depend on a body above them.
#[derive(Resource, Default)]
pub(crate) struct Families {
    /// The body that each child collider was last a part of.
    owners: EntityHashMap<Entity>,
    pub riders: BTreeMap<Entity, Rider>,
    /// Bodies below a moving body, whose `Transform`s change even while they rest.
    pub nested: BTreeSet<Entity>,
}

pub(crate) fn refresh(
    mut stale: ResMut<Stale>,
    mut physics: ResMut<Physics>,
    mut families: ResMut<Families>,
    scene: Scene,
    mut links: Query<&mut Link, Allow<Disabled>>,
) {
    let moved = with_descendants(&mut stale.moved, &scene);
    let mut hosts = Vec::new();
    for &entity in with_descendants(&mut stale.edited, &scene).union(&moved) {
        hosts.push(entity);
        hosts.extend(families.owners.remove(&entity));
        if let Role::PartOf(body) = scene.role(entity) {
            families.owners.insert(entity, body);
            hosts.push(body);
        }
    }
    // The order of the bodies decides the last bits of the motion, so it must not be a hash table's.
    hosts.sort_unstable_by_key(|host| (host.index_u32(), host.to_bits()));
    hosts.dedup();

    for host in hosts {
        families.riders.remove(&host);
        families.nested.remove(&host);
        let is_new = !physics.records.contains_key(&host);
        if let Role::Host(body) = scene.role(host) {
            let outcome = update(&mut physics, &scene, [host, body], moved.contains(&host));
            scene.complaints.check(host, outcome);
            families.enter([host, body], &scene);
        } else {
            physics.remove(host);
        }
        if let Ok(mut link) = links.get_mut(host) {
            link.id = physics.id(host).filter(|_| scene.kind(host).is_some());
            if is_new || link.id.is_none() {
                // A new body is at rest, so any velocity in its components is news.
                (link.linear, link.angular) = (Vec3::ZERO, Vec3::ZERO);
            }
        }
    }
}

impl Families {
    fn enter(&mut self, [host, body]: [Entity; 2], scene: &Scene) {
        let moves = |&entity: &Entity| scene.kind(entity) != Some(RigidBody::Static);
        let mut above = std::iter::successors(scene.body_above(host), |&body| scene.body_above(body));
        if host != body && moves(&body) {
            let [own, carriers] = [host, body].map(|entity| in_world(entity, &scene.transforms).pose);
            self.riders.insert(host, Rider { carrier: body, offset: own.relative_to(&carriers), introduced: None });
        } else if host == body && above.any(|body| moves(&body)) {
            self.nested.insert(host);
        }
    }
}

/// Empties `roots`.
fn with_descendants(roots: &mut Vec<Entity>, scene: &Scene) -> EntityHashSet {
    let mut found = EntityHashSet::default();
    while let Some(entity) = roots.pop() {
        if found.insert(entity) {
            roots.extend(scene.children(entity));
        }
    }
    found
}

fn update(physics: &mut Physics, scene: &Scene, [host, body]: [Entity; 2], moved: bool) -> Result<(), Refusal> {
    let placement = in_world(host, &scene.transforms);
    if moved
        && let Some(mut present) = physics.body_mut(physics.id(host))
        && present.get().pose() != placement.pose
    {
        present.set_pose(placement.pose)?;
    }
    let Description { makeup, parts } = scene.describe([host, body], placement, physics)?;
    let record = physics.records.get_mut(&host);
    let unchanged = record.as_ref().map(|record| &record.assembly).filter(|assembly| assembly.parts == parts).cloned();
    let reshaped = unchanged.is_none();
    let assembly = unchanged.map_or_else(|| Assembly::new(host, parts), Ok)?;

    let changed_in_place = record.and_then(|record| {
        let mut present = physics.world.body_mut(record.id).ok()?;
        record.change(&makeup, reshaped.then_some(&assembly), &mut present).map(|()| record.id)
    });
    let id = match changed_in_place {
        Some(id) => id,
        None => add(physics, host, placement.pose, makeup, assembly)?,
    };
    physics.set_tag(Tag { id, host, body, reports: makeup.reports });
    Ok(())
}

impl Record {
    /// `None` if the body must be made anew. That also tells a bad value from a bad state between two good ones.
    fn change(&mut self, makeup: &Makeup, assembly: Option<&Assembly>, body: &mut BodyMut) -> Option<()> {
        self.makeup.can_become(makeup).then_some(())?;
        if let Some(assembly) = assembly {
            match assembly.materials[..] {
                ref materials if materials == body.get().materials() => {}
                [material] => body.set_material(material).ok()?,
                _ => return None,
            }
            body.set_shape(assembly.shape.clone()).ok()?;
            self.assembly = assembly.clone();
        }
        self.makeup.change(makeup, body).ok()
    }
}

/// The new body takes over the motion of any that it replaces, and that one stays if the new one is refused.
fn add(physics: &mut Physics, host: Entity, pose: Pose, makeup: Makeup, assembly: Assembly) -> Result<BodyId, Refusal> {
    let old = physics.body(host);
    let pose = old.map_or(pose, |old| old.pose());
    let mut body = makeup.describe(&assembly).position(pose.position).rotation(pose.rotation);
    if let Some(old) = old.filter(|_| makeup.kind != BodyKind::Static) {
        body = body.velocity(old.velocity()).spin(old.spin());
    }
    let id = physics.world.add(body)?;
    physics.remove(host);
    physics.records.insert(host, Record { id, assembly, makeup });
    physics.cast_changed = true;
    Ok(id)
}
