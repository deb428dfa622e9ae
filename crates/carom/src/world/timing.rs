//! Where the time of a step goes.

use crate::workers::Workers;
use std::time::{Duration, Instant};

/// The time that one stage of a step took. From [`World::timings`](crate::World::timings).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// Such as `"narrow"` or `"solver"`. The stages may change from one release to the next.
    pub stage: &'static str,
    /// By the clock on the wall.
    pub time: Duration,
    /// The part of it for which other threads had nothing to do.
    pub serial: Duration,
}

/// Reads no clock unless it is on, so that a world also runs where there is none.
#[derive(Default)]
pub(crate) struct Stopwatch {
    pub on: bool,
    lap: Option<Instant>,
    pub timings: Vec<Timing>,
}

impl Stopwatch {
    #[inline]
    pub fn start(&mut self) {
        self.timings.clear();
        self.lap = self.on.then(Instant::now);
    }

    /// Books the time since the last lap to `stage`.
    #[inline]
    pub fn lap(&mut self, stage: &'static str, workers: Workers) {
        if let Some(lap) = self.lap {
            let now = Instant::now();
            self.book(stage, now - lap, workers.take_shared_time());
            self.lap = Some(now);
        }
    }

    #[cold]
    fn book(&mut self, stage: &'static str, time: Duration, shared: Duration) {
        let serial = time.saturating_sub(shared);
        match self.timings.iter_mut().find(|timing| timing.stage == stage) {
            Some(timing) => (timing.time, timing.serial) = (timing.time + time, timing.serial + serial),
            None => self.timings.push(Timing { stage, time, serial }),
        }
    }
}
