//! Marbles poured into a dynamic cup that stands on a floor.

use std::error::Error;
use std::f64::consts::TAU;

use carom::DVec3;
use carom_scene::TriangleMesh;
use fastrand::Rng;

use crate::Trial;
use crate::bodies::between;
use crate::triangles::{Triangles, bounds};

const MARBLES: usize = 60;
const MARBLES_IN_A_LAYER: usize = 5;
const DURATION: f64 = 5.0;

pub fn check(trial: &Trial, mesh: &TriangleMesh) -> Result<bool, Box<dyn Error>> {
    let cup = Triangles::new(mesh);
    let mut text = format!(
        "material.glass = {{ restitution = 0.3, friction = 0.3, rolling_resistance = 0.01, spin_friction = 0.0001 }}\n\n\
         [[body]]\nname = 'floor'\nkind = 'static'\nshape.type = 'plane'\nposition = [0, {}, 0]\n\n\
         [[body]]\nname = 'cup'\n{}\ndensity = 2400\n",
        cup.low.y,
        trial.shape()?
    );
    let size = cup.high - cup.low;
    let rim: Vec<_> = mesh.vertices.iter().copied().filter(|vertex| vertex.y > cup.high.y - 0.02 * size.y).collect();
    let [low, high] = bounds(&rim);
    let (mouth, radius) = (low.midpoint(high), (high.x - low.x).min(high.z - low.z) / 16.0);
    let mut random = Rng::with_seed(trial.seed);
    for index in 0..trial.bodies.unwrap_or(MARBLES) {
        let turns = (index as f64 + between(&mut random, 0.0, 0.3)) / MARBLES_IN_A_LAYER as f64;
        let (sin, cos) = (TAU * turns).sin_cos();
        let position = mouth + 3.0 * radius * DVec3::new(cos, 1.0 + turns, sin);
        text += &format!(
            "\n[[body]]\nname = 'marble{index}'\nshape = {{ type = 'sphere', radius = {radius} }}\n\
             material = 'glass'\ndensity = 2500\nposition = {position}\n"
        );
    }

    let scene = trial.scene(&text, DURATION)?;
    let mut run = scene.run();
    while !run.is_finished() {
        run.step()?;
    }
    let pose = run.world().body(scene.bodies()[1].id)?.pose();
    let marbles = &scene.bodies()[2..];
    let (mut spilt, mut asleep) = (Vec::new(), 0);
    for marble in marbles {
        let body = run.world().body(marble.id)?;
        asleep += usize::from(body.is_asleep());
        let centre = pose.inverse_transform_point(body.position());
        let ways_out = [DVec3::X, DVec3::NEG_X, DVec3::NEG_Y, DVec3::Z, DVec3::NEG_Z];
        if !ways_out.iter().all(|&way| cup.lie_between(centre, centre + way * size)) {
            spilt.push(format!("{} at {centre:.4}", marble.name));
        }
    }
    let (kept, time) = (marbles.len() - spilt.len(), run.time());
    println!("{kept} of {} marbles are in the cup after {time} s, and {asleep} are asleep", marbles.len());
    println!("  the cup has moved {:.3} mm", 1e3 * pose.position.length());
    spilt.iter().for_each(|marble| println!("  outside: {marble}"));
    Ok(spilt.is_empty())
}
