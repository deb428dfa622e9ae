//! Replays measured tosses of a cube on `examples/cube-toss.toml`, and scores the paths. Fails if the mean errors are
//! above those published for Drake.
//!
//! ```text
//! cargo run --release --example tosses -- FOLDER
//! ```

mod toss;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use carom_scene::{Overrides, Scene};
use clap::Parser;
use toss::{Errors, Toss};

const SCENE: &str = include_str!("../../../../examples/cube-toss.toml");
/// Drake's, as quoted from Acosta, Yang and Posa 2022.
const TARGET: Errors = Errors { position: 13.5, rotation: 16.5 };

/// Scores examples/cube-toss.toml against measured tosses.
#[derive(Parser)]
struct Args {
    /// Holds states.csv, a table of starts, and tracks.csv, with the columns shot,t,x,y,z,qx,qy,qz,qw
    folder: PathBuf,
}

fn check(folder: &Path) -> Result<bool, Box<dyn Error>> {
    let scene = Scene::parse("cube-toss.toml", SCENE, &Overrides::default())?;
    let tosses = Toss::load_all(folder, &scene)?;
    let Errors { position, rotation } = Errors::mean(&scene, &tosses)?;
    println!("{} tosses: position error {position:.2}% of the edge, rotation error {rotation:.2}°", tosses.len());
    Ok(position <= TARGET.position && rotation <= TARGET.rotation)
}

fn main() -> ExitCode {
    match check(&Args::parse().folder) {
        Ok(passes) => ExitCode::from(u8::from(!passes)),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
