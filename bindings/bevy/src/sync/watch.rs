//! Finds the entities whose bodies may be out of date.

use super::joints::Joints;
use super::{Link, same};
use crate::prelude::*;
use bevy_app::App;
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;

/// Each entry stands for its descendants too.
#[derive(Resource, Default)]
pub(crate) struct Stale {
    /// Their components have changed.
    pub edited: Vec<Entity>,
    /// The user has put them somewhere else.
    pub moved: Vec<Entity>,
}

pub(crate) fn anything_stale(stale: Res<Stale>) -> bool {
    !(stale.edited.is_empty() && stale.moved.is_empty())
}

/// Names, once, the components that describe a body. They come in groups because a filter has at most 15.
macro_rules! describing {
    ($([$($component:ty),*]),*) => {
        type Edited = Or<($(Or<($(Changed<$component>),*)>),*)>;

        fn observe_descriptions(app: &mut App) {
            $($(app.add_observer(edited_by_removal::<$component>);)*)*
        }
    };
}
describing!(
    [RigidBody, Ball, Mass, Density, AngularInertia, GravityScale, LinearDamping, AngularDamping, LockedAxes],
    [AirResistance, Collider, CollisionLayers, Sensor, OneWayPlatform, CollisionEventsEnabled],
    [Friction, Restitution, PhysicsMaterial]
);

fn edited_by_removal<C: Component>(removal: On<Remove, C>, mut stale: ResMut<Stale>) {
    stale.edited.push(removal.entity);
}

/// What has, or may be above, a body or a collider.
type Placed = Or<(With<Link>, With<Collider>, With<Children>)>;

/// `RemovedComponents` would forget a removal when two frames pass without a step.
pub(crate) fn observe_removals(app: &mut App) {
    observe_descriptions(app);
    app.add_observer(edited_by_removal::<Disabled>)
        .add_observer(|added: On<Add, Disabled>, mut stale: ResMut<Stale>, mut joints: ResMut<Joints>| {
            stale.edited.push(added.entity);
            joints.stale.push(added.entity);
        })
        .add_observer(|removal: On<Remove, (Joint, JointDisabled, Disabled)>, mut joints: ResMut<Joints>| {
            joints.stale.push(removal.entity);
        })
        .add_observer(|removal: On<Remove, ChildOf>, placed: Query<(), Placed>, mut stale: ResMut<Stale>| {
            if placed.contains(removal.entity) {
                stale.moved.push(removal.entity);
            }
        });
}

pub(crate) fn notice_changes(
    mut stale: ResMut<Stale>,
    edited: Query<Entity, Edited>,
    adopted: Query<Entity, (Changed<ChildOf>, Placed)>,
    props: Query<Entity, (Changed<Transform>, Without<RigidBody>, Placed)>,
    mut bodies: Query<(Entity, &Transform, &mut Link), With<RigidBody>>,
) {
    edited.iter().for_each(|entity| stale.edited.push(entity));
    adopted.iter().chain(&props).for_each(|entity| stale.moved.push(entity));
    // A step changes the `Transform` of every body that is awake, so only the values can tell what the user did.
    bodies.iter_mut().for_each(|(entity, &Transform { translation, rotation, scale }, mut link)| {
        if !(same(translation, link.translation) && same(rotation, link.rotation) && same(scale, link.scale)) {
            (link.translation, link.rotation, link.scale) = (translation, rotation, scale);
            stale.moved.push(entity);
        }
    });
}
