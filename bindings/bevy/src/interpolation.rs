//! Draws bodies between the last two steps.

use crate::physics::Physics;
use crate::sync::Link;
use crate::sync::read_back::{Tree, show, show_children};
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

/// One end of a smooth stretch of a path.
#[derive(Clone, Copy, Default)]
struct Knot {
    time: f64,
    /// Of the centre of mass, which does not swing about as the origin may.
    centre: DVec3,
    rotation: DQuat,
    spin: DVec3,
}

impl Knot {
    fn towards(&self, to: &Knot, time: f64) -> Pose {
        let span = to.time - self.time;
        let share = if span > 0.0 { (time - self.time) / span } else { 1.0 };
        // The two rotations cannot tell how many turns lie between them. The spin can, and they correct what is left.
        let (axis, angle) = ((self.spin + to.spin) * (0.5 * span)).normalize_and_length();
        let spun = |share: f64| DQuat::from_axis_angle(axis, angle * share) * self.rotation;
        let correction = DQuat::IDENTITY.lerp(to.rotation * spun(1.0).conjugate(), share);
        Pose::new(self.centre.lerp(to.centre, share), correction * spun(share))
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
    local_centre: DVec3,
    /// Its `Transform` as the step left it, if the step moved it.
    stepped: Option<(Vec3, Quat)>,
}

impl Trail {
    fn pose(&self, share: f64) -> Pose {
        let time = self.start.time + share * (self.end.time - self.start.time);
        let passed = self.kinks.partition_point(|[kink, _]| kink.time <= time);
        let from = self.kinks[..passed].last().map_or(&self.start, |[_, after]| after);
        let to = self.kinks.get(passed).map_or(&self.end, |[before, _]| before);
        let Pose { position, rotation } = from.towards(to, time);
        Pose::new(position - rotation * self.local_centre, rotation)
    }
}

fn knot(body: carom::BodyRef, time: f64) -> Knot {
    Knot { time, centre: body.centre_of_mass(), rotation: body.rotation(), spin: body.spin() }
}

pub(crate) fn begin_trails(mut physics: ResMut<Physics>, mut trails: Query<(&Link, &mut Trail)>) {
    if !trails.is_empty() {
        physics.world.set_kinks_kept(true);
    }
    let world = &physics.world;
    trails.iter_mut().for_each(|(link, mut trail)| {
        if let Some(body) = link.id.and_then(|id| world.body(id).ok()) {
            trail.start = knot(body, world.time());
        }
    });
}

pub(crate) fn end_trails(physics: Res<Physics>, mut trails: Query<(&Link, &mut Trail, Has<TransformInterpolation>)>) {
    let world = &physics.world;
    trails.iter_mut().for_each(|(link, trail, wanted)| {
        let trail = trail.into_inner();
        trail.kinks.clear();
        trail.stepped = None;
        let Some(body) = link.id.filter(|_| wanted).and_then(|id| world.body(id).ok()) else { return };
        trail.end = knot(body, world.time());
        // A bounce or a whole turn can end where it began.
        let under_way = (body.velocity(), body.spin()) != Default::default();
        if under_way || (trail.start.centre, trail.start.rotation) != (trail.end.centre, trail.end.rotation) {
            trail.stepped = Some((link.translation, link.rotation));
            trail.local_centre = body.pose().inverse_transform_point(trail.end.centre);
        }
        if body.kind() == BodyKind::Kinematic {
            // A target sets its spin only as the step begins.
            trail.start.spin = trail.end.spin;
        }
    });
    for kink in world.kinks() {
        if let Some((_, mut trail, _)) = physics.entity(kink.body).and_then(|entity| trails.get_mut(entity).ok()) {
            let (centre, rotation) = (kink.pose.transform_point(trail.local_centre), kink.pose.rotation);
            let knot = |motion: carom::Velocity| Knot { time: kink.time, centre, rotation, spin: motion.angular };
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
    mut queries: ParamSet<(Query<(Entity, &Trail, &mut Link, &mut Transform, Option<&ChildOf>)>, Tree)>,
    mut children: Local<Vec<(Entity, Pose)>>,
) {
    let share = time.overstep_fraction_f64().min(1.0);
    queries.p0().iter_mut().for_each(|(entity, trail, mut link, mut transform, parent)| match parent {
        _ if trail.stepped.is_none() => {}
        Some(_) => children.push((entity, trail.pose(share))),
        None => show(trail.pose(share), &mut link, &mut transform),
    });
    show_children(&mut children, &mut queries.p1());
}
