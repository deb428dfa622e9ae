//! `carom run`: from the arguments to the finished outputs.

use std::path::Path;
use std::{io, iter, thread};

use carom_scene::{Overrides, Scene, Starts};
use indicatif::ProgressBar;

use crate::args::RunArgs;
use crate::failure::Failure;
use crate::load::load_scene;
use crate::output::{Outputs, Request, STANDARD_OUTPUT};
use crate::play::Player;
use crate::report::{Account, Changes, Events, Joints, Ledger, Report, Track};
use crate::view;

pub fn run(args: &RunArgs) -> Result<(), Failure> {
    if let (Some(threads), None) = (args.threads, &args.starts) {
        // A single run does both its stepping and its writing on Rayon's global pool.
        use_threads(threads)?;
    }
    let overrides = Overrides {
        duration: args.duration,
        rate: args.rate,
        // Shots share nothing, so the threads do better with a shot each than with a part of each step.
        threads: args.starts.is_some().then_some(1),
        simd: Some(args.simd.into()),
        report_touches: args.changes.is_some(),
    };
    let scene = load_scene(&args.scene, &overrides)?;
    let starts = args.starts.as_ref().map(|path| Starts::load(path, &scene)).transpose()?;
    let viewed = args.html.as_ref().map(|_| view::listed(starts.as_ref())).transpose()?;

    let (mut requests, reports): (Vec<_>, Vec<_>) = wanted(args, &scene, starts.as_ref()).into_iter().unzip();
    requests.extend(args.html.as_ref().map(|path| Request { label: "--html", path }));
    let inputs = iter::once(&args.scene).chain(&args.starts).chain(scene.mesh_files());
    let inputs: Vec<&Path> = inputs.map(AsRef::as_ref).collect();
    let mut outputs = Outputs::open(&requests, &inputs)?;

    let threads = args.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
    if !reports.is_empty() {
        Player { scene: &scene, starts: starts.as_ref(), reports: &reports }.play(threads, &mut outputs)?;
    }
    // A page is thinned as a whole, so it cannot stream with the reports, and takes a run of its own.
    if let Some(viewed) = viewed {
        let mut texts = vec![Vec::new(); reports.len()];
        texts.push(view::record(&args.scene, &scene, &viewed)?.page().into_bytes());
        outputs.write(&texts, &ProgressBar::hidden())?;
    }
    outputs.finish()
}

/// Sizes Rayon's global pool.
pub fn use_threads(threads: usize) -> Result<(), Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build_global().map_err(|error| Failure::Thread(io::Error::other(error)))
}

/// The reports that the arguments ask for, and where each is to go.
fn wanted<'a>(args: &'a RunArgs, scene: &Scene, starts: Option<&Starts>) -> Vec<(Request<'a>, Box<dyn Report>)> {
    let mut wanted: Vec<(Request, Box<dyn Report>)> = Vec::new();
    if let Some(path) = &args.out {
        wanted.push((Request { label: "--out", path }, Box::new(Track::new(scene, starts.is_some()))));
    }
    if let Some(path) = &args.events {
        wanted.push((Request { label: "--events", path }, Box::new(Events::new(scene, starts.is_some()))));
    }
    if let Some(path) = &args.energy {
        wanted.push((Request { label: "--energy", path }, Box::new(Ledger { has_shots: starts.is_some() })));
    }
    if let Some(path) = &args.joints {
        wanted.push((Request { label: "--joints", path }, Box::new(Joints::new(scene, starts.is_some()))));
    }
    if let Some(path) = &args.changes {
        wanted.push((Request { label: "--changes", path }, Box::new(Changes::new(scene, starts.is_some()))));
    }
    if wanted.is_empty() && args.html.is_none() {
        let account = Account::new(&args.scene, scene, starts.map(Starts::shots));
        wanted.push((Request { label: "the account", path: Path::new(STANDARD_OUTPUT) }, Box::new(account)));
    }
    wanted
}
