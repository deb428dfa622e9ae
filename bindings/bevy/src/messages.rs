//! What a step tells the game.

use crate::convert::narrow;
use crate::physics::Physics;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use carom::{BodyId, Sensed};

/// Two bodies have begun to touch, or the second has entered the first, which is a [`Sensor`](crate::Sensor).
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CollisionStart {
    /// Each side's collider. The solid colliders of a moving body are one shape, which goes by the body's entity.
    pub colliders: [Entity; 2],
    /// Each side's `RigidBody`, or its collider if it has none.
    pub bodies: [Entity; 2],
}

/// The end of a [`CollisionStart`], which may be in the same step. Its entities may have been despawned.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CollisionEnd {
    /// As in [`CollisionStart`].
    pub colliders: [Entity; 2],
    /// As in [`CollisionStart`].
    pub bodies: [Entity; 2],
}

/// One hit. Those of a step come in the order in which they happened.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// As in [`CollisionStart`].
    pub colliders: [Entity; 2],
    /// As in [`CollisionStart`].
    pub bodies: [Entity; 2],
    /// The true instant, in seconds of all steps so far.
    pub time: f64,
    /// In the world.
    pub point: Vec3,
    /// From the first to the second.
    pub normal: Vec3,
    /// Along the normal, rebound included, in N·s.
    pub impulse: f32,
}

/// A joint was overloaded, and has been given [`JointDisabled`](crate::JointDisabled).
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct JointBroken {
    /// The entity with the [`Joint`](crate::Joint).
    pub joint: Entity,
}

pub(crate) fn send(
    mut physics: ResMut<Physics>,
    mut starts: MessageWriter<CollisionStart>,
    mut ends: MessageWriter<CollisionEnd>,
    mut impacts: MessageWriter<Impact>,
) {
    let name = |[first, second]: [BodyId; 2]| {
        let tags = [physics.tag(first)?, physics.tag(second)?];
        Some((tags.map(|tag| tag.host), tags.map(|tag| tag.body)))
    };
    let pair = |sensed: &Sensed| [sensed.sensor, sensed.body];
    let events = physics.world.events();
    let began = events.touch_began.iter().copied().chain(events.sensor_entered.iter().map(pair));
    starts.write_batch(began.filter_map(name).map(|(colliders, bodies)| CollisionStart { colliders, bodies }));
    let ended = events.touch_ended.iter().copied().chain(events.sensor_left.iter().map(pair));
    ends.write_batch(ended.filter_map(name).map(|(colliders, bodies)| CollisionEnd { colliders, bodies }));

    for hit in physics.world.impacts() {
        if hit.bodies.iter().any(|&id| physics.tag(id).is_some_and(|tag| tag.reports))
            && let Some((colliders, bodies)) = name(hit.bodies)
        {
            let (point, normal) = (narrow(hit.point), narrow(hit.normal));
            impacts.write(Impact { colliders, bodies, time: hit.time, point, normal, impulse: hit.impulse as f32 });
        }
    }
    physics.forget_retired();
}
