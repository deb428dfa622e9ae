//! Spot checks of the answers to queries.

use super::rays::caster;
use crate::oracle::Oracle;
use crate::scene::{Cast, Placed, Ray, Scene, State};
use crate::Report;

const CHECKED: usize = 1000;
const RAY_TOLERANCE: f32 = 1e-3;
/// Wider than a ray's, because engines keep a skin of a few millimetres between solids on purpose.
const SHAPE_TOLERANCE: f32 = 1e-2;

/// Both are fractions of a path of this `length`.
fn agree(expected: Option<f32>, got: Option<f32>, length: f32, tolerance: f32) -> bool {
    match (expected, got) {
        (Some(expected), Some(got)) => (expected - got).abs() * length < tolerance,
        _ => expected.is_some() == got.is_some(),
    }
}

fn count_wrong<Q, A: Copy>(queries: &[Q], answers: &[A], is_right: impl Fn(&Q, A) -> bool) -> f64 {
    queries.iter().zip(answers).take(CHECKED).filter(|(query, &answer)| !is_right(query, answer)).count() as f64
}

pub fn judge_rays(scene: &Scene, states: &[State], rays: &[Ray], hits: &[Option<f32>], report: &mut Report) {
    let cast = caster(scene, states);
    report.put("hits", hits.iter().flatten().count() as f64);
    report.put("off_by_1mm_of_1000", count_wrong(rays, hits, |ray, hit| agree(cast(ray), hit, ray.delta.len(), RAY_TOLERANCE)));
}

pub fn judge_casts(scene: &Scene, states: &[State], casts: &[Cast], hits: &[Option<f32>], report: &mut Report) {
    let oracle = Oracle::new(scene);
    let pile = oracle.arrange(states);
    let wrong = count_wrong(casts, hits, |&Cast { start, delta }, hit| {
        let solid = oracle.solid(start);
        let expected = pile.along(&solid, delta).into_iter().filter_map(|i| solid.cast(delta, &pile.bodies[i])).reduce(f32::min);
        agree(expected, hit, delta.len(), SHAPE_TOLERANCE)
    });
    report.put("hits", hits.iter().flatten().count() as f64);
    report.put("off_by_1cm_of_1000", wrong);
}

/// A body that is within the tolerance of just touching may be counted or not.
pub fn judge_overlaps(scene: &Scene, states: &[State], probes: &[Placed], counts: &[u32], report: &mut Report) {
    let oracle = Oracle::new(scene);
    let pile = oracle.arrange(states);
    let wrong = count_wrong(probes, counts, |&probe, count| {
        let solid = oracle.solid(probe);
        let near = pile.near(&solid, SHAPE_TOLERANCE);
        let gaps: Vec<_> = near.into_iter().filter_map(|i| solid.gap(&pile.bodies[i], SHAPE_TOLERANCE)).collect();
        let certain = gaps.iter().filter(|&&gap| gap < -SHAPE_TOLERANCE).count();
        (certain..=gaps.len()).contains(&(count as usize))
    });
    report.put("hits", counts.iter().sum::<u32>());
    report.put("off_by_1cm_of_1000", wrong);
}
