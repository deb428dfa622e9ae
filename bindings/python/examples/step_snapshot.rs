//! The Rust side of the benchmark's comparison of stepping: `step_snapshot FILE STEPS THREADS`.
//!
//! It prints the seconds that the steps took, and writes the last snapshot beside the first, with the ending `stepped`.

use std::path::Path;
use std::time::Instant;
use std::{env, fs};

use carom::{Snapshot, World};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [file, steps, threads] = &arguments[..] else { return Err("give FILE, STEPS and THREADS".into()) };
    let (mut world, steps) = (World::builder().threads(threads.parse()?).build()?, steps.parse::<u32>()?);
    world.restore(&Snapshot::from_bytes(&fs::read(file)?)?);
    let clock = Instant::now();
    for _ in 0..steps {
        world.step(1.0 / 60.0)?;
    }
    println!("{}", clock.elapsed().as_secs_f64());
    Ok(fs::write(Path::new(file).with_extension("stepped"), world.snapshot().to_bytes())?)
}
