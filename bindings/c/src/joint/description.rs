//! The description of a new joint.

use carom::{DQuat, DVec3, Joint, Pose};

use crate::status::{Failure, Outcome};
use crate::value::{CaromBodyId, CaromBool, CaromPose, CaromQuat, CaromVec3};

/// One of `CAROM_JOINT_*`.
pub type CaromJointKind = u32;
/// The bodies move as one. Set limits on its axes to make any other joint of six axes.
pub const CAROM_JOINT_FIXED: CaromJointKind = 0;
/// They turn freely about the anchor. The main axis is the twist about `axis`, which is also the middle of its cone.
pub const CAROM_JOINT_BALL: CaromJointKind = 1;
/// They turn about `axis` through the anchor.
pub const CAROM_JOINT_HINGE: CaromJointKind = 2;
/// The second slides along `axis`.
pub const CAROM_JOINT_SLIDER: CaromJointKind = 3;
/// The two anchors stay as far apart as they are.
pub const CAROM_JOINT_DISTANCE: CaromJointKind = 4;
/// The two anchors stay within `length`.
pub const CAROM_JOINT_ROPE: CaromJointKind = 5;
/// A spring between the two anchors, at rest at its present length.
pub const CAROM_JOINT_SPRING: CaromJointKind = 6;

/// A new joint. Anchors and axes are in the world, as the bodies stand. Limits and drives are set once it is added.
#[repr(C)]
pub struct CaromJointDesc {
    /// What the bodies can do.
    pub kind: CaromJointKind,
    /// Zero joins `second` to the world.
    pub first: CaromBodyId,
    /// Positions, speeds and forces are those of this body against the first.
    pub second: CaromBodyId,
    /// Where they are joined; for a rod, rope or spring, its end on the first body.
    pub anchor: CaromVec3,
    /// The end of a rod, rope or spring on the second body.
    pub second_anchor: CaromVec3,
    /// Of a ball joint, hinge or slider.
    pub axis: CaromVec3,
    /// Of a fixed joint's frame.
    pub rotation: CaromQuat,
    /// Of a rope.
    pub length: f64,
    /// Of a spring, in N/m.
    pub stiffness: f64,
    /// Of a spring, in N s/m.
    pub damping: f64,
    /// Whether `local_frames` take the place of the anchors, `axis` and `rotation`. The length of a rod or spring is
    /// still that between the anchors.
    pub has_local_frames: CaromBool,
    /// The joint's frame in each body's shape. Their X is its axis.
    pub local_frames: [CaromPose; 2],
    /// It breaks when its mean force over a step would exceed this.
    pub break_force: f64,
    /// The same for its torque.
    pub break_torque: f64,
    /// Whether its two bodies collide with each other.
    pub collide: CaromBool,
    /// A number of your own.
    pub user_data: u64,
}

/// A fixed joint at the origin that never breaks, with X for its axis. It lacks its bodies.
#[unsafe(no_mangle)]
pub extern "C" fn carom_joint_desc_default() -> CaromJointDesc {
    CaromJointDesc {
        kind: CAROM_JOINT_FIXED,
        first: CaromBodyId::default(),
        second: CaromBodyId::default(),
        anchor: CaromVec3::default(),
        second_anchor: CaromVec3::default(),
        axis: DVec3::X.into(),
        rotation: DQuat::IDENTITY.into(),
        length: 0.0,
        stiffness: 0.0,
        damping: 0.0,
        has_local_frames: 0,
        local_frames: [Pose::IDENTITY.into(); 2],
        break_force: f64::INFINITY,
        break_torque: f64::INFINITY,
        collide: 0,
        user_data: 0,
    }
}

impl CaromJointDesc {
    pub(super) fn joint(&self) -> Outcome<Joint> {
        let Self { anchor, second_anchor, axis, local_frames: [first, second], .. } = *self;
        let joint = match self.kind {
            CAROM_JOINT_FIXED => Joint::six_axis(Pose::new(anchor.into(), self.rotation.into())),
            CAROM_JOINT_BALL => Joint::ball(anchor).axis(axis),
            CAROM_JOINT_HINGE => Joint::hinge(anchor, axis),
            CAROM_JOINT_SLIDER => Joint::slider(anchor, axis),
            CAROM_JOINT_DISTANCE => Joint::distance(anchor, second_anchor),
            CAROM_JOINT_ROPE => Joint::rope(anchor, second_anchor, self.length),
            CAROM_JOINT_SPRING => Joint::spring(anchor, second_anchor, self.stiffness, self.damping),
            other => return Err(Failure::unknown("kind", other)),
        };
        let joint = if self.has_local_frames != 0 { joint.local_frames(first.into(), second.into()) } else { joint };
        let joint = joint.break_force(self.break_force).break_torque(self.break_torque);
        Ok(joint.collide(self.collide != 0).user_data(self.user_data))
    }
}
