//! Between Bevy's single precision and the engine's double. Their axes and units are the same.

use bevy_math::{Quat, Vec3};
use carom::{DQuat, DVec3, Pose};

/// A vector of Bevy's as one of the engine's.
#[inline]
pub fn widen(vector: Vec3) -> DVec3 {
    DVec3::from_array(vector.as_dvec3().to_array())
}

/// A vector of the engine's as one of Bevy's.
#[inline]
pub fn narrow(vector: DVec3) -> Vec3 {
    Vec3::new(vector.x as f32, vector.y as f32, vector.z as f32)
}

/// A rotation that is zero or not finite comes out as NaN, which the engine refuses.
pub(crate) fn widen_pose(translation: Vec3, rotation: Quat) -> Pose {
    let rotation = DQuat::from_array(rotation.to_array().map(f64::from));
    Pose::new(widen(translation), rotation / rotation.length())
}

#[inline]
pub(crate) fn narrow_rotation(rotation: DQuat) -> Quat {
    Quat::from_xyzw(rotation.x as f32, rotation.y as f32, rotation.z as f32, rotation.w as f32)
}
