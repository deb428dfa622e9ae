//! Conversions between a host's axes and units, and Carom's.

use carom::DVec3;

use crate::shape::CaromTriangle;
use crate::value::{CaromBool, CaromPose, CaromQuat, CaromVec3};

/// A host's axes and unit of length. Carom's are right-handed, with Y up, in metres. X is the same in both. A shape's
/// own axes are converted as the world's are, so a capsule lies along the host's up.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CaromAxes {
    /// 100 for centimetres.
    pub units_per_metre: f64,
    /// Whether Z is up, and not Y.
    pub z_up: CaromBool,
    /// Whether the host's axes are a mirror image of Carom's.
    pub left_handed: CaromBool,
}

impl CaromAxes {
    /// The determinant of the map. A cross product changes sign with it, and so do spins and torques.
    fn handedness(self) -> f64 {
        if self.left_handed != 0 { -1.0 } else { 1.0 }
    }

    fn inward(self, CaromVec3 { x, y, z }: CaromVec3) -> DVec3 {
        let (up, depth) = if self.z_up != 0 { (z, -y) } else { (y, z) };
        DVec3::new(x, up, self.handedness() * depth)
    }

    fn outward(self, CaromVec3 { x, y: up, z }: CaromVec3) -> DVec3 {
        let depth = self.handedness() * z;
        if self.z_up != 0 { DVec3::new(x, -depth, up) } else { DVec3::new(x, up, depth) }
    }
}

/// A quaternion's axis converts as a spin does.
fn with_axis(CaromQuat { x, y, z, w }: CaromQuat, convert: impl Fn(CaromVec3) -> CaromVec3) -> CaromQuat {
    let CaromVec3 { x, y, z } = convert(CaromVec3 { x, y, z });
    CaromQuat { x, y, z, w }
}

/// Unreal's: left-handed, Z up, in centimetres.
#[unsafe(no_mangle)]
pub extern "C" fn carom_axes_unreal() -> CaromAxes {
    CaromAxes { units_per_metre: 100.0, z_up: 1, left_handed: 1 }
}

/// Unity's: left-handed, Y up, in metres.
#[unsafe(no_mangle)]
pub extern "C" fn carom_axes_unity() -> CaromAxes {
    CaromAxes { units_per_metre: 1.0, z_up: 0, left_handed: 1 }
}

/// A point, velocity, acceleration, force or impulse.
#[unsafe(no_mangle)]
pub extern "C" fn carom_vector_from_host(axes: CaromAxes, vector: CaromVec3) -> CaromVec3 {
    (axes.inward(vector) / axes.units_per_metre).into()
}

/// The reverse.
#[unsafe(no_mangle)]
pub extern "C" fn carom_vector_to_host(axes: CaromAxes, vector: CaromVec3) -> CaromVec3 {
    (axes.outward(vector) * axes.units_per_metre).into()
}

/// A normal, or the direction of a ray or slider. It keeps its length.
#[unsafe(no_mangle)]
pub extern "C" fn carom_direction_from_host(axes: CaromAxes, direction: CaromVec3) -> CaromVec3 {
    axes.inward(direction).into()
}

/// The reverse.
#[unsafe(no_mangle)]
pub extern "C" fn carom_direction_to_host(axes: CaromAxes, direction: CaromVec3) -> CaromVec3 {
    axes.outward(direction).into()
}

/// An angular velocity in rad/s, or the axis of a hinge. Converted as a direction, topspin would become backspin.
#[unsafe(no_mangle)]
pub extern "C" fn carom_spin_from_host(axes: CaromAxes, spin: CaromVec3) -> CaromVec3 {
    (axes.inward(spin) * axes.handedness()).into()
}

/// The reverse.
#[unsafe(no_mangle)]
pub extern "C" fn carom_spin_to_host(axes: CaromAxes, spin: CaromVec3) -> CaromVec3 {
    (axes.outward(spin) * axes.handedness()).into()
}

/// A torque or an angular impulse, which has the unit of length twice.
#[unsafe(no_mangle)]
pub extern "C" fn carom_torque_from_host(axes: CaromAxes, torque: CaromVec3) -> CaromVec3 {
    (axes.inward(torque) * axes.handedness() / (axes.units_per_metre * axes.units_per_metre)).into()
}

/// The reverse.
#[unsafe(no_mangle)]
pub extern "C" fn carom_torque_to_host(axes: CaromAxes, torque: CaromVec3) -> CaromVec3 {
    (axes.outward(torque) * axes.handedness() * (axes.units_per_metre * axes.units_per_metre)).into()
}

/// A rotation.
#[unsafe(no_mangle)]
pub extern "C" fn carom_rotation_from_host(axes: CaromAxes, rotation: CaromQuat) -> CaromQuat {
    with_axis(rotation, |axis| carom_spin_from_host(axes, axis))
}

/// The reverse.
#[unsafe(no_mangle)]
pub extern "C" fn carom_rotation_to_host(axes: CaromAxes, rotation: CaromQuat) -> CaromQuat {
    with_axis(rotation, |axis| carom_spin_to_host(axes, axis))
}

/// A position and a rotation.
#[unsafe(no_mangle)]
pub extern "C" fn carom_pose_from_host(axes: CaromAxes, pose: CaromPose) -> CaromPose {
    let position = carom_vector_from_host(axes, pose.position);
    CaromPose { position, rotation: carom_rotation_from_host(axes, pose.rotation) }
}

/// The reverse.
#[unsafe(no_mangle)]
pub extern "C" fn carom_pose_to_host(axes: CaromAxes, pose: CaromPose) -> CaromPose {
    let position = carom_vector_to_host(axes, pose.position);
    CaromPose { position, rotation: carom_rotation_to_host(axes, pose.rotation) }
}

/// The edge lengths of a box, which have no sign.
#[unsafe(no_mangle)]
pub extern "C" fn carom_size_from_host(axes: CaromAxes, size: CaromVec3) -> CaromVec3 {
    (axes.inward(size).abs() / axes.units_per_metre).into()
}

/// Rewinds a triangle whose vertices are converted, so that (b - a) x (c - a) stays on the same side. It is its own
/// reverse.
#[unsafe(no_mangle)]
pub extern "C" fn carom_triangle_from_host(axes: CaromAxes, triangle: CaromTriangle) -> CaromTriangle {
    let CaromTriangle { a, b, c } = triangle;
    if axes.left_handed != 0 { CaromTriangle { a, b: c, c: b } } else { triangle }
}
