//! Shapes for `serde`. Only what a shape is built from is stored, and loading builds it again, with every check.

use std::borrow::Cow;
use std::sync::Arc;

use glam::{DMat3, DVec3};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::check_points;
use crate::{Compound, Hull, MassProperties, Pose, Shape, ShapeError};

/// Apart from [`Stored`], so that no data can nest deeply enough to overflow the stack.
#[derive(Serialize, Deserialize)]
enum Piece<'a> {
    Sphere { radius: f64 },
    Cuboid { half_size: DVec3 },
    Plane,
    Capsule { radius: f64, half_length: f64 },
    Cylinder { radius: f64, half_length: f64 },
    Hull { vertices: Cow<'a, [DVec3]> },
}

#[derive(Serialize, Deserialize)]
enum Stored<'a> {
    Convex(Piece<'a>),
    /// The measures of a nested or decomposed compound do not follow from its parts.
    Compound {
        parts: Vec<(Pose, Piece<'a>)>,
        volume: f64,
        centre: DVec3,
        inertia: DMat3,
        area: f64,
    },
    Mesh {
        vertices: Cow<'a, [DVec3]>,
        triangles: Vec<[u32; 3]>,
    },
    HeightField {
        heights: Vec<f64>,
        columns: usize,
        spacing: [f64; 2],
    },
}

impl<'a> Piece<'a> {
    fn of(shape: &'a Shape) -> Self {
        match *shape {
            Shape::Sphere { radius } => Self::Sphere { radius },
            Shape::Cuboid { half_size } => Self::Cuboid { half_size },
            Shape::Plane => Self::Plane,
            Shape::Capsule { radius, half_length } => Self::Capsule { radius, half_length },
            Shape::Cylinder { radius, half_length } => Self::Cylinder { radius, half_length },
            Shape::Hull(ref hull) => Self::Hull { vertices: hull.vertices().into() },
            Shape::Compound(_) | Shape::Mesh(_) | Shape::HeightField(_) => unreachable!("these are never parts"),
        }
    }

    fn build(self) -> Result<Shape, ShapeError> {
        let shape = match self {
            Self::Sphere { radius } => Shape::Sphere { radius },
            Self::Cuboid { half_size } => Shape::Cuboid { half_size },
            Self::Plane => Shape::Plane,
            Self::Capsule { radius, half_length } => Shape::Capsule { radius, half_length },
            Self::Cylinder { radius, half_length } => Shape::Cylinder { radius, half_length },
            Self::Hull { vertices } => {
                Shape::Hull(Arc::new(Hull::of_vertices(check_points("hull point", vertices.iter().copied())?)?))
            }
        };
        shape.validate().map(|()| shape)
    }
}

impl<'a> Stored<'a> {
    fn of(shape: &'a Shape) -> Self {
        match shape {
            Shape::Compound(compound) => {
                let MassProperties { volume, centre, inertia } = compound.mass;
                let parts = compound.parts().iter().map(|(pose, part)| (*pose, Piece::of(part))).collect();
                Self::Compound { parts, volume, centre, inertia, area: compound.area }
            }
            Shape::Mesh(mesh) => Self::Mesh { vertices: mesh.vertices().into(), triangles: mesh.triangles().collect() },
            Shape::HeightField(field) => Self::HeightField {
                heights: field.heights().collect(),
                columns: field.columns(),
                spacing: field.spacing(),
            },
            _ => Self::Convex(Piece::of(shape)),
        }
    }

    fn build(self) -> Result<Shape, ShapeError> {
        match self {
            Self::Convex(piece) => piece.build(),
            Self::Compound { parts, volume, centre, inertia, area } => {
                let amounts = [volume, area, inertia.x_axis.x, inertia.y_axis.y, inertia.z_axis.z];
                if !(amounts.iter().all(|x| x.is_finite() && *x > 0.0) && centre.is_finite() && inertia.is_finite()) {
                    return Err(ShapeError::Measures);
                }
                let parts = parts.into_iter().map(|(pose, piece)| Ok((pose, piece.build()?)));
                let mut compound = Compound::new(parts.collect::<Result<Vec<_>, ShapeError>>()?)?;
                (compound.mass, compound.area) = (MassProperties { volume, centre, inertia }, area);
                Ok(Shape::Compound(Arc::new(compound)))
            }
            Self::Mesh { vertices, triangles } => Shape::mesh(vertices.iter().copied(), triangles),
            Self::HeightField { heights, columns, spacing } => Shape::height_field(heights, columns, spacing),
        }
    }
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (Stored::of(self), self.slots()).serialize(serializer)
    }
}

/// If the format keeps every bit of an `f64`, the shape behaves bit for bit as the one that was stored.
impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (stored, slots) = <(Stored, Vec<u16>)>::deserialize(deserializer)?;
        let coated = |shape: Shape| if slots.is_empty() { Ok(shape) } else { shape.with_material_slots(slots) };
        stored.build().and_then(coated).map_err(de::Error::custom)
    }
}
