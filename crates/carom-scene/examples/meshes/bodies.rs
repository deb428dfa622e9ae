//! Random bodies, as scene text.

use carom::{DQuat, DVec3};
use fastrand::Rng;

const TOP_SPEED: f64 = 50.0;
const TOP_SPIN: f64 = 20.0;
const SHAPES: [&str; 6] = ["sphere", "box", "capsule", "cylinder", "hull", "compound"];
pub const MATERIALS: &str = "\
material.dead = { restitution = 0, rolling_resistance = 0.1, spin_friction = 0.01 }
material.firm = { restitution = 0.3, rolling_resistance = 0.1, spin_friction = 0.01 }
material.lively = { restitution = 0.6, rolling_resistance = 0.1, spin_friction = 0.01 }
";

pub fn between(random: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * random.f64()
}

fn direction(random: &mut Rng) -> DVec3 {
    let y = between(random, -1.0, 1.0);
    let (sin, cos) = between(random, 0.0, std::f64::consts::TAU).sin_cos();
    DVec3::new(cos, 0.0, sin) * (1.0 - y * y).sqrt() + y * DVec3::Y
}

/// Body number `index`, thrown any way from `position`. All of it is within `reach` of there.
pub fn thrown(random: &mut Rng, index: usize, position: DVec3, reach: f64) -> String {
    let kind = SHAPES[index % SHAPES.len()];
    let sizes = sizes(random, kind, reach);
    let material = ["dead", "firm", "lively"][random.usize(..3)];
    let rotation = DQuat::from_scaled_axis(direction(random) * between(random, 0.0, 3.0));
    let [velocity, spin] = [TOP_SPEED, TOP_SPIN].map(|top| direction(random) * between(random, 0.0, top));
    format!(
        "\n[[body]]\nname = '{kind}{index}'\nshape = {{ type = '{kind}', {sizes} }}\nmaterial = '{material}'\n\
         position = {position}\nrotation = {rotation}\nvelocity = {velocity}\nspin = {spin}\n"
    )
}

/// Each shape holds its own centre of mass, so that the centre cannot cross a triangle unless the body does.
fn sizes(random: &mut Rng, kind: &str, reach: f64) -> String {
    let [x, y, z] = [(); 3].map(|()| reach * between(random, 0.2, 0.5));
    match kind {
        "sphere" => format!("radius = {}", 2.0 * x),
        "box" => format!("size = {}", 2.0 * DVec3::new(x, y, z)),
        "capsule" | "cylinder" => format!("radius = {x}, length = {}", 2.0 * y),
        "hull" => {
            format!("points = {:?}", [(); 16].map(|()| (direction(random) * 2.0 * DVec3::new(x, y, z)).to_array()))
        }
        _ => format!(
            "parts = [{{ shape = {{ type = 'box', size = [{x}, {reach}, {z}] }} }}, \
             {{ shape = {{ type = 'sphere', radius = {y} }}, position = [0, {}, 0] }}]",
            0.5 * reach
        ),
    }
}
