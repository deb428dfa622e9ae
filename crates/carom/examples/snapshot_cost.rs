//! Times saving and restoring 5,000 awake bodies, beside one step of them.
//!
//! ```text
//! cargo run --release --example snapshot_cost
//! ```

use carom::{Body, DVec3, Error, Joint, Shape, World};
use std::time::Instant;

const BODIES: u32 = 5000;
const ROUNDS: usize = 100;

fn main() -> Result<(), Error> {
    println!("{:10} {:>8} {:>8} {:>8} {:>8}", "ms", "step", "save", "restore", "file MB");
    for name in ["stacks", "chains", "in flight"] {
        let mut world = build(name)?;
        let (mut saved, mut times) = (world.snapshot(), [const { Vec::new() }; 3]);
        for _ in 0..ROUNDS {
            times[0].push(milliseconds(|| world.step(1.0 / 60.0).expect("a valid step")));
            times[1].push(milliseconds(|| world.snapshot_into(&mut saved)));
            times[2].push(milliseconds(|| world.restore(&saved)));
        }
        let [step, save, restore] = times.map(|mut times| *times.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1);
        println!("{name:10} {step:8.2} {save:8.2} {restore:8.2} {:8.1}", saved.to_bytes().len() as f64 / 1e6);
    }
    Ok(())
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let clock = Instant::now();
    work();
    1e3 * clock.elapsed().as_secs_f64()
}

/// Columns of ten boxes: standing, hanging from each other, or falling.
fn build(name: &str) -> Result<World, Error> {
    let (mut world, mut above) = (World::builder().threads(1).sleep(false).build()?, None);
    world.add(Body::fixed(Shape::plane()))?;
    for index in 0..BODIES {
        let (column, level) = (index / 10, f64::from(9 - index % 10));
        let height = if name == "stacks" { 0.5 + level } else { 100.0 + 2.0 * level };
        let place = DVec3::new(f64::from(column % 25) * 3.0, height, f64::from(column / 25) * 3.0);
        let id = world.add(Body::dynamic(Shape::cuboid(DVec3::ONE)).position(place))?;
        if name == "chains" {
            world.add_joint(above.replace(id).filter(|_| level < 9.0), id, Joint::ball(place + DVec3::Y))?;
        }
    }
    Ok(world)
}
