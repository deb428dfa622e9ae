//! A node's `motion`: its velocities and mass properties.

use std::ops::RangeInclusive;

use carom::{Body, BodyKind, DMat3, DQuat, DVec3, Locks, Pose, Shape, ShapeError};

use super::pieces::Piece;
use crate::gltf_scene::Outcome;
use crate::gltf_scene::json::Field;
use crate::gltf_scene::nodes::Node;
use crate::gltf_scene::place::ROUNDING;

const KEYS: &[&str] = &[
    "isKinematic",
    "mass",
    "centerOfMass",
    "inertiaDiagonal",
    "inertiaOrientation",
    "linearVelocity",
    "angularVelocity",
    "gravityFactor",
];
/// In kg/m³, as for a body of the engine that is given no mass.
const DENSITY: f64 = 1000.0;
/// How many times the least moment of inertia stands for an infinite one. The engine allows ten times more.
const ALL_BUT_INFINITE: f64 = 1e5;
/// No real body has a moment that exceeds the next by more than the least. Far beyond that, the engine's tumbling
/// gains speed without bound.
const MOST_UNREAL: f64 = 100.0;
/// In kg·m², as for [`Body::inertia`].
const MOMENTS: RangeInclusive<f64> = 1e-24..=1e24;
/// In metres, as for the size of a shape.
const FARTHEST_CENTRE: f64 = 1e9;
/// The mass of a trigger against that of a solid piece of its body. Nothing pushes it, so it needs little.
const SENSOR_WEIGHT: f64 = 1e-3;

/// A mass or a moment of zero stands for an infinite one.
pub(super) struct Motion<'a> {
    pub field: Field<'a>,
    pub kind: BodyKind,
    mass: Option<f64>,
    centre: Option<DVec3>,
    moments: Option<DVec3>,
    principal_axes: DQuat,
    velocity: DVec3,
    spin: DVec3,
    gravity_factor: f64,
    is_kinematic: bool,
}

impl<'a> Motion<'a> {
    pub fn read(field: Field<'a>) -> Outcome<Self> {
        field.allow_only(KEYS)?;
        let (is_kinematic, mass) = (field.get("isKinematic").flag()?, field.get("mass").not_negative()?);
        let moments = field.get("inertiaDiagonal").numbers(Field::not_negative)?.map(DVec3::from_array);
        let is_unstoppable = mass == Some(0.0) && moments.unwrap_or_default() == DVec3::ZERO;
        Ok(Self {
            kind: if is_kinematic || is_unstoppable { BodyKind::Kinematic } else { BodyKind::Dynamic },
            mass,
            centre: field.get("centerOfMass").vector()?,
            moments,
            principal_axes: field.get("inertiaOrientation").rotation()?,
            velocity: field.get("linearVelocity").vector()?.unwrap_or_default(),
            spin: field.get("angularVelocity").vector()?.unwrap_or_default(),
            gravity_factor: field.get("gravityFactor").number()?.unwrap_or(1.0),
            is_kinematic,
            field,
        })
    }

    /// The node's pose. But a kinematic body turns about its origin, so one that spins has that at its centre of mass.
    pub fn frame(&self, node: &Node) -> Outcome<Pose> {
        let pivot = self.centre.filter(|_| self.kind == BodyKind::Kinematic && self.spin != DVec3::ZERO);
        Ok(Pose::new(node.place.transform.transform_point3(pivot.unwrap_or_default()), node.pose()?.rotation))
    }

    /// A body for each piece, with its velocities and its share of the mass.
    pub fn bodies(&self, pieces: &[Piece], node: &Node, frame: &Pose) -> Outcome<Vec<Body>> {
        let is_immovable = self.mass == Some(0.0);
        if is_immovable && !self.is_kinematic && self.gravity_factor != 0.0 {
            self.field.get("mass").note("a body of infinite mass is not moved by gravity");
        }
        let bodies = match self.kind {
            BodyKind::Dynamic if is_immovable && self.velocity != DVec3::ZERO => {
                return Err(self.field.fault("a body of infinite mass and finite inertia cannot be given a velocity"));
            }
            BodyKind::Dynamic => self.weighed(pieces, node, frame)?,
            _ => pieces.iter().map(|piece| Body::kinematic(piece.shape.clone())).collect(),
        };
        // Velocities are mirrored with the node, and not scaled.
        let signs = node.place.signs;
        let [velocity, spin] =
            [self.velocity, self.spin * signs.element_product()].map(|own| frame.rotation * (own * signs));
        let locks = Locks { translation: [is_immovable; 3], rotation: [self.never_turns(); 3] };
        let gravity = if is_immovable { 0.0 } else { self.gravity_factor };
        Ok(bodies
            .into_iter()
            .map(|body| body.velocity(velocity).spin(spin).locks(locks).gravity_scale(gravity))
            .collect())
    }

    fn never_turns(&self) -> bool {
        self.moments == Some(DVec3::ZERO) && self.spin == DVec3::ZERO
    }

    /// The pieces all get the whole body's centre and spread of mass, so that free flight does not load their welds.
    fn weighed(&self, pieces: &[Piece], node: &Node, frame: &Pose) -> Outcome<Vec<Body>> {
        let blame = |error: ShapeError| self.field.fault(error);
        let heavy = pieces.iter().filter(|piece| piece.is_sensor == pieces[0].is_sensor);
        let whole = Shape::compound(heavy.map(|piece| (Pose::IDENTITY, piece.shape.clone()))).map_err(blame)?;
        let solid = whole.mass_properties().ok_or(ShapeError::Measures).map_err(blame)?;
        let mass = self.mass.filter(|&mass| mass > 0.0).unwrap_or(DENSITY * solid.volume);
        let centre = self.centre.map_or(solid.centre, |centre| node.place.stretch(frame) * centre);
        if centre.abs().max_element() > FARTHEST_CENTRE {
            return Err(self.field.get("centerOfMass").fault(format!("must be within {FARTHEST_CENTRE:e} m")));
        }
        let moments = self.finite_moments(mass * solid.inertia.y_axis.y);
        moments.map_or(Ok(()), check_moments).map_err(|cause| self.field.get("inertiaDiagonal").fault(cause))?;

        // A plain shape is quicker than a compound, and only a plain sphere counts as a ball.
        let is_centred = centre.distance(solid.centre) <= ROUNDING * whole.half_width();
        if let [Piece { shape, .. }] = pieces
            && is_centred
            && (moments.is_none() || self.principal_axes == DQuat::IDENTITY)
        {
            let body = Body::dynamic(shape.clone()).mass(mass);
            return Ok(vec![moments.into_iter().fold(body, Body::inertia)]);
        }
        let axes = DMat3::from_diagonal(node.place.signs) * DMat3::from_quat(self.principal_axes);
        let spread = moments.map_or(solid.inertia, |own| axes * DMat3::from_diagonal(own / mass) * axes.transpose());
        let weight = |piece: &Piece| if piece.is_sensor { SENSOR_WEIGHT } else { 1.0 };
        let total: f64 = pieces.iter().map(weight).sum();
        let body = |piece: &Piece| {
            let shape = piece.shape.clone().with_mass_distribution(centre, spread).map_err(blame)?;
            Ok(Body::dynamic(shape).mass(mass * (weight(piece) / total)))
        };
        pieces.iter().map(body).collect()
    }

    /// `usual` is a moment that the body would have if none were given.
    fn finite_moments(&self, usual: f64) -> Option<DVec3> {
        let moments = self.moments.filter(|_| !self.never_turns())?;
        let least = moments.to_array().into_iter().filter(|&moment| moment > 0.0).reduce(f64::min);
        let huge = ALL_BUT_INFINITE * least.unwrap_or(usual);
        if moments.min_element() == 0.0 {
            self.field.get("inertiaDiagonal").note(format!("an infinite moment is simulated as {huge:.3e} kg·m²"));
        }
        Some(DVec3::select(moments.cmpeq(DVec3::ZERO), DVec3::splat(huge), moments))
    }
}

fn check_moments(moments: DVec3) -> Outcome<()> {
    let mut sorted = moments.to_array();
    sorted.sort_by(f64::total_cmp);
    let [least, middle, most] = sorted;
    if !(MOMENTS.contains(&least) && MOMENTS.contains(&most)) {
        return Err(format!("each moment must be 0, or from {:e} to {:e}", MOMENTS.start(), MOMENTS.end()));
    }
    if most - middle > MOST_UNREAL * least {
        return Err("one moment that is infinite, or far above the sum of the other two, cannot be simulated".into());
    }
    Ok(())
}
