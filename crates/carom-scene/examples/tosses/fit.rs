//! Fitting the scene's constants, by a compass search from the published ones.

use std::error::Error;

use carom_scene::Scene;

use crate::toss::{Errors, Toss};
use crate::{SCENE, TARGET, parse};

/// Friction, restitution, the edge and gravity.
type Constants = [f64; 4];

const PUBLISHED: Constants = [0.18, 0.125, 0.1048, 9.81];
const FIRST_STRIDES: Constants = [0.04, 0.08, 0.0016, 0.16];
const HALVINGS: i32 = 4;

/// The lines of the scene file that hold the constants.
fn lines([friction, restitution, edge, gravity]: Constants) -> [String; 4] {
    [
        format!("friction = {friction:.3}"),
        format!("restitution = {restitution:.3}"),
        format!("shape = {{ type = \"box\", size = [{edge:.4}, {edge:.4}, {edge:.4}] }}"),
        format!("gravity = [0, -{gravity:.2}, 0]"),
    ]
}

fn scene_with(constants: Constants) -> Result<Scene, carom_scene::Error> {
    let lines = lines(constants);
    let key = |line: &str| line.split(|c: char| c.is_ascii_digit()).next().map(str::to_owned);
    let text: Vec<_> =
        SCENE.lines().map(|old| lines.iter().find(|new| key(new) == key(old)).map_or(old, |new| new)).collect();
    parse(&text.join("\n"))
}

/// Prints the constants that make the sum of the two errors least, each as a share of its target.
pub fn best_scene(tosses: &[&Toss]) -> Result<Scene, Box<dyn Error>> {
    let cost = |constants| -> Result<f64, Box<dyn Error>> {
        let errors = Errors::mean(&scene_with(constants)?, tosses)?;
        Ok(errors.position / TARGET.position + errors.rotation / TARGET.rotation)
    };
    let mut best = (PUBLISHED, cost(PUBLISHED)?);
    for halvings in 0..HALVINGS {
        let mut before = f64::INFINITY;
        while best.1 < std::mem::replace(&mut before, best.1) {
            for (index, stride) in FIRST_STRIDES.into_iter().enumerate() {
                for sign in [1.0, -1.0] {
                    let mut constants = best.0;
                    constants[index] = (constants[index] + sign * stride * 0.5f64.powi(halvings)).max(0.0);
                    let cost = cost(constants)?;
                    if cost < best.1 {
                        best = (constants, cost);
                        break;
                    }
                }
            }
        }
    }
    println!("{}", lines(best.0).join("\n"));
    Ok(scene_with(best.0)?)
}

#[test]
fn each_constant_reaches_the_scene() {
    let scene = scene_with([0.7, 0.6, 0.5, 4.0]).unwrap();
    let cube = scene.world().body(scene.first_dynamic().unwrap()).unwrap();
    let material = scene.world().material(cube.materials()[0]).unwrap();
    assert_eq!(
        [material.friction, material.restitution, cube.shape().half_width(), scene.world().gravity().y],
        [0.7, 0.6, 0.25, -4.0]
    );
}
