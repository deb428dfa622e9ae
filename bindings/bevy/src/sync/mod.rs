//! Keeps the engine's world and the components in step with each other.

pub mod bodies;
mod describe;
pub mod joints;
mod makeup;
pub mod motion;
mod palette;
mod parts;
pub mod read_back;
pub mod watch;

pub(crate) use bodies::Record;
pub(crate) use palette::Palette;

use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_transform::components::Transform;
use carom::BodyId;

/// A `RigidBody`'s id, and its components as the plugin last left them. Where they differ now, the user has changed
/// them; where they do not, the engine keeps its double precision.
#[derive(Component, Default)]
pub(crate) struct Link {
    pub id: Option<BodyId>,
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
    pub linear: Vec3,
    pub angular: Vec3,
}

impl Link {
    /// Writes a pose, but for any half of it that the user has changed and the engine has yet to see.
    #[inline]
    pub fn show(&mut self, transform: &mut Mut<Transform>, translation: Vec3, rotation: Quat) {
        if same(transform.translation, self.translation) && translation != self.translation {
            (transform.translation, self.translation) = (translation, translation);
        }
        if same(transform.rotation, self.rotation) && rotation != self.rotation {
            (transform.rotation, self.rotation) = (rotation, rotation);
        }
    }
}

/// Equality, under which a NaN that has been refused once is not news again.
#[inline]
pub(crate) fn same<T: PartialEq + Into<[f32; N]>, const N: usize>(a: T, b: T) -> bool {
    a == b || a.into().map(f32::to_bits) == b.into().map(f32::to_bits)
}
