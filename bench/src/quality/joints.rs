//! How far joints have come apart, and gone past their limits.

use super::{max, mean, Sample};
use crate::math::{Quat, V3};
use crate::scene::{JointKind, Scene};
use crate::Report;

/// Splits a rotation into the angle by which it moves `axis`, and the angle by which it turns about it.
fn swing_and_twist(rot: Quat, axis: V3) -> (f32, f32) {
    let moved = rot.rotate(axis);
    (axis.cross(moved).len().atan2(axis.dot(moved)), 2.0 * (rot.v.dot(axis) / rot.w).atan())
}

pub fn judge(scene: &Scene, samples: &[Sample], report: &mut Report) {
    let start = |i: usize| scene.bodies[i].start;
    let (mut gaps, mut tilts, mut excesses) = (Vec::new(), Vec::new(), Vec::new());
    for now in samples.iter().map(|sample| &sample.after) {
        for joint in &scene.joints {
            let anchor = |i: usize| now[i].to_world(start(i).to_local(joint.anchor));
            gaps.push((anchor(joint.a) - anchor(joint.b)).len());
            let turn = |i: usize| now[i].rot * start(i).rot.inverse();
            let angles = |axis| swing_and_twist(turn(joint.a).inverse() * turn(joint.b), axis);
            match joint.kind {
                JointKind::Ball => {}
                JointKind::Socket { axis, cone, twist } => {
                    let (swung, twisted) = angles(axis);
                    excesses.push((swung - cone).max(twisted.abs() - twist).max(0.0));
                }
                JointKind::Hinge { axis, range } => {
                    let (tilt, angle) = angles(axis);
                    tilts.push(tilt);
                    excesses.extend(range.map(|[low, high]| (angle - angle.clamp(low, high)).abs()));
                }
            }
        }
    }
    report.put("joint_gap_max_mm", 1e3 * max(gaps.iter().copied()));
    report.put("joint_gap_mean_mm", 1e3 * mean(gaps.into_iter()));
    if !tilts.is_empty() {
        report.put("hinge_tilt_max_deg", max(tilts.into_iter()).to_degrees());
    }
    if !excesses.is_empty() {
        report.put("past_limit_max_deg", max(excesses.iter().copied()).to_degrees());
        report.put("past_limit_mean_deg", mean(excesses.into_iter()).to_degrees());
    }
}
