//! Why a shape is refused.

use glam::{DQuat, DVec3};

use crate::tolerance::{LARGEST_SIZE, SMALLEST_SIZE};

/// What is wrong with a shape, or with the data it was to be built from.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A radius or length is not a number, not positive, or absurd.
    #[error("{what} is {value:?}, but must be between {SMALLEST_SIZE:e} and {LARGEST_SIZE:e} metres")]
    Size {
        /// Which measure, such as "sphere radius".
        what: &'static str,
        /// The value given.
        value: f64,
    },
    /// A point is not finite, or absurdly far out.
    #[error("{what} {index} is {point}, but its coordinates must be within {LARGEST_SIZE:e} metres of zero")]
    Point {
        /// Which kind of point, such as "mesh vertex".
        what: &'static str,
        /// Its place in the list given.
        index: usize,
        /// The point given.
        point: DVec3,
    },
    /// The points of a hull span no volume.
    #[error("a hull needs four points that are not in one plane, but the {points} given span no volume")]
    FlatHull {
        /// How many points were given.
        points: usize,
    },
    /// A triangle names a vertex that does not exist.
    #[error("triangle {triangle} uses vertex {vertex}, but there are only {vertices} vertices")]
    VertexIndex {
        /// The triangle's place in the list given.
        triangle: usize,
        /// The index it holds.
        vertex: u32,
        /// How many vertices there are.
        vertices: usize,
    },
    /// A mesh has no triangles, or none with any area.
    #[error("a mesh needs at least one triangle that has an area")]
    EmptyMesh,
    /// The heights do not fill a grid.
    #[error("a height field needs at least 2 whole rows of at least 2 heights, not {heights} in rows of {columns}")]
    Grid {
        /// How many heights were given.
        heights: usize,
        /// How many were said to be in a row.
        columns: usize,
    },
    /// A compound has no parts.
    #[error("a compound needs at least one part")]
    EmptyCompound,
    /// A part of a compound is not a solid.
    #[error("compound part {part} is a plane, mesh or height field; give it a body of its own")]
    PartKind {
        /// The part's place in the list given.
        part: usize,
    },
    /// The rotation of a part of a compound is no rotation.
    #[error("compound part {part} has rotation {rotation}, which is not a unit quaternion")]
    PartRotation {
        /// The part's place in the list given.
        part: usize,
        /// The quaternion given.
        rotation: DQuat,
    },
    /// The shape of a part of a compound is itself at fault.
    #[error("compound part {part}: {error}")]
    Part {
        /// The part's place in the list given.
        part: usize,
        /// What is wrong with it.
        error: Box<ShapeError>,
    },
    /// The material slots do not match the parts.
    #[error("{slots} material slots were given for {parts} triangles or parts")]
    SlotCount {
        /// How many slots were given.
        slots: usize,
        /// How many triangles or parts the shape has.
        parts: usize,
    },
    /// The settings of a convex decomposition make no sense.
    #[error("a decomposition needs 1 part or more and a tolerance between 0 and 1, not {most_parts} and {tolerance:?}")]
    Decomposition {
        /// The most parts allowed.
        most_parts: usize,
        /// The tolerance given.
        tolerance: f64,
    },
    /// A compound is given measures that no solid has.
    #[error("a compound's volume, area and inertia must be finite and positive, and its centre finite")]
    Measures,
    /// A convex shape was given material slots.
    #[error("only a compound, mesh or height field has more than one material slot")]
    NoSlots,
}

pub(crate) fn check_size(what: &'static str, value: f64) -> Result<(), ShapeError> {
    if (SMALLEST_SIZE..=LARGEST_SIZE).contains(&value) { Ok(()) } else { Err(ShapeError::Size { what, value }) }
}

pub(crate) fn check_point(what: &'static str, index: usize, point: DVec3) -> Result<DVec3, ShapeError> {
    if point.abs().cmple(DVec3::splat(LARGEST_SIZE)).all() {
        // Adding zero turns -0 into 0, so that equal points have equal bits.
        Ok(point + 0.0)
    } else {
        Err(ShapeError::Point { what, index, point })
    }
}

pub(crate) fn check_points(
    what: &'static str,
    points: impl IntoIterator<Item = impl Into<DVec3>>,
) -> Result<Vec<DVec3>, ShapeError> {
    points.into_iter().enumerate().map(|(index, point)| check_point(what, index, point.into())).collect()
}
