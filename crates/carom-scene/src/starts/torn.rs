//! Whether a start leaves its body where its joints allow.

use carom::{Axis, BodyId, JointRef, World};

use crate::scene::Scene;
use crate::words::quoted;

// Enough for numbers that were rounded or measured. Much more, and the joint would snap shut and fling the body.
const SLACK_METRES: f64 = 0.01;
const SLACK_RADIANS: f64 = 0.05;

/// What to say of the first joint of `body` that is further out of its limits in `started` than in the scene.
pub(super) fn torn_joint(scene: &Scene, started: &World, body: BodyId) -> Option<String> {
    started.joints_of(body).ok()?.find_map(|id| {
        let (before, after) = (scene.world().joint(id).ok()?, started.joint(id).ok()?);
        Axis::ALL.into_iter().find_map(|axis| {
            let (slack, unit) = if axis.is_angular() { (SLACK_RADIANS, "rad") } else { (SLACK_METRES, "m") };
            let overshoot = Some(excess(after, axis)).filter(|&now| now > excess(before, axis) + slack)?;
            let name = &scene.joints().iter().find(|joint| joint.id == id)?.name;
            Some(format!("this start is {overshoot:.3} {unit} from where the joint {} allows", quoted(name)))
        })
    })
}

fn excess(joint: JointRef, axis: Axis) -> f64 {
    let ([low, high], position) = (joint.limits_on(axis), joint.position_on(axis));
    (position - position.clamp(low, high)).abs()
}
