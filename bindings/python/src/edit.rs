//! Changes to many bodies at once, which are made to all of them or to none.

use carom::{Body, BodyId, BodyKind, BodyMut, BodyRef, DQuat, DVec3, Drive, Error, Joint, JointId, Pose, Shape, World};

use crate::argument::{Argument, choice};
use crate::error::Result;

/// What a row of numbers does to a body.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Position,
    Rotation,
    Velocity,
    Spin,
    Force,
    Torque,
    Impulse,
    AngularImpulse,
    /// A position and a rotation.
    Target,
}

pub const INPUTS: &[(&str, Input)] = &[
    ("position", Input::Position),
    ("rotation", Input::Rotation),
    ("velocity", Input::Velocity),
    ("spin", Input::Spin),
    ("force", Input::Force),
    ("torque", Input::Torque),
    ("impulse", Input::Impulse),
    ("angular_impulse", Input::AngularImpulse),
    ("target", Input::Target),
];

impl Input {
    fn width(self) -> usize {
        match self {
            Input::Rotation => 4,
            Input::Target => 7,
            _ => 3,
        }
    }

    fn apply(self, row: &[f64], body: &mut BodyMut) -> Result<(), Error> {
        let vector = DVec3::from_slice(row);
        match self {
            Input::Position => body.set_position(vector),
            Input::Rotation => body.set_rotation(DQuat::from_slice(row)),
            Input::Velocity => body.set_velocity(vector),
            Input::Spin => body.set_spin(vector),
            Input::Force => body.add_force(vector),
            Input::Torque => body.add_torque(vector),
            Input::Impulse => body.add_impulse(vector),
            Input::AngularImpulse => body.add_angular_impulse(vector),
            Input::Target => body.set_target(Pose::new(vector, DQuat::from_slice(&row[3..]))),
        }
    }
}

/// Rows of one input.
pub struct Edit {
    input: Input,
    numbers: Vec<f64>,
}

impl Edit {
    /// The argument's name is that of the input.
    pub fn read(values: &Argument, rows: &[usize]) -> Result<Edit> {
        let input = choice("input", values.name, INPUTS)?;
        Ok(Edit { input, numbers: values.spread(rows, Some(input.width()))? })
    }

    fn row(&self, row: usize) -> &[f64] {
        &self.numbers[row * self.input.width()..][..self.input.width()]
    }

    pub fn apply(&self, row: usize, world: &mut World, id: BodyId) -> Result<(), Error> {
        self.input.apply(self.row(row), &mut world.body_mut(id)?)
    }
}

/// A body of each kind, on which the engine can judge an edit before any real body is changed.
pub struct Rehearsal {
    world: World,
    fixed: BodyId,
    kinematic: BodyId,
    dynamic: BodyId,
    joint: JointId,
}

impl Rehearsal {
    pub fn new() -> Result<Rehearsal> {
        let mut world = World::new();
        let mut add = |kind| world.add(Body::new(kind, Shape::sphere(1.0)));
        let (fixed, kinematic, dynamic) = (add(BodyKind::Static)?, add(BodyKind::Kinematic)?, add(BodyKind::Dynamic)?);
        let joint = world.add_joint(None, dynamic, Joint::slider(DVec3::ZERO, DVec3::X))?;
        Ok(Rehearsal { world, fixed, kinematic, dynamic, joint })
    }

    pub fn check_drive(&mut self, drive: Drive) -> Result<(), Error> {
        self.world.joint_mut(self.joint)?.set_drive(drive)
    }

    pub fn check(&mut self, edit: &Edit, row: usize, real: BodyRef) -> Result<(), Error> {
        let stand_in = match (edit.input, real.kind()) {
            // A static body checks a push and does not keep it, so the rows do not add up.
            (Input::Force | Input::Torque | Input::Impulse | Input::AngularImpulse, _) | (_, BodyKind::Static) => {
                self.fixed
            }
            (_, BodyKind::Kinematic) => self.kinematic,
            (_, BodyKind::Dynamic) => self.dynamic,
        };
        edit.apply(row, &mut self.world, stand_in)?;
        // An impulse in range can still give a light body a speed that is not.
        let (push, mut body) = (DVec3::from_slice(edit.row(row)), self.world.body_mut(self.dynamic)?);
        match (edit.input, real.kind()) {
            (Input::Impulse, BodyKind::Dynamic) => body.set_velocity(real.velocity() + push / real.mass()),
            (Input::AngularImpulse, BodyKind::Dynamic) => body.set_spin(real.spin() + real.inertia().inverse() * push),
            _ => Ok(()),
        }
    }
}
