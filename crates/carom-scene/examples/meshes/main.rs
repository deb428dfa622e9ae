//! Checks the engine on real meshes, with geometry that shares no code with it. Fails if a check does.
//!
//! ```text
//! cargo run --release --example meshes -- throw LEVEL.obj
//! cargo run --release --example meshes -- walk LEVEL.obj
//! cargo run --release --example meshes -- pour MUG.obj --scale 0.01
//! ```

mod bodies;
mod floors;
mod path;
mod pour;
mod throw;
mod triangles;
mod walk;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use carom_scene::{Overrides, Scene, TriangleMesh};
use clap::{Parser, ValueEnum};

/// Checks the engine on a mesh whose Y axis points up.
#[derive(Parser)]
struct Trial {
    check: Check,
    /// An OBJ, STL or glTF file
    file: PathBuf,
    /// Metres in one of the file's units
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
    /// How many bodies [default: 2000 to throw, 60 to pour, 20 to walk]
    #[arg(long)]
    bodies: Option<usize>,
    /// The most seconds to wait for them to sleep, or to walk [default: 90 to throw, 5 to pour, 600 to walk]
    #[arg(long)]
    duration: Option<f64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Also write the scene, for `carom run`
    #[arg(long, value_name = "SCENE.toml")]
    save: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Check {
    /// Bodies thrown about a level pass through no triangle, and fall asleep unless they leave it
    Throw,
    /// Marbles poured into a dynamic cup stay in it
    Pour,
    /// Characters that walk and jump about a level at random pass through no triangle, and never stick
    Walk,
}

impl Trial {
    fn passes(&self) -> Result<bool, Box<dyn Error>> {
        let mesh = TriangleMesh::load(&self.file)?.scaled([self.scale; 3]);
        print!("{}: ", self.file.display());
        match self.check {
            Check::Throw => throw::check(self, &mesh),
            Check::Pour => pour::check(self, &mesh),
            Check::Walk => walk::check(self, &mesh),
        }
    }

    /// The mesh, as a line of a scene file.
    fn shape(&self) -> Result<String, Box<dyn Error>> {
        Ok(format!(
            "shape = {{ type = 'mesh', file = {:?}, scale = {} }}",
            std::path::absolute(&self.file)?,
            self.scale
        ))
    }

    fn scene(&self, text: &str, default_duration: f64) -> Result<Scene, Box<dyn Error>> {
        let text = format!("world.duration = {}\n{text}", self.duration.unwrap_or(default_duration));
        if let Some(path) = &self.save {
            fs::write(path, &text)?;
        }
        Ok(Scene::parse("the generated scene", &text, &Overrides::default())?)
    }
}

fn main() -> ExitCode {
    match Trial::parse().passes() {
        Ok(passes) => ExitCode::from(u8::from(!passes)),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

#[test]
fn every_check_passes_on_a_tray() {
    let tray = "v -1 0 -1\nv -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 2 -1\nv -1 2 1\nv 1 2 1\nv 1 2 -1\n\
                f 1 2 3 4\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tray.obj");
    fs::write(&file, tray).unwrap();
    for (check, scale, bodies) in [("throw", "5", "12"), ("pour", "0.05", "12"), ("walk", "5", "1")] {
        let trial = Trial::parse_from(["meshes", check, file.to_str().unwrap(), "--scale", scale, "--bodies", bodies]);
        assert!(trial.passes().unwrap(), "{check}");
    }
}
