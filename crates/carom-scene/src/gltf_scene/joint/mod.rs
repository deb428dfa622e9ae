//! Adding the file's joints to the world.

mod plan;
mod rules;

use carom::{BodyKind, BodyRef, DVec3, Pose, World};

use super::Outcome;
use super::body::{Added, Bodies};
use super::json::Field;
use super::nodes::Nodes;
use plan::Plan;
use rules::ANGULAR;
pub(super) use rules::Rules;

pub(super) fn add_all(nodes: &Nodes, definitions: &[Rules], bodies: &mut Bodies) -> Outcome<()> {
    for (index, node) in nodes.iter().enumerate() {
        let field = node.physics.get("joint");
        if !field.exists() {
            continue;
        }
        field.allow_only(&["connectedNode", "joint", "enableCollision"])?;
        field.require(&["connectedNode", "joint"])?;
        let connected = field.get("connectedNode").given_index(nodes.len(), "nodes")?;
        let rules = &definitions[field.get("joint").given_index(definitions.len(), "physics joints")?];
        if node.is_live {
            add(&field, [index, connected], rules, nodes, bodies)?;
        }
    }
    Ok(())
}

fn add(field: &Field, ends: [usize; 2], rules: &Rules, nodes: &Nodes, bodies: &mut Bodies) -> Outcome<()> {
    let (own, connected) = (&nodes[ends[0]], &nodes[ends[1]]);
    let (poses, collide) = ([own.pose()?, connected.pose()?], field.get("enableCollision").flag()?);
    let first = bodies.holding(ends[0]).cloned();
    let second = match bodies.holding(ends[1]) {
        Some(added) => added.clone(),
        None if connected.mover.is_some() => return Err(field.fault("its connected node's body is not in the scene")),
        None => bodies.add_point(ends[1]).map_err(|cause| field.fault(cause))?,
    };
    let first_id = first.as_ref().map(|added| added.pieces[0]);
    if first_id == Some(second.pieces[0]) {
        field.note("it is left out, because both of its ends are on one body");
        return Ok(());
    }
    if first.iter().chain([&second]).all(|added| added.kind != BodyKind::Dynamic) {
        field.note("it does nothing, because neither of its bodies is dynamic");
    }
    if [own, connected].iter().any(|node| node.place.signs != DVec3::ONE) {
        field.note("a negative scale moves its frames, but does not reverse its limits and drives");
    }

    let mass = |freedom: usize, is_pivot: bool| {
        let axis = poses[0].rotation * DVec3::AXES[freedom % 3];
        let ends = [first.as_ref(), Some(&second)].into_iter().zip(poses);
        let ease = |(added, pose): (Option<&Added>, Pose)| {
            let pivot = is_pivot.then_some(pose.position);
            Some(inverse_mass(bodies.world, added?, (freedom >= ANGULAR).then_some(axis), pivot))
        };
        Some(ends.filter_map(ease).sum::<f64>().recip()).filter(|mass| mass.is_finite()).unwrap_or(0.0)
    };
    let frames = [
        first.as_ref().map_or(poses[0], |added| poses[0].relative_to(&added.frame)),
        poses[1].relative_to(&second.frame),
    ];
    let joint = Plan::new(rules, mass).map_err(|cause| field.fault(cause))?.joint(frames).collide(collide);
    bodies.add_joint(&own.name, first_id, second.pieces[0], joint).map_err(|cause| field.fault(cause))?;
    match first {
        Some(first) if !collide && first.solids * second.solids > 1 => {
            let outcome = bodies.exempt(&first.pieces[..first.solids], &second.pieces[..second.solids]);
            outcome.map_err(|cause| field.fault(cause))
        }
        _ => Ok(()),
    }
}

/// Or the inverse moment about an axis, which goes through the `pivot` or else the centre of mass. It is zero for a
/// body that cannot move so.
fn inverse_mass(world: &World, added: &Added, axis: Option<DVec3>, pivot: Option<DVec3>) -> f64 {
    let inertia = |body: BodyRef| match axis {
        _ if added.kind != BodyKind::Dynamic => f64::INFINITY,
        None if body.locks().translation[0] => f64::INFINITY,
        None => body.mass(),
        Some(_) if body.locks().rotation[0] => f64::INFINITY,
        Some(axis) => {
            let arm = pivot.map_or(DVec3::ZERO, |pivot| body.centre_of_mass() - pivot);
            axis.dot(body.inertia() * axis) + body.mass() * arm.cross(axis).length_squared()
        }
    };
    added.pieces.iter().flat_map(|&id| world.body(id)).map(inertia).sum::<f64>().recip()
}
