//! Vectors, poses and ids.

use carom::{BodyId, DQuat, DVec3, JointId, MaterialId, Pose, Velocity};

/// A struct whose listed fields are converted from those of the same names in `$source`. Others follow in braces.
macro_rules! converted {
    ($type:path, $source:expr => $($field:ident)* $({ $($rest:tt)* })?) => {{
        use $type as Target;
        Target { $($field: $source.$field.into(),)* $($($rest)*)? }
    }};
}

/// Both conversions between two structs that have the same fields.
macro_rules! twins {
    ($ours:ident, $theirs:ident: $($field:ident)*) => {
        impl From<$ours> for $theirs {
            fn from(ours: $ours) -> Self {
                Self { $($field: ours.$field.into()),* }
            }
        }

        impl From<$theirs> for $ours {
            fn from(theirs: $theirs) -> Self {
                Self { $($field: theirs.$field.into()),* }
            }
        }
    };
}

pub(crate) use {converted, twins};

/// False if zero, and otherwise true.
pub type CaromBool = u8;

/// A point or a vector.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct CaromVec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

twins!(CaromVec3, DVec3: x y z);

/// A rotation, as a quaternion with its real part last. `{0, 0, 0, 1}` is none.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct CaromQuat {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub w: f64,
}

twins!(CaromQuat, DQuat: x y z w);

/// Where something is: a rotation about its own origin, then a translation.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CaromPose {
    /// Where its origin is.
    pub position: CaromVec3,
    /// How it is turned.
    pub rotation: CaromQuat,
}

twins!(CaromPose, Pose: position rotation);

/// How fast a body moves and turns, in the world frame.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CaromVelocity {
    /// Of the centre of mass, in m/s.
    pub linear: CaromVec3,
    /// In rad/s.
    pub angular: CaromVec3,
}

twins!(CaromVelocity, Velocity: linear angular);

/// Names a body of one world. Once the body is removed, its id never names another.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct CaromBodyId {
    /// Zero is no body.
    pub bits: u64,
}

/// Names a joint of one world. Once the joint is removed or broken, its id never names another.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct CaromJointId {
    /// Zero is no joint.
    pub bits: u64,
}

/// Names a material of one world.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct CaromMaterialId {
    /// Zero is the default material.
    pub bits: u32,
}

macro_rules! id_twins {
    ($ours:ident, $theirs:ident, offset $offset:literal) => {
        impl From<$ours> for $theirs {
            fn from(id: $ours) -> Self {
                Self::from_bits(id.bits.wrapping_sub($offset))
            }
        }

        impl From<$theirs> for $ours {
            fn from(id: $theirs) -> Self {
                Self { bits: id.to_bits().wrapping_add($offset) }
            }
        }
    };
}

// The engine counts from zero, where an id that C has merely zeroed would name the first body.
id_twins!(CaromBodyId, BodyId, offset 1);
id_twins!(CaromJointId, JointId, offset 1);
id_twins!(CaromMaterialId, MaterialId, offset 0);

impl From<Option<BodyId>> for CaromBodyId {
    fn from(id: Option<BodyId>) -> Self {
        id.map(Self::from).unwrap_or_default()
    }
}

impl CaromBodyId {
    pub(crate) fn if_any(self) -> Option<BodyId> {
        (self.bits != 0).then(|| self.into())
    }
}
