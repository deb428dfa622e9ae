//! The shapes, and how to make them.

mod measures;
mod outline;
#[cfg(feature = "serde")]
mod stored;

use std::sync::Arc;

use glam::{DMat3, DVec3};

use crate::error::{check_points, check_size};
use crate::{Compound, HeightField, Hull, MassProperties, Mesh, Pose, ShapeError};

/// The geometry of a body, in the body's own frame. Cloning is cheap, and clones share their data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Shape {
    /// A ball around the origin.
    Sphere {
        /// The radius.
        radius: f64,
    },
    /// A box around the origin.
    Cuboid {
        /// Half the edge lengths.
        half_size: DVec3,
    },
    /// Everything below the XZ plane.
    Plane,
    /// A cylinder along Y with a half sphere on each end.
    Capsule {
        /// The radius.
        radius: f64,
        /// Half the length, leaving out the caps.
        half_length: f64,
    },
    /// A truly round cylinder along Y.
    Cylinder {
        /// The radius.
        radius: f64,
        /// Half the length.
        half_length: f64,
    },
    /// A convex polyhedron.
    Hull(Arc<Hull>),
    /// Several convex solids that move as one.
    Compound(Arc<Compound>),
    /// Two-sided triangles.
    Mesh(Arc<Mesh>),
    /// Triangles over a regular grid.
    HeightField(Arc<HeightField>),
}

const _: () = assert!(size_of::<Shape>() <= 32);

impl Shape {
    /// A ball.
    pub fn sphere(radius: f64) -> Self {
        Self::Sphere { radius }
    }

    /// A box with these full edge lengths.
    pub fn cuboid(size: impl Into<DVec3>) -> Self {
        Self::Cuboid { half_size: size.into() * 0.5 }
    }

    /// The half-space below the local XZ plane.
    pub fn plane() -> Self {
        Self::Plane
    }

    /// A capsule along Y. `length` leaves out the caps, and may be zero.
    pub fn capsule(radius: f64, length: f64) -> Self {
        Self::Capsule { radius, half_length: length * 0.5 }
    }

    /// A cylinder along Y.
    pub fn cylinder(radius: f64, length: f64) -> Self {
        Self::Cylinder { radius, half_length: length * 0.5 }
    }

    /// The convex hull of `points`. Repeated and inner points are dropped, and coplanar faces merged.
    ///
    /// # Errors
    /// If a point is not finite, or all lie in one plane.
    pub fn hull(points: impl IntoIterator<Item = impl Into<DVec3>>) -> Result<Self, ShapeError> {
        Ok(Self::Hull(Arc::new(Hull::new(&check_points("hull point", points)?)?)))
    }

    /// Several solids, each at its own pose. A compound among them is replaced by its parts, which keep their
    /// material slots.
    ///
    /// # Errors
    /// If there are no parts, or one is invalid, or is a plane, mesh or height field.
    pub fn compound(parts: impl IntoIterator<Item = (Pose, Shape)>) -> Result<Self, ShapeError> {
        Ok(Self::Compound(Arc::new(Compound::new(parts)?)))
    }

    /// A surface of two-sided triangles, for bodies that are not dynamic. Vertices may be repeated, and triangles
    /// without area are ignored.
    ///
    /// # Errors
    /// If a vertex is not finite, an index is out of range, or no triangle has an area.
    pub fn mesh(
        vertices: impl IntoIterator<Item = impl Into<DVec3>>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
    ) -> Result<Self, ShapeError> {
        Ok(Self::Mesh(Arc::new(Mesh::new(check_points("mesh vertex", vertices)?, triangles.into_iter().collect())?)))
    }

    /// Terrain centred on the origin. `heights` come in rows of `columns`; a row runs along X, and rows follow each
    /// other along Z. `spacing` is the distance between samples along X and along Z.
    ///
    /// # Errors
    /// If the heights are not finite or do not fill at least two rows of two, or a spacing is not positive.
    pub fn height_field(
        heights: impl IntoIterator<Item = f64>,
        columns: usize,
        spacing: [f64; 2],
    ) -> Result<Self, ShapeError> {
        Ok(Self::HeightField(Arc::new(HeightField::new(heights.into_iter().collect(), columns, spacing)?)))
    }

    /// Gives each triangle or compound part, in order, the index of its material in the body's list.
    ///
    /// # Errors
    /// If the shape is convex, or there is not exactly one slot for each triangle or part.
    pub fn with_material_slots(mut self, slots: impl IntoIterator<Item = u16>) -> Result<Self, ShapeError> {
        let (slots, parts): (Vec<u16>, _) = (slots.into_iter().collect(), self.part_count());
        let stored = match &mut self {
            Self::Compound(compound) => &mut Arc::make_mut(compound).slots,
            Self::Mesh(mesh) => &mut Arc::make_mut(mesh).slots,
            Self::HeightField(field) => &mut Arc::make_mut(field).mesh.slots,
            _ => return Err(ShapeError::NoSlots),
        };
        if slots.len() != parts {
            return Err(ShapeError::SlotCount { slots: slots.len(), parts });
        }
        *stored = slots;
        Ok(self)
    }

    /// The same solid with its mass spread otherwise, as in a loaded die. `inertia` is the symmetric tensor about
    /// `centre` for a mass of 1. The result is a compound, of one part if the shape is convex. Do this last: a
    /// [compound](Self::compound) takes only the geometry of its parts.
    ///
    /// # Errors
    /// If the shape is not a valid solid, a number is not finite, or the tensor is not positive definite.
    pub fn with_mass_distribution(self, centre: DVec3, inertia: DMat3) -> Result<Self, ShapeError> {
        let DMat3 { x_axis, y_axis, .. } = inertia;
        let minors = [x_axis.x, x_axis.x * y_axis.y - x_axis.y * y_axis.x, inertia.determinant()];
        if !(centre.is_finite() && inertia.is_finite() && minors.iter().all(|&minor| minor > 0.0)) {
            return Err(ShapeError::Measures);
        }
        let mut compound = match self {
            Self::Compound(compound) => Arc::unwrap_or_clone(compound),
            convex => Compound::new([(Pose::IDENTITY, convex)])?,
        };
        compound.mass = MassProperties { centre, inertia, ..compound.mass };
        Ok(Self::Compound(Arc::new(compound)))
    }

    /// Checks that every size is a sensible positive number.
    ///
    /// # Errors
    /// Names the first size that is not.
    pub fn validate(&self) -> Result<(), ShapeError> {
        match *self {
            Self::Sphere { radius } => check_size("sphere radius", radius),
            Self::Cuboid { half_size } => {
                check_size("box size along x", 2.0 * half_size.x)?;
                check_size("box size along y", 2.0 * half_size.y)?;
                check_size("box size along z", 2.0 * half_size.z)
            }
            Self::Capsule { radius, half_length } => {
                check_size("capsule radius", radius)?;
                if half_length == 0.0 { Ok(()) } else { check_size("capsule length", 2.0 * half_length) }
            }
            Self::Cylinder { radius, half_length } => {
                check_size("cylinder radius", radius)?;
                check_size("cylinder length", 2.0 * half_length)
            }
            // These cannot be built wrongly.
            Self::Plane | Self::Hull(_) | Self::Compound(_) | Self::Mesh(_) | Self::HeightField(_) => Ok(()),
        }
    }

    /// Whether this is a sphere.
    #[inline]
    pub fn is_sphere(&self) -> bool {
        matches!(self, Self::Sphere { .. })
    }

    /// Whether the shape is one convex piece. A plane is.
    #[inline]
    pub fn is_convex(&self) -> bool {
        !matches!(self, Self::Compound(_) | Self::Mesh(_) | Self::HeightField(_))
    }

    /// The triangles of a mesh or height field.
    #[inline]
    pub fn as_mesh(&self) -> Option<&Mesh> {
        match self {
            Self::Mesh(mesh) => Some(mesh),
            Self::HeightField(field) => Some(&field.mesh),
            _ => None,
        }
    }

    /// Where the data that clones share is kept, or `None` for a shape that is only a few numbers. Two shapes that
    /// exist at the same time and have the same address are the same shape.
    pub fn address(&self) -> Option<usize> {
        match self {
            Self::Hull(hull) => Some(Arc::as_ptr(hull).addr()),
            Self::Compound(compound) => Some(Arc::as_ptr(compound).addr()),
            Self::Mesh(mesh) => Some(Arc::as_ptr(mesh).addr()),
            Self::HeightField(field) => Some(Arc::as_ptr(field).addr()),
            _ => None,
        }
    }

    /// How many triangles or compound parts there are; 1 for a convex shape.
    pub fn part_count(&self) -> usize {
        match self {
            Self::Compound(compound) => compound.parts().len(),
            _ => self.as_mesh().map_or(1, |mesh| mesh.triangles().len()),
        }
    }

    /// The material slot of a triangle or compound part; 0 unless [slots](Self::with_material_slots) were given.
    #[inline]
    pub fn material_slot(&self, part: u32) -> usize {
        self.slots().get(part as usize).map_or(0, |&slot| slot.into())
    }

    /// How many materials the shape needs: one more than its greatest slot.
    pub fn material_slots(&self) -> usize {
        self.slots().iter().max().map_or(1, |&slot| usize::from(slot) + 1)
    }

    #[inline]
    fn slots(&self) -> &[u16] {
        match self {
            Self::Compound(compound) => &compound.slots,
            _ => self.as_mesh().map_or(&[], |mesh| &mesh.slots),
        }
    }
}
