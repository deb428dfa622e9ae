//! Geometry, hierarchy and scale.

use std::f64::consts::PI;

use carom::{BodyKind, Shape};
use serde_json::{Value, json};

use crate::support::*;

fn falling(collider: Value) -> Value {
    node("body", [0.0; 3], json!({"motion": {}, "collider": collider}))
}

#[test]
fn each_shape_holds_up_each_shape() {
    let of_mesh = |hull| json!({"geometry": {"node": 0, "convexHull": hull}});
    let colliders = [shape(SPHERE), shape(BOX), shape(CAPSULE), shape(CYLINDER), of_mesh(true), of_mesh(false)];
    let mut nodes = vec![json!({"mesh": 0})];
    for pair in 0..36 {
        let x = 4.0 * pair as f64;
        nodes.push(node("fixed", [x, 0.0, 0.0], json!({"collider": colliders[pair / 6]})));
        nodes.push(node(&pair.to_string(), [x, 1.1, 0.0], json!({"motion": {}, "collider": colliders[pair % 6]})));
    }
    let scene = load(&document(nodes));
    let end = after(&scene, 0.6);
    for pair in 0..36 {
        assert_at(end.body(&pair.to_string()).position(), [4.0 * pair as f64, 1.0, 0.0], 0.005);
    }
}

#[test]
fn a_binary_file_with_a_mesh_node_outside_the_scene_is_read() {
    let body = with(falling(json!({"geometry": {"node": 1, "convexHull": true}})), "scale", json!([1, 2, 3]));
    let file = with(document([body, json!({"mesh": 0})]), "scenes", json!([{"nodes": [0]}]));
    let scene = load_bytes("scene.GLB", &binary(file)).unwrap();
    assert_eq!((scene.notes().len(), scene.timing().steps()), (0, 600));
    assert_near(after(&scene, 0.0).body("body").mass(), 6000.0, 1e-6);
}

#[test]
fn a_mesh_collider_takes_in_descendants_and_is_mirrored() {
    let body = json!({"name": "body", "mesh": 0, "scale": [-2, 1, 1], "children": [1]});
    let body =
        with(body, "extensions", falling(json!({"geometry": {"node": 0, "convexHull": true}}))["extensions"].take());
    let scene = load(&document([body, json!({"mesh": 0, "translation": [3, 0, 0]})]));
    let start = after(&scene, 0.0);
    assert_near(start.body("body").mass(), 8000.0, 1e-6);
    assert_at(start.body("body").centre_of_mass(), [-3.0, 0.0, 0.0], 1e-9);
}

#[test]
fn transforms_pass_down_the_hierarchy() {
    let parent = json!({"translation": [10, 0, 0], "rotation": QUARTER_Z, "scale": [-2, 3, 4], "children": [1]});
    let matrix = json!([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1]);
    let child = json!({"name": "body", "matrix": matrix, "extensions": {RIGID: {"collider": shape(BOX)}}});
    let scene = load(&document([parent, child]));
    let start = after(&scene, 0.0);
    let body = start.body("body");
    assert_eq!(body.kind(), BodyKind::Static);
    assert_at(body.position(), [7.0, -2.0, 4.0], 1e-9);
    assert_at(bounds(body)[1], [3.0, 2.0, 4.0], 1e-6);
    assert!(matches!(body.shape(), Shape::Cuboid { .. }));
}

#[test]
fn a_sheared_box_keeps_its_corners() {
    let eighth = json!([0.0, 0.0, (PI / 8.0).sin(), (PI / 8.0).cos()]);
    let parent = json!({"scale": [3, 1, 1], "children": [1]});
    let scene = load(&document([parent, with(falling(shape(BOX)), "rotation", eighth)]));
    let start = after(&scene, 0.0);
    let (body, diagonal) = (start.body("body"), 2.0_f64.sqrt());
    assert_near(body.mass(), 3000.0, 0.01);
    assert_at(bounds(body)[1], [3.0 * diagonal, diagonal, 1.0], 1e-5);
}

#[test]
fn round_shapes_are_exact_where_they_can_be_and_else_noted() {
    let cases = [
        (SPHERE, [-2, 2, 2], 4.0 / 3.0 * PI, None),
        (CYLINDER, [4, 3, 4], 3.0 * PI, None),
        (CAPSULE, [4, 4, 4], 10.0 / 3.0 * PI, None),
        (SPHERE, [2, 4, 6], 8.0 * PI, Some("hull")),
        (CAPSULE, [4, 8, 4], 20.0 / 3.0 * PI, Some("hull")),
        (CONE, [4, 3, 4], PI, Some("hull")),
    ];
    for (index, scale, volume, note) in cases {
        let scene = load_noting(&document([with(falling(shape(index)), "scale", json!(scale))]), note.as_slice());
        let share = after(&scene, 0.0).body("body").mass() / (1000.0 * volume);
        assert_near(share, 1.0, if note.is_some() { 0.02 } else { 1e-9 });
    }
}

#[test]
fn descendants_form_a_compound_unless_they_have_a_motion() {
    let part = |x| node("part", [x, 0.0, 0.0], json!({"collider": shape(BOX)}));
    let body = with(node("body", [0.0; 3], json!({"motion": {"mass": 6}})), "children", json!([1, 2, 3]));
    let own = node("body", [0.0, 5.0, 0.0], json!({"motion": {}, "collider": shape(SPHERE)}));
    let scene = load(&document([body, part(-1.0), part(3.0), own]));
    let start = after(&scene, 0.0);
    assert_eq!(scene.bodies().len(), 2);
    assert_at(start.body("body").centre_of_mass(), [1.0, 0.0, 0.0], 1e-9);
    assert_near(start.body("body").inertia().y_axis.y, 1.0 + 6.0 * 4.0, 1e-9);
    assert_at(start.body("body#2").position(), [0.0, 5.0, 0.0], 1e-9);
}

#[test]
fn a_plane_ends_only_if_it_has_a_size() {
    for (plane, far_height) in [(PLANE, 0.5), (SQUARE, 0.5 - G / 8.0)] {
        let ball = |name, x| node(name, [x, 0.5, 0.0], json!({"motion": {}, "collider": shape(SPHERE)}));
        let floor = node("floor", [0.0; 3], json!({"collider": shape(plane)}));
        let scene = load(&document([floor, ball("near", 0.5), ball("far", 3.0)]));
        let end = after(&scene, 0.5);
        assert_near(end.body("near").position().y, 0.5, 0.002);
        assert_near(end.body("far").position().y, far_height, 0.002);
    }
}

#[test]
fn a_kinematic_body_carries_a_mesh_that_is_offset_from_it() {
    let motion = json!({"motion": {"isKinematic": true, "linearVelocity": [0, 1, 0]}});
    let lift = with(node("lift", [0.0; 3], motion), "children", json!([1]));
    let deck = node("deck", [3.0, 0.0, 0.0], json!({"collider": {"geometry": {"mesh": 0}}}));
    let ball = node("ball", [3.0, 1.0, 0.0], json!({"motion": {}, "collider": shape(SPHERE)}));
    assert_at(after(&load(&document([lift, deck, ball])), 0.5).body("ball").position(), [3.0, 1.5, 0.0], 0.005);
}
