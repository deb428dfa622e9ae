//! Velocities, gravity and mass properties.

use std::f64::consts::PI;

use carom::{BodyKind, DVec3, World};
use carom_scene::Scene;
use serde_json::{Value, json};

use crate::support::*;

/// A box that is turned a quarter about Z.
fn turned(motion: Value) -> Value {
    document([with(
        node("body", [0.0; 3], json!({"motion": motion, "collider": shape(BOX)})),
        "rotation",
        json!(QUARTER_Z),
    )])
}

fn struck(scene: &Scene, impulse: [f64; 3], point: [f64; 3]) -> Moment<'_> {
    let mut world = scene.world().clone();
    world.body_mut(scene.bodies()[0].id).unwrap().add_impulse_at(impulse, point).unwrap();
    world.step(1e-4).unwrap();
    Moment { scene, world }
}

#[test]
fn gravity_is_scaled() {
    for factor in [0.0, 0.5, -1.0] {
        let scene = load(&turned(json!({"gravityFactor": factor})));
        assert_at(after(&scene, 1.0).body("body").position(), [0.0, -factor * G / 2.0, 0.0], 1e-4);
    }
}

#[test]
fn velocities_are_in_the_space_of_the_node() {
    let scene = load(&turned(json!({"linearVelocity": [2, 0, 0], "angularVelocity": [0, 3, 0], "gravityFactor": 0})));
    let end = after(&scene, 1.0);
    assert_at(end.body("body").position(), [0.0, 2.0, 0.0], 1e-5);
    assert_at(end.body("body").spin(), [-3.0, 0.0, 0.0], 1e-5);
}

#[test]
fn a_mirrored_wheel_still_rolls_the_way_it_moves() {
    let motion = json!({"linearVelocity": [1, 0, 0], "angularVelocity": [0, 0, -2]});
    let wheel = node("body", [0.0; 3], json!({"motion": motion, "collider": shape(SPHERE)}));
    let scene = load(&document([with(wheel, "scale", json!([-1, 1, 1]))]));
    let start = after(&scene, 0.0);
    assert_at(start.body("body").velocity(), [-1.0, 0.0, 0.0], 1e-9);
    assert_at(start.body("body").velocity_at([0.0, -0.5, 0.0]), [0.0; 3], 1e-9);
}

#[test]
fn a_kinematic_body_keeps_its_velocity_and_turns_about_its_centre() {
    let motion = json!({
        "isKinematic": true, "linearVelocity": [0, 0, 1], "angularVelocity": [0, 0, PI], "centerOfMass": [2, 0, 0],
    });
    let scene = load(&turned(motion));
    let end = after(&scene, 1.0);
    let body = end.body("body");
    assert_eq!(body.kind(), BodyKind::Kinematic);
    assert_at(bounds(body)[0], [0.0, 4.0, 1.0], 1e-4);
}

#[test]
fn given_masses_share_momentum() {
    let ball = |name, x, mass, speed| {
        let motion = json!({"mass": mass, "linearVelocity": [speed, 0, 0], "gravityFactor": 0});
        node(name, [x, 0.0, 0.0], json!({"motion": motion, "collider": shape(SPHERE)}))
    };
    let scene = load(&document([ball("light", 0.0, 1, 4), ball("heavy", 2.0, 3, 0)]));
    assert_at(after(&scene, 0.5).body("heavy").velocity(), [1.0, 0.0, 0.0], 1e-3);
}

#[test]
fn a_given_centre_and_inertia_answer_an_impulse_and_outlast_a_snapshot() {
    // Two quarter turns leave the moments along the world's axes as they are listed.
    let motion = json!({
        "mass": 2, "centerOfMass": [0.25, 0, 0], "inertiaDiagonal": [4, 5, 6], "inertiaOrientation": QUARTER_Z,
        "gravityFactor": 0,
    });
    let scene = load(&turned(motion));
    let hit = struck(&scene, [0.0, 0.0, 8.0], [1.0, 1.25, 0.0]);
    assert_at(hit.body("body").velocity(), [0.0, 0.0, 4.0], 1e-4);
    assert_at(hit.body("body").spin(), [8.0 / 4.0, -8.0 / 5.0, 0.0], 1e-3);

    let snapshot = carom::Snapshot::from_bytes(&scene.world().snapshot().to_bytes()).unwrap();
    let mut world = World::new();
    world.restore(&snapshot);
    assert_at(Moment { scene: &scene, world }.body("body").centre_of_mass(), [0.0, 0.25, 0.0], 1e-9);
}

#[test]
fn moments_without_an_orientation_leave_the_shape_plain() {
    let scene = load(&turned(json!({"inertiaDiagonal": [4, 5, 6]})));
    let start = after(&scene, 0.0);
    assert!(start.body("body").shape().is_convex());
    assert_at(start.body("body").inertia() * DVec3::ONE, [5.0, 4.0, 6.0], 1e-9);
}

#[test]
fn zero_stands_for_infinity() {
    let cases = [
        (json!({"mass": 0}), "gravity", [0.0; 3], [0.0; 3]),
        (json!({"mass": 0, "inertiaDiagonal": [2, 2, 2]}), "gravity", [0.0; 3], [0.5, -0.5, 0.0]),
        (json!({"mass": 1, "inertiaDiagonal": [0, 0, 0], "gravityFactor": 0}), "", [0.0, 0.0, 1.0], [0.0; 3]),
        (
            json!({"mass": 1, "inertiaDiagonal": [0, 2, 0], "gravityFactor": 0}),
            "infinite",
            [0.0, 0.0, 1.0],
            [0.5, 0.0, 0.0],
        ),
    ];
    for (motion, note, velocity, spin) in cases {
        let scene = load_noting(&turned(motion), Some(note).filter(|note| !note.is_empty()).as_slice());
        if scene.first_dynamic().is_none() {
            assert_at(after(&scene, 0.5).body("body").position(), [0.0; 3], 0.0);
            continue;
        }
        let hit = struck(&scene, [0.0, 0.0, 1.0], [1.0, 1.0, 0.0]);
        assert_at(hit.body("body").velocity(), velocity, 1e-3);
        assert_at(hit.body("body").spin(), spin, 1e-3);
    }
}

#[test]
fn a_loaded_ball_rocks_with_the_period_of_the_closed_form() {
    let (offset, moment, tilt) = (0.2, 0.1, 0.05_f64);
    let motion = json!({"mass": 1, "centerOfMass": [0, -offset, 0], "inertiaDiagonal": [moment, moment, moment]});
    let ball = node("ball", [0.0, 0.5, 0.0], json!({"motion": motion, "collider": shape(SPHERE)}));
    let ball = with(ball, "rotation", json!([0.0, 0.0, (tilt / 2.0).sin(), (tilt / 2.0).cos()]));
    let scene = load(&document([node("floor", [0.0; 3], json!({"collider": shape(PLANE)})), ball]));
    let rate = (G * offset / (moment + (0.5 - offset) * (0.5 - offset))).sqrt();
    let (mut run, mut before, mut crossings) = (scene.run(), tilt, Vec::new());
    while run.time() < 2.0 {
        run.step().unwrap();
        let now = run.world().body(scene.bodies()[1].id).unwrap().rotation().to_scaled_axis().z;
        crossings.extend((now * before < 0.0).then(|| run.time() - now / (now - before) / 60.0));
        before = now;
    }
    assert_near(crossings[1] - crossings[0], PI / rate, 0.003);
}
