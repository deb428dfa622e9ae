//! Approximate convex decomposition.
//!
//! The surface is cut by planes, again and again, where its hull fills the most empty space. Each piece becomes the
//! hull of the triangles left in it. Every triangle so ends up in some hull, to within a few thousandths of the
//! extent: a wall can grow thicker, but gains no hole.

mod piece;

use std::sync::Arc;

use glam::DVec3;
use piece::Piece;

use crate::error::check_points;
use crate::math::greatest;
use crate::mesh::area_of;
use crate::{Compound, MassProperties, Mesh, Pose, Shape, ShapeError};

/// How closely [`Shape::decomposed_with`] follows a mesh.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decomposition {
    /// The most hulls to make. The default is 64.
    pub most_parts: usize,
    /// A piece is convex enough when its hull stands, on average, less than this far off its surface, as a fraction of
    /// the mesh's extent. The default is 0.003.
    pub tolerance: f64,
}

impl Default for Decomposition {
    fn default() -> Self {
        Self { most_parts: 64, tolerance: 0.003 }
    }
}

impl Shape {
    /// A compound of hulls that follows a concave mesh, and can be dynamic.
    ///
    /// If the mesh is closed and its triangles all run the same way round, it is a solid, and the mass properties are
    /// exactly its own. Any other mesh is taken as a thin shell, with the mass properties of the hulls.
    ///
    /// # Errors
    /// As [`Shape::mesh`].
    pub fn decomposed(
        vertices: impl IntoIterator<Item = impl Into<DVec3>>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
    ) -> Result<Self, ShapeError> {
        Self::decomposed_with(vertices, triangles, Decomposition::default())
    }

    /// As [`decomposed`](Self::decomposed), with a choice between closeness and the number of hulls.
    ///
    /// # Errors
    /// As [`Shape::mesh`], and if `settings` allow no parts or the tolerance is not between 0 and 1.
    pub fn decomposed_with(
        vertices: impl IntoIterator<Item = impl Into<DVec3>>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
        settings: Decomposition,
    ) -> Result<Self, ShapeError> {
        let Decomposition { most_parts, tolerance } = settings;
        if most_parts == 0 || !(tolerance > 0.0 && tolerance <= 1.0) {
            return Err(ShapeError::Decomposition { most_parts, tolerance });
        }
        let mesh = Mesh::new(check_points("mesh vertex", vertices)?, triangles.into_iter().collect())?;
        let corners = (0..mesh.triangles().len() as u32).map(|triangle| mesh.corners(triangle));
        let mut surface: Vec<[DVec3; 3]> = corners.filter(|&corners| area_of(corners).is_some()).collect();
        let solid = |surface: &[[DVec3; 3]]| MassProperties::polyhedron(surface.iter().copied(), mesh.bounds.centre());
        if solid(&surface).volume < 0.0 {
            surface.iter_mut().for_each(|triangle| triangle.swap(1, 2));
        }
        let (mass, extent) = (solid(&surface), mesh.bounds.size().max_element());
        let is_closed = is_closed(&surface) && mass.volume > THINNEST * mesh.area * extent;

        let mut whole = surface.clone();
        if !is_closed {
            // An open surface has two outsides.
            whole.extend(surface.iter().map(|&[a, b, c]| [a, c, b]));
        }
        let mut pieces = vec![Piece::new(whole, mesh.bounds)];
        while pieces.len() < most_parts {
            let (worst, excess) = greatest(pieces.iter().map(|piece| piece.excess_beyond(tolerance * extent)));
            if excess <= 0.0 {
                break;
            }
            let piece = pieces.swap_remove(worst);
            pieces.extend(piece.split());
        }

        let hull = |piece: &Piece| {
            let inner_corners = piece.cell_corners().filter(|&corner| is_closed && encloses(&surface, corner));
            Ok((Pose::IDENTITY, piece.hull(inner_corners, extent)?))
        };
        let mut compound = Compound::new(pieces.iter().map(hull).collect::<Result<Vec<_>, ShapeError>>()?)?;
        compound.area = mesh.area;
        if is_closed {
            compound.mass = mass;
        }
        Ok(Self::Compound(Arc::new(compound)))
    }
}

/// A closed mesh thinner than this fraction of its extent is a sheet drawn from both sides.
const THINNEST: f64 = 1e-5;

/// Whether each edge is run along equally often in both directions.
fn is_closed(surface: &[[DVec3; 3]]) -> bool {
    let edges = |step: usize| {
        let bits = |point: DVec3| point.to_array().map(f64::to_bits);
        let mut edges: Vec<_> =
            surface.iter().flat_map(|t| [0, 1, 2].map(|i| [bits(t[i]), bits(t[(i + step) % 3])])).collect();
        edges.sort_unstable();
        edges
    };
    edges(1) == edges(2)
}

/// Whether a ray from `point` leaves the closed surface more often than it enters.
fn encloses(surface: &[[DVec3; 3]], point: DVec3) -> bool {
    // Any direction will do that is unlikely to graze an edge.
    let ray = DVec3::new(0.531_7, 0.713_9, 0.455_3);
    let crossing = |triangle: &[DVec3; 3]| {
        let [a, b, c] = triangle.map(|corner| corner - point);
        let signs = [a.cross(b).dot(ray), b.cross(c).dot(ray), c.cross(a).dot(ray), a.cross(b).dot(c)];
        i32::from(signs.iter().all(|&x| x > 0.0)) - i32::from(signs.iter().all(|&x| x < 0.0))
    };
    surface.iter().map(crossing).sum::<i32>() > 0
}
