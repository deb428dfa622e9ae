//! The launch and spin behind tracked positions, and the constants behind many tracks.

mod calibrate;
mod constant;
mod ground;
mod replay;
mod search;
mod statistics;
mod uncertainty;

pub use calibrate::{Calibration, Estimate, calibrate};
pub use constant::{Coefficient, Constant, Property};

use crate::{Error, radius_of};
use carom::{BodyId, DVec3, Launch, QueryFilter, World};
use replay::{Replay, launch_of};
use std::sync::atomic::{AtomicBool, Ordering};

/// Nine unknowns need three samples, and telling how well they are known needs more.
const FEWEST_SAMPLES: usize = 6;
/// The latest that a sample may be, in seconds.
const LATEST: f64 = 60.0;

/// Where a ball's centre was seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// Seconds from the launch.
    pub time: f64,
    /// In metres.
    pub position: DVec3,
}

/// How tracks are replayed.
#[derive(Clone, Copy, Debug)]
pub struct FitSettings<'a> {
    /// The length of the world's steps; 1/60 s by default.
    pub step: f64,
    /// The bodies that count; by default all.
    pub filter: QueryFilter<'a>,
    /// A flag that another thread can raise, to end the work soon with [`Error::Stopped`].
    pub stop: Option<&'a AtomicBool>,
}

impl FitSettings<'_> {
    fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    /// A search that is cut short can still come up with something, which must not pass for the answer.
    fn unless_stopped<T>(&self, found: Result<T, Error>) -> Result<T, Error> {
        if self.is_stopped() { Err(Error::Stopped) } else { found }
    }
}

impl Default for FitSettings<'_> {
    fn default() -> Self {
        FitSettings { step: 1.0 / 60.0, filter: QueryFilter::default(), stop: None }
    }
}

/// How much of the spin a track shows.
///
/// An axis is told if its uncertainty is under a quarter of the spin at which the ball would roll at its speed. Along
/// any other, the spin of the fit is little more than a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpinTold {
    /// About every axis.
    Fully,
    /// About some. Without a bounce, spin about the line of flight hardly shows.
    Partly,
    /// About none.
    Not,
}

/// What [`fit`] has found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit {
    /// At time zero.
    pub launch: Launch,
    /// One standard deviation of each of its nine numbers.
    pub uncertainty: Launch,
    /// Of position, velocity and spin, in that order.
    pub covariance: [[f64; 9]; 9],
    /// Whether to trust the spin.
    pub spin_told: SpinTold,
    /// The root mean square of the distances between the samples and the path, in metres, without the outliers.
    pub rms: f64,
    /// The same with them.
    pub rms_of_all: f64,
    /// The places among the samples of those that were left out, ascending.
    pub outliers: Vec<usize>,
    /// How many bounces the path has up to the last sample.
    pub bounces: usize,
}

impl Fit {
    /// Whether the path fails to explain a track of this many `samples`: it is off by more than the ball's `width`, or
    /// ignores a quarter of them.
    pub fn is_poor(&self, samples: usize, width: f64) -> bool {
        self.rms > width || 4 * self.outliers.len() > samples
    }
}

/// Finds the launch of `ball` that best explains its tracked positions. The world is left as it is.
///
/// Samples may come in any order and at any intervals. Those that lie far from the path of the rest are left out.
///
/// # Errors
/// [`Error::Track`] if there are fewer than six samples, and [`Error::LateStart`] if their times are not those of a shot
/// that starts at zero.
pub fn fit(world: &World, ball: BodyId, samples: &[Sample], settings: &FitSettings) -> Result<Fit, Error> {
    settings.unless_stopped(fit_launch(world, ball, samples, settings))
}

fn fit_launch(world: &World, ball: BodyId, samples: &[Sample], settings: &FitSettings) -> Result<Fit, Error> {
    let (order, sorted) = in_order(samples)?;
    let mut replay = Replay::new(world, ball, radius_of(world, ball)?, &sorted, settings)?;
    let lost = || Error::Track("no path of the ball comes near its samples".into());
    let (best, rivals) = search::best_launch(&mut replay).ok_or_else(lost)?;
    let covariance = uncertainty::covariance(&mut replay, &best, &rivals).ok_or_else(lost)?;
    let best = replay::unknowns_of(replay.held(launch_of(&best)));
    let distances = replay.distances(&best).ok_or_else(lost)?;
    let mut outliers: Vec<_> =
        (0..order.len()).filter(|&index| !replay.weighing.kept[index]).map(|index| order[index]).collect();
    outliers.sort_unstable();
    Ok(Fit {
        launch: launch_of(&best),
        uncertainty: launch_of(&[0, 1, 2, 3, 4, 5, 6, 7, 8].map(|index| covariance[index][index].sqrt())),
        covariance,
        spin_told: uncertainty::spin_told(&covariance, replay.weighing.usual_spin),
        rms: statistics::rms(replay.kept(&distances)),
        rms_of_all: statistics::rms(distances.iter().copied()),
        outliers,
        bounces: replay.path.bounces().len(),
    })
}

/// The samples' places in order of time, and the samples in that order.
fn in_order(samples: &[Sample]) -> Result<(Vec<usize>, Vec<Sample>), Error> {
    let refuse = |reason: String| Err(Error::Track(reason));
    if let Some(index) = samples
        .iter()
        .position(|sample| !(sample.time.is_finite() && sample.position.abs().cmplt(DVec3::splat(1e9)).all()))
    {
        return refuse(format!("sample {} is not finite, or is over a million kilometres away", index + 1));
    }
    let mut order: Vec<_> = (0..samples.len()).collect();
    order.sort_by(|&a, &b| samples[a].time.total_cmp(&samples[b].time));
    let sorted: Vec<_> = order.iter().map(|&index| samples[index]).collect();
    let instants = sorted.chunk_by(|a, b| a.time == b.time).count();
    if instants < FEWEST_SAMPLES {
        return refuse(format!("a fit needs samples at {FEWEST_SAMPLES} or more times, and this track has {instants}"));
    }
    let (first, last) = (sorted[0].time, sorted[sorted.len() - 1].time);
    // A timestamp's jitter can put the first sample just before the launch.
    if first < -0.01 || first > (last - first).max(1.0) {
        return Err(Error::LateStart { first });
    }
    if last > LATEST {
        return refuse(format!(
            "the last sample is at t = {last}, and a shot may last {LATEST} s; times are in seconds"
        ));
    }
    Ok((order, sorted))
}
