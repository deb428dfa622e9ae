//! Collision filters and triggers.

use serde_json::{Value, json};

use crate::support::*;

const STOPPED: usize = 1;
const PASSING: usize = 2;

fn filtered(form: usize, filter: usize) -> Value {
    with(shape(form), "collisionFilter", json!(filter))
}

/// A floor at y = 0 is added. The first list lets `PASSING` through by an allow list, and the second by a deny list.
fn above_floor(mut nodes: Vec<Value>) -> [Value; 2] {
    nodes.push(node("floor", [0.0; 3], json!({"collider": filtered(PLANE, 0)})));
    [("collideWithSystems", "stopped"), ("notCollideWithSystems", "passing")].map(|(list, system)| {
        let floor = json!({"collisionSystems": ["floor"], list: [system]});
        let filters = json!([floor, {"collisionSystems": ["stopped"]}, {"collisionSystems": ["passing"]}]);
        define(document(nodes.clone()), "collisionFilters", filters)
    })
}

#[test]
fn a_list_stops_one_body_and_lets_its_twin_through() {
    let ball = |name, x, collider| node(name, [x, 0.5, 0.0], json!({"motion": {}, "collider": collider}));
    let balls =
        [("a", 0.0, filtered(SPHERE, STOPPED)), ("b", 2.0, filtered(SPHERE, PASSING)), ("c", 4.0, shape(SPHERE))];
    for file in above_floor(balls.map(|(name, x, collider)| ball(name, x, collider)).into()) {
        let scene = load(&file);
        let end = after(&scene, 0.5);
        let heights = ["a", "b", "c"].map(|name| end.body(name).position().y);
        assert_at(heights.into(), [0.5, 0.5 - G / 8.0, 0.5], 0.002);
    }
}

#[test]
fn each_part_of_a_compound_has_its_own_filter() {
    for (lower, upper, height) in [(STOPPED, STOPPED, 0.5), (PASSING, STOPPED, -0.5), (PASSING, PASSING, 0.5 - G / 2.0)]
    {
        let body = node("body", [0.0, 0.5, 0.0], json!({"motion": {"mass": 4}, "collider": filtered(BOX, lower)}));
        let top = node("top", [0.0, 1.0, 0.0], json!({"collider": filtered(BOX, upper)}));
        for file in above_floor(vec![with(body, "children", json!([1])), top]) {
            let scene = load(&file);
            let end = after(&scene, 1.0);
            assert_at(end.body("body").position(), [0.0, height, 0.0], 0.005);
            assert_near(end.world.body_ids().map(|id| end.world.body(id).unwrap().mass()).sum(), 4.0, 1e-9);
        }
    }
}

/// The times at which something enters and leaves a trigger, which must be `name`.
fn crossings(file: &Value, name: &str) -> Vec<f64> {
    let (scene, mut times) = (load(file), Vec::new());
    let mut run = scene.run();
    while run.time() < 1.0 {
        run.step().unwrap();
        let events = run.world().events();
        for sensed in events.sensor_entered.iter().chain(&events.sensor_left) {
            assert_eq!(scene.name_of(sensed.sensor), Some(name));
            times.push(run.time());
        }
    }
    times
}

/// Whether they are the ends of the steps in which a body has fallen through these heights.
fn are_falls(times: &[f64], heights: [f64; 2]) -> bool {
    times.len() == 2
        && times.iter().zip(heights).all(|(time, fall)| (0.0..0.017).contains(&(time - (2.0 * fall / G).sqrt())))
}

#[test]
fn a_compound_trigger_reports_as_one_and_stops_nothing() {
    let gate = with(node("gate", [0.0; 3], json!({"trigger": {"nodes": [1, 2]}})), "children", json!([1, 2]));
    let part = |y| node("part", [0.0, y, 0.0], json!({"trigger": shape(BOX)}));
    let ball = node("ball", [0.0, 2.0, 0.0], json!({"motion": {}, "collider": shape(SPHERE)}));
    let times = crossings(&document([gate, part(0.0), part(-1.0), ball]), "gate");
    assert!(are_falls(&times, [1.0, 4.0]), "{times:?}");
}

#[test]
fn a_trigger_falls_with_its_body() {
    let body = with(node("body", [0.0; 3], json!({"motion": {}, "collider": shape(SPHERE)})), "children", json!([1]));
    let feeler = node("feeler", [3.0, 0.0, 0.0], json!({"trigger": shape(BOX)}));
    let post = node("post", [3.0, -2.0, 0.0], json!({"motion": {"isKinematic": true}, "collider": shape(BOX)}));
    let times = crossings(&document([body, feeler, post]), "feeler");
    assert!(are_falls(&times, [1.0, 3.0]), "{times:?}");
}
