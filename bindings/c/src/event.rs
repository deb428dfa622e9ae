//! What happened in the last step, and what touches now.

use std::mem::MaybeUninit;

use carom::{BodyId, ContactInfo, Impact, Sensed};

use crate::foreign::CaromBufferOf;
use crate::status::{CaromStatus, guard};
use crate::value::{CaromBodyId, CaromJointId, CaromVec3, CaromVelocity, converted};
use crate::world::{CaromWorld, read};

/// What an event tells of.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum CaromEventKind {
    /// Two bodies began to touch. One of them must have `report_touches`.
    CaromEventTouchBegan,
    /// They touched in the step before, and not in this one.
    CaromEventTouchEnded,
    /// The second body entered the first, a sensor.
    CaromEventSensorEntered,
    /// It left the sensor.
    CaromEventSensorLeft,
    /// The first body woke.
    CaromEventWoke,
    /// The first body fell asleep.
    CaromEventFellAsleep,
    /// A joint between the two broke, and has been removed.
    CaromEventJointBroke,
}

/// Something that happened in the last step. Its ids may be stale by now, and those that it has no use for are zero.
#[repr(C)]
pub struct CaromEvent {
    /// What it was.
    pub kind: CaromEventKind,
    /// To whom.
    pub bodies: [CaromBodyId; 2],
    /// The joint that broke.
    pub joint: CaromJointId,
    /// Your number for that joint.
    pub joint_user_data: u64,
}

/// One pair's part in an impact.
#[repr(C)]
pub struct CaromImpact {
    /// The true instant, on the clock of `carom_world_time`.
    pub time: f64,
    /// The two bodies.
    pub bodies: [CaromBodyId; 2],
    /// Where they met.
    pub point: CaromVec3,
    /// From the first body to the second.
    pub normal: CaromVec3,
    /// The whole impulse along the normal, in N s.
    pub impulse: f64,
    /// Each body's motion just before.
    pub before: [CaromVelocity; 2],
    /// And just after.
    pub after: [CaromVelocity; 2],
}

/// One point of a contact.
#[repr(C)]
#[derive(Default)]
pub struct CaromContactPoint {
    /// On the second body's surface.
    pub position: CaromVec3,
    /// Along the normal, in N.
    pub force: f64,
}

/// A lasting contact and its forces as the last step ended.
#[repr(C)]
pub struct CaromContact {
    /// If only one is dynamic, it is the second.
    pub bodies: [CaromBodyId; 2],
    /// The triangle or compound part of each.
    pub parts: [u32; 2],
    /// From the first body to the second.
    pub normal: CaromVec3,
    /// The friction force on the second body.
    pub friction: CaromVec3,
    /// One to four.
    pub point_count: u32,
    /// Those beyond the count are zero.
    pub points: [CaromContactPoint; 4],
}

/// A body in a sensor.
#[repr(C)]
pub struct CaromSensed {
    /// The sensor.
    pub sensor: CaromBodyId,
    /// The body.
    pub body: CaromBodyId,
}

fn event(kind: CaromEventKind, bodies: [Option<BodyId>; 2]) -> CaromEvent {
    CaromEvent { kind, bodies: bodies.map(Into::into), joint: CaromJointId::default(), joint_user_data: 0 }
}

/// Lists the events of the last step, in the order of their kinds.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_events(
    world: Option<&CaromWorld>,
    out: CaromBufferOf<CaromEvent>,
    count: Option<&mut MaybeUninit<usize>>,
) -> CaromStatus {
    use CaromEventKind::*;
    let pair = |kind| move |bodies: &[BodyId; 2]| event(kind, bodies.map(Some));
    let sensed = |kind| move |sensed: &Sensed| event(kind, [Some(sensed.sensor), Some(sensed.body)]);
    let single = |kind| move |&body: &BodyId| event(kind, [Some(body), None]);
    guard(|| {
        let events = read(world)?.events();
        let broken = events.broken.iter().map(|broken| CaromEvent {
            joint: broken.joint.into(),
            joint_user_data: broken.user_data,
            ..event(CaromEventJointBroke, broken.bodies)
        });
        let all = (events.touch_began.iter().map(pair(CaromEventTouchBegan)))
            .chain(events.touch_ended.iter().map(pair(CaromEventTouchEnded)))
            .chain(events.sensor_entered.iter().map(sensed(CaromEventSensorEntered)))
            .chain(events.sensor_left.iter().map(sensed(CaromEventSensorLeft)))
            .chain(events.woke.iter().map(single(CaromEventWoke)))
            .chain(events.fell_asleep.iter().map(single(CaromEventFellAsleep)));
        out.list(count, all.chain(broken))
    })
}

/// Lists the impacts of the last step, in the order in which they happened.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_impacts(
    world: Option<&CaromWorld>,
    out: CaromBufferOf<CaromImpact>,
    count: Option<&mut MaybeUninit<usize>>,
) -> CaromStatus {
    let convert = |impact: &Impact| {
        converted!(CaromImpact, impact => time point normal impulse {
            bodies: impact.bodies.map(Into::into),
            before: impact.before.map(Into::into),
            after: impact.after.map(Into::into),
        })
    };
    guard(|| out.list(count, read(world)?.impacts().iter().map(convert)))
}

/// Lists every lasting contact, those of sleeping bodies too.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_contacts(
    world: Option<&CaromWorld>,
    out: CaromBufferOf<CaromContact>,
    count: Option<&mut MaybeUninit<usize>>,
) -> CaromStatus {
    let convert = |contact: ContactInfo| {
        let points = std::array::from_fn(|place| contact.points().get(place).copied().unwrap_or_default());
        converted!(CaromContact, contact => parts normal friction {
            bodies: contact.bodies.map(Into::into),
            point_count: contact.points().len() as u32,
            points: points.map(|point| converted!(CaromContactPoint, point => position force)),
        })
    };
    guard(|| out.list(count, read(world)?.contacts().map(convert)))
}

/// Lists the bodies that were inside sensors as the last step ended.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_sensed(
    world: Option<&CaromWorld>,
    out: CaromBufferOf<CaromSensed>,
    count: Option<&mut MaybeUninit<usize>>,
) -> CaromStatus {
    guard(|| out.list(count, read(world)?.sensed().iter().map(|sensed| converted!(CaromSensed, sensed => sensor body))))
}
