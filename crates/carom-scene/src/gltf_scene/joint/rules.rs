//! The limits and drives of one of the file's `physicsJoints`.

use carom::Drive;

use crate::gltf_scene::Outcome;
use crate::gltf_scene::json::Field;

const LIMIT_KEYS: &[&str] = &["linearAxes", "angularAxes", "min", "max", "stiffness", "damping"];
const DRIVE_KEYS: &[&str] =
    &["type", "mode", "axis", "maxForce", "positionTarget", "velocityTarget", "stiffness", "damping"];
/// Each joint that uses a definition goes through all of it.
const MAX_RULES: usize = 64;

/// The six freedoms are numbered: travel along the file's X, Y and Z, and from here on the turns about them.
pub(super) const ANGULAR: usize = 3;

pub(super) struct Limit<'a> {
    pub field: Field<'a>,
    /// One to three, all linear or all angular.
    pub freedoms: Vec<usize>,
    pub range: [f64; 2],
    /// The stiffness and damping of a soft limit.
    pub spring: Option<[f64; 2]>,
}

pub(super) struct Motor<'a> {
    pub field: Field<'a>,
    pub freedom: usize,
    pub drive: Drive,
    /// The stiffness and damping are for each unit of mass.
    pub is_acceleration: bool,
}

pub(in crate::gltf_scene) struct Rules<'a> {
    pub(super) limits: Vec<Limit<'a>>,
    pub(super) motors: Vec<Motor<'a>>,
}

impl<'a> Rules<'a> {
    pub fn read(field: Field<'a>) -> Outcome<Self> {
        field.allow_only(&["limits", "drives"])?;
        let (limits, drives) = (field.get("limits"), field.get("drives"));
        if limits.items()?.len() + drives.items()?.len() > MAX_RULES {
            return Err(field.fault(format!("it is over the limit of {MAX_RULES} limits and drives")));
        }
        Ok(Self {
            limits: limits.each(Limit::read)?,
            motors: drives.each(Motor::read)?.into_iter().flatten().collect(),
        })
    }
}

impl<'a> Limit<'a> {
    fn read(field: Field<'a>) -> Outcome<Self> {
        field.allow_only(LIMIT_KEYS)?;
        let key = field.one_of(&["linearAxes", "angularAxes"])?;
        let (first, mut seen) = (if key == "linearAxes" { 0 } else { ANGULAR }, [false; 3]);
        let freedoms = field.get(key).each(|item| match item.given_index(3, "axes")? {
            axis if std::mem::replace(&mut seen[axis], true) => Err(item.fault("this axis is listed twice")),
            axis => Ok(first + axis),
        })?;
        let low = field.get("min").number()?.unwrap_or(f64::NEG_INFINITY);
        let high = field.get("max").number()?.unwrap_or(f64::INFINITY);
        let (stiffness, damping) = (field.get("stiffness").not_negative()?, field.get("damping").not_negative()?);
        let spring = stiffness.map(|stiffness| [stiffness, damping.unwrap_or(0.0)]);
        Ok(Self { field, freedoms, range: [low, high], spring })
    }
}

impl<'a> Motor<'a> {
    /// `None` if its type or mode is unknown.
    fn read(field: Field<'a>) -> Outcome<Option<Self>> {
        field.allow_only(DRIVE_KEYS)?;
        field.require(&["type", "mode", "axis"])?;
        let instead = "the drive is left out";
        let first = field.get("type").keyword(&[("linear", 0), ("angular", ANGULAR)], instead)?;
        let mode = field.get("mode").keyword(&[("force", false), ("acceleration", true)], instead)?;
        let axis = field.get("axis").given_index(3, "axes")?;
        let drive = Drive {
            target: field.get("positionTarget").number()?.unwrap_or(0.0),
            stiffness: field.get("stiffness").not_negative()?.unwrap_or(0.0),
            speed: field.get("velocityTarget").number()?.unwrap_or(0.0),
            damping: field.get("damping").not_negative()?.unwrap_or(0.0),
            max_force: field.get("maxForce").not_negative()?.unwrap_or(f64::INFINITY),
        };
        Ok(first.zip(mode).map(|(first, is_acceleration)| Self {
            field,
            freedom: first + axis,
            drive,
            is_acceleration,
        }))
    }
}
