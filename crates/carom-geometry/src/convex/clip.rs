//! The contact area of two pieces: where their facets overlap when seen along the normal.
//!
//! Separations are measured along that normal, whether it belongs to a face or to two crossed edges. The points
//! therefore move continuously when one kind of contact becomes the other.

use glam::DVec3;

use super::{Axis, Convex, Facet};
use crate::ContactPoint;
use crate::math::{across, clamp, max, min};
use crate::tolerance::{EDGE_ON_COSINE, LINE_CONTACT_OFFSET, SAME_POINT};

#[derive(Clone, Debug, Default)]
pub struct Clipper {
    /// The result of the last call, with positions on B's surface.
    pub points: Vec<ContactPoint>,
    reference: Vec<DVec3>,
    incident: Vec<DVec3>,
    spare: Vec<DVec3>,
}

impl Clipper {
    /// Finds the corners of `b` that face a plane through the origin, and returns their least height.
    #[inline]
    pub fn above_plane(&mut self, normal: DVec3, b: &Convex) -> f64 {
        b.corners(b.facet(-normal), -normal, &mut self.incident);
        self.points.clear();
        self.points.extend(self.incident.iter().map(|&corner| ContactPoint {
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

    /// As [`along`](Self::along), for facets that are known already.
    pub fn overlap(&mut self, a: &Convex, b: &Convex, facets: [Facet; 2], normal: DVec3) -> f64 {
        self.points.clear();
        a.corners(facets[0], normal, &mut self.reference);
        b.corners(facets[1], -normal, &mut self.incident);
        let squareness = |corners: &[DVec3], cosine: f64| if corners.len() > 2 { cosine } else { 0.0 };
        let square_a = squareness(&self.reference, facets[0].normal.dot(normal));
        let square_b = squareness(&self.incident, -facets[1].normal.dot(normal));
        let (size, radii) = (a.size_with(b), a.radius + b.radius);
        if max(square_a, square_b) < EDGE_ON_COSINE {
            self.along_lines(normal, size, radii, b.radius);
            return self.least_separation();
        }
        let b_is_reference = square_b > square_a;
        let (outward, rise) = if b_is_reference {
            std::mem::swap(&mut self.reference, &mut self.incident);
            (-normal, facets[1].normal / square_b)
        } else {
            (normal, facets[0].normal / square_a)
        };
        self.cut_to_reference(outward, SAME_POINT * size);
        let anchor = self.reference[0];
        self.points.extend(self.incident.iter().map(|&corner| {
            let height = rise.dot(corner - anchor);
            let to_b = if b_is_reference { height } else { 0.0 };
            ContactPoint { position: corner + normal * (to_b - b.radius), separation: height - radii }
        }));
        self.least_separation()
    }

    /// Drops the points beyond `margin`, and says whether any are left.
    #[inline]
    pub fn keep_within(&mut self, margin: f64) -> bool {
        self.points.retain(|point| point.separation <= margin);
        !self.points.is_empty()
    }

    #[inline]
    fn least_separation(&self) -> f64 {
        self.points.iter().fold(f64::INFINITY, |least, point| min(least, point.separation))
    }

    /// Cuts away what lies outside the reference polygon (Sutherland and Hodgman). Corners within `slack` of an
    /// edge stay as they are, so that equal faces keep exactly their own corners.
    #[inline(always)]
    fn cut_to_reference(&mut self, outward: DVec3, slack: f64) {
        let mut from = self.reference[self.reference.len() - 1];
        for &to in &self.reference {
            let side = (to - from).cross(outward);
            let (offset, slack) = (side.dot(to), slack * side.abs().max_element());
            from = to;
            if self.incident.iter().all(|&corner| side.dot(corner) - offset <= slack) {
                continue;
            }
            self.spare.clear();
            let mut previous = self.incident[self.incident.len() - 1];
            // A segment has no closing edge.
            let mut was_out = if self.incident.len() > 2 { side.dot(previous) - offset } else { 0.0 };
            for &corner in &self.incident {
                let out = side.dot(corner) - offset;
                if min(out, was_out) < -slack && max(out, was_out) > slack {
                    self.spare.push(previous + (corner - previous) * (was_out / (was_out - out)));
                }
                if out <= slack {
                    self.spare.push(corner);
                }
                (previous, was_out) = (corner, out);
            }
            std::mem::swap(&mut self.incident, &mut self.spare);
        }
    }

    /// The ends of the stretch along which two segments run together, if they do.
    fn along_lines(&mut self, normal: DVec3, size: f64, radii: f64, radius_b: f64) {
        let (&[start, end], &[p, q]) = (&self.reference[..], &self.incident[..]) else { return };
        let run = across(end - start, normal);
        let [at_p, at_q] = [p, q].map(|point| run.dot(point - start) / run.length_squared());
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
