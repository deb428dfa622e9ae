//! `carom fit`: the launches and constants behind tracked positions.

mod report;

use std::collections::HashSet;
use std::path::Path;

use carom::Launch;
use carom_balls::{Constant, Error, Estimate, Fit, FitSettings};
use carom_scene::{Scene, Start, Track};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;

use super::args::FitArgs;
use super::{Court, Delivery, warn};
use crate::failure::Failure;
use crate::play::progress_bar;

pub fn run(args: &FitArgs) -> Result<(), Failure> {
    args.threads.map_or(Ok(()), crate::run::use_threads)?;
    let mut court = Court::load(&args.scene, Some(0.0))?;
    let constants =
        args.constants.iter().map(|name| court.scene.constant(name.trim())).collect::<Result<Vec<_>, _>>()?;
    let tracks = tracks(args, &court.scene)?;
    let delivery = open(args, &court.scene)?;

    let mut shots = fit_all(&court, tracks)?;
    let (mut estimates, mut text) = (Vec::new(), String::new());
    if !constants.is_empty() {
        (estimates, text) = calibrate(&court, &constants, &shots)?;
        // The starts are those for the scene as it is written.
        court = Court::of(Scene::parse(&args.scene.to_string_lossy(), &text, &Court::overrides(Some(0.0)))?)?;
        shots = fit_all(&court, shots.into_iter().map(|(track, _)| track).collect())?;
    }
    report::warn_of_doubts(&court, &shots);
    let account = report::account(&court, &shots) + &report::constants(&args.constants, &estimates);
    delivery.finish(
        [&|| report::starts(&court, &shots), &|| text.clone().into_bytes(), &|| report::plot(&court, &shots)],
        &account,
    )
}

/// The start that best explains each track.
pub fn fitted_starts(scene: &Scene, tracks: Vec<Track>) -> Result<Vec<Start>, Failure> {
    let start = |(Track { shot, .. }, fit): (Track, Fit)| {
        let Launch { position, velocity, spin } = fit.launch;
        Start { shot, position, rotation: None, velocity, spin }
    };
    Ok(fit_all(&Court::of(scene.clone())?, tracks)?.into_iter().map(start).collect())
}

/// Those that the flags ask for.
fn tracks(args: &FitArgs, scene: &Scene) -> Result<Vec<Track>, Failure> {
    let mut tracks = Track::load_all(&args.tracks, scene)?;
    let wanted: HashSet<_> = args.shots.iter().map(|name| name.trim()).collect();
    if let Some(name) = args.shots.iter().find(|name| tracks.iter().all(|track| track.shot != name.trim())) {
        return Err(Failure::BadCall(format!("{} has no shot `{name}`", args.tracks.display())));
    }
    tracks.retain(|track| wanted.is_empty() || wanted.contains(track.shot.as_str()));
    for Track { samples, .. } in tracks.iter_mut().filter(|_| args.from_first_sample) {
        let first = samples.iter().map(|sample| sample.time).fold(f64::INFINITY, f64::min);
        samples.iter_mut().for_each(|sample| sample.time -= first);
    }
    Ok(tracks)
}

fn open(args: &FitArgs, scene: &Scene) -> Result<Delivery<3>, Failure> {
    let same = |a: &Path, b: &Path| file_id::get_file_id(a).is_ok_and(|id| file_id::get_file_id(b).ok() == Some(id));
    let mut inputs = vec![args.tracks.as_path(), &args.scene];
    if let Some(path) = &args.scene_out {
        inputs.truncate(if same(path, &args.scene) { 1 } else { 2 });
        let [old, new] = [&args.scene, path].map(|path| Path::new(".").join(path).with_file_name(""));
        if !scene.mesh_files().is_empty() && !same(&old, &new) {
            warn("the new scene is in another folder, and the paths of its mesh files are left as they are");
        }
    }
    Delivery::open([("--out", &args.out), ("--scene-out", &args.scene_out), ("--plot", &args.plot)], &inputs, scene)
}

impl Court {
    fn settings(&self) -> FitSettings<'static> {
        FitSettings { step: self.step, ..FitSettings::default() }
    }
}

/// A shot that cannot be fitted is left out with a warning, unless all are.
fn fit_all(court: &Court, tracks: Vec<Track>) -> Result<Vec<(Track, Fit)>, Failure> {
    let fit = |track: &Track| carom_balls::fit(court.world(), court.ball, &track.samples, &court.settings());
    let fits: Vec<_> = tracks.par_iter().progress_with(progress_bar(tracks.len() as u64, "shots")).map(fit).collect();
    let (mut shots, mut refusals) = (Vec::new(), Vec::new());
    for (track, fit) in tracks.into_iter().zip(fits) {
        match fit {
            Ok(fit) => shots.push((track, fit)),
            Err(Error::Track(reason)) => refusals.push((track.shot, reason, "")),
            Err(Error::LateStart { first }) => {
                refusals.push((
                    track.shot,
                    Error::LateStart { first }.to_string(),
                    "; try `carom fit --from-first-sample`",
                ));
            }
            Err(error) => return Err(error.into()),
        }
    }
    if let ([], [(shot, reason, advice), ..]) = (&shots[..], &refusals[..]) {
        return Err(Failure::BadCall(format!("no shot can be fitted; shot {shot}: {reason}{advice}")));
    }
    refusals.iter().for_each(|(shot, reason, advice)| warn(&format!("shot {shot} is left out: {reason}{advice}")));
    Ok(shots)
}

/// Also gives the scene's text with the fitted values.
fn calibrate(
    court: &Court,
    constants: &[Constant],
    shots: &[(Track, Fit)],
) -> Result<(Vec<Estimate>, String), Failure> {
    let tracks: Vec<_> = shots.iter().map(|(track, _)| &track.samples[..]).collect();
    let found = carom_balls::calibrate(court.world(), court.ball, &tracks, constants, &court.settings())?;
    Ok((found.estimates, court.scene.text_with(constants, &found.world)?))
}
