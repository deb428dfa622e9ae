//! The components of a joint.

use bevy_ecs::prelude::*;
use bevy_math::{Dir3, Quat, Vec3};
use carom::{Axis, Drive};

const FREE: [f32; 2] = [f32::NEG_INFINITY, f32::INFINITY];

/// Joins two bodies. It can be on any entity, and waits while either body is missing.
///
/// Each body has a frame, which starts at its origin. The joint holds the second frame against the first.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Joint {
    /// `None` is the world.
    pub body1: Option<Entity>,
    /// The body whose motion against the first is limited, driven and measured.
    pub body2: Entity,
    /// Each frame's origin, in metres along its body's axes. A body's scale does not move it.
    pub local_anchors: [Vec3; 2],
    /// Each frame's rotation in its body. A hinge turns about the frames' X, and a slider moves along it.
    pub local_bases: [Quat; 2],
    /// It breaks under this many newtons.
    pub break_force: f32,
    /// It breaks under this many N·m.
    pub break_torque: f32,
    /// Whether its two bodies collide with each other. The default is no.
    pub collide: bool,
    pub(crate) main: Axis,
    pub(crate) limits: [[f32; 2]; 8],
    pub(crate) drives: [Drive; 8],
}

impl Joint {
    fn locking(body1: Option<Entity>, body2: Entity, main: Axis, locked: &[Axis]) -> Joint {
        Joint {
            body1,
            body2,
            local_anchors: [Vec3::ZERO; 2],
            local_bases: [Quat::IDENTITY; 2],
            break_force: f32::INFINITY,
            break_torque: f32::INFINITY,
            collide: false,
            main,
            limits: Axis::ALL.map(|axis| if locked.contains(&axis) { [0.0; 2] } else { FREE }),
            drives: [Drive::NONE; 8],
        }
    }

    /// The frames move as one. Open some axes with [`Joint::with_limits_on`] for any other kind of joint.
    pub fn fixed(body1: impl Into<Option<Entity>>, body2: Entity) -> Joint {
        Joint::locking(body1.into(), body2, Axis::X, &Axis::ALL[..6])
    }

    /// A ball and socket. Its main axis is the twist.
    pub fn spherical(body1: impl Into<Option<Entity>>, body2: Entity) -> Joint {
        Joint::locking(body1.into(), body2, Axis::Twist, &Axis::ALL[..3])
    }

    /// A hinge about `axis`, which is in each body's own axes.
    pub fn revolute(body1: impl Into<Option<Entity>>, body2: Entity, axis: Dir3) -> Joint {
        Joint::fixed(body1, body2).opened(Axis::Twist).with_axis(axis)
    }

    /// A slider along `axis`, which is in each body's own axes.
    pub fn prismatic(body1: impl Into<Option<Entity>>, body2: Entity, axis: Dir3) -> Joint {
        Joint::fixed(body1, body2).opened(Axis::X).with_axis(axis)
    }

    /// A massless rod between the anchors.
    pub fn distance(body1: impl Into<Option<Entity>>, body2: Entity, length: f32) -> Joint {
        Joint::rope(body1, body2, length).with_limits(length, length)
    }

    /// The anchors stay within `length` of each other.
    pub fn rope(body1: impl Into<Option<Entity>>, body2: Entity, length: f32) -> Joint {
        Joint::locking(body1.into(), body2, Axis::Distance, &[]).with_limits(f32::NEG_INFINITY, length)
    }

    /// A spring between the anchors, at rest at `length`, in N/m and N·s/m.
    pub fn spring(body1: impl Into<Option<Entity>>, body2: Entity, length: f32, stiffness: f32, damping: f32) -> Joint {
        let spring = Drive::spring(length.into(), stiffness.into(), damping.into());
        Joint::locking(body1.into(), body2, Axis::Distance, &[]).with_drive(spring)
    }

    fn opened(self, main: Axis) -> Joint {
        Joint { main, ..self }.with_limits(FREE[0], FREE[1])
    }

    /// Sets [`Joint::local_anchors`].
    pub fn with_local_anchors(self, first: Vec3, second: Vec3) -> Joint {
        Joint { local_anchors: [first, second], ..self }
    }

    /// Points the X of both frames along `axis`.
    pub fn with_axis(self, axis: Dir3) -> Joint {
        Joint { local_bases: [Quat::from_rotation_arc(Vec3::X, *axis); 2], ..self }
    }

    /// Limits the main axis: a hinge's angle, a slider's travel, or a length.
    pub fn with_limits(self, low: f32, high: f32) -> Joint {
        let main = self.main;
        self.with_limits_on(main, low, high)
    }

    /// Limits any axis. Equal limits lock it, and infinite ones free it.
    pub fn with_limits_on(mut self, axis: Axis, low: f32, high: f32) -> Joint {
        *self.limits_mut(axis) = [low, high];
        self
    }

    /// Puts a motor or a spring on the main axis.
    pub fn with_drive(mut self, drive: Drive) -> Joint {
        *self.drive_mut(self.main) = drive;
        self
    }

    /// The axis of [`Joint::with_limits`], [`Joint::with_drive`] and [`JointState`].
    pub fn main_axis(&self) -> Axis {
        self.main
    }

    /// The lower and upper limit of any axis.
    pub fn limits_mut(&mut self, axis: Axis) -> &mut [f32; 2] {
        &mut self.limits[axis as usize]
    }

    /// The motor or spring of any axis.
    pub fn drive_mut(&mut self, axis: Axis) -> &mut Drive {
        &mut self.drives[axis as usize]
    }
}

/// Switches off the [`Joint`] beside it. A joint that breaks gets one; remove it to mend the joint.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct JointDisabled;

/// Put it beside a [`Joint`], and each step fills it in. It is all zero while the joint does not hold.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct JointState {
    /// Along the main axis, in metres or radians.
    pub position: f32,
    /// The rate at which that changes.
    pub speed: f32,
    /// The mean over the step of its force on the second body, in N and in the world's axes.
    pub force: Vec3,
    /// The same for its torque about the anchor, in N·m.
    pub torque: Vec3,
}
