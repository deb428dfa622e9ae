//! `carom view` and `carom run --html`: runs of a scene, as a page that plays them.

use std::io::{self, Write};
use std::iter;
use std::path::Path;

use carom_scene::{Overrides, Scene, Start, Starts, Track};
use carom_view::{MOST_SHOTS, Recording, TooLarge};
use indicatif::ProgressBar;

use crate::args::ViewArgs;
use crate::failure::{Failure, warn};
use crate::load::load_scene;
use crate::output::{Outputs, Request};
use crate::play::progress_bar;
use crate::shots::fit::fitted_starts;

pub fn run(args: &ViewArgs) -> Result<(), Failure> {
    let overrides = Overrides { duration: args.duration, rate: args.rate, ..Overrides::default() };
    let scene = load_scene(&args.scene, &overrides)?;
    let tracks = args.tracks.as_ref().map_or(Ok(Vec::new()), |path| Track::load_all(path, &scene))?;
    let table = args.starts.as_ref().map(|path| Starts::load(path, &scene)).transpose()?;
    check_shots(tracks.len())?;
    let mut starts = listed(table.as_ref())?;

    // A folder of its own gives the page a plain name that nobody else can have taken.
    let mut folder =
        args.out.is_none().then(|| tempfile::TempDir::with_prefix("carom-")).transpose().map_err(no_folder)?;
    let name = Path::new(args.scene.file_name().unwrap_or_default()).with_extension("html");
    let path = args.out.clone().or(folder.as_ref().map(|folder| folder.path().join(name))).unwrap_or_default();
    let inputs = iter::once(&args.scene).chain(&args.starts).chain(&args.tracks).chain(scene.mesh_files());
    let inputs: Vec<&Path> = inputs.map(AsRef::as_ref).collect();
    let mut outputs = Outputs::open(&[Request { label: "--out", path: &path }], &inputs)?;

    if table.is_none() && !tracks.is_empty() {
        starts = fitted_starts(&scene, tracks.clone())?;
    }
    let mut recording = record(&args.scene, &scene, &starts)?;
    for Track { shot, samples } in tracks {
        recording.add_track(shot, samples.iter().map(|sample| (sample.time, sample.position)));
    }
    outputs.write(&[recording.page().into_bytes()], &ProgressBar::hidden())?;
    let is_file = !outputs.have_standard_output();
    outputs.finish()?;
    folder.iter_mut().for_each(|folder| folder.disable_cleanup(true));
    if is_file {
        // A closed standard output is no reason not to show the page.
        let _ = writeln!(io::stdout(), "{}", path.display());
        if let Some(Err(cause)) = (!args.no_open).then(|| open::that_detached(&path)) {
            warn(&format!("cannot start a browser ({cause}); open {} yourself", path.display()));
        }
    }
    Ok(())
}

/// The rows of a table, unless they are more than a page holds.
pub fn listed(starts: Option<&Starts>) -> Result<Vec<Start>, Failure> {
    check_shots(starts.map_or(0, Starts::shots))?;
    Ok(starts.into_iter().flat_map(Starts::iter).collect())
}

/// Plays the scene from each start, or once as it stands if there is none.
pub fn record(path: &Path, scene: &Scene, starts: &[Start]) -> Result<Recording, Failure> {
    let mut recording = Recording::new(path.file_stem().unwrap_or_default().to_string_lossy());
    scene.bodies().iter().for_each(|body| recording.name_body(body.id, &body.name));
    let steps = scene.timing().steps();
    let progress = progress_bar(steps * starts.len().max(1) as u64, "steps");
    for start in starts.iter().map(Some).chain(starts.is_empty().then_some(None)) {
        let name = start.map_or("", |start| &start.shot);
        let failure = |cause| Failure::Engine { context: format!("the recording of shot `{name}` failed"), cause };
        let run = start.map_or_else(|| Ok(scene.run()), |start| scene.run_from(start)).map_err(failure)?;
        let mut world = run.world().clone();
        Recording::prepare(&mut world);
        recording.begin_shot(name)?;
        recording.capture(&world)?;
        for step in 0..steps {
            scene.step(&mut world, step).map_err(failure)?;
            recording.capture(&world)?;
            progress.inc(1);
        }
    }
    Ok(recording)
}

fn check_shots(shots: usize) -> Result<(), TooLarge> {
    if shots > MOST_SHOTS { Err(TooLarge::Shots) } else { Ok(()) }
}

fn no_folder(cause: io::Error) -> Failure {
    Failure::Write { name: "a temporary folder".into(), cause }
}
