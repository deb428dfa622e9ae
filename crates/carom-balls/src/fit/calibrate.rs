//! Fitting a world's constants to many tracks at once.
//!
//! Each trial of the constants refits every launch, and what a change of launch could explain is projected out of the
//! slopes (Kaufman's form of variable projection). The work therefore grows only in step with the number of tracks.

use super::replay::{Replay, Unknowns, Weighing};
use super::search::{CLOSELY, best_launch};
use super::statistics::rms;
use super::{Constant, FitSettings, Sample, in_order, uncertainty};
use crate::error::{Error, invalid};
use crate::least_squares::{Model, Patience, differences, gentler, inverse_of_normal, minimize};
use crate::radius_of;
use carom::{BodyId, World};
use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;

/// Better constants can show a better launch, or other outliers, so the whole search is made this many times.
const ROUNDS: usize = 3;
/// A few shots can agree on a wrong constant, each with a wrong spin that makes up for it; many seldom do. So the search
/// is begun again with one constant changed by these shares, for as long as that fits no more than so many tracks.
const RESTARTS: [f64; 4] = [-0.25, 0.35, -0.5, 1.0];
const MOST_TRACKS_RESTARTED: usize = 16;
/// A fit to within this share of the radius cannot be bettered.
const EXACT: f64 = 0.01;

/// One constant as fitted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// What the world had.
    pub before: f64,
    /// What fits best.
    pub value: f64,
    /// One standard deviation.
    pub uncertainty: f64,
    /// Whether the tracks say much about it. If not, it stays near what it was.
    pub told: bool,
}

/// What [`calibrate`] has found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Calibration {
    /// A copy of the world, with the fitted constants.
    pub world: World,
    /// One for each constant.
    pub estimates: Vec<Estimate>,
}

/// Finds the `constants` with which the `tracks` of `ball` are best explained, each by a launch of its own. The world is
/// left as it is. The work is shared among Rayon's threads, and the result does not depend on them.
///
/// # Errors
/// If a constant is not one of this world, or a track is one that [`fit`](crate::fit) refuses.
pub fn calibrate(
    world: &World,
    ball: BodyId,
    tracks: &[&[Sample]],
    constants: &[Constant],
    settings: &FitSettings,
) -> Result<Calibration, Error> {
    settings.unless_stopped(fit_constants(world, ball, tracks, constants, settings))
}

fn fit_constants(
    world: &World,
    ball: BodyId,
    tracks: &[&[Sample]],
    constants: &[Constant],
    settings: &FitSettings,
) -> Result<Calibration, Error> {
    if tracks.is_empty() || constants.is_empty() {
        return invalid(if tracks.is_empty() { "tracks" } else { "constants" }, "must not be empty");
    }
    if (1..constants.len()).any(|index| constants[..index].contains(&constants[index])) {
        return invalid("constants", "must not name one twice");
    }
    let before = constants.iter().map(|constant| constant.get(world, ball)).collect::<Result<Vec<_>, _>>()?;
    let tracks = tracks.iter().map(|track| Ok(in_order(track)?.1)).collect::<Result<Vec<_>, Error>>()?;
    let radius = radius_of(world, ball)?;
    let mut model = Shots { world, ball, radius, settings, constants, before: &before, shots: Vec::new() };
    let lost = || Error::Track("no path of the ball comes near the samples".into());
    let mut best = model.descend(&tracks, before.clone()).ok_or_else(lost)?;
    let mut rivals = Vec::new();
    let restarts = RESTARTS.into_iter().flat_map(|share| (0..constants.len()).map(move |index| (index, share)));
    for (index, share) in restarts.take(MOST_TRACKS_RESTARTED / tracks.len()) {
        let mut start = best.values.clone();
        start[index] += share * start[index].abs().max(0.2 * constants[index].range()[2]);
        if let Some(found) = model.descend(&tracks, start) {
            rivals.push(if found.misfit < best.misfit - 1.0 { std::mem::replace(&mut best, found) } else { found });
        }
    }
    let Descent { values, misfit, shots } = best;
    model.shots = shots;
    let mut deviations = model.deviations(&values).ok_or_else(lost)?;
    // Other values that fit nearly as well are part of the doubt.
    for rival in rivals {
        let chance = 1.0 / (1.0 + libm::exp(rival.misfit - misfit));
        for (deviation, (theirs, ours)) in deviations.iter_mut().zip(rival.values.iter().zip(&values)) {
            *deviation = deviation.max((theirs - ours).abs() * chance.sqrt());
        }
    }
    let estimates = (0..constants.len()).map(|index| Estimate {
        before: before[index],
        value: values[index],
        uncertainty: deviations[index],
        told: deviations[index] < 0.5 * constants[index].range()[2],
    });
    Ok(Calibration { estimates: estimates.collect(), world: model.world_with(&values).ok_or_else(lost)? })
}

struct Shot<'a> {
    samples: &'a [Sample],
    weighing: Weighing,
    /// Where each refit starts.
    launch: Unknowns,
    /// Makes its residuals count as independent ones of unit variance.
    weight: f64,
}

/// Where one search for the constants has ended.
struct Descent<'a> {
    values: Vec<f64>,
    /// The sum over the samples of the logarithm of their shot's mean distance from its path. That is the unlikelihood,
    /// if each shot has a noise of its own.
    misfit: f64,
    shots: Vec<Shot<'a>>,
}

/// Its residuals are those of every shot, and then one for each constant, which holds it loosely to what it was.
struct Shots<'a> {
    world: &'a World,
    ball: BodyId,
    radius: f64,
    settings: &'a FitSettings<'a>,
    constants: &'a [Constant],
    before: &'a [f64],
    shots: Vec<Shot<'a>>,
}

impl<'a> Shots<'a> {
    fn allowed(&self, values: &[f64]) -> Vec<f64> {
        values
            .iter()
            .zip(self.constants)
            .map(|(value, constant)| value.clamp(constant.range()[0], constant.range()[1]))
            .collect()
    }

    fn world_with(&self, values: &[f64]) -> Option<World> {
        let mut world = self.world.clone();
        for (constant, value) in self.constants.iter().zip(self.allowed(values)) {
            constant.set(&mut world, self.ball, value).ok()?;
        }
        Some(world)
    }

    fn descend(&mut self, tracks: &'a [Vec<Sample>], mut values: Vec<f64>) -> Option<Descent<'a>> {
        for round in 0..ROUNDS {
            self.search(tracks, &values, round == 0)?;
            values = minimize(self, &values, Patience { gain: 1e-3, trials: 4, enough: 0.0 })?.unknowns;
            values = self.allowed(&values);
        }
        let world = self.world_with(&values)?;
        let misfit = |shot: &Shot| {
            let distances = self.replay(&world, shot)?.distances(&self.refit(&world, shot)?.0)?;
            let count = distances.len() as f64;
            Some(count * libm::log(distances.iter().sum::<f64>() / count + EXACT * self.radius))
        };
        let misfit = self.shots.par_iter().map(misfit).collect::<Option<Vec<_>>>()?.into_iter().sum();
        Some(Descent { values, misfit, shots: std::mem::take(&mut self.shots) })
    }

    /// Fits every launch from nothing. A `lenient` search leaves no sample out: while a constant is far off, all that
    /// follows a bounce can look like outliers, and those are just the samples that would mend it.
    fn search(&mut self, tracks: &'a [Vec<Sample>], values: &[f64], lenient: bool) -> Option<()> {
        let world = self.world_with(values)?;
        let shot = |samples: &'a Vec<Sample>| {
            let mut replay = Replay::new(&world, self.ball, self.radius, samples, self.settings).ok()?;
            let (launch, _) = best_launch(&mut replay)?;
            if lenient {
                (replay.weighing.kept, replay.weighing.doubt) = (vec![true; samples.len()], self.radius);
                replay.weighing.noise = replay.weighing.noise.max(rms(replay.residuals(&launch)?.iter().copied()));
            }
            let weight = 1.0 / (uncertainty::persistence(&replay.residuals(&launch)?).sqrt() * replay.weighing.noise);
            Some(Shot { samples, weighing: replay.weighing, launch, weight })
        };
        self.shots = tracks.par_iter().map(shot).collect::<Option<_>>()?;
        Some(())
    }

    fn replay<'w>(&'w self, world: &'w World, shot: &'w Shot) -> Option<Replay<'w>> {
        let mut replay = Replay::new(world, self.ball, self.radius, shot.samples, self.settings).ok()?;
        replay.weighing = shot.weighing.clone();
        Some(replay)
    }

    /// A shot's best launch in `world`, and its residuals there.
    fn refit(&self, world: &World, shot: &Shot) -> Option<(Vec<f64>, DVector<f64>)> {
        let mut replay = self.replay(world, shot)?;
        let launch = minimize(&mut replay, &shot.launch, CLOSELY)?.unknowns;
        replay.residuals(&launch).map(|residuals| (launch, residuals))
    }

    /// Each shot's weighted residuals, and their slopes with the constants.
    fn slopes(&self, values: &[f64]) -> Option<Vec<(DVector<f64>, DMatrix<f64>)>> {
        let (world, values) = (self.world_with(values)?, self.allowed(values));
        let nudged = |index: usize, sign: f64| {
            let mut nudged = values.clone();
            nudged[index] += sign * self.nudge(index);
            (self.allowed(&nudged) == nudged)
                .then(|| self.world_with(&nudged))?
                .map(|world| (world, sign * self.nudge(index)))
        };
        let nudged: Vec<_> = (0..values.len()).map(|index| [1.0, -1.0].map(|sign| nudged(index, sign))).collect();
        let of_shot = |shot: &Shot| {
            let (launch, residuals) = self.refit(&world, shot)?;
            let own = differences(&mut self.replay(&world, shot)?, &launch, &residuals, true)?;
            let slope = |nudged: &Option<(World, f64)>| {
                let (world, nudge) = nudged.as_ref()?;
                Some((self.replay(world, shot)?.residuals(&launch)? - &residuals) / *nudge)
            };
            let slopes = nudged.iter().map(|sides| gentler(sides.each_ref().map(slope))).collect::<Option<Vec<_>>>()?;
            let slopes = DMatrix::from_columns(&slopes);
            let explained = &own * (inverse_of_normal(&own)? * own.tr_mul(&slopes));
            Some((residuals * shot.weight, (slopes - explained) * shot.weight))
        };
        self.shots.par_iter().map(of_shot).collect()
    }

    fn stack(&self, slopes: &[(DVector<f64>, DMatrix<f64>)]) -> DMatrix<f64> {
        let hold = DMatrix::from_diagonal(&DVector::from_iterator(
            self.constants.len(),
            self.constants.iter().map(|constant| 1.0 / constant.range()[2]),
        ));
        let rows: Vec<_> = slopes.iter().flat_map(|(_, slopes)| slopes.row_iter()).chain(hold.row_iter()).collect();
        DMatrix::from_rows(&rows)
    }

    /// The larger of what the noise gives and what the disagreement between the shots does.
    fn deviations(&self, values: &[f64]) -> Option<Vec<f64>> {
        let slopes = self.slopes(values)?;
        let inverse = inverse_of_normal(&self.stack(&slopes))?;
        let pulls =
            slopes.iter().map(|(residuals, slopes)| (&inverse * slopes.tr_mul(residuals)).map(|pull| pull * pull));
        let disagreement = pulls.reduce(|sum, pull| sum + pull)?;
        Some((0..values.len()).map(|index| inverse[(index, index)].max(disagreement[index]).sqrt()).collect())
    }
}

impl Model for Shots<'_> {
    fn residuals(&mut self, values: &[f64]) -> Option<DVector<f64>> {
        let world = self.world_with(values)?;
        let of_shot = |shot: &Shot| Some(self.refit(&world, shot)?.1 * shot.weight);
        let of_shots = self.shots.par_iter().map(of_shot).collect::<Option<Vec<_>>>()?;
        let held =
            (0..values.len()).map(|index| (values[index] - self.before[index]) / self.constants[index].range()[2]);
        Some(of_shots.iter().flatten().copied().chain(held).collect::<Vec<_>>().into())
    }

    fn nudge(&self, constant: usize) -> f64 {
        2e-3 * self.constants[constant].range()[2]
    }

    fn jacobian(&mut self, values: &[f64], _: &DVector<f64>) -> Option<DMatrix<f64>> {
        Some(self.stack(&self.slopes(values)?))
    }
}
