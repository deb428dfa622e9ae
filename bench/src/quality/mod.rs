//! Quality figures, computed from poses and velocities alone.

mod joints;
mod overlap;
pub mod queries;
mod rays;

use crate::cases::Check;
use crate::math::{v3, V3};
use crate::oracle::Oracle;
use crate::scene::{Scene, State};
use crate::{Report, DT};

/// Every body's state on each side of one step.
#[derive(Clone)]
pub struct Sample {
    pub before: Vec<State>,
    pub after: Vec<State>,
}

fn max(values: impl Iterator<Item = f32>) -> f32 {
    // Unlike `f32::max`, lets a NaN through.
    values.fold(0.0, |m, v| if v > m || v.is_nan() { v } else { m })
}

fn mean(values: impl Iterator<Item = f32>) -> f64 {
    let (sum, n) = values.fold((0.0, 0usize), |(s, n), v| (s + v as f64, n + 1));
    sum / n.max(1) as f64
}

/// Pairs of spheres whose centres came within one radius (half a diameter of overlap) during
/// the step, although neither sphere's velocity changed by anything but gravity.
fn pass_throughs(scene: &Scene, sample: &Sample, radius: f32) -> usize {
    let free: Vec<(V3, V3)> = scene
        .dynamic_indices()
        .map(|i| (sample.before[i], sample.after[i]))
        .filter(|(a, b)| (b.linvel - a.linvel - scene.gravity * DT).len() < 0.01)
        .map(|(a, b)| (a.pos, b.pos - a.pos))
        .collect();
    let crosses = |a: &(V3, V3), b: &(V3, V3)| {
        let (gap, motion) = (b.0 - a.0, b.1 - a.1);
        let t = -gap.dot(motion) / motion.dot(motion);
        (0.0..1.0).contains(&t) && (gap + motion * t).len() < radius
    };
    free.iter().enumerate().map(|(i, a)| free[i + 1..].iter().filter(|b| crosses(a, b)).count()).sum()
}

/// The last sample must be of the last step.
pub fn judge(check: &Check, scene: &Scene, samples: &[Sample], report: &mut Report) {
    let end = &samples.last().expect("at least one sample").after;
    let start = |i: usize| scene.bodies[i].start;
    let rms_speed = |bodies: &mut dyn Iterator<Item = usize>| mean(bodies.map(|i| end[i].linvel.dot(end[i].linvel))).sqrt();
    match check {
        &Check::Standing { top } => {
            let resting = || scene.dynamic_indices().filter(|&i| start(i).linvel == V3::ZERO);
            let moved = |i: usize| end[i].pos - start(i).pos;
            let sideways = |i: usize| v3(moved(i).x, 0.0, moved(i).z).len();
            report.put("top_sag_mm", -1e3 * moved(top).y);
            report.put("top_drift_mm", 1e3 * sideways(top));
            report.put("max_drift_mm", 1e3 * max(resting().map(sideways)));
            report.put("rms_speed_mm_s", 1e3 * rms_speed(&mut resting()));
        }
        Check::Overlap => overlap::judge(scene, samples, report),
        Check::Settling => {
            report.put("mean_height_m", mean(scene.dynamic_indices().map(|i| end[i].pos.y)));
            report.put("rms_speed_mm_s", 1e3 * rms_speed(&mut scene.dynamic_indices()));
        }
        Check::Above(grid) => {
            let is_above = |p: V3| grid.height(p.x, p.z).is_some_and(|height| p.y > height);
            report.put("escaped", scene.dynamic_indices().filter(|&i| !is_above(end[i].pos)).count() as f64);
        }
        &Check::Uncrossed { mesh } => {
            let oracle = Oracle::new(scene);
            let mesh = oracle.body(mesh, start(mesh));
            // A line between samples may cut a corner that the body went round, and a body may fall off an open edge.
            // One that has escaped has both crossed a triangle and ended with none below it.
            let has_crossed = |&i: &usize| {
                let mut last = start(i).pos;
                samples.iter().any(|sample| mesh.lies_between(std::mem::replace(&mut last, sample.after[i].pos), last))
            };
            let is_lost = |&i: &usize| !mesh.lies_between(end[i].pos, end[i].pos - V3::Y * 1e3);
            let (through, over): (Vec<_>, Vec<_>) = scene.dynamic_indices().filter(is_lost).partition(has_crossed);
            report.put("escaped", through.len() as f64);
            report.put("fell_off", over.len() as f64);
        }
        Check::Inside { min, max } => {
            let inside = |p: V3| (min.x..max.x).contains(&p.x) && (min.y..max.y).contains(&p.y) && (min.z..max.z).contains(&p.z);
            report.put("escaped", scene.dynamic_indices().filter(|&i| !inside(end[i].pos)).count() as f64);
        }
        Check::Joints => joints::judge(scene, samples, report),
        &Check::Flight { radius } => {
            let energy = |s: State| 0.5 * s.linvel.dot(s.linvel) - scene.gravity.dot(s.pos);
            let total = |state: &dyn Fn(usize) -> State| mean(scene.dynamic_indices().map(|i| energy(state(i))));
            report.put("pass_through_per_step", mean(samples.iter().map(|s| pass_throughs(scene, s, radius) as f32)));
            report.put("energy_left", total(&|i| end[i]) / total(&start));
        }
    }
}
