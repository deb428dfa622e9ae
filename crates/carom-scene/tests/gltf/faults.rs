//! Bad files, and what is noted of good ones.

use serde_json::{Value, json};

use crate::support::*;

fn ball() -> Value {
    node("ball", [0.0; 3], json!({"motion": {}, "collider": shape(SPHERE)}))
}

fn only(physics: Value) -> Value {
    document([node("thing", [0.0; 3], physics)])
}

#[test]
fn a_fault_names_its_place_and_cause() {
    let coated = only(json!({"collider": with(shape(BOX), "physicsMaterial", json!(0))}));
    let cases = [
        (only(json!({"motion": {"mass": -1}})), "motion/mass (in `thing`): must be a number, zero or more"),
        (only(json!({"motion": {"mass": "NaN"}})), "must be a number"),
        (only(json!({"motion": {"linearVelocity": [1e300, 0, 0]}})), "(in `thing`): `velocity` must be finite"),
        (only(json!({"motion": {"angularVelocity": [1, 2]}})), "a list of 3 numbers, not a list of 2"),
        (only(json!({"motion": {"inertiaDiagonal": [1, 2, 0]}})), "one moment that is infinite"),
        (only(json!({"motion": {"inertiaDiagonal": [1e300, 1e300, 1e300]}})), "each moment must be"),
        (only(json!({"motion": {"centerOfMass": [1e300, 0, 0]}})), "centerOfMass (in `thing`): must be within"),
        (only(json!({"collider": shape(99)})), "geometry/shape (in `thing`): 99 points at nothing"),
        (only(json!({"collider": {"shape": 0}})), "needs `geometry`"),
        (only(json!({"collider": {"geometry": {"node": 0}}})), "no triangles"),
        (only(json!({"motion": {}, "collider": shape(PLANE)})), "an endless plane cannot move"),
        (only(json!({"trigger": {"nodes": [0]}})), "is a compound trigger"),
        (define(coated, "physicsMaterials", json!([{"restitution": 2}])), "physicsMaterials/0: `restitution`"),
        (document([with(ball(), "children", json!([0]))]), "cycle"),
        (document([json!({"children": [1, 1]}), ball()]), "one parent"),
        (document([with(ball(), "scale", json!([0, 1, 1]))]), "zero or endless"),
        (document([with(ball(), "rotation", json!([0, 0, 0, 0]))]), "unit quaternion"),
        (with(document([ball()]), "extensionsUsed", json!(["MSFT_rigid_bodies"])), "earlier draft"),
        (json!([]), "/asset/version"),
    ];
    for (file, words) in cases {
        assert_refused(&file, words);
    }
}

#[test]
fn limits_are_refused() {
    assert_refused(&document(vec![json!({}); 200_001]), "limit of 200000");
    let systems: Vec<_> = (0..32).map(|system| system.to_string()).collect();
    assert_refused(&define(document([]), "collisionFilters", json!([{"collisionSystems": systems}])), "limit of 31");
    let mut file = only(json!({"collider": {"geometry": {"mesh": 0}}}));
    file["accessors"][0]["count"] = json!(4_000_000_000_u64);
    assert_refused(&file, "limit of 5000000 triangles");
}

#[test]
fn a_deep_hierarchy_needs_no_stack() {
    let chain = (1..=10_000).map(|next| json!({"translation": [1, 0, 0], "children": [next]}));
    let scene = load(&document(chain.chain([ball()])));
    assert_at(after(&scene, 0.0).body("ball").position(), [10_000.0, 0.0, 0.0], 1e-9);
}

#[test]
fn a_binary_file_that_is_cut_short_is_refused() {
    let bytes = binary(only(json!({"collider": {"geometry": {"mesh": 0}}})));
    for length in (0..30).chain((30..bytes.len()).step_by(97)) {
        assert!(load_bytes("scene.glb", &bytes[..length]).is_err(), "{length}");
    }
}

#[test]
fn what_is_left_out_is_noted() {
    let animation = json!([{"channels": [{"target": {"node": 0, "path": "translation"}}]}]);
    let skinned = json!({"mesh": 0, "skin": 0, "extensions": {RIGID: {"collider": {"geometry": {"node": 0}}}}});
    let skins = json!([{"joints": [0]}]);
    let cases = [
        (with(document([json!({"children": [1]}), ball()]), "animations", animation), "does not move `node0`"),
        (with(document([skinned]), "skins", skins), "skins and morph targets"),
        (with(document([ball(), ball()]), "scenes", json!([{"nodes": [0]}])), "not in the default scene"),
        (document([ball(), with(ball(), "scale", json!([0, 0, 0]))]), "switches the node off"),
        (with(document([ball()]), "extensionsUsed", json!(["KHR_interactivity"])), "is not read"),
        (only(json!({"motion": {"drag": 1}, "collider": shape(BOX)})), "motion/drag (in `thing`): this key is unknown"),
        (only(json!({"motion": {}})), "no collider"),
        (define(document([ball()]), "physicsMaterials", json!([{"frictionCombine": "sum"}])), "`sum` is none of"),
        (document([]), "no bodies"),
    ];
    for (file, words) in cases {
        load_noting(&file, &[words]);
    }
}

#[test]
fn the_text_of_a_gltf_scene_cannot_be_rewritten() {
    let scene = load(&document([ball()]));
    let outcomes =
        [scene.text_with_dial(scene.bodies()[0].id, "air_density", 1.0), scene.text_with(&[], scene.world())];
    assert!(outcomes.into_iter().all(|outcome| outcome.unwrap_err().cause().contains("glTF scene cannot be written")));
}
