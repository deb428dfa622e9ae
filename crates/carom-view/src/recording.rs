//! What users hold.

use carom::{BodyId, DVec3, World};
use serde::Serialize;

use crate::cast::Cast;
use crate::shot::{Scribe, Shot};
use crate::table::Sieve;

/// The most shots that one recording overlays.
pub const MOST_SHOTS: usize = 10_000;

/// The most rows that a recording holds; a body at one instant is a row. That many make a page of up to 130 MB.
pub const MOST_ROWS: usize = 1_500_000;

/// A recording that no thinning brings within its limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    /// Over [`MOST_SHOTS`].
    #[error("a page holds at most {MOST_SHOTS} shots")]
    Shots,
    /// Over [`MOST_ROWS`].
    #[error("a page cannot hold so many bodies, shots and steps; record fewer")]
    Rows,
}

/// Measured positions, to be drawn beside the shot of the same name.
#[derive(Clone, Serialize)]
struct Track {
    shot: String,
    /// Each a time, and a point in the world.
    samples: Vec<(f64, DVec3)>,
}

/// One or more runs of a world, as the viewer plays them.
///
/// It keeps every step until it has [`MOST_ROWS`] rows. It then keeps every second step, every fourth and so on, and
/// all bounces for as long as they fill under half of it. A body keeps the shape with which it was first captured.
#[derive(Clone, Serialize)]
pub struct Recording {
    pub(crate) title: String,
    cast: Cast,
    shots: Vec<Shot>,
    tracks: Vec<Track>,
    #[serde(skip)]
    scribe: Option<Scribe>,
    #[serde(skip)]
    sieve: Sieve,
    #[serde(skip)]
    rows: usize,
    #[serde(skip)]
    most_rows: usize,
}

impl Recording {
    /// An empty recording.
    pub fn new(title: impl Into<String>) -> Recording {
        let (cast, shots, tracks) = Default::default();
        let (title, sieve) = (title.into(), Sieve::OPEN);
        Recording { title, cast, shots, tracks, scribe: None, sieve, rows: 0, most_rows: MOST_ROWS }
    }

    /// Thins it at fewer rows than [`MOST_ROWS`], for a smaller page.
    #[must_use]
    pub fn with_most_rows(self, rows: usize) -> Recording {
        Recording { most_rows: rows.min(MOST_ROWS), ..self }
    }

    /// Has a world keep its [kinks](World::kinks) and its [ledger](World::energy), which changes no motion. Without
    /// them, slow motion cuts the corners of bounces, and the plot of energy is flat.
    pub fn prepare(world: &mut World) {
        world.set_kinks_kept(true);
        world.set_energy_ledger(true);
    }

    /// What the viewer calls a body, in place of `body1`, `body2` and so on.
    pub fn name_body(&mut self, id: BodyId, name: impl Into<String>) {
        self.cast.name(id, name.into());
    }

    /// Begins another run of the same world, to be laid over the earlier ones. A recording of one run needs no such call.
    ///
    /// # Errors
    /// If it has [`MOST_SHOTS`] already.
    pub fn begin_shot(&mut self, name: impl Into<String>) -> Result<(), TooLarge> {
        if self.shots.len() >= MOST_SHOTS {
            return Err(TooLarge::Shots);
        }
        self.shots.push(Shot::named(name.into()));
        self.scribe = None;
        Ok(())
    }

    /// Writes down the world as it is, and what its last step did. Call it before the first step and after each.
    ///
    /// # Errors
    /// If even the first and last steps of its shots, and the moments at which bodies stop and start, are too many.
    pub fn capture(&mut self, world: &World) -> Result<(), TooLarge> {
        if self.shots.is_empty() {
            self.begin_shot("")?;
        }
        self.cast.admit(world);
        if let Some(shot) = self.shots.last_mut() {
            let before = shot.rows();
            self.scribe.get_or_insert_with(|| Scribe::new(world)).write(world, &self.cast, shot);
            self.rows += shot.rows() - before;
        }
        if self.rows > self.most_rows { self.thin() } else { Ok(()) }
    }

    /// Adds measured positions of the first dynamic body, each with its time, beside the shot of this name.
    pub fn add_track(&mut self, shot: impl Into<String>, samples: impl IntoIterator<Item = (f64, DVec3)>) {
        self.tracks.push(Track { shot: shot.into(), samples: samples.into_iter().collect() });
    }

    /// Its runs.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Takes the rows of the last shot, for a viewer that is fed as the world runs. The shot goes on.
    pub fn drain(&mut self) -> Shot {
        let drained = self.shots.last_mut().map(|shot| std::mem::replace(shot, Shot::named(shot.name.clone())));
        self.rows -= drained.as_ref().map_or(0, Shot::rows);
        drained.unwrap_or_default()
    }

    /// Leaves a quarter of the room free, so that the cost is spread over many steps.
    fn thin(&mut self) -> Result<(), TooLarge> {
        loop {
            self.shots.iter_mut().for_each(|shot| shot.thin(self.sieve));
            self.rows = self.shots.iter().map(Shot::rows).sum();
            if 4 * self.rows <= 3 * self.most_rows {
                return Ok(());
            }
            if self.sieve.keeps_all_events && 2 * self.shots.iter().map(Shot::events).sum::<usize>() > self.most_rows {
                self.sieve.keeps_all_events = false;
            } else {
                self.sieve.stride = self.sieve.stride.checked_mul(2).ok_or(TooLarge::Rows)?;
            }
        }
    }
}
