//! The command line.

use std::path::PathBuf;

use carom::Simd;
use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::shots::args::{AimArgs, FitArgs, PredictArgs};

/// Far more than any machine's cores, and few enough that starting them does no harm.
const MAX_THREADS: u64 = 1024;

const EXAMPLES: &str = "\
Examples:
  Tell what happens at each bounce:
    carom run examples/backspin.toml

  Watch it in the browser, with the spin arrow and slow motion:
    carom view examples/backspin.toml

  Write every body's path, and every impact:
    carom run examples/cradle.toml --out track.csv --events events.csv

  Play one second of each shot in a table, on all cores:
    carom run examples/table-tennis.toml --starts examples/shots.csv --events - --duration 1

  Draw where a ball goes with heavy backspin:
    carom predict examples/table-tennis.toml --velocity 5,1.5,0 --rpm back=3000 --plot chop.svg

  Find the topspin drive that lands in the corner:
    carom aim examples/table-tennis.toml --target 1.2,0,0.6 --speed 9 --rpm top=3000

  Find the spin of tracked shots:
    carom fit examples/table-tennis.toml --tracks examples/tracks.csv --plot fit.svg

Exit status: 0 on success, 2 for bad input or a bad call, 1 for anything else.";

/// Rigid-body physics with exact spin, bounce, friction and rolling.
#[derive(Parser)]
#[command(name = "carom", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a scene. With no output named, print an account of its bounces.
    #[command(after_help = EXAMPLES)]
    Run(RunArgs),
    /// Play a scene, and show it in 3D in the browser.
    #[command(after_help = EXAMPLES)]
    View(ViewArgs),
    /// Tell where a ball will go, and how it will bounce.
    #[command(after_help = EXAMPLES)]
    Predict(PredictArgs),
    /// Find the launch that lands a ball on a target.
    #[command(after_help = EXAMPLES)]
    Aim(AimArgs),
    /// Find each shot's launch and spin from tracked positions, and a scene's constants from many.
    #[command(after_help = EXAMPLES)]
    Fit(FitArgs),
}

#[derive(Args)]
pub struct RunArgs {
    /// The scene file: TOML, or glTF with physics (.gltf, .glb)
    #[arg(value_name = "SCENE")]
    pub scene: PathBuf,

    /// Write the state of each moving body at each step (- for standard output)
    #[arg(long, value_name = "TRACK.csv")]
    pub out: Option<PathBuf>,

    /// Write each impact, with its time, point and impulse (- for standard output)
    #[arg(long, value_name = "EVENTS.csv")]
    pub events: Option<PathBuf>,

    /// Write the energy at each step, and where the rest has gone (- for standard output)
    #[arg(long, value_name = "ENERGY.csv")]
    pub energy: Option<PathBuf>,

    /// Write each joint's position, speed, force and torque at each step (- for standard output)
    #[arg(long, value_name = "JOINTS.csv")]
    pub joints: Option<PathBuf>,

    /// Write when bodies touch and part, enter and leave sensors, sleep and wake, and when joints break
    /// (- for standard output)
    #[arg(long, value_name = "CHANGES.csv")]
    pub changes: Option<PathBuf>,

    /// Write a page that plays the run in 3D, as `carom view` does (- for standard output)
    #[arg(long, value_name = "PAGE.html")]
    pub html: Option<PathBuf>,

    /// Play the scene once for each row of this table, which places its first dynamic body.
    /// Columns: shot,x,y,z,vx,vy,vz,wx,wy,wz, and qx,qy,qz,qw if wanted
    #[arg(long, value_name = "STARTS.csv")]
    pub starts: Option<PathBuf>,

    /// Steps a second, in place of the scene's
    #[arg(long, value_name = "HZ", allow_negative_numbers = true)]
    pub rate: Option<f64>,

    /// Seconds to run for, in place of the scene's
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub duration: Option<f64>,

    /// Threads to use; results do not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    pub threads: Option<usize>,

    /// Instruction set to use; results do not depend on it
    #[arg(long, value_name = "LEVEL", default_value = "auto", ignore_case = true)]
    pub simd: SimdLevel,
}

#[derive(Args)]
pub struct ViewArgs {
    /// The scene file: TOML, or glTF with physics (.gltf, .glb)
    #[arg(value_name = "SCENE")]
    pub scene: PathBuf,

    /// Overlay a shot for each row of this table. Columns: shot,x,y,z,vx,vy,vz,wx,wy,wz, and qx,qy,qz,qw if wanted
    #[arg(long, value_name = "STARTS.csv")]
    pub starts: Option<PathBuf>,

    /// Show these tracked positions beside the shots of the same names, which are fitted if there is no --starts.
    /// Columns: shot,t,x,y,z
    #[arg(long, value_name = "MEASURED.csv")]
    pub tracks: Option<PathBuf>,

    /// Write the page here, and not to a temporary folder (- for standard output)
    #[arg(long, value_name = "PAGE.html")]
    pub out: Option<PathBuf>,

    /// Only write the page and print its path
    #[arg(long)]
    pub no_open: bool,

    /// Steps a second, in place of the scene's
    #[arg(long, value_name = "HZ", allow_negative_numbers = true)]
    pub rate: Option<f64>,

    /// Seconds to run for, in place of the scene's
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub duration: Option<f64>,
}

pub fn thread_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_THREADS)
}

/// The levels of [`Simd`] that a native program can use.
#[derive(Clone, Copy, ValueEnum)]
pub enum SimdLevel {
    Auto,
    Sse2,
    Avx2,
    Avx512,
    Neon,
}

impl From<SimdLevel> for Simd {
    fn from(level: SimdLevel) -> Self {
        match level {
            SimdLevel::Auto => Self::Auto,
            SimdLevel::Sse2 => Self::Sse2,
            SimdLevel::Avx2 => Self::Avx2,
            SimdLevel::Avx512 => Self::Avx512,
            SimdLevel::Neon => Self::Neon,
        }
    }
}
