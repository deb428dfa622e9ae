//! The best of the fifteen axes that can separate two boxes.

use glam::DVec3;

use crate::math::{Frame, sign};
use crate::tolerance::{FACE_PREFERENCE, PARALLEL_SINE_SQUARED};

/// The normal from A to B and the gap along it. The search ends early if a face's gap exceeds `margin`.
#[inline(always)]
pub fn best_axis(a: &Frame, half_a: DVec3, b: &Frame, half_b: DVec3, size: f64, margin: f64) -> (DVec3, f64) {
    let preference = FACE_PREFERENCE * size;
    // B's axes and centre as A sees them.
    let axes = [a.local_direction(b.axes.x_axis), a.local_direction(b.axes.y_axis), a.local_direction(b.axes.z_axis)];
    let (spans, centre) = ([axes[0].abs(), axes[1].abs(), axes[2].abs()], a.local_point(b.origin));
    let gaps_a = centre.abs() - half_a - (spans[0] * half_b.x + spans[1] * half_b.y + spans[2] * half_b.z);
    // Without link-time optimisation, mapping an array here costs a call.
    let beyond_a = |j: usize| axes[j].dot(centre).abs() - spans[j].dot(half_a);
    let gaps_b = DVec3::new(beyond_a(0), beyond_a(1), beyond_a(2)) - half_b;

    let (mut normal, mut gap) = (a.axes.y_axis, gaps_a.y);
    let faces = [
        (a.axes.x_axis, gaps_a.x),
        (a.axes.z_axis, gaps_a.z),
        (b.axes.y_axis, gaps_b.y),
        (b.axes.x_axis, gaps_b.x),
        (b.axes.z_axis, gaps_b.z),
    ];
    for (face, face_gap) in faces {
        if face_gap > gap + preference {
            (normal, gap) = (face, face_gap);
        }
    }
    if gap <= margin {
        let (mut to_beat, half_b) = (gap + preference, half_b.to_array());
        let (next, last) = (|v: DVec3| DVec3::new(v.y, v.z, v.x), |v: DVec3| DVec3::new(v.z, v.x, v.y));
        for j in 0..3 {
            // Each element stands for one edge of A crossed with B's edge j, not yet normalised.
            let (k, l) = ((j + 1) % 3, (j + 2) % 3);
            let reach = next(half_a) * last(spans[j]) + last(half_a) * next(spans[j]);
            let gaps = axes[j].cross(centre).abs() - reach - spans[l] * half_b[k] - spans[k] * half_b[l];
            let squares = next(axes[j] * axes[j]) + last(axes[j] * axes[j]);
            for i in 0..3 {
                // Signed squares compare as the gaps do, and need no root.
                if gaps[i] * gaps[i].abs() > to_beat * to_beat.abs() * squares[i] && squares[i] > PARALLEL_SINE_SQUARED
                {
                    let length = squares[i].sqrt();
                    (normal, gap) = (a.axes * (DVec3::AXES[i].cross(axes[j]) / length), gaps[i] / length);
                    to_beat = gap;
                }
            }
        }
    }
    (normal * sign(normal.dot(b.origin - a.origin)), gap)
}
