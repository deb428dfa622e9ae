//! Draws bodies between the last two steps.

use crate::convert::{narrow, narrow_rotation, widen, widen_pose};
use crate::physics::Physics;
use crate::sync::Link;
use crate::sync::read_back::{Tree, show_children};
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;
use carom::{BodyKind, DQuat, DVec3, Pose};

/// Outside the fixed schedules, the body's `Transform` moves smoothly along its path through the last step, and so lags
/// by up to one step. It goes into the corner of a bounce, and turns the right way at any spin.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Trail)]
pub struct TransformInterpolation;

/// Up to this many radians, a straight blend of two rotations is within 0.004° of a steady turn.
const SLIGHT_TURN: f32 = 0.25;

/// One end of a smooth stretch of a path.
#[derive(Clone, Copy, Default)]
struct Knot {
    /// Of the centre of mass, which does not swing about as the origin may.
    centre: Vec3,
    /// The share of the step that has passed.
    time: f32,
    rotation: Quat,
    /// In radians a step.
    spin: Vec3,
}

impl Knot {
    #[inline]
    fn new(time: f32, centre: DVec3, rotation: DQuat, spin: DVec3, step: f32) -> Knot {
        Knot { centre: narrow(centre), time, rotation: narrow_rotation(rotation), spin: narrow(spin) * step }
    }

    #[inline]
    fn towards(&self, to: &Knot, time: f32) -> (Vec3, Quat) {
        let span = to.time - self.time;
        let share = if span > 0.0 { (time - self.time) / span } else { 1.0 };
        let turn = (self.spin + to.spin) * (0.5 * span);
        let rotation = if turn.length_squared() < SLIGHT_TURN * SLIGHT_TURN {
            self.rotation.lerp(to.rotation, share)
        } else {
            // The rotations cannot tell how many turns lie between them. The spin can, and they correct what is left.
            let spun = |share: f32| Quat::from_scaled_axis(turn * share) * self.rotation;
            Quat::IDENTITY.lerp(to.rotation * spun(1.0).conjugate(), share) * spun(share)
        };
        (self.centre + (to.centre - self.centre) * share, rotation)
    }
}

/// A body's path through the last step.
#[derive(Component, Default)]
pub(crate) struct Trail {
    start: Knot,
    /// How it came to each, and how it went on.
    kinks: Vec<[Knot; 2]>,
    end: Knot,
    /// The centre of mass in the body's own axes.
    local_centre: Vec3,
    /// Its `Transform` as the step left it, if the step moved it.
    stepped: Option<(Vec3, Quat)>,
}

impl Trail {
    #[inline]
    fn pose(&self, time: f32) -> (Vec3, Quat) {
        let passed = self.kinks.partition_point(|[kink, _]| kink.time <= time);
        let from = self.kinks[..passed].last().map_or(&self.start, |[_, after]| after);
        let to = self.kinks.get(passed).map_or(&self.end, |[before, _]| before);
        let (centre, rotation) = from.towards(to, time);
        (centre - rotation * self.local_centre, rotation)
    }
}

pub(crate) fn begin_trails(
    time: Res<Time<Fixed>>,
    mut physics: ResMut<Physics>,
    mut trails: Query<(&Link, &mut Trail)>,
) {
    if !trails.is_empty() {
        physics.world.set_kinks_kept(true);
    }
    let (world, step) = (&physics.world, time.delta_secs());
    trails.iter_mut().for_each(|(link, mut trail)| {
        if let Some(body) = link.id.and_then(|id| world.body(id).ok()) {
            trail.start = Knot::new(0.0, body.centre_of_mass(), body.rotation(), body.spin(), step);
        }
    });
}

pub(crate) fn end_trails(
    time: Res<Time<Fixed>>,
    physics: Res<Physics>,
    mut trails: Query<(&Link, &mut Trail, Has<TransformInterpolation>)>,
) {
    let (world, step) = (&physics.world, time.delta_secs());
    trails.iter_mut().for_each(|(link, trail, wanted)| {
        let trail = trail.into_inner();
        trail.kinks.clear();
        trail.stepped = None;
        let Some(body) = link.id.filter(|_| wanted).and_then(|id| world.body(id).ok()) else { return };
        let (pose, centre) = (body.pose(), body.centre_of_mass());
        let end = Knot::new(1.0, centre, pose.rotation, body.spin(), step);
        // A bounce or a whole turn can end where it began.
        let under_way = link.linear != Vec3::ZERO || link.angular != Vec3::ZERO;
        if under_way || (trail.start.centre, trail.start.rotation) != (end.centre, end.rotation) {
            trail.stepped = Some((link.translation, link.rotation));
            trail.local_centre = end.rotation.conjugate() * narrow(centre - pose.position);
        }
        if body.kind() == BodyKind::Kinematic {
            // A target sets its spin only as the step begins.
            trail.start.spin = end.spin;
        }
        trail.end = end;
    });
    for kink in world.kinks() {
        if let Some((_, mut trail, _)) = physics.entity(kink.body).and_then(|entity| trails.get_mut(entity).ok()) {
            let time = 1.0 - (world.time() - kink.time) as f32 / step;
            let centre = kink.pose.transform_point(widen(trail.local_centre));
            let knot = |motion: carom::Velocity| Knot::new(time, centre, kink.pose.rotation, motion.angular, step);
            trail.kinks.push([knot(kink.before), knot(kink.after)]);
        }
    }
}

/// The fixed schedules see the true poses.
pub(crate) fn restore(mut trails: Query<(&Trail, &mut Link, &mut Transform)>) {
    trails.iter_mut().for_each(|(trail, mut link, mut transform)| {
        if let Some((translation, rotation)) = trail.stepped {
            link.show(&mut transform, translation, rotation);
        }
    });
}

pub(crate) fn ease(
    time: Res<Time<Fixed>>,
    mut queries: ParamSet<(Query<(Entity, &Trail, &mut Link, &mut Transform, Has<ChildOf>)>, Tree)>,
    mut children: Local<Vec<(Entity, Pose)>>,
) {
    let time = time.overstep_fraction().min(1.0);
    queries.p0().iter_mut().for_each(|(entity, trail, mut link, mut transform, is_child)| {
        if trail.stepped.is_some() {
            let (translation, rotation) = trail.pose(time);
            if is_child {
                children.push((entity, widen_pose(translation, rotation)));
            } else {
                link.show(&mut transform, translation, rotation);
            }
        }
    });
    show_children(&mut children, &mut queries.p1());
}
