//! The world as lines, for any renderer.

use crate::convert::narrow;
use crate::physics::Physics;
use crate::placement::{Transforms, in_world};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::Vec3;
use carom::{BodyKind, LineKind};

/// A spin's line is as long as the way that the body's furthest point goes in this many seconds.
const SPIN_SECONDS: f64 = 0.1;

/// The engine's [debug lines](carom::World::debug_lines), but with outlines and spins where the entities are drawn,
/// which with interpolation is not where the engine has them.
#[derive(SystemParam)]
pub struct DebugLines<'w, 's> {
    physics: Res<'w, Physics>,
    transforms: Transforms<'w, 's>,
}

impl DebugLines<'_, '_> {
    /// Calls `draw` with the two ends of each line of a kind that is `wanted`.
    pub fn draw(&self, wanted: impl Fn(LineKind) -> bool, mut draw: impl FnMut(Vec3, Vec3, LineKind)) {
        let mut line = |from, to, kind| draw(narrow(from), narrow(to), kind);
        for (&entity, record) in &self.physics.records {
            let Some(body) = self.physics.body(entity).filter(|_| self.transforms.contains(entity)) else { continue };
            let pose = in_world(entity, &self.transforms).pose;
            let kind = match (body.is_sensor(), body.kind()) {
                (true, _) => LineKind::Sensor,
                (_, BodyKind::Static) => LineKind::Static,
                (_, BodyKind::Kinematic) => LineKind::Kinematic,
                _ if body.is_asleep() => LineKind::Asleep,
                _ => LineKind::Awake,
            };
            if wanted(kind) && !record.assembly.parts.is_empty() {
                body.shape().outline(|from, to| line(pose.transform_point(from), pose.transform_point(to), kind));
            }
            if wanted(LineKind::Spin) && body.spin() != carom::DVec3::ZERO {
                let local_centre = body.pose().inverse_transform_point(body.centre_of_mass());
                let (centre, reach) = (pose.transform_point(local_centre), body.shape().reach(local_centre));
                line(centre, centre + body.spin() * (SPIN_SECONDS * reach), LineKind::Spin);
            }
        }
        let between_bodies = |kind| matches!(kind, LineKind::Joint | LineKind::Contact) && wanted(kind);
        self.physics.world.debug_lines(between_bodies, |found| line(found.from, found.to, found.kind));
    }
}
