//! Restitution, friction and their combine rules.

use carom_scene::Scene;
use serde_json::{Value, json};

use crate::support::*;

/// A body of the second material, on a floor of the first.
fn on_floor(materials: Value, form: usize, velocity: [f64; 3]) -> Scene {
    let coated = |form, material| with(shape(form), "physicsMaterial", json!(material));
    let floor = node("floor", [0.0; 3], json!({"collider": coated(PLANE, 0)}));
    let body =
        node("body", [0.0, 0.5, 0.0], json!({"motion": {"linearVelocity": velocity}, "collider": coated(form, 1)}));
    load(&define(document([floor, body]), "physicsMaterials", materials))
}

#[test]
fn restitution_combines_by_the_earlier_rule() {
    let cases = [
        ([Some("average"), Some("minimum")], 0.65),
        ([Some("maximum"), Some("minimum")], 0.5),
        ([Some("maximum"), Some("multiply")], 0.8),
        ([None, Some("multiply")], 0.4),
        ([None, None], 0.8),
    ];
    for (rules, restitution) in cases {
        let mut materials = json!([{"restitution": 0.5}, {"restitution": 0.8}]);
        for (side, rule) in [0, 1].into_iter().filter_map(|side| Some((side, rules[side]?))) {
            materials[side]["restitutionCombine"] = json!(rule);
        }
        let scene = on_floor(materials, SPHERE, [0.0, -10.0, 0.0]);
        assert_near(after(&scene, 0.1).body("body").velocity().y, 10.0 * restitution - 0.1 * G, 0.01);
    }
}

#[test]
fn friction_slows_a_box_by_its_rule_even_between_equal_materials() {
    for (floor, rule, friction) in [(0.1, "average", 0.3), (0.1, "minimum", 0.1), (0.5, "multiply", 0.25)] {
        let material = |dynamic| json!({"dynamicFriction": dynamic, "staticFriction": 0.7, "frictionCombine": rule});
        let scene = on_floor(json!([material(floor), material(0.5)]), BOX, [4.0, 0.0, 0.0]);
        assert_near(after(&scene, 0.5).body("body").velocity().x, 4.0 - friction * G * 0.5, 0.02);
    }
}

#[test]
fn each_part_of_a_compound_has_its_own_material() {
    let part = |x, material| {
        node("part", [x, 0.0, 0.0], json!({"collider": with(shape(BOX), "physicsMaterial", json!(material))}))
    };
    let deck = with(node("deck", [0.0; 3], json!({"motion": {"isKinematic": true}})), "children", json!([1, 2]));
    let ball = |name, x| {
        node(name, [x, 1.0, 0.0], json!({"motion": {"linearVelocity": [0, -10, 0]}, "collider": shape(SPHERE)}))
    };
    let nodes = [deck, part(0.0, 0), part(3.0, 1), ball("lively", 0.0), ball("dull", 3.0)];
    let materials = json!([{"restitution": 0.9}, {"restitution": 0.8, "restitutionCombine": "average"}]);
    let scene = load(&define(document(nodes), "physicsMaterials", materials));
    let end = after(&scene, 0.1);
    assert_near(end.body("lively").velocity().y, 9.0 - 0.1 * G, 0.01);
    assert_near(end.body("dull").velocity().y, 4.0 - 0.1 * G, 0.01);
}
