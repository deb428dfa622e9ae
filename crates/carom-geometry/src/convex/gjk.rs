//! The distance between two convex pieces, by the method of Gilbert, Johnson and Keerthi.

use glam::DVec3;

use super::simplex::{Simplex, Vertex};
use super::{Convex, Core, Epa};
use crate::ContactPoint;
use crate::math::{max, min, sign};
use crate::tolerance::{COORDINATE_NOISE, ROUNDING, SHALLOW, SIDE_COSINE, STALLED};

/// Polyhedra need about five steps and cylinders up to thirty; this only ends a query on numbers gone bad.
const MOST_STEPS: usize = 64;

/// A direction along which two pieces A and B are compared.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// A unit vector from A to B.
    pub normal: DVec3,
    /// How far B is beyond A along it.
    pub gap: f64,
    /// The point of B's surface where the gap is found.
    pub on_b: DVec3,
}

impl Axis {
    #[inline(always)]
    pub fn contact(&self) -> ContactPoint {
        ContactPoint { position: self.on_b, separation: self.gap }
    }

    /// Changes to a direction that is about as good, keeping the point of `b`'s core.
    #[inline(always)]
    pub fn turn(&mut self, normal: DVec3, gap: f64, b: &Convex) {
        *self = Self { normal, gap, on_b: self.on_b + (self.normal - normal) * b.radius };
    }

    #[inline(always)]
    pub fn on_a(&self) -> DVec3 {
        self.on_b - self.normal * self.gap
    }
}

/// The vertex of B − A that is least far along `normal`.
#[inline(always)]
pub(super) fn lowest(a: &Convex, b: &Convex, normal: DVec3) -> Vertex {
    let on_b = b.support(-normal);
    Vertex { difference: on_b - a.support(normal), on_b }
}

/// Below this, a length measured at `vertex` means nothing.
#[inline(always)]
pub(super) fn resolution(size: f64, vertex: &Vertex) -> f64 {
    ROUNDING * size + COORDINATE_NOISE * (vertex.difference.abs() + vertex.on_b.abs()).element_sum()
}

impl Convex<'_> {
    /// The axis with the greatest gap to `b`: the distance if they are apart, and the shortest way out if they
    /// overlap. The search ends early at any axis whose gap exceeds `margin`.
    #[inline(always)]
    pub fn separation(&self, b: &Convex, margin: f64, epa: &mut Epa) -> Axis {
        self.separation_from(b, DVec3::ZERO, margin, epa)
    }

    /// The same, starting from a `guess` at the normal unless that is zero.
    #[inline(always)]
    pub fn separation_from(&self, b: &Convex, guess: DVec3, margin: f64, epa: &mut Epa) -> Axis {
        if let Core::Point(centre) = b.core {
            let (normal, distance) = self.nearest(centre);
            return Axis { normal, gap: distance - b.radius, on_b: centre - normal * b.radius };
        }
        self.separation_by_search(b, guess, margin, epa)
    }

    /// Whether the gap to `b` is at most `limit`, which is not negative. `None` if only measuring it can tell.
    pub fn is_near(&self, b: &Convex, limit: f64) -> Option<bool> {
        let (reach, doubt) = (limit + (self.radius + b.radius), STALLED * self.size_with(b));
        let mut simplex = first_simplex(self, b);
        // A centre of mass is at least a quarter of the width inside its shape.
        let inside =
            |piece: &Convex| if piece.half_width.is_finite() { max(piece.radius, 0.5 * piece.half_width) } else { 0.0 };
        let sure = limit + inside(self) + inside(b) - doubt;
        if sure > 0.0 && simplex.vertices[0].difference.length_squared() < sure * sure {
            return Some(true);
        }
        match core_search(self, b, [reach - doubt, reach + doubt], &mut simplex) {
            Ok(axis) => (axis.gap > reach + doubt).then_some(false),
            Err(_) => (reach > doubt || simplex.count == 4).then_some(true),
        }
    }

    /// As [`separation`](Self::separation), given the point of `b`'s core that is `lowest` over a triangle's plane.
    /// That point and the edge nearest to it are most of the answer, and often all of it.
    #[inline(always)]
    pub fn separation_near(&self, b: &Convex, lowest: DVec3, margin: f64, epa: &mut Epa) -> Axis {
        let (Core::Triangle(triangle), Core::Segment(_) | Core::Cuboid { .. } | Core::Hull { .. }) =
            (&self.core, &b.core)
        else {
            return self.separation(b, margin, epa);
        };
        let (corner, _) = triangle.nearest_edge(lowest);
        let end = |corner: usize| Vertex { difference: lowest - triangle.corners[corner % 3], on_b: lowest };
        let (mut simplex, nearest) = Simplex::segment(end(corner), end(corner + 1));
        let cores = descend(self, b, [0.0, margin + b.radius], &mut simplex, nearest);
        self.between_surfaces(b, cores, &simplex, epa)
    }

    fn separation_by_search(&self, b: &Convex, guess: DVec3, margin: f64, epa: &mut Epa) -> Axis {
        if let Core::Point(centre) = self.core {
            let (normal, distance) = b.nearest(centre);
            return Axis { normal: -normal, gap: distance - self.radius, on_b: centre - normal * distance };
        }
        if let Some(axis) = self.over_face(b) {
            return axis;
        }
        if let Some(axis) = b.over_face(self) {
            return Axis { normal: -axis.normal, gap: axis.gap, on_b: axis.on_a() };
        }
        let axis = self.search(b, guess, margin, epa);
        // Iteration only creeps up on the round side of a cylinder, but there it is a capsule, which is exact.
        let (side_a, side_b) = (self.side_as_capsule(axis.normal), b.side_as_capsule(axis.normal));
        if axis.gap <= margin && (side_a.is_some() || side_b.is_some()) {
            let exact = side_a.as_ref().unwrap_or(self).search(side_b.as_ref().unwrap_or(b), DVec3::ZERO, margin, epa);
            if exact.gap >= axis.gap - ROUNDING * self.size_with(b) {
                return exact;
            }
        }
        axis
    }

    /// The axis from a box to `b`, if the nearest point of `b` is over one of its faces, as it is on a floor or wall.
    #[inline(always)]
    fn over_face(&self, b: &Convex) -> Option<Axis> {
        let Core::Cuboid { frame, half_size } = &self.core else { return None };
        let centre = frame.local_point(b.centre());
        let index = (centre.abs() - half_size).max_position();
        let normal = frame.axes.col(index) * sign(centre[index]);
        let lowest = b.support(-normal);
        let height = normal.dot(lowest - frame.origin) - half_size[index];
        // A sunk corner near an edge may have a shorter way out over that edge.
        let inside = frame.local_point(lowest).abs().cmple(half_size + 2.0 * min(height, 0.0)).bitmask();
        let is_over = inside | 1 << index == 0b111 && height >= -SHALLOW * self.size_with(b);
        is_over.then(|| Axis { normal, gap: height - b.radius, on_b: lowest - normal * b.radius })
    }

    fn search(&self, b: &Convex, guess: DVec3, margin: f64, epa: &mut Epa) -> Axis {
        let mut simplex = if guess == DVec3::ZERO {
            first_simplex(self, b)
        } else {
            Simplex::new(Vertex { difference: guess, on_b: DVec3::ZERO })
        };
        let cores = core_distance(self, b, margin + (self.radius + b.radius), &mut simplex);
        self.between_surfaces(b, cores, &simplex, epa)
    }

    #[inline(always)]
    fn between_surfaces(&self, b: &Convex, cores: Result<Axis, Axis>, simplex: &Simplex, epa: &mut Epa) -> Axis {
        let Axis { normal, gap, on_b } = cores.unwrap_or_else(|best| epa.run(self, b, simplex, best));
        Axis { normal, gap: gap - (self.radius + b.radius), on_b: on_b - normal * b.radius }
    }

    #[inline(always)]
    fn side_as_capsule(&self, normal: DVec3) -> Option<Self> {
        let Core::Cylinder { frame, radius, half_length } = &self.core else { return None };
        let half = frame.axes.y_axis * half_length;
        let core = Core::Segment([frame.origin - half, frame.origin + half]);
        (frame.axes.y_axis.dot(normal).abs() < SIDE_COSINE).then_some(Self { core, radius: *radius, ..*self })
    }
}

/// The difference of the centres is a point of B − A like any other, and costs no search.
#[inline(always)]
pub(super) fn first_simplex(a: &Convex, b: &Convex) -> Simplex {
    let on_b = b.centre();
    // The centre of a triangle may be far from where it is touched.
    let difference = if let Core::Triangle(triangle) = &a.core { triangle.offset_to(on_b) } else { on_b - a.centre() };
    Simplex::new(Vertex { difference, on_b })
}

/// The axis between two cores. If they meet, the error is the best axis so far, and `simplex` holds the origin.
pub(super) fn core_distance(a: &Convex, b: &Convex, limit: f64, simplex: &mut Simplex) -> Result<Axis, Axis> {
    core_search(a, b, [0.0, limit], simplex)
}

/// The same, but cores within `enough` count as meeting.
#[inline(always)]
fn core_search(a: &Convex, b: &Convex, [enough, limit]: [f64; 2], simplex: &mut Simplex) -> Result<Axis, Axis> {
    let mut nearest = simplex.vertices[0].difference;
    if nearest != DVec3::ZERO {
        *simplex = Simplex::new(lowest(a, b, nearest));
        let gap = nearest.dot(simplex.vertices[0].difference);
        if gap > 0.0 && gap * gap > max(limit, 0.0) * max(limit, 0.0) * nearest.length_squared() * (1.0 + ROUNDING) {
            let length = nearest.length();
            return Ok(Axis { normal: nearest / length, gap: gap / length, on_b: simplex.on_b() });
        }
        nearest = simplex.vertices[0].difference;
    }
    descend(a, b, [enough, limit], simplex, nearest)
}

/// Improves `simplex`, whose point `nearest` to the origin is given, until the gap is known, or is
/// known to be within `enough` or beyond `limit`.
#[inline(always)]
fn descend(
    a: &Convex,
    b: &Convex,
    [enough, limit]: [f64; 2],
    simplex: &mut Simplex,
    mut nearest: DVec3,
) -> Result<Axis, Axis> {
    let size = a.size_with(b);
    let tolerance = resolution(size, &simplex.vertices[0]);
    let (mut normal, mut gap) = (DVec3::Y, f64::NEG_INFINITY);
    for _ in 0..MOST_STEPS {
        let squared = nearest.length_squared();
        if squared <= max(tolerance, enough) * max(tolerance, enough) {
            return Err(Axis { normal, gap, on_b: simplex.on_b() });
        }
        let (vertex, distance) = (lowest(a, b, nearest), squared.sqrt());
        let scale = 1.0 / distance;
        let lower_bound = nearest.dot(vertex.difference) * scale;
        if lower_bound > gap {
            (normal, gap) = (nearest * scale, lower_bound);
        }
        if gap > limit || distance - gap <= tolerance {
            break;
        }
        match simplex.add(vertex, squared) {
            Some(nearer) => nearest = nearer,
            None if gap > -STALLED * size => break,
            None => return Err(Axis { normal, gap, on_b: simplex.on_b() }),
        }
    }
    Ok(Axis { normal, gap, on_b: simplex.on_b() })
}
