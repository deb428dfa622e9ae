//! The numbers of a scene that can differ from one run or world to the next.

use carom::{BodyId, DVec3, Error, World};
use carom_balls::Constant;
use carom_scene::Scene;

use crate::error::{Result, unknown_name};

const OTHERS: &str = "mass, air_density, gravity.x, gravity.y, gravity.z, wind.x, wind.y and wind.z";

#[derive(Clone, Copy, PartialEq)]
pub enum Parameter {
    Constant(Constant, BodyId),
    Mass(BodyId),
    AirDensity,
    Gravity(usize),
    Wind(usize),
}

fn with(mut vector: DVec3, axis: usize, value: f64) -> DVec3 {
    vector[axis] = value;
    vector
}

impl Parameter {
    /// Any constant that can be fitted, or one of a few more.
    pub fn named(scene: &Scene, name: &str) -> Result<Parameter> {
        let axis = |prefix| ["x", "y", "z"].into_iter().position(|axis| name.strip_prefix(prefix) == Some(axis));
        if let Some(parameter) = axis("gravity.").map(Parameter::Gravity).or(axis("wind.").map(Parameter::Wind)) {
            return Ok(parameter);
        }
        match (name, scene.first_dynamic()) {
            ("air_density", _) => Ok(Parameter::AirDensity),
            (_, None) => Err(unknown_name(format!("the scene has no dynamic body, and so no parameter {name:?}"))),
            ("mass", Some(ball)) => Ok(Parameter::Mass(ball)),
            (_, Some(ball)) => match scene.constant(name) {
                Ok(constant) => Ok(Parameter::Constant(constant, ball)),
                Err(error) => Err(unknown_name(format!("{error}\nThere are also {OTHERS}."))),
            },
        }
    }

    pub fn get(self, world: &World) -> Result<f64> {
        Ok(match self {
            Parameter::Constant(constant, ball) => constant.get(world, ball)?,
            Parameter::Mass(ball) => world.body(ball)?.mass(),
            Parameter::AirDensity => world.air_density(),
            Parameter::Gravity(axis) => world.gravity()[axis],
            Parameter::Wind(axis) => world.wind()[axis],
        })
    }

    pub fn set(self, world: &mut World, value: f64) -> Result<(), Error> {
        match self {
            Parameter::Constant(constant, ball) => constant.set(world, ball, value).map_err(|error| match error {
                carom_balls::Error::Engine(error) => error,
                error => Error::Invalid { field: "parameter", reason: error.to_string() },
            }),
            Parameter::Mass(ball) => world.body_mut(ball)?.set_mass(value),
            Parameter::AirDensity => world.set_air_density(value),
            Parameter::Gravity(axis) => world.set_gravity(with(world.gravity(), axis, value)),
            Parameter::Wind(axis) => world.set_wind(with(world.wind(), axis, value)),
        }
    }
}
