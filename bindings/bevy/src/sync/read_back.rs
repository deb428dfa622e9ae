//! Writes the engine's poses and velocities to the components.

use super::Link;
use super::bodies::Families;
use crate::convert::{narrow, narrow_rotation};
use crate::placement::Placement;
use crate::prelude::*;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use carom::Pose;

/// Every entity's `Transform`, to write through its parents'.
pub(crate) type Tree<'w, 's> =
    Query<'w, 's, (&'static mut Transform, Option<&'static mut Link>, Option<&'static ChildOf>)>;

#[inline]
fn show(pose: Pose, link: &mut Link, transform: &mut Mut<Transform>) {
    link.show(transform, narrow(pose.position), narrow_rotation(pose.rotation));
}

/// Gives bodies that have parents the `Transform`s that put them at poses in the world, and empties the list.
pub(crate) fn show_children(children: &mut Vec<(Entity, Pose)>, tree: &mut Tree) {
    let parent = |tree: &Tree, entity| tree.get(entity).ok()?.2.map(ChildOf::parent);
    // A parent may be among them, and must be in place first.
    children.sort_by_cached_key(|&(child, _)| std::iter::successors(Some(child), |&at| parent(tree, at)).count());
    let mut frame: Option<(Entity, Placement)> = None;
    for (child, pose) in children.drain(..) {
        let Some(above) = parent(tree, child) else { continue };
        let node = |entity| tree.get(entity).ok().map(|(own, _, parent)| (*own, parent.map(ChildOf::parent)));
        let known = frame.filter(|&(entity, _)| entity == above);
        let (_, placement) = frame.insert(known.unwrap_or_else(|| (above, Placement::of(above, &node))));
        let local = placement.localise(pose);
        if let Ok((mut transform, Some(mut link), _)) = tree.get_mut(child)
            && local.position.is_finite()
        {
            show(local, &mut link, &mut transform);
        }
    }
}

pub(crate) fn write(
    physics: Res<Physics>,
    families: Res<Families>,
    mut queries: ParamSet<(
        Query<(&mut Link, &mut Transform, &mut LinearVelocity, &mut AngularVelocity, Has<ChildOf>)>,
        Tree,
    )>,
    mut children: Local<Vec<(Entity, Pose)>>,
) {
    let (events, mut bodies) = (physics.world.events(), queries.p0());
    for &id in events.moved.iter().chain(&events.fell_asleep) {
        let (Some(tag), Ok(body)) = (physics.tag(id), physics.world.body(id)) else { continue };
        let Ok((mut link, mut transform, mut linear, mut angular, is_child)) = bodies.get_mut(tag.host) else {
            continue;
        };
        if link.id != Some(id) {
            continue;
        }
        (link.linear, link.angular) = (narrow(body.velocity()), narrow(body.spin()));
        linear.set_if_neq(LinearVelocity(link.linear));
        angular.set_if_neq(AngularVelocity(link.angular));
        if is_child {
            children.push((tag.host, body.pose()));
        } else {
            show(body.pose(), &mut link, &mut transform);
        }
    }
    children.extend(families.nested.iter().filter_map(|&entity| Some((entity, physics.body(entity)?.pose()))));
    show_children(&mut children, &mut queries.p1());
}
