//! Measured tosses, and how far a replay strays from them.

use std::collections::HashMap;
use std::error::Error;
use std::path::Path;

use carom::{DQuat, DVec3, Pose};
use carom_scene::{Scene, Start, Starts};

/// The real cube's edge, in metres.
const EDGE: f64 = 0.1048;
const COLUMNS: [&str; 9] = ["shot", "t", "x", "y", "z", "qx", "qy", "qz", "qw"];

/// Times and poses, in order. They fall on the scene's steps.
type Track = Vec<(f64, Pose)>;

pub struct Toss {
    start: Start,
    samples: Track,
}

#[derive(Clone, Copy, Default)]
pub struct Errors {
    /// In percent of the edge.
    pub position: f64,
    /// In degrees.
    pub rotation: f64,
}

impl Toss {
    pub fn load_all(folder: &Path, scene: &Scene) -> Result<Vec<Self>, Box<dyn Error>> {
        let starts = Starts::load(folder.join("states.csv"), scene)?;
        let path = folder.join("tracks.csv");
        let mut tracks = read_tracks(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let toss = |start: Start| {
            let samples = tracks.remove(&start.shot).ok_or_else(|| format!("shot {} has no track", start.shot))?;
            Ok(Self { start, samples })
        };
        starts.iter().map(toss).collect()
    }
}

fn read_tracks(path: &Path) -> Result<HashMap<String, Track>, Box<dyn Error>> {
    let mut reader = csv::Reader::from_path(path)?;
    if !reader.headers()?.iter().eq(COLUMNS) {
        return Err(format!("the columns must be {}", COLUMNS.join(",")).into());
    }
    let mut tracks = HashMap::<_, Vec<_>>::new();
    for row in reader.deserialize() {
        let (shot, time, position, rotation): (String, f64, [f64; 3], [f64; 4]) = row?;
        let pose = Pose::new(DVec3::from(position), DQuat::from_array(rotation).normalize());
        tracks.entry(shot).or_default().push((time, pose));
    }
    Ok(tracks)
}

impl Errors {
    /// The mean over each toss's samples, and then over the tosses.
    pub fn mean(scene: &Scene, tosses: &[Toss]) -> Result<Self, carom::Error> {
        let cube = scene.first_dynamic().expect("the scene has a cube");
        let mut mean = Self::default();
        for toss in tosses {
            let weight = 1.0 / (tosses.len() * toss.samples.len()) as f64;
            let mut run = scene.run_from(&toss.start)?;
            for (time, measured) in &toss.samples {
                while run.time() < time - 0.5 / scene.timing().rate() && !run.is_finished() {
                    run.step()?;
                }
                let found = run.world().body(cube)?.pose();
                let cosine = found.rotation.dot(measured.rotation).abs().min(1.0);
                mean.position += weight * 100.0 * found.position.distance(measured.position) / EDGE;
                mean.rotation += weight * 2.0 * cosine.acos().to_degrees();
            }
        }
        Ok(mean)
    }
}

#[test]
fn a_track_that_is_off_by_known_amounts_gets_them_as_its_errors() {
    let text = "world = { duration = 1, rate = 10, gravity = [0, 0, 0] }\n\
                [[body]]\nshape = { type = 'sphere', radius = 1 }";
    let scene = Scene::parse("scene.toml", text, &Default::default()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("states.csv", "shot,x,y,z,vx,vy,vz,wx,wy,wz\na,0,0,0,1,0,0,0,0,0\nb,0,0,0,0,0,0,0,0,0");
    // One of toss a's two samples is an edge and a quarter turn off, and toss b is exact.
    write("tracks.csv", "shot,t,x,y,z,qx,qy,qz,qw\na,0,0,0,0,0,0,0,1\na,0.3,0.3,0.1048,0,0,-1,0,-1\nb,0,0,0,0,0,0,0,1");
    let tosses = Toss::load_all(folder.path(), &scene).unwrap();
    let errors = Errors::mean(&scene, &tosses).unwrap();
    assert!((errors.position - 25.0).abs() < 1e-4 && (errors.rotation - 22.5).abs() < 1e-4);
}
