//! A capsule that walks.

mod bodies;
mod mover;
mod planes;
mod walk;

use crate::error::{self, Error};
use crate::query::unit;
use crate::{BodyId, BodyKind, Hit, Pose, QueryFilter, Shape, World};
use glam::{DQuat, DVec3};
use mover::Mover;
use serde::{Deserialize, Serialize};

/// A capsule that goes where it is told as far as the world lets it: up slopes and stairs, along walls, and with
/// whatever it stands on.
///
/// It is plain data and no part of the world. Any field can be changed between steps, and a clone goes on exactly as
/// its original does.
///
/// ```
/// use carom::{Body, Character, Shape, World};
///
/// let mut world = World::new();
/// world.add(Body::fixed(Shape::plane()))?;
/// let mut player = Character::new([0.0, 1.0, 0.0]);
/// for _ in 0..60 {
///     world.step(1.0 / 60.0)?;
///     player.step(&mut world, [2.0, 0.0, 0.0], 1.0 / 60.0)?;
/// }
/// assert!(player.is_grounded() && player.position.distance([2.0, 0.0, 0.0].into()) < 1e-6);
/// # Ok::<(), carom::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    /// Where its feet are: the lowest point of the capsule.
    pub position: DVec3,
    /// The direction from its feet to its head, and against which it falls. By default Y.
    pub up: DVec3,
    /// By default 0.3 m.
    pub radius: f64,
    /// From feet to head, and at least twice the radius. By default 1.8 m.
    pub height: f64,
    /// The steepest slope that it walks up and stands on, in radians. By default 45°.
    pub max_slope: f64,
    /// The highest step that it walks up. By default 0.35 m.
    pub step_height: f64,
    /// The deepest drop that it walks down without leaving the ground. By default 0.35 m.
    pub snap_distance: f64,
    /// How fast it gains speed in a fall, in m/s². By default the strength of the world's gravity.
    pub gravity: Option<f64>,
    /// What weighs on a dynamic body under its feet. By default 80 kg.
    pub mass: f64,
    /// The most force with which it pushes dynamic bodies. By default 500 N.
    pub strength: f64,
    /// The [layers](crate::Body::layers) that it meets. By default all.
    pub mask: u32,
    /// Its [stand-in](Character::stand_in), which it takes along and never meets.
    pub body: Option<BodyId>,
    /// The velocity that it has without walking: that of the ground, or of its jump or fall.
    pub drift: DVec3,
    /// What it stands on, or `None` in the air and on a slope that is too steep.
    pub ground: Option<Ground>,
    /// The mean velocity that it really had in the last step.
    pub velocity: DVec3,
    /// What stopped or turned it in the last step, the ground included. Their distances are zero.
    pub hits: Vec<Hit>,
}

/// What a [`Character`] stands on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    /// The body.
    pub body: BodyId,
    /// Its triangle or compound part; 0 for a convex shape.
    pub part: u32,
    /// The point that bears the character.
    pub point: DVec3,
    /// The unit normal, never steeper than [`Character::max_slope`].
    pub normal: DVec3,
    /// Where the body was. The next step carries the character as far as it has moved since.
    pub pose: Pose,
}

impl Character {
    /// An adult, at rest with its feet at `position`.
    pub fn new(position: impl Into<DVec3>) -> Character {
        Character {
            position: position.into(),
            up: DVec3::Y,
            radius: 0.3,
            height: 1.8,
            max_slope: std::f64::consts::FRAC_PI_4,
            step_height: 0.35,
            snap_distance: 0.35,
            gravity: None,
            mass: 80.0,
            strength: 500.0,
            mask: u32::MAX,
            body: None,
            drift: DVec3::ZERO,
            ground: None,
            velocity: DVec3::ZERO,
            hits: Vec::new(),
        }
    }

    /// Whether it has [ground](Character::ground) under its feet.
    pub fn is_grounded(&self) -> bool {
        self.ground.is_some()
    }

    /// Leaves the ground with `velocity` added to its [drift](Character::drift): a jump, or a blow.
    pub fn jump(&mut self, velocity: impl Into<DVec3>) {
        self.drift += velocity.into();
        self.ground = None;
    }

    /// Moves it on by `dt` seconds. Call it once after each [`World::step`].
    ///
    /// `walk` is the velocity that it tries to have over the ground, or in the air; the part along `up` is ignored.
    /// What it pushes and stands on feels that in the world's next step.
    pub fn step(&mut self, world: &mut World, walk: impl Into<DVec3>, dt: f64) -> Result<(), Error> {
        self.step_filtered(world, walk, dt, QueryFilter::default())
    }

    /// As [`Character::step`], meeting only the bodies that pass `filter`.
    pub fn step_filtered(
        &mut self,
        world: &mut World,
        walk: impl Into<DVec3>,
        dt: f64,
        filter: QueryFilter,
    ) -> Result<(), Error> {
        let mut mover = Mover::new(self, world, filter)?;
        let (up, gravity) = (mover.up, self.gravity.unwrap_or(world.gravity().length()));
        let walk = error::vector("walk", walk.into())?.reject_from_normalized(up);
        if dt == 0.0 {
            return Ok(());
        }
        error::positive("dt", dt)?;

        let (ground, drift) = if let Some(ground) = mover.ride()? {
            mover.leave_overlap()?;
            let belt = bodies::belt_velocity(world, &ground)?.reject_from_normalized(up);
            (mover.walk((walk + belt) * dt, Some(ground))?, self.drift)
        } else {
            mover.leave_overlap()?;
            mover.walk(walk * dt, None)?;
            mover.fall(self.drift, gravity, dt)?
        };
        let drift = ground.map_or(Ok(drift), |ground| bodies::ground_velocity(world, &ground, self.mass))?;
        let loads = mover.loads(ground, walk + drift, gravity, dt)?;
        let Mover { position, hits, .. } = mover;
        self.velocity = (position - self.position) / dt;
        (self.position, self.drift, self.ground, self.hits) = (position, drift, ground, hits);
        self.act_on(world, &loads)
    }

    /// Whether there is room for it where it is. Ask after raising its height from a crouch, or moving it by hand.
    pub fn fits(&self, world: &World) -> Result<bool, Error> {
        Ok(Mover::new(self, world, QueryFilter::default())?.deepest(0.0)?.is_none())
    }

    /// Its capsule, which is at [`Character::pose`].
    pub fn shape(&self) -> Shape {
        self.slimmed(0.0)
    }

    /// The centre of its capsule, and a rotation that lays Y along its axis.
    pub fn pose(&self) -> Pose {
        let up = self.up.normalize_or(DVec3::Y);
        // Either end will do, and half a turn would take trigonometry, whose bits differ between platforms.
        let rotation = DQuat::from_rotation_arc(DVec3::Y, if up.y < 0.0 { -up } else { up });
        Pose::new(self.position + up * (0.5 * self.height), rotation)
    }

    /// Its capsule, less this share of the radius all round.
    fn slimmed(&self, share: f64) -> Shape {
        // No shape has a length under a micrometre, which rounding may leave to one that is meant as a ball.
        let length = self.height - 2.0 * self.radius;
        Shape::capsule(self.radius * (1.0 - share), if length < 1e-6 { 0.0 } else { length })
    }

    /// Checks every field, and gives the unit vector `up`.
    fn check(&self, world: &World) -> Result<DVec3, Error> {
        error::vector("position", self.position)?;
        error::vector("drift", self.drift)?;
        error::within("radius", self.radius, 1e-4, 1e6)?;
        error::within("height", self.height, 2.0 * self.radius, 1e7)?;
        // Just short of a right angle, up which every stride would be endless.
        error::within("max_slope", self.max_slope, 0.0, 1.56)?;
        error::not_negative("step_height", self.step_height)?;
        error::not_negative("snap_distance", self.snap_distance)?;
        error::not_negative("gravity", self.gravity.unwrap_or(0.0))?;
        error::not_negative("mass", self.mass)?;
        error::not_negative("strength", self.strength)?;
        if let Some(body) = self.body
            && world.body(body)?.kind() != BodyKind::Kinematic
        {
            return error::invalid("body", "must be kinematic, as `Character::stand_in` makes it");
        }
        unit("up", self.up)
    }
}
