//! How far the path from one launch lies from a track.

use super::ground::Ground;
use super::{FitSettings, Sample};
use crate::Error;
use crate::least_squares::Model;
use carom::{BodyId, DVec3, Forecast, Launch, Prediction, World};
use nalgebra::DVector;

/// A launch's position, velocity and spin.
pub(super) type Unknowns = [f64; 9];

pub(super) fn launch_of(unknowns: &[f64]) -> Launch {
    let [position, velocity, spin] = [0, 3, 6].map(|first| DVec3::from_slice(&unknowns[first..]));
    Launch { position, velocity, spin }
}

pub(super) fn unknowns_of(launch: Launch) -> Unknowns {
    std::array::from_fn(|index| [launch.position, launch.velocity, launch.spin][index / 3][index % 3])
}

/// What the samples count for, and what is expected of the spin.
#[derive(Clone)]
pub(super) struct Weighing {
    /// For each of the first samples, whether it counts. The later ones do not.
    pub kept: Vec<bool>,
    /// Samples further off than this count less and less. It may be infinite.
    pub doubt: f64,
    /// The scatter of one coordinate.
    pub noise: f64,
    /// The spin is taken to be within about this of `expected_spin`. That settles only what the track leaves open.
    pub usual_spin: f64,
    pub expected_spin: DVec3,
    /// What the ball starts on.
    ground: Option<Ground>,
}

/// Its residuals are three for each sample that is kept, and then three for the spin.
pub(super) struct Replay<'a> {
    world: &'a World,
    ball: BodyId,
    settings: &'a FitSettings<'a>,
    pub radius: f64,
    /// In order of time.
    pub samples: &'a [Sample],
    pub weighing: Weighing,
    pub path: Prediction,
}

impl<'a> Replay<'a> {
    pub fn new(
        world: &'a World,
        ball: BodyId,
        radius: f64,
        samples: &'a [Sample],
        settings: &'a FitSettings<'a>,
    ) -> Result<Self, Error> {
        // Whatever the engine has against the settings is better said now than taken for a bad launch.
        let path = world.predict(ball, &Forecast::seconds(0.0).step(settings.step))?;
        let kept = vec![true; samples.len()];
        let weighing = Weighing {
            kept,
            doubt: f64::INFINITY,
            noise: 0.0,
            usual_spin: 1.0,
            expected_spin: DVec3::ZERO,
            ground: None,
        };
        Ok(Replay { world, ball, settings, radius, samples, weighing, path })
    }

    pub fn up(&self) -> DVec3 {
        crate::up(self.world)
    }

    pub fn look_for_ground(&mut self, start: DVec3, tolerance: f64) {
        let ball = (self.ball, self.radius);
        self.weighing.ground = Ground::under(self.world, ball, self.settings.filter, start, self.samples, tolerance);
    }

    /// On the ground, if the shot starts there.
    pub fn held(&self, launch: Launch) -> Launch {
        self.weighing.ground.map_or(launch, |ground| ground.hold(launch))
    }

    /// To the path from each of the first samples that is kept, or from `all` of them.
    fn errors(&mut self, unknowns: &[f64], all: bool) -> Option<impl Iterator<Item = DVec3>> {
        if self.settings.is_stopped() {
            return None;
        }
        let (samples, free) = (&self.samples[..self.weighing.kept.len()], launch_of(unknowns));
        let launch = self.held(free);
        // What the ground takes from the launch still moves the path, so that every unknown shows in the errors.
        let (lift, rise) = (free.position - launch.position, free.velocity - launch.velocity);
        // No ball does this, and following one that did would take long.
        if launch.spin.length() > 30.0 * self.weighing.usual_spin || launch.velocity.length() > 1e4 {
            return None;
        }
        let forecast =
            Forecast::seconds(samples.last()?.time.max(0.0)).step(self.settings.step).filter(self.settings.filter);
        self.world.predict_into(self.ball, &forecast.launch(launch), &mut self.path).ok()?;
        let counted =
            samples.iter().zip(&self.weighing.kept).filter(move |(_, kept)| all || **kept).map(|(sample, _)| sample);
        let points = self.path.at_each(counted.clone().map(|sample| sample.time)).zip(counted);
        Some(points.map(move |(point, &Sample { time, position })| {
            point.position + launch.velocity * time.min(0.0) + lift + rise * time - position
        }))
    }

    pub fn distances(&mut self, unknowns: &[f64]) -> Option<Vec<f64>> {
        Some(self.errors(unknowns, true)?.map(DVec3::length).collect())
    }

    /// Those of `values`, one for each sample, whose samples are kept.
    pub fn kept<T: Copy>(&self, values: &[T]) -> impl Iterator<Item = T> {
        values.iter().zip(&self.weighing.kept).filter(|(_, kept)| **kept).map(|(value, _)| *value)
    }
}

impl Model for Replay<'_> {
    fn residuals(&mut self, unknowns: &[f64]) -> Option<DVector<f64>> {
        let Weighing { doubt, noise, usual_spin, expected_spin, .. } = self.weighing;
        let per_doubt = doubt.recip();
        let mut residuals = Vec::with_capacity(3 * self.weighing.kept.len() + 3);
        for error in self.errors(unknowns, false)? {
            // The loss of a far sample grows only as the root of its distance.
            let root = (1.0 + error.length_squared() * per_doubt * per_doubt).sqrt().sqrt().sqrt();
            let weight = 1.0 / (root * root * root);
            residuals.extend_from_slice(&(error * weight).to_array());
        }
        residuals.extend(((launch_of(unknowns).spin - expected_spin) * (noise / usual_spin)).to_array());
        Some(residuals.into())
    }

    /// Bounces are worked out in single precision, so these are larger than flight alone would need.
    fn nudge(&self, unknown: usize) -> f64 {
        let usual_spin = self.weighing.usual_spin;
        [2e-3 * self.radius, 1e-4 * usual_spin * self.radius, 1e-3 * usual_spin][unknown / 3]
    }
}
