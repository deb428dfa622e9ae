//! The work behind `carom.Character`, whose fields are kept in Python.

use carom::{Character, Ground};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::argument::{Any, Argument, argument};
use crate::body::Body;
use crate::error::Result;
use crate::filter::Filter;
use crate::options::Options;
use crate::output::{self, Array, record};
use crate::shape::Shape;
use crate::world::{World, hit};

/// The fields that make its capsule.
fn figure(character: &Argument) -> Result<Character> {
    Ok(Character {
        up: character.field("up")?.vector()?,
        radius: character.field("radius")?.number()?,
        height: character.field("height")?.number()?,
        ..Character::new(character.field("position")?.vector()?)
    })
}

fn read(character: &Any, world: &Bound<World>) -> Result<Character> {
    let character = argument("character", character);
    let (number, figure) = (|name| character.field(name)?.number(), figure(&character)?);
    Ok(Character {
        max_slope: number("max_slope")?,
        step_height: number("step_height")?,
        snap_distance: number("snap_distance")?,
        gravity: character.field("gravity")?.unless_none(Argument::number)?,
        mass: number("mass")?,
        strength: number("strength")?,
        mask: character.field("mask")?.unless_none(Argument::layers)?.unwrap_or(figure.mask),
        body: character.field("body")?.unless_none(|body| World::body_id(world, body))?,
        drift: character.field("drift")?.vector()?,
        ground: character.field("ground")?.unless_none(read_ground)?,
        ..figure
    })
}

/// Its body may have been removed, which the engine takes for a fall.
fn read_ground(ground: &Argument) -> Result<Ground> {
    ground.require("Ground")?;
    Ok(Ground {
        body: ground.field("body")?.cast::<Body>("a carom.Body")?.get().id,
        part: ground.field("part")?.whole()? as u32,
        point: ground.field("point")?.vector()?,
        normal: ground.field("normal")?.vector()?,
        pose: ground.field("pose")?.pose()?,
    })
}

/// Steps a character, and sets its fields.
#[pyfunction]
pub fn walk(character: &Any, world: &Bound<World>, velocity: &Any, dt: Option<f64>, filter: &Any) -> Result<()> {
    let (py, mut walker, velocity) = (world.py(), read(character, world)?, argument("walk", velocity).vector()?);
    let filter = Filter::read(&argument("filter", filter), &world.try_borrow()?.names)?;
    let dt = dt.unwrap_or(1.0 / world.try_borrow()?.rate);
    walker.step_filtered(&mut world.try_borrow_mut()?.engine, velocity, dt, filter.get())?;
    if dt == 0.0 {
        return Ok(());
    }
    let ground = walker.ground.map(|Ground { body, part, point, normal, pose }| {
        let (point, normal) = (Array::from(point), Array::from(normal));
        record(py, "Ground", (Body::new(world, body), part, point, normal, output::pose(py, pose)?))
    });
    character.setattr("ground", ground.transpose()?)?;
    character.setattr("hits", walker.hits.iter().map(|&found| hit(world, found)).collect::<Result<Vec<_>>>()?)?;
    for (name, vector) in [("position", walker.position), ("drift", walker.drift), ("velocity", walker.velocity)] {
        character.setattr(name, Array::from(vector))?;
    }
    Ok(())
}

/// Whether there is room for a character where it is.
#[pyfunction]
pub fn character_fits(character: &Any, world: &Bound<World>) -> Result<bool> {
    Ok(read(character, world)?.fits(&world.try_borrow()?.engine)?)
}

/// A character's capsule and its pose.
#[pyfunction]
pub fn capsule_of<'py>(character: &Any<'py>) -> Result<(Shape, Any<'py>)> {
    let figure = figure(&argument("character", character))?;
    figure.shape().validate()?;
    Ok((Shape(figure.shape()), output::pose(character.py(), figure.pose())?))
}

/// Adds the kinematic body through which the world sees a character.
#[pyfunction]
pub fn add_stand_in(character: &Any, world: &Bound<World>, options: &Bound<PyDict>) -> Result<Body> {
    let options = Options::new(Some(options), &["name", "material", "layers"])?;
    let stand_in = figure(&argument("character", character))?.stand_in();
    let id = world.try_borrow_mut()?.add_body(stand_in, None, &options)?;
    Ok(Body::new(world, id))
}
