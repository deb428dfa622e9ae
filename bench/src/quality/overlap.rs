//! How deep bodies of any shape are in each other.

use super::{max, mean, Sample};
use crate::oracle::Oracle;
use crate::scene::{Scene, State};
use crate::Report;
use std::collections::HashSet;

/// The depth of every overlap at one moment.
#[derive(Default)]
struct Depths {
    between_dynamic: Vec<f32>,
    in_static: Vec<f32>,
}

fn depths(scene: &Scene, oracle: &Oracle, exempt: &HashSet<(usize, usize)>, states: &[State]) -> Depths {
    let arrangement = oracle.arrange(states);
    let mut depths = Depths::default();
    for a in scene.dynamic_indices() {
        let solid = &arrangement.bodies[a];
        for b in arrangement.near(solid, 0.0) {
            let list = match scene.bodies[b].dynamic {
                false => &mut depths.in_static,
                true if a < b && !exempt.contains(&(a, b)) => &mut depths.between_dynamic,
                true => continue,
            };
            list.extend(solid.gap(&arrangement.bodies[b], 0.0).map(|gap| -gap).filter(|&depth| depth > 0.0));
        }
    }
    depths
}

/// "Overlap" is between two dynamic bodies, and "sunk" is into a static one. Peaks are over the samples.
pub fn judge(scene: &Scene, samples: &[Sample], report: &mut Report) {
    let oracle = Oracle::new(scene);
    let exempt =
        scene.joints.iter().filter(|joint| !joint.collide).flat_map(|joint| [(joint.a, joint.b), (joint.b, joint.a)]).collect();
    let all: Vec<_> = samples.iter().map(|sample| depths(scene, &oracle, &exempt, &sample.after)).collect();
    let end = &all[all.len() - 1];
    report.put("overlap_peak_mm", 1e3 * max(all.iter().flat_map(|depths| &depths.between_dynamic).copied()));
    report.put("overlap_end_max_mm", 1e3 * max(end.between_dynamic.iter().copied()));
    report.put("overlap_end_mean_mm", 1e3 * mean(end.between_dynamic.iter().copied()));
    report.put("sunk_peak_mm", 1e3 * max(all.iter().flat_map(|depths| &depths.in_static).copied()));
    report.put("sunk_end_max_mm", 1e3 * max(end.in_static.iter().copied()));
}
