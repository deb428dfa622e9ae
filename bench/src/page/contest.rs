//! The runs of all engines on one scene, side by side.

use super::ratio;
use crate::cases::{Recipe, RECIPES};
use crate::results::Run;

pub const CAROM: &str = "carom";
/// Carom, held to AVX2.
pub const NARROW: &str = "carom-avx2";
pub const PEERS: [&str; 3] = ["box3d", "rapier", "jolt"];
pub const ENGINES: [&str; 4] = [CAROM, PEERS[0], PEERS[1], PEERS[2]];
pub const TITLES: [&str; 4] = ["Carom", "Box3D", "Rapier", "Jolt"];
pub const THREADS: [usize; 2] = [1, 2];

/// The figures that tell an engine's quality. Less is better.
pub const QUALITIES: [(&str, &str); 12] = [
    ("top_sag_mm", "Sag of the top"),
    ("max_drift_mm", "Greatest drift"),
    ("overlap_peak_mm", "Peak overlap"),
    ("overlap_end_max_mm", "Deepest overlap at the end"),
    ("sunk_peak_mm", "Peak sinking"),
    ("joint_gap_max_mm", "Widest joint gap"),
    ("past_limit_max_deg", "Degrees past a limit"),
    ("pass_through_per_step", "Pass-throughs a step"),
    ("escaped", "Bodies escaped"),
    ("off_by_1mm_of_1000", "Answers off by 1 mm, of 1,000"),
    ("off_by_1cm_of_1000", "Answers off by 1 cm, of 1,000"),
    ("hinge_tilt_max_deg", "Degrees of hinge tilt"),
];

fn entrant<'a>(run: &Run<'a>) -> &'a str {
    match run.text("engine") {
        CAROM if run.text("flags").contains("--option,avx2") => NARROW,
        engine => engine,
    }
}

pub struct Contest<'a> {
    pub recipe: &'static Recipe,
    runs: Vec<&'a Run<'a>>,
}

impl Contest<'_> {
    pub fn label(&self) -> String {
        format!("`{}`", self.recipe.name)
    }

    fn runs_of<'b>(&'b self, engine: &'b str) -> impl Iterator<Item = &'b Run<'b>> {
        self.runs.iter().copied().filter(move |run| entrant(run) == engine)
    }

    /// An engine's best over its repeats.
    pub fn best(&self, engine: &str, threads: usize, key: &str) -> Option<f64> {
        self.runs_of(engine).find(|run| run.text("threads").parse() == Ok(threads))?.least(key)
    }

    pub fn best_of_peers(&self, threads: usize, key: &str) -> Option<f64> {
        PEERS.iter().filter_map(|peer| self.best(peer, threads, key)).reduce(f64::min)
    }

    /// The fastest peer's time over this engine's.
    pub fn speed(&self, engine: &str, threads: usize) -> Option<f64> {
        ratio(self.best_of_peers(threads, "mean_ms"), self.best(engine, threads, "mean_ms"))
    }

    /// The size of a fault, whichever its sign.
    pub fn fault(&self, engine: &str, key: &str) -> Option<f64> {
        self.runs_of(engine).find_map(|run| run.greatest(key)).map(f64::abs)
    }
}

/// In the order of the recipes.
pub struct Contests<'a>(Vec<Contest<'a>>);

impl<'a> Contests<'a> {
    pub fn of(runs: &'a [Run<'a>], part: &str) -> Contests<'a> {
        let contest = |recipe: &'static Recipe| {
            let runs = runs.iter().filter(|run| run.text("part") == part && run.text("scene") == recipe.name);
            Contest { recipe, runs: runs.collect() }
        };
        Contests(RECIPES.iter().map(contest).filter(|contest| !contest.runs.is_empty()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Contest<'a>> {
        self.0.iter()
    }

    pub fn runs(&self) -> impl Iterator<Item = &'a Run<'a>> + '_ {
        self.iter().flat_map(|contest| contest.runs.iter().copied())
    }

    /// The geometric mean over the scenes that were run.
    pub fn mean_speed(&self, engine: &str, threads: usize) -> Option<f64> {
        let logs: Vec<_> = self.iter().filter_map(|contest| contest.speed(engine, threads)).map(f64::ln).collect();
        (!logs.is_empty()).then(|| (logs.iter().sum::<f64>() / logs.len() as f64).exp())
    }
}
