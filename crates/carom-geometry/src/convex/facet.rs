//! The flat side, straight line or point that a piece presents in some direction.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::DVec3;

use super::{Axis, Convex, Core, radial};
use crate::math::{greatest, sign};
use crate::tolerance::{EDGE_ON_COSINE, FACE_PREFERENCE, LEVEL_SINE, ROUNDING, SIDE_COSINE};

/// The cosine and sine of each sixteenth of a turn within a quarter. A cap is clipped as a polygon of these.
const QUARTER_RIM: [(f64, f64); 4] = [
    (1.0, 0.0),
    (0.923_879_532_511_286_7, 0.382_683_432_365_089_8),
    (FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    (0.382_683_432_365_089_8, 0.923_879_532_511_286_7),
];

#[derive(Clone, Copy, Debug)]
pub struct Facet {
    /// The outward normal; zero for a point or an edge, which has many.
    pub normal: DVec3,
    /// Which face of a hull, or which axis of a box or cylinder.
    index: usize,
}

impl Convex<'_> {
    /// The facet at the point furthest along the unit vector `direction` that points most that way.
    #[inline(always)]
    pub fn facet(&self, direction: DVec3) -> Facet {
        let (normal, index) = match &self.core {
            Core::Point(_) | Core::Segment(_) => (DVec3::ZERO, 0),
            Core::Triangle(triangle) => match triangle.normal.dot(direction) {
                cosine if cosine.abs() < EDGE_ON_COSINE => (DVec3::ZERO, 0),
                cosine => (triangle.normal * sign(cosine), 0),
            },
            Core::Cuboid { frame, .. } => {
                let local = frame.local_direction(direction);
                let axis = local.abs().max_position();
                (frame.axes.col(axis) * sign(local[axis]), axis)
            }
            Core::Cylinder { frame, .. } => match frame.local_direction(direction) {
                local if local.y.abs() > FRAC_1_SQRT_2 => (frame.axes.y_axis * sign(local.y), 1),
                local => (frame.axes * radial(local).0, 0),
            },
            Core::Hull { frame, hull } => {
                let face = hull.face_towards(frame.local_direction(direction));
                (frame.axes * hull.planes[face].0, face)
            }
        };
        Facet { normal, index }
    }

    /// Fills `corners` with the corners, on the core and anticlockwise from outside, of the facet for `direction`.
    #[inline(always)]
    pub fn corners(&self, facet: Facet, direction: DVec3, corners: &mut Vec<DVec3>) {
        corners.clear();
        match &self.core {
            Core::Point(point) => corners.push(*point),
            Core::Segment(ends) => corners.extend_from_slice(ends),
            Core::Triangle(triangle) => {
                // Corners copied one by one can be read back at once; from a block copy they would have to wait.
                let (first, step, count) = if facet.normal == DVec3::ZERO {
                    (greatest(triangle.heights(-direction)).0 + 1, 1, 2)
                } else {
                    (0, 1 + usize::from(facet.normal != triangle.normal), 3)
                };
                corners.extend((0..count).map(|i| triangle.corners[(first + i * step) % 3]));
            }
            Core::Cuboid { frame, half_size } => {
                let half_edge = |step: usize| {
                    let axis = (facet.index + step) % 3;
                    frame.axes.col(axis) * half_size[axis]
                };
                let side = sign(half_edge(0).dot(facet.normal));
                let (middle, u, v) = (frame.origin + half_edge(0) * side, half_edge(1) * side, half_edge(2));
                corners.extend_from_slice(&[middle + u + v, middle - u + v, middle - u - v, middle + u - v]);
            }
            Core::Cylinder { frame, radius, half_length } if facet.index == 0 => {
                let (middle, half) = (frame.origin + facet.normal * radius, frame.axes.y_axis * half_length);
                corners.extend_from_slice(&[middle - half, middle + half]);
            }
            Core::Cylinder { frame, radius, half_length } => {
                let (furthest, tilt) = radial(frame.local_direction(direction));
                let u = frame.axes * if tilt < LEVEL_SINE { DVec3::X } else { furthest } * radius;
                let (middle, v) = (frame.origin + facet.normal * half_length, facet.normal.cross(u));
                for (u, v) in [(u, v), (v, -u), (-u, -v), (-v, u)] {
                    corners.extend(QUARTER_RIM.map(|(cosine, sine)| middle + u * cosine + v * sine));
                }
            }
            Core::Hull { frame, hull } => {
                corners.extend(hull.corners_of(facet.index).map(|corner| frame.point(corner)))
            }
        }
    }

    /// The normal of the side that `point` is highest above.
    #[inline(always)]
    pub fn normal_facing(&self, point: DVec3) -> DVec3 {
        match &self.core {
            Core::Triangle(triangle) => triangle.normal_facing(point),
            Core::Cuboid { frame, half_size } => {
                let local = frame.local_point(point);
                let axis = (local.abs() - half_size).max_position();
                frame.axes.col(axis) * sign(local[axis])
            }
            Core::Hull { frame, hull } => frame.axes * hull.planes[hull.face_under(frame.local_point(point)).0].0,
            Core::Point(_) | Core::Segment(_) | Core::Cylinder { .. } => self.nearest(point).0,
        }
    }

    /// Visits the normal of each face of a box or hull whose plane is within `distance` of a point on its surface.
    pub fn faces_near(&self, point: DVec3, distance: f64, visit: impl FnMut(DVec3)) {
        match &self.core {
            Core::Cuboid { frame, half_size } => {
                let local = frame.local_point(point);
                let near = (0..3).filter(|&axis| local[axis].abs() >= half_size[axis] - distance);
                near.map(|axis| frame.axes.col(axis) * sign(local[axis])).for_each(visit);
            }
            Core::Hull { frame, hull } => {
                let local = frame.local_point(point);
                let near = hull.planes.iter().filter(|(normal, offset)| normal.dot(local) >= offset - distance);
                near.map(|&(normal, _)| frame.axes * normal).for_each(visit);
            }
            _ => {}
        }
    }

    /// How much worse than the best axis a face may separate this piece from `b`, and still be preferred.
    #[inline(always)]
    pub fn face_allowance(&self, b: &Convex) -> f64 {
        // A round piece rolls smoothly over an edge, so there is no flicker to suppress.
        let is_round = |piece: &Convex| piece.radius > 0.0 || matches!(piece.core, Core::Cylinder { .. });
        self.size_with(b) * if is_round(self) || is_round(b) { ROUNDING } else { FACE_PREFERENCE }
    }

    /// Turns `axis` to the normal of a facet of this piece, or else of `b`, if that separates about as well.
    /// Returns the two facets that then face each other.
    #[inline(always)]
    pub fn prefer_faces(&self, b: &Convex, axis: &mut Axis) -> [Facet; 2] {
        let allowance = self.face_allowance(b);
        let facets = [self.facet(axis.normal), b.facet(-axis.normal)];
        for (side, normal) in [facets[0].normal, -facets[1].normal].into_iter().enumerate() {
            if normal.distance_squared(axis.normal) < ROUNDING * ROUNDING {
                axis.normal = normal;
                break;
            }
            // Turning by an angle loses about this much of the gap, at the least.
            let versine = 1.0 - normal.dot(axis.normal);
            if normal == DVec3::ZERO || (versine > SIDE_COSINE * SIDE_COSINE && versine * axis.gap.abs() > allowance) {
                continue;
            }
            let gap = self.gap_along(b, normal);
            if gap >= axis.gap - allowance {
                axis.turn(normal, gap, b);
                return if side == 0 { [facets[0], b.facet(-normal)] } else { [self.facet(normal), facets[1]] };
            }
        }
        facets
    }
}
