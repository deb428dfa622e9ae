//! The builder for a joint.

use crate::error::{self, Error};
use carom_geometry::Pose;
use glam::{DQuat, DVec3};
use serde::{Deserialize, Serialize};
use std::f64::consts::PI;

/// One way in which a joint's second frame can move against its first. All but `Distance` start at zero, unless
/// the joint is given [frames](Joint::local_frames) that differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Axis {
    /// Metres along the first frame's X, which is a slider's axis.
    X,
    /// Metres along its Y.
    Y,
    /// Metres along its Z.
    Z,
    /// Radians about X, which is a hinge's axis. Whole turns count.
    Twist,
    /// The radians about Y of the shortest turn that takes the first frame's X to the second's.
    SwingY,
    /// The radians about Z of that turn.
    SwingZ,
    /// Metres between the frames' origins.
    Distance,
    /// Radians between the frames' X axes.
    Cone,
}

impl Axis {
    /// All of them, in order.
    pub const ALL: [Axis; 8] =
        [Axis::X, Axis::Y, Axis::Z, Axis::Twist, Axis::SwingY, Axis::SwingZ, Axis::Distance, Axis::Cone];

    /// Whether it is measured in radians, and its forces in N·m.
    #[inline]
    pub fn is_angular(self) -> bool {
        matches!(self, Axis::Twist | Axis::SwingY | Axis::SwingZ | Axis::Cone)
    }

    pub(super) fn check_range(self, [low, high]: [f64; 2]) -> Result<[f64; 2], Error> {
        if !(low <= high && low < f64::INFINITY && high > f64::NEG_INFINITY) {
            return error::invalid(
                "limits",
                format!("must be a lower and an upper limit, but are {:?} on {self:?}", [low, high]),
            );
        }
        let (least, most) = match self {
            Axis::SwingY | Axis::SwingZ => (-PI, PI),
            Axis::Cone => (0.0, PI),
            Axis::Distance => (0.0, error::LARGEST),
            _ => (-error::LARGEST, error::LARGEST),
        };
        for limit in [low, high].into_iter().filter(|limit| limit.is_finite()) {
            if !(least..=most).contains(&limit) {
                return error::invalid(
                    "limits",
                    format!("must be between {least:?} and {most:?}, but one is {limit:?} on {self:?}"),
                );
            }
        }
        if high == 0.0 && self >= Axis::Distance {
            return error::invalid("limits", "must allow a distance or a cone above zero; lock the axes instead");
        }
        Ok([low, high])
    }
}

/// A motor, a spring or both on one [`Axis`]. Its force is
/// `stiffness`·(`target` − position) + `damping`·(`speed` − present speed), up to ±`max_force`.
///
/// Along a length the units are N, N/m and N·s/m. About an angle they are N·m, N·m/rad and N·m·s/rad.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drive {
    /// The position that the spring pulls towards.
    pub target: f64,
    /// Any is stable.
    pub stiffness: f64,
    /// The speed that the damper pulls towards.
    pub speed: f64,
    /// Infinite for a motor, which holds its speed.
    pub damping: f64,
    /// It may be infinite.
    pub max_force: f64,
}

impl Drive {
    /// No force.
    pub const NONE: Drive = Drive::spring(0.0, 0.0, 0.0);

    /// Holds `speed` with up to `max_force`. At a speed of zero it is a brake, or dry friction.
    pub const fn motor(speed: f64, max_force: f64) -> Drive {
        Drive { target: 0.0, stiffness: 0.0, speed, damping: f64::INFINITY, max_force }
    }

    /// A damped spring that is at rest at `target`.
    pub const fn spring(target: f64, stiffness: f64, damping: f64) -> Drive {
        Drive { target, stiffness, speed: 0.0, damping, max_force: f64::INFINITY }
    }

    /// A spring that gives no more than `max_force`, as a robot's position controller does.
    pub const fn servo(target: f64, stiffness: f64, damping: f64, max_force: f64) -> Drive {
        Drive { max_force, ..Drive::spring(target, stiffness, damping) }
    }

    pub(super) fn check(self) -> Result<Drive, Error> {
        error::finite("target", self.target)?;
        error::finite("speed", self.speed)?;
        error::not_negative("stiffness", self.stiffness)?;
        error::unbounded("damping", self.damping)?;
        error::unbounded("max_force", self.max_force).map(|_| self)
    }
}

pub(super) const FREE: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];
pub(super) const LOCKED: [f64; 2] = [0.0; 2];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Frames {
    /// Each origin, and the direction of X, as the bodies stand when the joint is added.
    World([DVec3; 2], Heading),
    /// In each body's shape.
    Local([Pose; 2]),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Heading {
    Along(DVec3),
    Turned(DQuat),
}

/// The description of a joint, for [`World::add_joint`](crate::World::add_joint), which checks it.
///
/// Anchors and axes are in the world, as the bodies stand when the joint is added.
///
/// ```
/// use carom::{Body, Drive, Joint, Shape, World};
///
/// let mut world = World::new();
/// let door = world.add(Body::dynamic(Shape::cuboid([1.0, 2.0, 0.04])).mass(20.0).position([0.5, 1.0, 0.0]))?;
/// let hinge = Joint::hinge([0.0, 1.0, 0.0], [0.0, 1.0, 0.0]).limits(0.0, 1.5).drive(Drive::motor(2.0, 50.0));
/// let hinge = world.add_joint(None, door, hinge)?;
/// for _ in 0..120 {
///     world.step(1.0 / 60.0)?;
/// }
/// assert!((world.joint(hinge)?.position() - 1.5).abs() < 1e-3, "the motor has opened it to its stop");
/// # Ok::<(), carom::Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[must_use]
pub struct Joint {
    pub(super) frames: Frames,
    pub(super) main: Axis,
    pub(super) ranges: [[f64; 2]; 8],
    pub(super) drives: [Drive; 8],
    pub(super) strength: [f64; 2],
    pub(super) collide: bool,
    pub(super) user_data: u64,
}

impl Joint {
    fn new(anchors: [DVec3; 2], heading: Heading, main: Axis, locked: usize) -> Joint {
        Joint {
            frames: Frames::World(anchors, heading),
            main,
            ranges: std::array::from_fn(|axis| if axis < locked { LOCKED } else { FREE }),
            drives: [Drive::NONE; 8],
            strength: [f64::INFINITY; 2],
            collide: false,
            user_data: 0,
        }
    }

    /// All six axes of `frame` are locked, until you [free](Joint::free) or [limit](Joint::limit_on) them.
    pub fn six_axis(frame: Pose) -> Joint {
        Joint::new([frame.position; 2], Heading::Turned(frame.rotation), Axis::X, 6)
    }

    /// The bodies move as one. Forces and torques are measured at `anchor`.
    pub fn fixed(anchor: impl Into<DVec3>) -> Joint {
        Joint::six_axis(Pose::at(anchor))
    }

    /// They turn freely about `anchor`. Its main axis is [`Axis::Twist`].
    pub fn ball(anchor: impl Into<DVec3>) -> Joint {
        Joint::new([anchor.into(); 2], Heading::Along(DVec3::X), Axis::Twist, 3)
    }

    /// They turn about `axis` through `anchor`. Its main axis is [`Axis::Twist`].
    pub fn hinge(anchor: impl Into<DVec3>, axis: impl Into<DVec3>) -> Joint {
        Joint::new([anchor.into(); 2], Heading::Along(axis.into()), Axis::Twist, 6).free(Axis::Twist)
    }

    /// The second slides along `axis`, and does not turn. Its main axis is [`Axis::X`].
    pub fn slider(anchor: impl Into<DVec3>, axis: impl Into<DVec3>) -> Joint {
        Joint::new([anchor.into(); 2], Heading::Along(axis.into()), Axis::X, 6).free(Axis::X)
    }

    /// A massless rod from a point of the first body to one of the second. Its main axis is [`Axis::Distance`].
    pub fn distance(first: impl Into<DVec3>, second: impl Into<DVec3>) -> Joint {
        let (joint, length) = Joint::between(first.into(), second.into());
        joint.limits(length, length)
    }

    /// The two points stay within `length` of each other.
    pub fn rope(first: impl Into<DVec3>, second: impl Into<DVec3>, length: f64) -> Joint {
        Joint::between(first.into(), second.into()).0.limits(f64::NEG_INFINITY, length)
    }

    /// A spring between the two points, in N/m and N·s/m, at rest at its present length. For another length, give
    /// it a [`Drive::spring`].
    pub fn spring(first: impl Into<DVec3>, second: impl Into<DVec3>, stiffness: f64, damping: f64) -> Joint {
        let (joint, length) = Joint::between(first.into(), second.into());
        joint.drive(Drive::spring(length, stiffness, damping))
    }

    fn between(first: DVec3, second: DVec3) -> (Joint, f64) {
        (Joint::new([first, second], Heading::Along(DVec3::X), Axis::Distance, 0), first.distance(second))
    }

    /// Points the X of both frames along `axis`: the middle of a ball joint's cone, and what it twists about.
    pub fn axis(mut self, axis: impl Into<DVec3>) -> Joint {
        if let Frames::World(_, heading) = &mut self.frames {
            *heading = Heading::Along(axis.into());
        }
        self
    }

    /// Gives each frame in its body's shape, in place of anchors and an axis in the world. If they do not fit
    /// as the bodies stand, the joint pulls them together.
    pub fn local_frames(mut self, first: Pose, second: Pose) -> Joint {
        self.frames = Frames::Local([first, second]);
        self
    }

    /// Keeps the main axis between `low` and `high`. Either may be infinite.
    pub fn limits(self, low: f64, high: f64) -> Joint {
        let main = self.main;
        self.limit_on(main, low, high)
    }

    /// Keeps the second frame's X within `angle` of the first's.
    pub fn cone(self, angle: f64) -> Joint {
        self.limit_on(Axis::Cone, f64::NEG_INFINITY, angle)
    }

    /// Limits any axis. Equal limits lock it.
    pub fn limit_on(mut self, axis: Axis, low: f64, high: f64) -> Joint {
        self.ranges[axis as usize] = [low, high];
        self
    }

    /// Takes away an axis's lock or limits.
    pub fn free(self, axis: Axis) -> Joint {
        self.limit_on(axis, FREE[0], FREE[1])
    }

    /// Puts a motor or a spring on the main axis.
    pub fn drive(self, drive: Drive) -> Joint {
        let main = self.main;
        self.drive_on(main, drive)
    }

    /// Puts a motor or a spring on any axis.
    pub fn drive_on(mut self, axis: Axis, drive: Drive) -> Joint {
        self.drives[axis as usize] = drive;
        self
    }

    /// It breaks when its mean force over a step would exceed this many newtons, and passes on no more than that.
    pub fn break_force(mut self, force: f64) -> Joint {
        self.strength[0] = force;
        self
    }

    /// The same for its torque about the anchor, in N·m.
    pub fn break_torque(mut self, torque: f64) -> Joint {
        self.strength[1] = torque;
        self
    }

    /// Whether its two bodies collide with each other. The default is no.
    pub fn collide(mut self, collide: bool) -> Joint {
        self.collide = collide;
        self
    }

    /// A number of your own.
    pub fn user_data(mut self, data: u64) -> Joint {
        self.user_data = data;
        self
    }

    /// Checks everything, and gives the frames in the shapes, which stand at `poses`.
    pub(super) fn resolve(&self, poses: [Pose; 2]) -> Result<[Pose; 2], Error> {
        for axis in Axis::ALL {
            axis.check_range(self.ranges[axis as usize])?;
            self.drives[axis as usize].check()?;
        }
        error::unbounded("break_force", self.strength[0])?;
        error::unbounded("break_torque", self.strength[1])?;
        let check = |origin, rotation| error::pose(Pose::new(error::vector("anchor", origin)?, rotation));
        let frame = |side: usize| match self.frames {
            Frames::Local(frames) => check(frames[side].position, frames[side].rotation),
            Frames::World(anchors, heading) => Ok(check(anchors[side], heading.rotation()?)?.relative_to(&poses[side])),
        };
        Ok([frame(0)?, frame(1)?])
    }
}

impl Heading {
    fn rotation(self) -> Result<DQuat, Error> {
        match self {
            Heading::Turned(rotation) => Ok(rotation),
            Heading::Along(axis) => {
                let Some(axis) = error::vector("axis", axis)?.try_normalize() else {
                    return error::invalid("axis", "must not be zero");
                };
                // The shortest turn from X, which is ill-defined only from the far side.
                let from_near_side = |axis: DVec3| DQuat::from_xyzw(0.0, -axis.z, axis.y, 1.0 + axis.x).normalize();
                let about_y = DQuat::from_xyzw(0.0, 1.0, 0.0, 0.0);
                Ok(if axis.x > -0.9 { from_near_side(axis) } else { from_near_side(-axis) * about_y })
            }
        }
    }
}
