//! The contact area of two pieces: where their facets overlap when seen along the normal.
//!
//! Separations are measured along that normal, whether it belongs to a face or to two crossed edges. The points
//! therefore move continuously when one kind of contact becomes the other.

use glam::DVec3;

use super::cutter::Cutter;
use super::{Axis, Convex, Facet};
use crate::ContactPoint;
use crate::math::{across, clamp, max, min};
use crate::tolerance::{EDGE_ON_COSINE, LINE_CONTACT_OFFSET, SAME_POINT};

#[derive(Clone, Debug, Default)]
pub struct Clipper {
    /// The result of the last call, with positions on B's surface.
    pub points: Vec<ContactPoint>,
    /// The corners of A's facet and of B's.
    corners: [Vec<DVec3>; 2],
    /// The last normal, and the outward normal of the facet that B turns to it.
    last: Option<(DVec3, DVec3)>,
    cutter: Cutter,
}

impl Clipper {
    /// Finds the corners of `b` that face a plane through the origin, and returns their least height.
    #[inline]
    pub fn above_plane(&mut self, normal: DVec3, b: &Convex) -> f64 {
        b.corners(b.facet(-normal), -normal, &mut self.corners[1]);
        self.points.clear();
        self.points.extend(self.corners[1].iter().map(|&corner| ContactPoint {
            position: corner - normal * b.radius,
            separation: normal.dot(corner) - b.radius,
        }));
        self.least_separation()
    }

    /// Finds the contact points for the best axis between two pieces. One of them has the axis's gap.
    pub fn around(&mut self, a: &Convex, b: &Convex, facets: [Facet; 2], axis: &Axis, margin: f64) {
        let limit = min(axis.gap + SAME_POINT * a.size_with(b), margin);
        if a.is_sphere() || b.is_sphere() {
            self.points.clear();
        } else if self.overlap(a, b, facets, axis.normal) <= limit {
            self.raise_to(axis.gap);
            return;
        }
        self.points.push(axis.contact());
    }

    /// Makes `point` the whole result.
    #[inline]
    pub fn only(&mut self, point: ContactPoint) {
        self.points.clear();
        self.points.push(point);
    }

    /// A corner just outside a sloping facet is just below its plane, but nothing is nearer than the true gap.
    #[inline]
    pub fn raise_to(&mut self, gap: f64) {
        self.points.iter_mut().for_each(|point| point.separation = max(point.separation, gap));
    }

    /// Finds the corners of the overlap along `normal`, and returns their least separation: infinite if none.
    #[inline(always)]
    pub fn along(&mut self, a: &Convex, b: &Convex, normal: DVec3) -> f64 {
        self.overlap(a, b, [a.facet(normal), b.facet(-normal)], normal)
    }

    /// As [`along`](Self::along), for the same `b` as in all calls since [`forget`](Self::forget). Its facet is often
    /// wanted for several parts in a row.
    #[inline(always)]
    pub fn along_same(&mut self, a: &Convex, b: &Convex, normal: DVec3) -> f64 {
        let facet_b = match self.last {
            Some((last, facet_b)) if last == normal => facet_b,
            _ => self.outline_b(b, b.facet(-normal), normal),
        };
        let facet_a = a.facet(normal);
        a.corners(facet_a, normal, &mut self.corners[0]);
        self.clip(a, b, [facet_a.normal, facet_b], normal)
    }

    /// Says that the next `b` is another one.
    #[inline(always)]
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// As [`along`](Self::along), for facets that are known already.
    fn overlap(&mut self, a: &Convex, b: &Convex, facets: [Facet; 2], normal: DVec3) -> f64 {
        a.corners(facets[0], normal, &mut self.corners[0]);
        self.outline_b(b, facets[1], normal);
        self.clip(a, b, [facets[0].normal, facets[1].normal], normal)
    }

    /// Lists the corners of B's facet, and returns its outward normal.
    #[inline(always)]
    fn outline_b(&mut self, b: &Convex, facet: Facet, normal: DVec3) -> DVec3 {
        b.corners(facet, -normal, &mut self.corners[1]);
        self.last = Some((normal, facet.normal));
        facet.normal
    }

    /// Finds the overlap of the two lists of corners, whose facets have these outward normals.
    #[inline(always)]
    fn clip(&mut self, a: &Convex, b: &Convex, facets: [DVec3; 2], normal: DVec3) -> f64 {
        self.points.clear();
        let [of_a, of_b] = &self.corners;
        let squareness = |corners: &[DVec3], cosine: f64| if corners.len() > 2 { cosine } else { 0.0 };
        let (square_a, square_b) = (squareness(of_a, facets[0].dot(normal)), squareness(of_b, -facets[1].dot(normal)));
        let (size, radii) = (a.size_with(b), a.radius + b.radius);
        if max(square_a, square_b) < EDGE_ON_COSINE {
            self.along_lines(normal, size, radii, b.radius);
            return self.least_separation();
        }
        let b_is_reference = square_b > square_a;
        let (reference, incident, outward, rise) = if b_is_reference {
            (of_b, of_a, -normal, facets[1] / square_b)
        } else {
            (of_a, of_b, normal, facets[0] / square_a)
        };
        let corners = self.cutter.cut(incident, reference, outward, SAME_POINT * size);
        let (anchor, to_b, mut least) = (reference[0], f64::from(b_is_reference), f64::INFINITY);
        for &corner in corners {
            let height = rise.dot(corner - anchor);
            let (position, separation) = (corner + normal * (to_b * height - b.radius), height - radii);
            self.points.push(ContactPoint { position, separation });
            least = min(least, separation);
        }
        least
    }

    /// Drops the points beyond `margin`, and says whether any are left.
    #[inline]
    pub fn keep_within(&mut self, margin: f64) -> bool {
        if self.points.iter().fold(true, |all, point| all & (point.separation <= margin)) {
            return !self.points.is_empty();
        }
        // Unlike `retain`, this takes no branch that depends on a point.
        let (points, mut count) = (&mut self.points[..], 0);
        for index in 0..points.len() {
            let point = points[index];
            points[count] = point;
            count += usize::from(point.separation <= margin);
        }
        self.points.truncate(count);
        count > 0
    }

    #[inline]
    fn least_separation(&self) -> f64 {
        self.points.iter().fold(f64::INFINITY, |least, point| min(least, point.separation))
    }

    /// The ends of the stretch along which two segments run together, if they do.
    #[inline(always)]
    fn along_lines(&mut self, normal: DVec3, size: f64, radii: f64, radius_b: f64) {
        let (&[start, end], &[p, q]) = (&self.corners[0][..], &self.corners[1][..]) else { return };
        let run = across(end - start, normal);
        let place = |point: DVec3| run.dot(point - start) / run.length_squared();
        let (at_p, at_q) = (place(p), place(q));
        for at in [at_p, at_q] {
            let at = clamp(at, 0.0, 1.0);
            let share = (at - at_p) / (at_q - at_p);
            let on_b = p + (q - p) * share;
            let offset = on_b - (start + (end - start) * at);
            if (0.0..=1.0).contains(&share) && across(offset, normal).length() <= LINE_CONTACT_OFFSET * size {
                let separation = normal.dot(offset) - radii;
                self.points.push(ContactPoint { position: on_b - normal * radius_b, separation });
            }
        }
        // With one end alone the segments cross, and touch where they do.
        if self.points.len() < 2 {
            self.points.clear();
        }
    }
}
