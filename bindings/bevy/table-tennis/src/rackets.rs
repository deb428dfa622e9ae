//! Moves the two rackets, each in the plane of its baseline.

use crate::hall::TABLE;
use bevy::prelude::*;
use bevy_carom::carom::{BodyKind, Forecast, QueryFilter};
use bevy_carom::narrow;
use bevy_carom::prelude::*;
use std::ops::Not;

/// Half as large again as a real one.
pub const BLADE_RADIUS: f32 = 0.12;
/// In m/s. A wide shot beats it.
const ROBOT_SPEED: f32 = 1.1;

/// Whose racket it is.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Side {
    Player,
    #[default]
    Robot,
}

impl Side {
    /// The sign of Z at its end of the table.
    pub fn sign(self) -> f32 {
        if self == Side::Player { 1.0 } else { -1.0 }
    }

    pub fn baseline(self) -> f32 {
        self.sign() * (TABLE.z / 2.0 + 0.1)
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        if self == Side::Player { Side::Robot } else { Side::Player }
    }
}

/// Leaves the rackets out of predictions.
pub fn furniture() -> QueryFilter<'static> {
    QueryFilter { kinds: &[BodyKind::Static], ..default() }
}

/// Where the ball will cross a side's baseline, after its bounce and with its spin.
fn arrival(physics: &Physics, ball: Entity, side: Side) -> Option<Vec3> {
    let path = physics.world().predict(physics.id(ball)?, &Forecast::seconds(1.0).filter(furniture())).ok()?;
    let mut places = path.at_each((0..500).map(|tick| f64::from(tick) * 0.002)).map(|at| narrow(at.position));
    let beyond = |place: &Vec3| (place.z - side.baseline()) * side.sign() > 0.0;
    places.next().filter(|now| !beyond(now))?;
    places.find(beyond).map(|place| place.with_z(side.baseline()))
}

pub fn move_robot(
    physics: Res<Physics>,
    time: Res<Time>,
    ball: Single<Entity, With<Ball>>,
    mut rackets: Query<(&Side, &mut KinematicTarget)>,
) {
    for (&side, mut target) in rackets.iter_mut().filter(|(side, _)| **side == Side::Robot) {
        let goal = arrival(&physics, *ball, side).unwrap_or(Vec3::new(0.0, TABLE.y + 0.2, side.baseline()));
        target.translation = target.translation.move_towards(goal, ROBOT_SPEED * time.delta_secs());
    }
}

pub fn follow_mouse(
    window: Single<&Window>,
    camera: Single<(&Camera, &GlobalTransform)>,
    mut rackets: Query<(&Side, &mut KinematicTarget)>,
) {
    let Some(ray) = window.cursor_position().and_then(|at| camera.0.viewport_to_world(camera.1, at).ok()) else {
        return;
    };
    for (side, mut target) in rackets.iter_mut().filter(|(side, _)| **side == Side::Player) {
        if let Some(distance) = ray.intersect_plane(Vec3::Z * side.baseline(), InfinitePlane3d::new(Vec3::Z)) {
            target.translation = ray.get_point(distance);
        }
    }
}

/// Depth is hard to judge on a screen, so a ring shows where to hold the racket.
pub fn mark_arrival(physics: Res<Physics>, ball: Single<Entity, With<Ball>>, mut gizmos: Gizmos) {
    if let Some(place) = arrival(&physics, *ball, Side::Player) {
        gizmos.circle(place, 0.03, Color::srgb(0.3, 1.0, 1.0));
    }
}
