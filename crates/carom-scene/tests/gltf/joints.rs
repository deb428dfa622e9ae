//! Limits and drives.

use std::f64::consts::PI;

use carom::DVec3;
use serde_json::{Value, json};

use crate::support::*;

const ALL: [usize; 3] = [0, 1, 2];

fn linear(axes: &[usize], min: f64, max: f64) -> Value {
    json!({"linearAxes": axes, "min": min, "max": max})
}

fn angular(axes: &[usize], min: f64, max: f64) -> Value {
    json!({"angularAxes": axes, "min": min, "max": max})
}

fn others(axis: usize) -> [usize; 2] {
    [(axis + 2) % 3, (axis + 1) % 3]
}

fn hinge(axis: usize) -> Vec<Value> {
    vec![linear(&ALL, 0.0, 0.0), angular(&others(axis), 0.0, 0.0)]
}

fn slider(axis: usize) -> Vec<Value> {
    vec![angular(&ALL, 0.0, 0.0), linear(&others(axis), 0.0, 0.0)]
}

/// A ball of 2 kg and 0.2 kg·m² at `position`, jointed at the origin to a static block that it may overlap. As
/// exporters do, each frame is a child of its body.
fn jointed(position: [f64; 3], motion: Value, joint: Value) -> Value {
    let block = with(node("block", [0.0; 3], json!({"collider": shape(BOX)})), "children", json!([1]));
    let first = node("joint", [0.0; 3], json!({"joint": {"connectedNode": 3, "joint": 0}}));
    let ball = node("ball", position, json!({"motion": with(motion, "mass", json!(2)), "collider": shape(SPHERE)}));
    let second = json!({"translation": position.map(|along| -along)});
    define(document([block, first, with(ball, "children", json!([3])), second]), "physicsJoints", json!([joint]))
}

#[test]
fn a_fixed_joint_bears_the_weight_and_its_moment() {
    let limits = [linear(&ALL, 0.0, 0.0), angular(&ALL, 0.0, 0.0)];
    let scene = load(&jointed([0.75, 0.0, 0.0], json!({}), json!({"limits": limits})));
    let end = after(&scene, 0.2);
    assert_at(end.body("ball").position(), [0.75, 0.0, 0.0], 0.002);
    assert_at(end.world.joint(scene.joints()[0].id).unwrap().torque(), [0.0, 0.0, 1.5 * G], 0.05);
}

#[test]
fn pendulums_swing_as_the_closed_form_says() {
    let (push, hanging) = (json!({"linearVelocity": [0.1, 0, 0], "angularVelocity": [0, 0, 0.1]}), [0.0, -1.0, 0.0]);
    let off_centre = with(push.clone(), "centerOfMass", json!(hanging));
    let cases = [
        (hanging, push.clone(), vec![linear(&ALL, 0.0, 0.0)]),
        (hanging, push, hinge(2)),
        ([0.0; 3], off_centre, hinge(2)),
    ];
    let rate = (2.0 * G / 2.2).sqrt();
    for (position, motion, limits) in cases {
        let scene = load(&jointed(position, motion, json!({"limits": limits})));
        assert_near(after(&scene, 0.8).body("ball").centre_of_mass().x, 0.1 / rate * (0.8 * rate).sin(), 3e-4);
    }
}

#[test]
fn hinges_and_sliders_stop_at_their_limits_on_each_axis() {
    for (axis, (speed, stop)) in ALL.into_iter().flat_map(|axis| [(axis, (3.0, 0.5)), (axis, (-3.0, -0.25))]) {
        let (push, end) = (DVec3::splat(speed).to_array(), (DVec3::AXES[axis] * stop).to_array());
        let motion = json!({"linearVelocity": push, "angularVelocity": push, "gravityFactor": 0});
        for (mut limits, range) in
            [(hinge(axis), angular(&[axis], -0.25, 0.5)), (slider(axis), linear(&[axis], -0.25, 0.5))]
        {
            limits.push(range);
            let scene = load(&jointed([0.0; 3], motion.clone(), json!({"limits": limits})));
            let moment = after(&scene, 0.3);
            let ball = moment.body("ball");
            assert_at(ball.position() + ball.rotation().to_scaled_axis(), end, 0.01);
            assert_near(moment.world.joint(scene.joints()[0].id).unwrap().position(), stop, 0.01);
        }
    }
}

#[test]
fn a_distance_and_a_cone_are_round() {
    let scene = load(&jointed([0.0; 3], json!({}), json!({"limits": [linear(&ALL, 0.0, 0.5)]})));
    assert_at(after(&scene, 0.5).body("ball").position(), [0.0, -0.5, 0.0], 0.005);

    let motion = json!({"angularVelocity": [2, 0, 2], "gravityFactor": 0});
    let scene =
        load(&jointed([0.0; 3], motion, json!({"limits": [linear(&ALL, 0.0, 0.0), angular(&[0, 2], 0.0, 0.4)]})));
    assert_near((after(&scene, 0.3).body("ball").rotation() * DVec3::Y).angle_between(DVec3::Y), 0.4, 0.01);
}

#[test]
fn a_soft_lock_is_a_spring_and_a_soft_range_is_noted() {
    let soft = |max| {
        let limit = with(with(linear(&ALL, 0.0, max), "stiffness", json!(200)), "damping", json!(40));
        jointed([0.0; 3], json!({}), json!({"limits": [limit]}))
    };
    assert_near(after(&load(&soft(0.0)), 1.0).body("ball").position().y, -2.0 * G / 200.0, 0.001);
    load_noting(&soft(1.0), &["hard"]);
}

#[test]
fn drives_pull_with_their_force_or_acceleration() {
    let weightless = json!({"gravityFactor": 0});
    for (kind, limits, mass) in [("linear", slider(1), 2.0), ("angular", hinge(1), 0.2)] {
        let speed_after = |drive: Value, notes| {
            let drive = with(with(drive, "type", json!(kind)), "axis", json!(1));
            let scene = load_noting(
                &jointed([0.0; 3], weightless.clone(), json!({"limits": limits, "drives": [drive]})),
                notes,
            );
            let end = after(&scene, 0.5);
            end.body("ball").velocity() + end.body("ball").spin()
        };
        let damper = json!({"mode": "force", "velocityTarget": 3, "damping": 0.4});
        assert_at(speed_after(damper, &[]), [0.0, 3.0 * (1.0 - (-0.2_f64 / mass).exp()), 0.0], 0.02);
        let motor = json!({"mode": "force", "velocityTarget": -50, "damping": 1000, "maxForce": 2});
        assert_at(speed_after(motor, &[]), [0.0, -1.0 / mass, 0.0], 0.01);
        let spring = json!({"mode": "acceleration", "positionTarget": 0.5, "stiffness": PI * PI});
        assert_at(speed_after(spring, &["acceleration"]), [0.0, 0.5 * PI, 0.0], 0.01);
    }
}

#[test]
fn a_joint_to_the_world_is_measured_in_its_own_nodes_frame() {
    let physics = json!({"motion": {}, "collider": shape(SPHERE), "joint": {"connectedNode": 1, "joint": 0}});
    let turned = |node| with(node, "rotation", json!(QUARTER_Z));
    let file = document([turned(node("ball", [0.0; 3], physics)), turned(json!({"name": "hook"}))]);
    let limits = [slider(0), vec![linear(&[0], -2.0, 0.25)]].concat();
    let scene = load(&define(file, "physicsJoints", json!([{"limits": limits}])));
    assert_at(after(&scene, 0.5).body("ball").position(), [0.0, -0.25, 0.0], 0.005);
}

#[test]
fn jointed_bodies_collide_only_if_asked() {
    for (enabled, height) in [(true, 1.0), (false, 1.0 - G / 8.0)] {
        let mut file = jointed([0.0, 1.0, 0.0], json!({}), json!({"limits": slider(1)}));
        file["nodes"][1]["extensions"][RIGID]["joint"]["enableCollision"] = json!(enabled);
        assert_near(after(&load(&file), 0.5).body("ball").position().y, height, 0.005);
    }
}

#[test]
fn limits_that_the_engine_lacks_are_refused() {
    let cases = [
        (vec![linear(&[0, 1], 0.0, 1.0)], "limits/0: a distance from a line"),
        (vec![angular(&ALL, 0.0, 1.0)], "all three axes"),
        (vec![angular(&[0, 1], 0.0, 1.0), angular(&[0, 2], 0.0, 1.0)], "two different axes"),
        (vec![linear(&[0], 1.0, 2.0), linear(&[0], 3.0, 4.0)], "no room"),
        (vec![linear(&[0], 1.0, 0.0)], "`min` is above `max`"),
    ];
    for (limits, words) in cases {
        assert_refused(&jointed([0.0; 3], json!({}), json!({"limits": limits})), words);
    }
}
