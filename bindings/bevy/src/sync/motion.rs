//! Gives the engine the user's velocities, targets and forces.

use super::Link;
use super::bodies::Families;
use crate::components::forces::Push;
use crate::convert::{narrow, widen, widen_pose};
use crate::prelude::*;
use crate::refusal::Complaints;
use bevy_ecs::prelude::*;

pub(crate) fn push_velocities(
    mut physics: ResMut<Physics>,
    mut bodies: Query<(Entity, &mut Link, &mut LinearVelocity, &mut AngularVelocity)>,
    complaints: Complaints,
) {
    bodies.iter_mut().for_each(|(entity, mut link, mut linear, mut angular)| {
        if (linear.0, angular.0) == (link.linear, link.angular) {
            return;
        }
        let Some(mut body) = physics.body_mut(link.id) else { return };
        if linear.0 != link.linear {
            complaints.check(entity, body.set_velocity(widen(linear.0)));
        }
        if angular.0 != link.angular {
            complaints.check(entity, body.set_spin(widen(angular.0)));
        }
        // A refused value is taken back, or it would be refused in every step.
        (link.linear, link.angular) = (narrow(body.get().velocity()), narrow(body.get().spin()));
        (linear.0, angular.0) = (link.linear, link.angular);
    });
}

pub(crate) fn push_forces(
    mut physics: ResMut<Physics>,
    targets: Query<(Entity, &Link, &KinematicTarget), Changed<KinematicTarget>>,
    constant: Query<(Entity, &Link, AnyOf<(Ref<ConstantForce>, Ref<ConstantTorque>)>)>,
    mut passing: Query<(Entity, &Link, &mut Forces), Changed<Forces>>,
    complaints: Complaints,
) {
    for (entity, link, target) in &targets {
        if let Some(mut body) = physics.body_mut(link.id) {
            complaints.check(entity, body.set_target(widen_pose(target.translation, target.rotation)));
        }
    }
    for (entity, link, (force, torque)) in &constant {
        let Some(mut body) = physics.body_mut(link.id) else { continue };
        let force = force.map(|force| (Push::Force(force.0), force.is_changed()));
        let torque = torque.map(|torque| (Push::Torque(torque.0), torque.is_changed()));
        for (push, is_news) in force.into_iter().chain(torque) {
            complaints.check(entity, push.apply(&mut body).or_else(|error| if is_news { Err(error) } else { Ok(()) }));
        }
    }
    passing.iter_mut().for_each(|(entity, link, mut forces)| {
        for push in forces.0.drain(..) {
            if let Some(mut body) = physics.body_mut(link.id) {
                complaints.check(entity, push.apply(&mut body));
            }
        }
    });
}

/// A child sensor is a kinematic body that sets out from its place on its carrier, at the speed of that place.
pub(crate) fn carry_sensors(mut physics: ResMut<Physics>, mut families: ResMut<Families>, complaints: Complaints) {
    for (&entity, rider) in &mut families.riders {
        let (Some(own), Some(carriers)) = (physics.id(entity), physics.id(rider.carrier)) else { continue };
        let world = &mut physics.world;
        let mut follow = || {
            if rider.introduced.replace([own, carriers]) != Some([own, carriers]) {
                world.set_pair_collides(own, carriers, false)?;
            }
            let carrier = world.body(carriers)?;
            let pose = carrier.pose() * rider.offset;
            let (velocity, spin) = (carrier.velocity_at(pose.position), carrier.spin());
            let mut sensor = world.body_mut(own)?;
            if sensor.get().pose() != pose {
                sensor.set_pose(pose)?;
            }
            sensor.set_velocity(velocity).and_then(|()| sensor.set_spin(spin))
        };
        complaints.check(entity, follow());
    }
}
