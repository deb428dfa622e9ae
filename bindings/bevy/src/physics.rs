//! The engine's world, and which entity each of its bodies stands for.

use crate::components::wraps;
use crate::convert::narrow;
use crate::sync::{Palette, Record};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use carom::{BodyId, BodyMut, BodyRef};
use std::collections::HashMap;

/// In m/s². It starts as the engine's, which by default is 9.81 down the Y axis.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Gravity(pub Vec3);

wraps!(Gravity: Vec3);

impl FromWorld for Gravity {
    fn from_world(world: &mut World) -> Gravity {
        Gravity(narrow(world.get_resource_or_init::<Physics>().world.gravity()))
    }
}

/// The entities behind one of the engine's bodies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tag {
    pub id: BodyId,
    /// The entity that it was made for.
    pub host: Entity,
    /// The nearest `RigidBody` at or above that, or else the host.
    pub body: Entity,
    pub reports: bool,
}

/// The engine's world, for all that has no component: wind, prediction, aiming, characters, contacts and the ledger.
///
/// An entity's components reach it just before the next step.
#[derive(Resource, Default)]
pub struct Physics {
    pub(crate) world: carom::World,
    pub(crate) records: EntityHashMap<Record>,
    pub(crate) palette: Palette,
    /// By the low halves of the ids.
    tags: Vec<Option<Tag>>,
    /// Removed since the last step, which the next one still speaks of.
    retired: HashMap<BodyId, Tag>,
    /// Whether a body has come or gone since the joints were last looked at.
    pub(crate) cast_changed: bool,
}

fn slot(id: BodyId) -> usize {
    id.to_bits() as u32 as usize
}

impl Physics {
    /// Around a world with your own settings. Insert it before you add the plugin.
    pub fn new(world: carom::World) -> Physics {
        Physics { world, ..Physics::default() }
    }

    /// To read.
    pub fn world(&self) -> &carom::World {
        &self.world
    }

    /// To change. Poses and velocities that you set here reach the components after the next step.
    pub fn world_mut(&mut self) -> &mut carom::World {
        &mut self.world
    }

    /// The engine's id of an entity's body. Some changes of components give it a new one, so do not keep it.
    pub fn id(&self, entity: Entity) -> Option<BodyId> {
        self.records.get(&entity).map(|record| record.id)
    }

    /// An entity's body in double precision, with its mass, its inertia and whether it sleeps.
    pub fn body(&self, entity: Entity) -> Option<BodyRef<'_>> {
        self.world.body(self.id(entity)?).ok()
    }

    /// The reverse of [`Physics::id`].
    pub fn entity(&self, id: BodyId) -> Option<Entity> {
        self.tag(id).map(|tag| tag.host)
    }

    pub(crate) fn body_mut(&mut self, id: Option<BodyId>) -> Option<BodyMut<'_>> {
        self.world.body_mut(id?).ok()
    }

    #[inline]
    pub(crate) fn tag(&self, id: BodyId) -> Option<&Tag> {
        self.tags.get(slot(id))?.as_ref().filter(|tag| tag.id == id).or_else(|| self.retired.get(&id))
    }

    pub(crate) fn set_tag(&mut self, tag: Tag) {
        self.tags.resize(self.tags.len().max(slot(tag.id) + 1), None);
        self.tags[slot(tag.id)] = Some(tag);
    }

    pub(crate) fn remove(&mut self, host: Entity) {
        let Some(Record { id, .. }) = self.records.remove(&host) else { return };
        self.retired.extend(self.tags[slot(id)].take_if(|tag| tag.id == id).map(|tag| (id, tag)));
        // The user may have removed it from the world already.
        self.world.remove(id).ok();
        self.cast_changed = true;
    }

    pub(crate) fn forget_retired(&mut self) {
        self.retired.clear();
    }
}
