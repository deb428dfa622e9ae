//! Replays measured tosses of a cube on `examples/cube-toss.toml`, and scores the paths. Fails if the mean errors are
//! above those published for Drake.
//!
//! ```text
//! cargo run --release --example tosses -- FOLDER [--fit]
//! ```

mod fit;
mod toss;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use carom_scene::{Overrides, Scene};
use clap::Parser;
use toss::{Errors, Toss};

const SCENE: &str = include_str!("../../../../examples/cube-toss.toml");
/// Drake's, from Acosta, Yang and Posa 2022.
const TARGET: Errors = Errors { position: 13.5, rotation: 16.5 };

/// Scores examples/cube-toss.toml against measured tosses.
#[derive(Parser)]
struct Args {
    /// Holds states.csv, a table of starts, and tracks.csv, with the columns shot,t,x,y,z,qx,qy,qz,qw
    folder: PathBuf,
    /// First fit the scene's constants to the first, third, fifth … toss, and print them
    #[arg(long)]
    fit: bool,
}

fn parse(text: &str) -> Result<Scene, carom_scene::Error> {
    Scene::parse("cube-toss.toml", text, &Overrides::default())
}

fn check(args: &Args) -> Result<bool, Box<dyn Error>> {
    let mut scene = parse(SCENE)?;
    let tosses = Toss::load_all(&args.folder, &scene)?;
    let [fitted, held_out] = [0, 1].map(|first| tosses.iter().skip(first).step_by(2).collect::<Vec<_>>());
    if args.fit {
        scene = fit::best_scene(&fitted)?;
    }
    let report = |label, tosses: &[&Toss]| {
        let errors = Errors::mean(&scene, tosses)?;
        let Errors { position, rotation } = errors;
        println!("{label} ({}): position {position:.2}% of the edge, rotation {rotation:.2}°", tosses.len());
        Ok::<_, carom::Error>(errors)
    };
    report("tosses used for the fit", &fitted)?;
    report("tosses held out", &held_out)?;
    let all = report("all tosses", &[fitted, held_out].concat())?;
    Ok(all.position <= TARGET.position && all.rotation <= TARGET.rotation)
}

fn main() -> ExitCode {
    check(&Args::parse()).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |passes| if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE },
    )
}
