//! A box against a plane or another box, in the first shape's frame.

use glam::{DMat3, DVec3};

use super::Collider;
use crate::math::{max, min, sign};
use crate::tolerance::{FACE_PREFERENCE, PARALLEL_SINE_SQUARED, ROUNDING, SAME_POINT};
use crate::{ContactPoint, Manifold, Pose};

/// The outward normal and anticlockwise corners of the face that points most along `direction`.
fn face(half: DVec3, axes: &DMat3, centre: DVec3, direction: DVec3) -> (DVec3, [DVec3; 4]) {
    let local = axes.transpose() * direction;
    let i = local.abs().max_position();
    let (j, k, side) = ((i + 1) % 3, (i + 2) % 3, sign(local[i]));
    let normal = axes.col(i) * side;
    let (middle, u, v) = (centre + normal * half[i], axes.col(j) * (half[j] * side), axes.col(k) * half[k]);
    (normal, [middle + u + v, middle - u + v, middle - u - v, middle + u - v])
}

impl Collider {
    pub(super) fn plane_cuboid(&mut self, half: DVec3, pose: &Pose, margin: f64) -> f64 {
        let (_, corners) = face(half, &DMat3::from_quat(pose.rotation), pose.position, DVec3::NEG_Y);
        self.points.clear();
        self.points.extend(corners.map(|position| ContactPoint { position, separation: position.y }));
        self.finish(DVec3::Y, margin, half.min_element())
    }

    pub(super) fn cuboids(&mut self, half_a: DVec3, half_b: DVec3, pose: &Pose, margin: f64) -> f64 {
        let (axes, centre) = (DMat3::from_quat(pose.rotation), pose.position);
        let size = min(half_a.min_element(), half_b.min_element());
        let to_b = axes.transpose();
        let (mut normal, mut gap) = (DVec3::Y, f64::NEG_INFINITY);
        let mut try_axis = |axis: DVec3, preference: f64| {
            let along = axis.dot(centre);
            let separation = along.abs() - axis.abs().dot(half_a) - (to_b * axis).abs().dot(half_b);
            if separation > gap + preference * size {
                (normal, gap) = (axis * sign(along), separation);
            }
        };
        for axis in [DVec3::Y, DVec3::X, DVec3::Z] {
            try_axis(axis, ROUNDING);
        }
        for i in 0..3 {
            try_axis(axes.col(i), FACE_PREFERENCE);
        }
        for i in 0..9 {
            let axis = DVec3::AXES[i / 3].cross(axes.col(i % 3));
            if axis.length_squared() > PARALLEL_SINE_SQUARED {
                try_axis(axis.normalize(), FACE_PREFERENCE);
            }
        }
        if gap > margin {
            return gap;
        }

        let (normal_a, face_a) = face(half_a, &DMat3::IDENTITY, DVec3::ZERO, normal);
        let (_, face_b) = face(half_b, &axes, centre, -normal);
        let [polygon, clipped] = &mut self.polygons;
        polygon.clear();
        polygon.extend(face_b);
        for i in 0..4 {
            let outward = (face_a[(i + 1) % 4] - face_a[i]).cross(normal);
            let limit = outward.dot(face_a[i]) + ROUNDING * size * outward.abs().element_sum();
            clipped.clear();
            for (j, &p) in polygon.iter().enumerate() {
                let q = polygon[if j + 1 == polygon.len() { 0 } else { j + 1 }];
                let (out_p, out_q) = (outward.dot(p) - limit, outward.dot(q) - limit);
                if out_p <= 0.0 {
                    clipped.push(p);
                }
                if (out_p <= 0.0) != (out_q <= 0.0) {
                    clipped.push(p + (q - p) * (out_p / (out_p - out_q)));
                }
            }
            std::mem::swap(polygon, clipped);
        }
        let rise = normal_a / normal_a.dot(normal);
        self.points.clear();
        self.points.extend(polygon.iter().map(|&p| ContactPoint { position: p, separation: rise.dot(p - face_a[0]) }));
        // Apart, the nearest features need not face each other along the best axis.
        let limit = min(margin, gap + max(0.1 * gap, 10.0 * FACE_PREFERENCE * size));
        if !self.points.iter().any(|point| point.separation <= limit) {
            let corner = centre - axes * (half_b * (to_b * normal).signum());
            let nearest = corner.clamp(-half_a, half_a);
            let position = centre + axes * (to_b * (nearest - centre)).clamp(-half_b, half_b);
            self.points.push(ContactPoint { position, separation: gap });
        }
        min(gap, self.finish(normal, margin, size))
    }

    /// Makes a manifold of the points within `margin`, and returns the least separation.
    fn finish(&mut self, normal: DVec3, margin: f64, size: f64) -> f64 {
        let gap = self.points.iter().fold(f64::INFINITY, |gap, point| min(gap, point.separation));
        self.points.retain(|point| point.separation <= margin);
        if !self.points.is_empty() {
            self.manifolds.push(Manifold::reduced(normal, &self.points, SAME_POINT * size));
        }
        gap
    }
}
