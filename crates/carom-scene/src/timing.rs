//! How long a scene runs, and in what steps.

use std::ops::RangeInclusive;

/// An action this small a part of a step late still makes that step, so that `0.1 + 0.2` acts as `0.3` does.
const ROUNDING_STEPS: f64 = 1e-9;

/// The number of steps in a run, and their rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    rate: f64,
    steps: u64,
}

/// The settings that make no run, by their scene keys, and why.
pub(crate) struct BadTiming {
    pub keys: &'static [&'static str],
    pub cause: String,
}

impl Timing {
    /// Steps a second in a scene that names no rate.
    pub const DEFAULT_RATE: f64 = 60.0;
    /// The steps a second that a scene may ask for.
    pub const RATES: RangeInclusive<f64> = 1.0..=1e6;
    /// The most steps in one run: 19 days at the default rate. More is taken for a slip of the finger.
    pub const MAX_STEPS: u64 = 100_000_000;

    pub(crate) fn new(duration: f64, rate: f64) -> Result<Self, BadTiming> {
        if !Self::RATES.contains(&rate) {
            let (least, most) = Self::RATES.into_inner();
            let cause = format!("rate must be from {least} to {most} steps a second, not {rate:?}");
            return Err(BadTiming { keys: &["rate"], cause });
        }
        if !(0.0..f64::INFINITY).contains(&duration) {
            let cause = format!("duration must be a finite number of seconds, zero or more, not {duration:?}");
            return Err(BadTiming { keys: &["duration"], cause });
        }
        let steps = (duration * rate).round() as u64;
        if steps > Self::MAX_STEPS {
            let limit = Self::MAX_STEPS;
            let cause = format!("a duration of {duration:?} s at a rate of {rate} is over the limit of {limit} steps");
            return Err(BadTiming { keys: &["duration", "rate"], cause });
        }
        Ok(Self { rate, steps })
    }

    /// Steps a second.
    pub fn rate(self) -> f64 {
        self.rate
    }

    /// The number of steps: duration × rate, rounded.
    pub fn steps(self) -> u64 {
        self.steps
    }

    /// The time at which step number `step` starts. Dividing, not summing, keeps round times round.
    pub fn start_of(self, step: u64) -> f64 {
        step as f64 / self.rate
    }

    /// The first step that starts at or after `time`.
    pub(crate) fn first_step_from(self, time: f64) -> u64 {
        (time * self.rate - ROUNDING_STEPS).ceil() as u64
    }
}
